"""What the cards of the progress screen have in common."""

from sixmax_client.ui import pictures, theme, widgets
from sixmax_client.ui.canvas import Art, Canvas, Control
from sixmax_client.ui.geometry import Point, Rect
from sixmax_client.ui.widgets import TICK, Click

_CROSS = ((0.22, 0.22), (0.78, 0.78), (0.5, 0.5), (0.78, 0.22), (0.22, 0.78))


def card(canvas: Canvas, rect: Rect, title: str, key: str = "", click: Click | None = None) -> Rect:
    """With `click`, all of it is a button. Returns the room under the title."""
    lit = click is not None and canvas.hovered == title
    canvas.panel(rect, theme.lighter(theme.PANEL, 9 * lit), 16, theme.AMBER if lit else theme.EDGE)
    canvas.text(title, (rect.x + 16, rect.y + 25), 17, bold=True)
    if key:
        widgets.key_caps(canvas, (rect.right - 42, rect.y + 25), [key])
    if click:
        canvas.add(Control(title, rect, click))
    return Rect(rect.x + 16, rect.y + 44, rect.w - 32, rect.h - 56)


def rows(area: Rect, count: int) -> list[Rect]:
    pitch = (area.h + 4) / count
    return [Rect(area.x - 6, area.y + pitch * n, area.w + 12, pitch - 4) for n in range(count)]


def mark(canvas: Canvas, centre: Point, size: float, right: bool) -> None:
    """A tick or a cross in a disc."""
    disc = Rect.around(centre, size, size)
    canvas.panel(disc, theme.GREEN if right else theme.RED, size / 2)
    shape = TICK if right else _CROSS
    canvas.put(Art(pictures.strokes, (canvas.px(size * 0.6), theme.TEXT, shape)), centre)
