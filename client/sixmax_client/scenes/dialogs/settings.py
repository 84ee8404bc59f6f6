"""The settings and practice sheets. Every change takes effect, and is saved, at once."""

from functools import partial

from sixmax_client.preferences.settings import TEXT_SIZES
from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import Dialog, NestedDialog
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import dialogs as words
from sixmax_shared.rules.table_rules import SPEEDS

SPEED_LABELS = {speed: speed.capitalize() for speed in SPEEDS}
_SWITCHES = {
    "four_colour": "Four-colour deck",
    "big_blinds": "Amounts in big blinds",
    "sound": "Sound",
    "reduced_motion": "Reduced motion",
    "hint": "Tips on the first hand",
    "hud": "Statistics by each seat",
}


class SettingsSheet(Dialog):
    close_keys = ("escape", "enter", "m")

    def paint(self, canvas: Canvas) -> None:
        app, settings = self._app, self._app.settings
        problem = settings.problem or ""
        rect = self._sheet(canvas, 580, 470 + 24 * len(canvas.wrap(problem, 14, 524)), "Settings")
        rows = (Rect(rect.x + 28, rect.y + 78 + 50 * row, 524, 42) for row in range(4))
        *cells, full_screen, practice = (cell for row in rows for cell in row.columns(2, 10))
        for (setting, label), cell in zip(_SWITCHES.items(), cells, strict=True):
            _paint_setting(canvas, app, cell, label, setting)
        toggle = partial(setattr, app, "full_screen", not app.full_screen)
        widgets.checkbox(canvas, full_screen, "Full screen", app.full_screen, toggle)
        paint_practice_button(canvas, app, practice, settings.values.practises(draws=False))

        row = Rect(rect.x + 140, rect.y + 288, 412, 38)
        canvas.text("Speed", (rect.x + 30, row.cy), 15, theme.MUTED)
        widgets.radio_row(canvas, row, "speed", SPEED_LABELS, app.setup.speed, app.set_speed)
        row = row._replace(y=row.y + 48)
        canvas.text("Text size", (rect.x + 30, row.cy), 15, theme.MUTED)
        sizes = {size: size.capitalize() for size in TEXT_SIZES}
        chosen = settings.values.text_size
        widgets.radio_row(canvas, row, "text", sizes, chosen, self._set_text_size)
        widgets.paragraph(canvas, problem, (rect.cx, row.bottom + 12), 524, 14, theme.ALARM)
        self._done_button(canvas, rect)

    def _set_text_size(self, size: str) -> None:
        self._app.settings.change(text_size=size)


class PracticeSheet(NestedDialog):
    def paint(self, canvas: Canvas) -> None:
        if self._behind and self.fills_window:
            self._behind.paint(canvas)
        height = 21 * canvas.text_scale * len(canvas.wrap(words.PRACTICE_TERMS, 15, 700))
        sheet = self._sheet(canvas, 780, 282 + height, "Practice")
        for number, (setting, (label, key, about)) in enumerate(words.PRACTICE_AIDS.items()):
            cell = Rect(sheet.x + 32, sheet.y + 80 + 52 * number, 240, 42)
            _paint_setting(canvas, self._app, cell, label, setting)
            widgets.key_caps(canvas, (cell.right + 12, cell.cy), [key])
            canvas.text(about, (cell.right + 54, cell.cy), 15, theme.MUTED, width=430)
        widgets.paragraph(canvas, words.PRACTICE_TERMS, (sheet.cx, sheet.y + 194), 700, 15)
        self._done_button(canvas, sheet)


def _paint_setting(canvas: Canvas, app: AppContext, cell: Rect, label: str, setting: str) -> None:
    on = getattr(app.settings.values, setting)
    widgets.checkbox(canvas, cell, label, on, partial(app.settings.change, **{setting: not on}))


def paint_practice_button(
    canvas: Canvas, app: AppContext, rect: Rect, on: bool, size: float = 15
) -> None:
    label = "Practice: on…" if on else "Practice: off…"
    fill = theme.GREEN if on else theme.BUTTON
    widgets.button(canvas, rect, label, lambda: app.show(PracticeSheet(app)), fill, size)
