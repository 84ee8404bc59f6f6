"""The choice of felt and of avatar. Each is one stop for Tab, and the arrow keys move along it."""

from collections.abc import Iterator, Sequence
from functools import partial

from sixmax_client.art.avatars import KINDS
from sixmax_client.art.table import FELT_COLOURS
from sixmax_client.preferences.settings import AVATARS, FELTS, SettingsFile
from sixmax_client.ui import pieces, theme
from sixmax_client.ui.canvas import CENTRE, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_client.ui.stepping import neighbour

_ACROSS, _AVATAR = 8, 42


def paint_felts(canvas: Canvas, row: Rect, settings: SettingsFile) -> None:
    cells = row.columns(len(FELTS), 6)
    for felt, cell in _options(canvas, row, settings, "felt", FELTS, cells, 10):
        canvas.panel(cell.grown(-4), FELT_COLOURS[felt][0], 7)
        chosen = felt == settings.values.felt
        canvas.text(felt.capitalize(), cell.centre, 14, theme.TEXT, chosen, CENTRE, cell.w - 14)


def paint_avatars(canvas: Canvas, area: Rect, settings: SettingsFile, name: str) -> None:
    """`name` decides what the animals wear."""
    side = _AVATAR + 6
    rows = area._replace(y=area.y - 2, h=side), area._replace(y=area.bottom - side + 2, h=side)
    gap = (area.w - _ACROSS * side) / (_ACROSS - 1)
    auto, beside, *cells = (cell for row in rows for cell in row.columns(_ACROSS, gap))
    cells.insert(0, auto._replace(w=beside.right - auto.x))
    for animal, cell in _options(canvas, area, settings, "avatar", AVATARS, cells, side / 2):
        if animal in KINDS:
            pieces.avatar(canvas, name, KINDS[animal], cell.centre, _AVATAR - 2)
        else:
            canvas.panel(cell.grown(-4), theme.BUTTON, side / 2 - 4)
            canvas.text("Auto", cell.centre, 14, align=CENTRE, width=cell.w - 20)


def _options(
    canvas: Canvas,
    area: Rect,
    settings: SettingsFile,
    setting: str,
    values: Sequence[str],
    cells: Sequence[Rect],
    radius: float,
) -> Iterator[tuple[str, Rect]]:
    """Makes each cell a control, rings the chosen one, and yields them to be painted."""
    chosen = getattr(settings.values, setting)

    def choose(value: str) -> None:
        settings.change(**{setting: value})

    canvas.add(Control(setting, area, step=lambda by: choose(neighbour(values, chosen, by))))
    for value, cell in zip(values, cells, strict=True):
        key = f"{setting}: {value}"
        if value == chosen or canvas.hovered == key:
            canvas.panel(cell, None, radius, theme.GOLD if value == chosen else theme.EDGE, 2.5)
        canvas.add(Control(key, cell, partial(choose, value), tab_stop=False))
        yield value, cell
