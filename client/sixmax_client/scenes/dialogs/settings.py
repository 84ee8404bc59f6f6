"""The settings and practice sheets. Every change takes effect, and is saved, at once."""

from functools import partial

from sixmax_client.preferences.settings import TEXT_SIZES
from sixmax_client.scenes.common.scene import AppContext, Scene
from sixmax_client.scenes.dialogs.dialog import Dialog
from sixmax_client.ui import theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Rect
from sixmax_shared.rules.table_rules import SPEEDS

_SWITCHES = {
    "four_colour": "Four-colour deck",
    "big_blinds": "Amounts in big blinds",
    "sound": "Sound",
    "reduced_motion": "Reduced motion",
    "hint": "Tips on the first hand",
    "hud": "Statistics by each seat",
}

_PRACTICE = {
    "advice": ("Hints in hold’em", "I", "Your equity, the pot odds and the expert’s choice."),
    "reveal": ("See the bots’ cards", "V", "After each hand, folded or not."),
}
_TERMS = (
    "A hand in which you use either is a practice hand. It is kept in your history, and "
    "left out of your statistics, the HUD and the coach’s trend. Neither works at a table "
    "that is open to others."
)


class SettingsSheet(Scene):
    pauses_game = True

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def key(self, name: str) -> None:
        if name.lower() in ("escape", "enter", "m"):
            self._app.show(None)

    def paint(self, canvas: Canvas) -> None:
        app, values = self._app, self._app.settings.values
        problem = app.settings.problem or ""
        canvas.dim()
        rect = Rect.around(canvas.area.centre, 580, 470 + 24 * len(canvas.wrap(problem, 14, 524)))
        widgets.sheet(canvas, rect)
        canvas.text("Settings", (rect.cx, rect.y + 42), 26, bold=True, align=CENTRE)
        cells = [
            cell
            for row in range(4)
            for cell in Rect(rect.x + 28, rect.y + 78 + 50 * row, 524, 42).columns(2, 10)
        ]
        for (field, label), cell in zip(_SWITCHES.items(), cells, strict=False):
            on = getattr(values, field)
            widgets.checkbox(
                canvas, cell, label, on, partial(app.settings.change, **{field: not on})
            )
        widgets.checkbox(
            canvas,
            cells[len(_SWITCHES)],
            "Full screen",
            app.full_screen,
            self._toggle_full_screen,
        )
        paint_practice_button(canvas, app, cells[-1], values.practises(draws=False))

        row = Rect(rect.x + 140, rect.y + 288, 412, 38)
        canvas.text("Speed", (rect.x + 30, row.cy), 15, theme.MUTED)
        speeds = {speed: speed.capitalize() for speed in SPEEDS}
        widgets.radio_row(canvas, row, "speed", speeds, app.setup.speed, app.set_speed)
        row = row._replace(y=row.y + 48)
        canvas.text("Text size", (rect.x + 30, row.cy), 15, theme.MUTED)
        sizes = {size: size.capitalize() for size in TEXT_SIZES}
        widgets.radio_row(
            canvas,
            row,
            "text",
            sizes,
            values.text_size,
            lambda size: app.settings.change(text_size=size),
        )
        widgets.paragraph(canvas, problem, (rect.cx, row.bottom + 12), 524, 14, theme.ALARM)
        done = Rect(rect.cx - 90, rect.bottom - 68, 180, 44)
        widgets.button(canvas, done, "Done", partial(app.show, None), theme.AMBER, 16)

    def _toggle_full_screen(self) -> None:
        self._app.full_screen = not self._app.full_screen


class PracticeSheet(Dialog):
    """Make it while the scene to go back to is still in front."""

    pauses_game = True

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._behind = app.front
        self.fills_window = self._behind is not None and self._behind.fills_window

    def key(self, name: str) -> None:
        if name in ("escape", "enter"):
            self._close()

    def paint(self, canvas: Canvas) -> None:
        if self._behind and self.fills_window:
            self._behind.paint(canvas)
        terms = 21 * canvas.text_scale * len(canvas.wrap(_TERMS, 15, 700))
        sheet, settings = self._sheet(canvas, 780, 282 + terms, "Practice"), self._app.settings
        for number, (field, (label, key, about)) in enumerate(_PRACTICE.items()):
            cell = Rect(sheet.x + 32, sheet.y + 80 + 52 * number, 240, 42)
            on = getattr(settings.values, field)
            widgets.checkbox(canvas, cell, label, on, partial(settings.change, **{field: not on}))
            widgets.key_cap(canvas, (cell.right + 12, cell.cy), key)
            canvas.text(about, (cell.right + 54, cell.cy), 15, theme.MUTED, width=430)
        widgets.paragraph(canvas, _TERMS, (sheet.cx, sheet.y + 194), 700, 15)
        done = Rect(sheet.cx - 90, sheet.bottom - 68, 180, 44)
        widgets.button(canvas, done, "Done", self._close, theme.AMBER, 16)

    def _close(self) -> None:
        self._app.show(self._behind)


def paint_practice_button(
    canvas: Canvas, app: AppContext, rect: Rect, on: bool, size: float = 15
) -> None:
    label = f"Practice: {'on' if on else 'off'}…"
    fill = theme.GREEN if on else theme.BUTTON
    widgets.button(canvas, rect, label, lambda: app.show(PracticeSheet(app)), fill, size)
