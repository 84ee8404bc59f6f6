"""The sealed deck: a quiet mark while every card checks, and an alarm when one does not."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.lobby.new_game import leave_table
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas, Control
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.ui.widgets import Click
from sixmax_client.wording.window import dialogs as words
from sixmax_client.wording.window.dialogs import Message


class SealDialog(Dialog):
    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, words.SEALED)
        self._buttons(canvas, sheet, {"Close": self.close})


class BrokenSealDialog(Dialog):
    """Enter does not dismiss it, since the player may be in the middle of typing."""

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._text = game.alarms[-1]

    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, Message(words.SEAL_BROKEN, self._text), theme.ALARM)
        canvas.panel(sheet, None, 16, theme.ALARM, 3)
        clicks: dict[str, Click] = {"Stay anyway": self.close}
        if self._app.remote_table:
            clicks["Leave the table"] = partial(leave_table, self._app)
        self._buttons(canvas, sheet, clicks, theme.RED)

    def key(self, name: str) -> None:
        if name == "escape":
            self._guarded(self.close)()


def paint_mark(canvas: Canvas, app: AppContext, game: Game, left: Point) -> None:
    broken = bool(game.alarms)
    if not (broken or game.view.sealed):
        return
    label, ink = ("Seal broken", theme.TEXT) if broken else ("Sealed deck", theme.MUTED)
    rect = Rect(left[0], left[1] - 11, canvas.measure(label, 13, broken) + 38, 22)
    if broken or canvas.hovered == "seal":
        canvas.panel(
            rect, theme.RED if broken else theme.BUTTON, 11, theme.ALARM if broken else None
        )
    widgets.padlock(canvas, (rect.x + 15, rect.cy), ink)
    canvas.text(label, (rect.x + 28, rect.cy), 13, ink, broken)

    def explain() -> None:
        app.show(BrokenSealDialog(app, game) if broken else SealDialog(app))

    canvas.add(Control("seal", rect, explain))
