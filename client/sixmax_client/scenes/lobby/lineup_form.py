"""The opponents in a game alone: a row of them at one table, and a sheet for a large field."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.dialogs.dialog import NestedDialog
from sixmax_client.scenes.lobby.opponent_sheet import OpponentSheet
from sixmax_client.scenes.lobby.opponents import Opponents
from sixmax_client.ui import forms, pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import lobby as words
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.plurals import counted
from sixmax_shared.rules.table_rules import MAX_SEATS

_CELL, _GAP = 52, 6


class LineupForm:
    """`bots` always fills the largest field. Only the first `count` of them play."""

    def __init__(self, app: AppContext, bots: Sequence[str], changed: Callable[[], None]) -> None:
        self._app, self._changed = app, changed
        saved = SavedPersonas(app.settings.path.parent)
        self._opponents = Opponents(app.services, saved, (*app.services.setup.bots, *bots))
        self.bots = self._opponents.filled(bots)

    def paint_level(self, canvas: Canvas, row: Rect, count: int) -> None:
        options: dict[str | None, str] = {
            each: each.capitalize() for each in self._opponents.lineups
        }
        if options:
            chosen = self._opponents.level_of(tuple(self.bots[:count]))
            row = forms.labelled(canvas, "Line-up", row, 74)
            widgets.radio_row(canvas, row, "level", options, chosen, self._set_level)

    def paint(self, canvas: Canvas, row: Rect, count: int, columns: int = MAX_SEATS - 1) -> None:
        """A button for each opponent, in rows like the one given, and a description under them."""
        about, cell = words.LINEUP_HINT, row
        for number in range(count):
            down, across = divmod(number, columns)
            cell = row._replace(y=row.y + down * (row.h + _GAP)).columns(columns, _GAP)[across]
            key, who = f"opponent {number}", self._opponents.describe(self.bots[number])
            face = theme.lighter(theme.BUTTON, 10 * (canvas.hovered == key))
            canvas.panel(cell, face, 8, theme.EDGE, shaded=True)
            at = cell.cx, cell.cy - 10
            canvas.text(who.title, at, 16, bold=True, align=CENTRE, width=cell.w - 12)
            canvas.text(who.kind, (cell.cx, cell.cy + 12), 13, theme.MUTED, align=CENTRE)
            canvas.add(Control(key, cell, partial(self._open, number), partial(self._step, number)))
            if key == canvas.hovered or (key == canvas.focused and not canvas.hovered):
                about = f"{who.about}."
        canvas.text(about, (row.x + 2, cell.bottom + 16), 14, theme.MUTED, width=row.w)

    def paint_button(self, canvas: Canvas, rect: Rect, count: int) -> None:
        """For more than fit in a row."""

        def open_sheet() -> None:
            self._app.show(LineupSheet(self._app, self, count))

        widgets.button(canvas, rect, words.see_opponents(count), open_sheet, size=14, key="bots")

    def _set_level(self, level: str | None) -> None:
        self.bots[:] = self._opponents.lineups[level or "normal"]
        self._changed()

    def _step(self, number: int, by: int) -> None:
        self.bots[number] = self._opponents.after(self.bots[number], by)

    def _open(self, number: int) -> None:
        self._app.show(OpponentSheet(self._app, self._opponents, self.bots, number))


class LineupSheet(NestedDialog):
    def __init__(self, app: AppContext, lineup: LineupForm, count: int) -> None:
        super().__init__(app)
        self._lineup, self._count = lineup, count

    def paint(self, canvas: Canvas) -> None:
        columns = 6 if self._count <= 36 else 10
        height = 236 + -(-self._count // columns) * (_CELL + _GAP)
        pieces.room(canvas)
        sheet = self._sheet(canvas, 440 + 72 * columns, height, counted(self._count, "opponent"))
        level = Rect(sheet.cx - 143, sheet.y + 74, 360, 38)
        self._lineup.paint_level(canvas, level, self._count)
        row = Rect(sheet.x + 28, level.bottom + 14, sheet.w - 56, _CELL)
        self._lineup.paint(canvas, row, self._count, columns)
        self._done_button(canvas, sheet)
