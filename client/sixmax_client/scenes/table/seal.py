"""The sealed deck: a quiet mark while every card checks, and an alarm when one does not."""

from functools import partial

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.scenes.hosting.waiting_room import leave_table
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas, Control
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.ui.widgets import Click

_MEANING = (
    "Before each hand the server commits to the place of every card, and each card that you see is "
    "checked against that. So no card was changed during a hand. This does not prove that the "
    "shuffle was honest, or that the host does not look."
)


class SealDialog(Dialog):
    pauses_game = True

    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, "The deck is sealed", _MEANING)
        self._buttons(canvas, sheet, {"Close": self._close})

    def key(self, name: str) -> None:
        if name in ("enter", "escape"):
            self._close()


class BrokenSealDialog(Dialog):
    """Enter does not dismiss it, since the player may be in the middle of typing."""

    pauses_game = True

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._text = game.alarms[-1]

    def paint(self, canvas: Canvas) -> None:
        sheet = self._message(canvas, "The deck’s seal is broken", self._text, theme.ALARM)
        canvas.panel(sheet, None, 16, theme.ALARM, 3)
        clicks: dict[str, Click] = {"Stay anyway": self._close}
        if self._app.remote_table:
            clicks["Leave the table"] = partial(leave_table, self._app)
        self._buttons(canvas, sheet, clicks, theme.RED)

    def key(self, name: str) -> None:
        if name == "escape":
            self._guarded(self._close)()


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
