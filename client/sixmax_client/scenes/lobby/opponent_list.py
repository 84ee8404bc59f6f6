"""Everyone who can take a seat: the styles, the cast and the player's own."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_client.scenes.lobby.opponents import Opponents
from sixmax_client.ui import forms, pieces, theme, widgets
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.wording.window import lobby as words

_COLUMNS, _CELL, _GAP = 5, 48, 6


class OpponentList:
    """Each group is one stop for Tab, and the left and right arrow keys move along it."""

    def __init__(self, opponents: Opponents, choose: Callable[[str], None]) -> None:
        self._opponents, self._choose = opponents, choose
        self._pager = forms.Pager("pages of your own", 2 * _COLUMNS)
        self._shown: str | None = None

    def paint(self, canvas: Canvas, area: Rect, chosen: str) -> None:
        opponents, own = self._opponents, self._opponents.own
        if chosen != self._shown and chosen in own:
            self._pager.turn_to(own.index(chosen))
        self._shown = chosen
        row = _section(canvas, area, area.y, "Styles")._replace(h=38)
        self._paint_group(canvas, "styles", opponents.styles, row, chosen)
        cells = row.columns(len(opponents.styles), _GAP)
        for spec, cell in zip(opponents.styles, cells, strict=True):
            self._paint_one(canvas, cell, spec, chosen)
        cast = list(opponents.cast)
        grid = _section(canvas, area, row.bottom + 12, words.CAST_HEADING, len(cast))
        self._paint_group(canvas, "cast", cast, grid, chosen)
        self._paint_grid(canvas, grid, cast, chosen)
        grid = _section(canvas, area, grid.bottom + 12, "Your own", self._pager.length)
        if not own:
            canvas.panel(grid, None, 8, theme.BUTTON)
            canvas.text(words.NO_PERSONAS, grid.centre, 15, theme.MUTED, align=CENTRE)
            return
        self._paint_group(canvas, "own", own, grid, chosen)
        page = self._pager.paint(canvas, Rect(grid.right - 120, grid.y - 32, 120, 26), own)
        self._paint_grid(canvas, grid, page, chosen)

    def _paint_group(
        self, canvas: Canvas, key: str, specs: Sequence[str], rect: Rect, chosen: str
    ) -> None:
        def step(by: int) -> None:
            self._choose(widgets.neighbour(specs, chosen, by))

        canvas.add(Control(key, rect, step=step))

    def _paint_grid(self, canvas: Canvas, grid: Rect, specs: Sequence[str], chosen: str) -> None:
        for number, spec in enumerate(specs):
            down, across = divmod(number, _COLUMNS)
            row = grid._replace(y=grid.y + down * (_CELL + _GAP), h=_CELL)
            self._paint_one(canvas, row.columns(_COLUMNS, _GAP)[across], spec, chosen)

    def _paint_one(self, canvas: Canvas, cell: Rect, spec: str, chosen: str) -> None:
        who, key, selected = self._opponents.describe(spec), f"choose {spec}", spec == chosen
        face = (
            theme.AMBER if selected else theme.lighter(theme.BUTTON, 10 * (canvas.hovered == key))
        )
        ink, faint = (theme.INK, theme.INK) if selected else (theme.TEXT, theme.MUTED)
        canvas.panel(cell, face, 8, theme.lighter(face, 26), shaded=True)
        if who.named:
            pieces.avatar(canvas, who.title, None, (cell.x + 23, cell.cy), 34)
            canvas.text(who.title, (cell.x + 45, cell.cy - 9), 15, ink, True, width=cell.w - 50)
            canvas.text(who.kind, (cell.x + 45, cell.cy + 11), 12.5, faint, width=cell.w - 50)
        else:
            canvas.text(who.title, cell.centre, 15, ink, True, CENTRE, cell.w - 10)
        canvas.add(Control(key, cell, partial(self._choose, spec), tab_stop=False))


def _section(canvas: Canvas, area: Rect, y: float, title: str, cells: int = 1) -> Rect:
    """Paints a heading, and returns the room for a grid of `cells` under it."""
    canvas.text(title, (area.x + 2, y + 13), 14, theme.MUTED, bold=True)
    return area._replace(y=y + 32, h=-(-cells // _COLUMNS) * (_CELL + _GAP) - _GAP)
