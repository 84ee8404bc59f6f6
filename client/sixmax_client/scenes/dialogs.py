"""The dialogs that the game itself brings up."""

from collections.abc import Callable
from functools import partial

from sixmax_client.art.avatars import avatar
from sixmax_client.phrases import counted, ordinal
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.game import Game
from sixmax_client.scenes import action_bar
from sixmax_client.scenes.history import HistoryBrowser
from sixmax_client.scenes.new_game import NewGameScreen
from sixmax_client.scenes.replayer import replay_last_hand
from sixmax_client.scenes.scene import Scene, Stage
from sixmax_client.scenes.seats import avatar_kinds
from sixmax_client.scenes.statistics import StatisticsScreen
from sixmax_client.ui import pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, RIGHT, Art, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_shared.rules.actions import CHECK, FOLD, Action

_LOOKS_BACK = {"Last hand": "l", "History": "h", "Statistics": "t"}


class _Dialog(Scene):
    """It comes up unasked, so for a moment it ignores what was meant for the table."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._opened_at = stage.now()

    def _guarded(self, click: Click) -> Click:
        return lambda: click() if self._stage.now() - self._opened_at >= GUARD_SECONDS else None

    def _sheet(self, canvas: Canvas, w: float, h: float, title: str, ink: theme.Colour) -> Rect:
        canvas.veil()
        rect = Rect.around(canvas.area.centre, w, h)
        widgets.sheet(canvas, rect)
        canvas.text(title, (rect.cx, rect.y + 42), 26, ink, True, CENTRE, w - 48)
        return rect

    def _buttons(self, canvas: Canvas, sheet: Rect, clicks: dict[str, Click]) -> None:
        """The last is the one that Enter presses."""
        row = Rect(sheet.x + 24, sheet.bottom - 68, sheet.w - 48, 44).columns(len(clicks), 10)
        for (label, click), rect in zip(clicks.items(), row, strict=True):
            fill = theme.AMBER if rect is row[-1] else theme.BUTTON
            widgets.button(canvas, rect, label, self._guarded(click), fill, 16)


class ConfirmFold(_Dialog):
    def __init__(self, stage: Stage, game: Game, bar: Callable[[], Rect]) -> None:
        super().__init__(stage)
        self._choices, self._bar = game.choices, bar

    def paint(self, canvas: Canvas) -> None:
        """Over the action bar, so that the cards stay in view. Check is where it always is."""
        canvas.controls.clear()
        bar = self._bar()
        canvas.cover(bar, theme.PANEL)
        canvas.fill(bar._replace(h=2), theme.AMBER)
        left, _, (back, check, fold) = action_bar.parts(bar)
        canvas.text(
            "You can check for free", (left.x, bar.y + 34), 21, theme.GOLD, True, width=left.w
        )
        canvas.text("Fold all the same?", (left.x, bar.y + 66), 16, width=left.w)
        for rect, label, keys, click, fill in (
            (back, "Go back", "Esc", self._back, theme.BUTTON),
            (check, "Check", "C or Enter", partial(self._answer, CHECK), theme.GREEN),
            (fold, "Fold anyway", "F", partial(self._answer, FOLD), theme.RED),
        ):
            canvas.text(keys, (rect.cx, rect.y - 16), 14, theme.MUTED, align=CENTRE)
            widgets.button(canvas, rect, label, self._guarded(click), fill, 18)

    def key(self, name: str) -> None:
        if name == "escape":
            self._back()
        elif name.lower() in ("f", "c", "enter"):
            self._guarded(partial(self._answer, FOLD if name.lower() == "f" else CHECK))()

    def _answer(self, action: Action) -> None:
        self._choices.submit(action, self._stage.now(), confirmed=True)
        self._back()

    def _back(self) -> None:
        self._choices.confirming_fold = False
        self._stage.show(None)


class Results(_Dialog):
    """The player's place, with the standings as they settle. `seen` is told what was dismissed."""

    def __init__(self, stage: Stage, game: Game, seen: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._game, self._seen = game, seen

    def paint(self, canvas: Canvas) -> None:
        view, stage = self._game.view, self._stage
        place = view.me.place if view.me and view.me.place else 1
        tied = sum(seat.place == place for seat in view.seats.values()) > 1
        title = f"You {'tied for' if tied else 'finished'} {ordinal(place)}"
        height = 350 + 48 * len(view.seats)
        rect = self._sheet(canvas, 520, height, "You win!" if place == 1 else title, theme.GOLD)
        if view.finished:
            note = f"Final standings after {counted(view.hand.hand if view.hand else 0, 'hand')}"
        else:
            note = "The game goes on." if view.people_in else "The bots are playing the rest out…"
        canvas.text(note, (rect.cx, rect.y + 78), 16, theme.MUTED, align=CENTRE, width=470)
        self._paint_last_hand(canvas, Rect(rect.x + 24, rect.y + 102, rect.w - 48, 108))
        kinds = avatar_kinds(view)
        for number, seat in enumerate(view.standings):
            row = Rect(rect.x + 24, rect.y + 220 + 48 * number, rect.w - 48, 43)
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
                Art(avatar, (seat.name, canvas.px(33), kinds[seat.number])), (row.x + 78, row.cy)
            )
            used = canvas.text(
                self._outcome(seat.number), (row.right - 14, row.cy), 15, theme.MUTED, align=RIGHT
            )
            canvas.text(seat.name, (row.x + 104, row.cy), 17, ink, own, width=used.x - row.x - 116)
        looks = Rect(rect.x + 24, rect.bottom - 112, rect.w - 48, 34).columns(3, 10)
        for (label, key), cell in zip(_LOOKS_BACK.items(), looks, strict=True):
            widgets.button(canvas, cell, label, self._guarded(partial(self.key, key)), size=14)
        clicks: dict[str, Click] = {"See the table": self._close}
        if stage.venue.visit is None:
            clicks["Change game"] = partial(stage.show, NewGameScreen(stage))
            clicks["Play again"] = partial(stage.start, stage.setup)
        self._buttons(canvas, rect, clicks)

    def key(self, name: str) -> None:
        stage = self._stage
        if name == "escape" or (name == "enter" and stage.venue.visit):
            self._close()
        elif name == "enter":
            self._guarded(partial(stage.start, stage.setup))()
        elif name.lower() in ("n", "f2") and not stage.venue.visit:
            stage.show(NewGameScreen(stage))
        elif name.lower() in ("h", "t"):
            stage.show((HistoryBrowser if name.lower() == "h" else StatisticsScreen)(stage))
        elif name.lower() == "l":
            replay_last_hand(stage, self._game)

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
        if number in self._game.out_in_hand:
            return f"out in hand {self._game.out_in_hand[number]:,}"
        return f"{view.worth(seat):,} chips"

    def _close(self) -> None:
        self._seen("finished" if self._game.view.finished else "busted")
        self._stage.show(None)


class _Message(_Dialog):
    def _paint(self, canvas: Canvas, title: str, text: str, clicks: dict[str, Click]) -> None:
        lines = len(canvas.wrap(text, 16, 590))
        rect = self._sheet(canvas, 640, 170 + 23 * lines * canvas.text_scale, title, theme.TEXT)
        widgets.paragraph(canvas, text, (rect.cx, rect.y + 76), 590)
        self._buttons(canvas, rect, clicks)


class Trouble(_Message):
    def __init__(self, stage: Stage, reason: str) -> None:
        super().__init__(stage)
        self._reason = reason

    def paint(self, canvas: Canvas) -> None:
        clicks = {"Quit": self._stage.quit, "Start screen": self._start_screen}
        self._paint(canvas, "The game cannot go on", self._reason, clicks)

    def key(self, name: str) -> None:
        if name.lower() in ("enter", "n"):
            self._guarded(self._start_screen)()

    def _start_screen(self) -> None:
        self._stage.show(NewGameScreen(self._stage))


class Stall(_Message):
    """Goes away by itself when the game can go on."""

    def __init__(self, stage: Stage, game: Game) -> None:
        super().__init__(stage)
        self._game = game

    def paint(self, canvas: Canvas) -> None:
        reason = self._game.stalled or ""
        self._paint(canvas, "The game is paused", reason, {"Quit for now": self._stage.quit})

    def key(self, name: str) -> None:
        """No key does anything: it was probably meant for the table."""


class CautionSheet(_Message):
    holds_game = True

    def __init__(self, stage: Stage, text: str) -> None:
        super().__init__(stage)
        self._text = text

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, "Before you play on", self._text, {"Play on": self._close})

    def key(self, name: str) -> None:
        if name in ("enter", "escape"):
            self._guarded(self._close)()

    def _close(self) -> None:
        self._stage.show(None)
