"""How the game went: the standings of a tournament, or the ledger of a cash game."""

from collections.abc import Callable
from functools import partial

from sixmax_client.art.avatars import avatar
from sixmax_client.model.situation import net_winnings
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.scenes.history.statistics import StatisticsScreen
from sixmax_client.scenes.hosting import ledger
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.scenes.review.replayer import REVIEW
from sixmax_client.scenes.table.menus import may_review, replay_last_hand, review_game
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Art, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.phrases import counted, ordinal

_LOOKS_BACK = {"Last hand": "l", "History": "h", "Statistics": "t"}


class Results(Dialog):
    """It follows the standings as they settle. `seen` is told what was dismissed."""

    def __init__(self, app: AppContext, game: Game, seen: Callable[[str], None]) -> None:
        super().__init__(app)
        self._game, self._seen = game, seen
        self._ledger = ledger.Ledger(game.view)

    def paint(self, canvas: Canvas) -> None:
        cash = self._game.view.rules.format == "cash"
        rect = self._paint_ledger(canvas) if cash else self._paint_standings(canvas)
        looks = ({"Review": REVIEW} if may_review(self._game) else {}) | _LOOKS_BACK
        cells = Rect.around((rect.cx, rect.bottom - 95), rect.w - 48, 34).columns(len(looks), 10)
        for (label, key), cell in zip(looks.items(), cells, strict=True):
            fill = theme.GREEN if key == REVIEW else theme.BUTTON
            widgets.button(canvas, cell, label, self._guarded(partial(self.key, key)), fill, 14)
        self._buttons(canvas, rect, self._ways_on())

    def key(self, name: str) -> None:
        app = self._app
        if name == "escape":
            self._close()
        elif name == "enter":
            self._guarded([*self._ways_on().values()][-1])()
        elif name.lower() in ("n", "f2"):
            self._change_game()
        elif name.lower() in ("h", "t"):
            app.show((HistoryBrowser if name.lower() == "h" else StatisticsScreen)(app))
        elif name.lower() == "l":
            replay_last_hand(app, self._game)
        elif name.lower() == REVIEW:
            review_game(app, self._game)

    def _ways_on(self) -> dict[str, Click]:
        app, view = self._app, self._game.view
        if view.hosted and not view.finished:
            return {"Change game": self._change_game, "Keep watching": self._close}
        ways: dict[str, Click] = {"See the table": self._close, "Change game": self._change_game}
        if app.remote_table:
            return ways | {"Join again": partial(app.join, app.remote_table)}
        return ways | {"Play again": partial(app.start, app.setup)}

    def _change_game(self) -> None:
        self._app.show(NewGameScreen(self._app))

    @property
    def _hands(self) -> str:
        hand = self._game.view.hand
        return counted(hand.hand if hand else 0, "hand")

    def _paint_ledger(self, canvas: Canvas) -> Rect:
        title = "The game is over"
        if (net := net_winnings(self._game.view).get(self._game.view.player or 0)) is not None:
            title = f"You {'won' if net > 0 else 'lost'} {abs(net):,}" if net else "You broke even"
        rect = self._sheet(canvas, ledger.WIDTH, 230 + self._ledger.height, title, theme.GOLD)
        final = "final ledger" if self._game.view.finished else "ledger"
        note = f"The {final} after {self._hands}, in play chips"
        canvas.text(note, (rect.cx, rect.y + 78), 16, theme.MUTED, align=CENTRE)
        self._ledger.paint(canvas, rect, rect.y + 100)
        return rect

    def _title(self) -> str:
        view = self._game.view
        if view.me is None or view.me.place is None:
            winner = next((seat for seat in view.seats.values() if seat.place == 1), None)
            return f"{winner.name} wins" if winner else "The game is over"
        if view.me.place == 1:
            return "You win!"
        tied = sum(seat.place == view.me.place for seat in view.seats.values()) > 1
        return f"You {'tied for' if tied else 'finished'} {ordinal(view.me.place)}"

    def _paint_standings(self, canvas: Canvas) -> Rect:
        view, last = self._game.view, 108 if self._game.own_last_hand else 0
        rect = self._sheet(
            canvas, 520, 242 + last + 48 * len(view.seats), self._title(), theme.GOLD
        )
        note = "The bots are playing the rest out…" if view.hurried else "The game goes on."
        if view.finished:
            note = f"Final standings after {self._hands}"
        elif view.hosted and self._game.has_controls and not view.hurried:
            note = "The game goes on, and you are still its host."
        canvas.text(note, (rect.cx, rect.y + 78), 16, theme.MUTED, align=CENTRE, width=470)
        self._paint_last_hand(canvas, Rect(rect.x + 24, rect.y + 102, rect.w - 48, last))
        for number, seat in enumerate(view.standings):
            row = Rect(rect.x + 24, rect.y + 112 + last + 48 * number, rect.w - 48, 43)
            own = seat is view.me
            canvas.panel(row, theme.WELL, 9, theme.AMBER if own else None)
            ink = theme.GOLD if own else theme.TEXT
            canvas.text(
                ordinal(seat.place) if seat.place else "–",
                (row.x + 30, row.cy),
                17,
                ink,
                True,
                CENTRE,
            )
            canvas.put(
                Art(avatar, (seat.name, canvas.px(33), self._game.avatars.kind(seat))),
                (row.x + 78, row.cy),
            )
            used = canvas.text(
                self._outcome(seat.number), (row.right - 14, row.cy), 15, theme.MUTED, align=RIGHT
            )
            canvas.text(seat.name, (row.x + 104, row.cy), 17, ink, own, width=used.x - row.x - 116)
        return rect

    def _paint_last_hand(self, canvas: Canvas, area: Rect) -> None:
        if (last := self._game.own_last_hand) is None:
            return
        groups = {"You": last.cards, "Board": last.board, "Winner": last.winning}
        groups = {title: cards for title, cards in groups.items() if cards}
        x = area.cx - (sum(43 * len(cards) + 26 for cards in groups.values()) - 26) / 2
        for title, cards in groups.items():
            canvas.text(title, (x + 21.5 * len(cards), area.y + 6), 13, theme.MUTED, align=CENTRE)
            for number, card in enumerate(cards):
                pieces.card(canvas, card, (x + 43 * (number + 0.5), area.y + 48), 40)
            x += 43 * len(cards) + 26
        canvas.text(last.result, (area.cx, area.y + 94), 15, align=CENTRE, width=area.w)

    def _outcome(self, number: int) -> str:
        view = self._game.view
        seat, prizes = view.seats[number], view.rules.prizes
        if seat.place and len(prizes) > 1:
            # Those who tie share the prizes of the places that they fill.
            tied = sum(other.place == seat.place for other in view.seats.values())
            if share := sum(prizes[seat.place - 1 : seat.place - 1 + tied]) / tied:
                return f"{share:.3g}% of the prizes"
        if hand := self._game.view.seats[number].out_in_hand:
            return f"out in hand {hand:,}"
        return f"{view.worth(seat):,} chips"

    def _close(self) -> None:
        self._seen("finished" if self._game.view.finished else "busted")
        super()._close()
