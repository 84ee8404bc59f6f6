"""How the game went: the standings of a tournament, or the ledger of a cash game."""

from collections.abc import Callable
from functools import partial

from sixmax_client.model.situation import net_winnings
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.hosting import ledger
from sixmax_client.scenes.review.replayer import REVIEW
from sixmax_client.scenes.table.menus import may_review, open_menu, replay_last_hand, review_game
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.learning.ratings import ladder_line, rating_line
from sixmax_client.wording.phrases import ordinal
from sixmax_client.wording.rematch import rematch_news
from sixmax_client.wording.window import results as words
from sixmax_shared.protocol.messages import Rematch

_LINKS = {"Last hand": "l", "History": "h", "Statistics": "t"}
_NEWS_HEIGHT, _LINE = 50, 25


def prompt_after(game: Game) -> Prompt | None:
    """Leads back to the results of a hosted game, where its rematch is, or of many tables."""
    if not (game.view.finished and (game.view.hosted or game.view.field)):
        return None
    return Prompt(words.ANOTHER_GAME, _news(game), (("Results", "enter"),))


def _news(game: Game) -> str:
    note = words.REMATCH_NOTES.get(game.rematch_role, "") if game.rematch_is_open else ""
    return rematch_news(game) or note


class Results(Dialog):
    """It updates as the standings settle. On closing it calls `seen` with what it showed."""

    pauses_game = False

    def __init__(self, app: AppContext, game: Game, seen: Callable[[str], None]) -> None:
        super().__init__(app)
        self._game, self._seen = game, seen
        self._ledger = ledger.Ledger(game.view)

    @property
    def expired(self) -> bool:
        return self._game.has_rematch

    def paint(self, canvas: Canvas) -> None:
        cash = self._game.view.rules.format == "cash"
        rect = self._paint_ledger(canvas) if cash else self._paint_standings(canvas)
        links = ({"Review": REVIEW} if may_review(self._game) else {}) | _LINKS
        cells = Rect.around((rect.cx, rect.bottom - 95), rect.w - 48, 34).columns(len(links), 10)
        for (label, key), cell in zip(links.items(), cells, strict=True):
            fill = theme.GREEN if key == REVIEW else theme.BUTTON
            widgets.button(canvas, cell, label, self._guarded(partial(self.key, key)), fill, 14)
        self._buttons(canvas, rect, self._main_buttons())
        if self._news_height:
            self._paint_news(canvas, rect)

    def key(self, name: str) -> None:
        app = self._app
        if name == "escape":
            self.close()
        elif name == "enter":
            self._guarded([*self._main_buttons().values()][-1])()
        elif name.lower() in ("n", "f2", "h", "t"):
            open_menu(app, self._game, name.lower())
        elif name.lower() == "l":
            replay_last_hand(app, self._game, own=True)
        elif name.lower() == REVIEW:
            review_game(app, self._game)

    def _main_buttons(self) -> dict[str, Click]:
        app, view, change_game = self._app, self._game.view, partial(self.key, "n")
        if view.hosted and not view.finished:
            return {"Change game": change_game, "Keep watching": self.close}
        buttons: dict[str, Click] = {"See the table": self.close, "Change game": change_game}
        if self._game.rematch_is_open:
            role = self._game.rematch_role
            if role == "watch":
                return {"Change game": change_game, "Keep watching": self.close}
            return buttons | {words.REMATCH_BUTTONS[role]: partial(self._game.send, Rematch())}
        if app.remote_table:
            return buttons | {"Join again": partial(app.join, app.remote_table)}
        if (result := self._game.rated_result) and result.rung:
            buttons = {"See the table": self.close, "The ladder": app.show_progress}
            if setup := result.next_rung(app.setup):
                return buttons | {"Next rung": partial(app.start, setup)}
        return buttons | {"Play again": partial(app.start, app.setup)}

    @property
    def _rating_lines(self) -> list[str]:
        """A hosted game's sheet keeps the room for news of a rematch."""
        if (result := self._game.rated_result) is None or self._game.view.hosted:
            return []
        return [line for line in (rating_line(result), ladder_line(result)) if line]

    @property
    def _rating_height(self) -> int:
        return _LINE * len(self._rating_lines) + 8 * bool(self._rating_lines)

    def _paint_rating(self, canvas: Canvas, sheet: Rect) -> None:
        result, lines = self._game.rated_result, self._rating_lines
        if result is None:
            return
        ink = theme.net_colour(result.change.points) if result.change else theme.MUTED
        inks = ink, theme.GOLD if result.first_win else theme.MUTED
        for number, line in enumerate(lines):
            at = sheet.cx, sheet.bottom - 134 - _LINE * (len(lines) - 1 - number)
            bold = bool(result.first_win if number else result.change)
            canvas.text(line, at, 15, inks[number], bold, CENTRE, sheet.w - 48)

    @property
    def _news_height(self) -> int:
        """The room is kept even with no news, so that no button moves under the pointer."""
        return _NEWS_HEIGHT if self._game.view.hosted and self._game.view.finished else 0

    def _paint_news(self, canvas: Canvas, sheet: Rect) -> None:
        game, width = self._game, sheet.w - 48
        refusal = game.choices.notice(canvas.now)
        ink = theme.GOLD if refusal or rematch_news(game) else theme.MUTED
        first, *rest = canvas.wrap(refusal or _news(game), 15, width) or [""]
        lines = [first, " ".join(rest)] if rest else [first]
        for number, line in enumerate(lines):
            y = sheet.bottom - 143 + 21 * (number - (len(lines) - 1) / 2)
            canvas.text(line, (sheet.cx, y), 15, ink, align=CENTRE, width=width)

    def _paint_ledger(self, canvas: Canvas) -> Rect:
        view = self._game.view
        title, note = words.cash_result(view, net_winnings(view).get(view.player or 0))
        height = 230 + self._ledger.height + self._news_height
        rect = self._sheet(canvas, ledger.WIDTH, height, title, theme.GOLD)
        canvas.text(note, (rect.cx, rect.y + 78), 16, theme.MUTED, align=CENTRE)
        self._ledger.paint(canvas, rect, rect.y + 100)
        return rect

    def _paint_standings(self, canvas: Canvas) -> Rect:
        game, view = self._game, self._game.view
        last, title = 108 if game.own_last_hand else 0, words.tournament_title(view)
        height = 242 + last + 48 * len(view.seats) + self._news_height
        height += self._rating_height
        rect = self._sheet(canvas, 600 if view.hosted else 520, height, title, theme.GOLD)
        note = words.tournament_note(view, view.hosted and game.has_controls)
        canvas.text(note, (rect.cx, rect.y + 78), 16, theme.MUTED, align=CENTRE, width=470)
        self._paint_rating(canvas, rect)
        self._paint_last_hand(canvas, Rect(rect.x + 24, rect.y + 102, rect.w - 48, last))
        for number, seat in enumerate(view.standings):
            row = Rect(rect.x + 24, rect.y + 112 + last + 48 * number, rect.w - 48, 43)
            own = seat is view.me
            canvas.panel(row, theme.WELL, 9, theme.AMBER if own else None)
            ink = theme.GOLD if own else theme.TEXT
            place, outcome = ordinal(seat.place) if seat.place else "–", words.outcome(view, seat)
            canvas.text(place, (row.x + 30, row.cy), 17, ink, True, CENTRE)
            pieces.avatar(canvas, seat.name, game.avatars.kind(seat), (row.x + 78, row.cy), 33)
            used = canvas.text(outcome, (row.right - 14, row.cy), 15, theme.MUTED, align=RIGHT)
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

    def close(self) -> None:
        self._seen("finished" if self._game.view.finished else "busted")
        super().close()
