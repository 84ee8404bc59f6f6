"""The settings sheet. Every change takes effect, and is remembered, at once."""

from functools import partial

from sixmax_client.preferences.settings import TEXT_SIZES
from sixmax_client.scenes.common.scene import Scene, Stage
from sixmax_client.scenes.dialogs import practice_sheet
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


class SettingsSheet(Scene):
    holds_game = True

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def key(self, name: str) -> None:
        if name.lower() in ("escape", "enter", "m"):
            self._stage.show(None)

    def paint(self, canvas: Canvas) -> None:
        stage, values = self._stage, self._stage.settings.values
        problem = stage.settings.problem or ""
        canvas.veil()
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
            widgets.switch(
                canvas, cell, label, on, partial(stage.settings.change, **{field: not on})
            )
        widgets.switch(
            canvas,
            cells[len(_SWITCHES)],
            "Full screen",
            stage.full_screen,
            self._toggle_full_screen,
        )
        practice_sheet.paint_button(canvas, stage, cells[-1], values.practises(draws=False))

        row = Rect(rect.x + 140, rect.y + 288, 412, 38)
        canvas.text("Speed", (rect.x + 30, row.cy), 15, theme.MUTED)
        speeds = {speed: speed.capitalize() for speed in SPEEDS}
        widgets.chooser(canvas, row, "speed", speeds, stage.setup.speed, stage.set_speed)
        row = row._replace(y=row.y + 48)
        canvas.text("Text size", (rect.x + 30, row.cy), 15, theme.MUTED)
        sizes = {size: size.capitalize() for size in TEXT_SIZES}
        widgets.chooser(
            canvas,
            row,
            "text",
            sizes,
            values.text_size,
            lambda size: stage.settings.change(text_size=size),
        )
        widgets.paragraph(canvas, problem, (rect.cx, row.bottom + 12), 524, 14, theme.ALARM)
        done = Rect(rect.cx - 90, rect.bottom - 68, 180, 44)
        widgets.button(canvas, done, "Done", partial(stage.show, None), theme.AMBER, 16)

    def _toggle_full_screen(self) -> None:
        self._stage.full_screen = not self._stage.full_screen
