"""The rows of the first screen that choose the opponents."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_client.scenes.common.scene import AppContext
from sixmax_client.scenes.lobby.opponent_sheet import OpponentSheet
from sixmax_client.scenes.lobby.opponents import Opponents
from sixmax_client.ui import forms, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import lobby as words
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.rules.table_rules import MAX_SEATS

_MAX_BOTS = MAX_SEATS - 1


class LineupForm:
    """`bots` always fills a table. Only the first `count` of them play."""

    def __init__(self, app: AppContext, bots: Sequence[str], changed: Callable[[], None]) -> None:
        self._app, self._changed = app, changed
        saved = SavedPersonas(app.settings.path.parent)
        self._opponents = opponents = Opponents(
            app.services, saved, (*app.services.setup.bots, *bots)
        )
        usual = opponents.lineups.get(opponents.level_of(tuple(bots)) or "normal", ())
        others = [spec for spec in usual if spec not in bots] + ["average"] * _MAX_BOTS
        self.bots = [*bots, *others][:_MAX_BOTS]

    def paint_level(self, canvas: Canvas, row: Rect, count: int) -> None:
        options: dict[str | None, str] = {
            each: each.capitalize() for each in self._opponents.lineups
        }
        if options:
            chosen = self._opponents.level_of(tuple(self.bots[:count]))
            row = forms.labelled(canvas, "Line-up", row, 88)
            widgets.radio_row(canvas, row, "level", options, chosen, self._set_level)

    def paint(self, canvas: Canvas, row: Rect, count: int) -> None:
        """A button for each opponent, and a description under them."""
        about = words.LINEUP_HINT
        for number, cell in enumerate(row.columns(_MAX_BOTS, 6)[:count]):
            key, who = f"opponent {number}", self._opponents.describe(self.bots[number])
            face = theme.lighter(theme.BUTTON, 10 * (canvas.hovered == key))
            canvas.panel(cell, face, 8, theme.EDGE, shaded=True)
            canvas.text(
                who.title, (cell.cx, cell.cy - 10), 16, bold=True, align=CENTRE, width=cell.w - 12
            )
            canvas.text(who.kind, (cell.cx, cell.cy + 12), 13, theme.MUTED, align=CENTRE)
            canvas.add(Control(key, cell, partial(self._open, number), partial(self._step, number)))
            if key == canvas.hovered or (key == canvas.focused and not canvas.hovered):
                about = f"{who.about}."
        canvas.text(about, (row.x + 2, row.bottom + 16), 14, theme.MUTED, width=row.w)

    def _set_level(self, level: str | None) -> None:
        self.bots[:] = self._opponents.lineups[level or "normal"]
        self._changed()

    def _step(self, number: int, by: int) -> None:
        self.bots[number] = self._opponents.after(self.bots[number], by)

    def _open(self, number: int) -> None:
        self._app.show(OpponentSheet(self._app, self._opponents, self.bots, number))
