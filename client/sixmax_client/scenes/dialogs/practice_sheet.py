"""The switches of practice, with what they cost."""

from functools import partial

from sixmax_client.scenes.common.scene import Stage
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect

_SWITCHES = {
    "advice": ("Hints in hold’em", "I", "Your equity, the pot odds and the expert’s choice."),
    "reveal": ("See the bots’ cards", "V", "After each hand, folded or not."),
}
_TERMS = (
    "A hand in which you use either is a practice hand. It is kept in your history, and "
    "left out of your statistics, the HUD and the coach’s trend. Neither works at a table "
    "that is open to others."
)


class PracticeSheet(Dialog):
    """Make it while the scene to go back to is still in front."""

    holds_game = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._behind = stage.front
        self.fills_window = self._behind is not None and self._behind.fills_window

    def key(self, name: str) -> None:
        if name in ("escape", "enter"):
            self._close()

    def paint(self, canvas: Canvas) -> None:
        if self._behind and self.fills_window:
            self._behind.paint(canvas)
        terms = 21 * canvas.text_scale * len(canvas.wrap(_TERMS, 15, 700))
        sheet, settings = self._sheet(canvas, 780, 282 + terms, "Practice"), self._stage.settings
        for number, (field, (label, key, about)) in enumerate(_SWITCHES.items()):
            cell = Rect(sheet.x + 32, sheet.y + 80 + 52 * number, 240, 42)
            on = getattr(settings.values, field)
            widgets.switch(canvas, cell, label, on, partial(settings.change, **{field: not on}))
            widgets.key_cap(canvas, (cell.right + 12, cell.cy), key)
            canvas.text(about, (cell.right + 54, cell.cy), 15, theme.MUTED, width=430)
        widgets.paragraph(canvas, _TERMS, (sheet.cx, sheet.y + 194), 700, 15)
        done = Rect(sheet.cx - 90, sheet.bottom - 68, 180, 44)
        widgets.button(canvas, done, "Done", self._close, theme.AMBER, 16)

    def _close(self) -> None:
        self._stage.show(self._behind)


def paint_button(canvas: Canvas, stage: Stage, rect: Rect, on: bool, size: float = 15) -> None:
    label = f"Practice: {'on' if on else 'off'}…"
    fill = theme.GREEN if on else theme.BUTTON
    widgets.button(canvas, rect, label, lambda: stage.show(PracticeSheet(stage)), fill, size)
