"""The dialogs that the game itself brings up."""

from collections.abc import Callable
from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import Stage
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.hosting.waiting_room import walk_out
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.scenes.table import action_bar
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.widgets import Click
from sixmax_shared.rules.actions import CHECK, FOLD, Action


class ConfirmFold(Dialog):
    def __init__(self, stage: Stage, game: Game, bar: Callable[[], Rect]) -> None:
        super().__init__(stage)
        self._choices, self._bar = game.choices, bar

    @property
    def expired(self) -> bool:
        return not self._choices.confirming_fold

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


class Trouble(Dialog):
    def __init__(self, stage: Stage, reason: str) -> None:
        super().__init__(stage)
        self._reason = reason
        self._clicks: dict[str, Click] = {"Quit": stage.quit, "Start screen": self._start_screen}
        if stage.remote_table:
            self._clicks["Join again"] = partial(stage.join, stage.remote_table)

    def paint(self, canvas: Canvas) -> None:
        title = (
            "You are no longer at the table"
            if self._stage.remote_table
            else "The game cannot go on"
        )
        self._buttons(canvas, self._message(canvas, title, self._reason), self._clicks)

    def key(self, name: str) -> None:
        if name == "enter":
            self._guarded([*self._clicks.values()][-1])()
        elif name.lower() == "n":
            self._guarded(self._start_screen)()

    def _start_screen(self) -> None:
        self._stage.show(NewGameScreen(self._stage))


class Stall(Dialog):
    def __init__(self, stage: Stage, game: Game) -> None:
        super().__init__(stage)
        self._game = game

    @property
    def expired(self) -> bool:
        return bool(self._game.trouble) or not self._game.stalled

    def paint(self, canvas: Canvas) -> None:
        title, text = "The game is paused", self._game.stalled or ""
        clicks: dict[str, Click] = {"Quit for now": self._stage.quit}
        if self._stage.remote_table:
            clicks["Start screen"] = partial(walk_out, self._stage)
            title = "Waiting for the server"
            text += " Your seat and your chips are kept." if self._game.view.me else ""
        self._buttons(canvas, self._message(canvas, title, text), clicks)

    def key(self, name: str) -> None:
        """No key does anything: it was probably meant for the table."""


class CautionSheet(Dialog):
    holds_game = True

    def __init__(self, stage: Stage, text: str) -> None:
        super().__init__(stage)
        self._text = text

    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, "Before you play on", self._text)
        self._buttons(canvas, sheet, {"Play on": self._close})

    def key(self, name: str) -> None:
        if name in ("enter", "escape"):
            self._guarded(self._close)()
