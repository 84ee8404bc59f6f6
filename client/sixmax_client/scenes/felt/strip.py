"""A row of figures on the felt, each under its title: the hint of either game."""

from collections.abc import Sequence

from sixmax_client.ui import theme
from sixmax_client.ui.canvas import CENTRE, Canvas
from sixmax_client.ui.geometry import Point, Rect

STRIP, _NARROWEST = 540, 76


def paint_strip(canvas: Canvas, at: Point, figures: Sequence[tuple[str, str]]) -> None:
    wanted = [
        max(_NARROWEST, canvas.measure(title, 11.5) + 22, canvas.measure(value, 14, True) + 22)
        for title, value in figures
    ]
    strip = Rect.around(at, min(STRIP, sum(wanted)), 38)
    canvas.panel(strip, theme.ON_FELT, 9)
    cell = strip._replace(w=0)
    for (title, value), share in zip(figures, wanted, strict=True):
        cell = cell._replace(x=cell.right, w=strip.w * share / sum(wanted))
        canvas.text(
            title, (cell.cx, cell.y + 10), 11.5, theme.MUTED, align=CENTRE, width=cell.w - 4
        )
        canvas.text(value, (cell.cx, cell.y + 27), 14, theme.GOLD, True, CENTRE, cell.w - 4)
