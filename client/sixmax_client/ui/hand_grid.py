"""The 13 by 13 grid of hold'em hands, with suited hands above the pairs."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from sixmax_client.ui import theme, typeset
from sixmax_client.ui.canvas import Art, Canvas
from sixmax_client.ui.geometry import Point, Rect
from sixmax_shared.cards.card import class_name

SIDE = 13
RANGE_COLOUR = (34, 108, 198)
_EMPTY, _PAIR = (27, 34, 46), (40, 49, 64)
_FAINT = 0.05
_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
_label = lru_cache(maxsize=8 * SIDE**2)(typeset.text_picture)


class Cell(NamedTuple):
    height: float = 0  # The share of it that is filled, from the foot.
    parts: tuple[tuple[float, theme.Colour], ...] = ((1, RANGE_COLOUR),)  # Shares, from the left.
    caption: str = ""


def paint(canvas: Canvas, cells: tuple[Cell, ...], square: Rect) -> None:
    lettering = min(0.41, 14 * canvas.text_scale * SIDE / square.w)  # Of a cell's side.
    art = Art(_picture, (cells, canvas.px(square.w), lettering))
    canvas.put(art, (square.x, square.y), (0, 0))


def rect_of(cell: int, square: Rect) -> Rect:
    (row, column), pitch = divmod(cell, SIDE), square.w / SIDE
    return Rect(square.x + pitch * column, square.y + pitch * row, pitch, pitch)


def cell_at(point: Point, square: Rect) -> int | None:
    row, column = (point[1] - square.y) * SIDE // square.h, (point[0] - square.x) * SIDE // square.w
    return int(SIDE * row + column) if 0 <= row < SIDE and 0 <= column < SIDE else None


def outline(canvas: Canvas, cell: int, square: Rect, colour: theme.Colour) -> None:
    canvas.panel(rect_of(cell, square).grown(1), None, 3, colour, 2)


def moved(cell: int, key: str) -> int | None:
    """Where an arrow key leads, which is never off the grid. None for any other key."""
    if key not in _ARROWS:
        return None
    steps = zip(divmod(cell, SIDE), _ARROWS[key], strict=True)
    row, column = (max(0, min(SIDE - 1, at + by)) for at, by in steps)
    return SIDE * row + column


def _picture(cells: tuple[Cell, ...], side: int, lettering: float) -> Image.Image:
    picture = Image.new("RGBA", (side, side), theme.BAR)
    pen, gap, pitch = ImageDraw.Draw(picture), max(1, side // 360), side / SIDE
    edges = [round(pitch * number) for number in range(SIDE + 1)]
    for number, cell in enumerate(cells):
        row, column = divmod(number, SIDE)
        left, top = edges[column], edges[row]
        right, foot = edges[column + 1] - gap, edges[row + 1] - gap
        pen.rectangle((left, top, right - 1, foot - 1), _PAIR if row == column else _EMPTY)
        start, total, filled = left, 0.0, round((foot - top) * cell.height)
        for share, colour in cell.parts if filled else ():
            total += share
            if (end := min(right, left + round((right - left) * total))) > start:
                pen.rectangle((start, foot - filled, end - 1, foot - 1), colour)
                start = end
        ink = theme.TEXT if cell.height > _FAINT else theme.lighter(theme.MUTED, -20)
        lines = [(class_name(number), lettering, 0.5)]
        if cell.caption:
            lines = [(class_name(number), 0.31, 0.28), (cell.caption, 0.3, 0.72)]
        for text, size, down in lines:
            label = _label(text, round(size * pitch), text is cell.caption, ink)
            x = (left + right - label.width + 1) // 2
            y = top + round((foot - top) * down - label.height / 2)
            picture.paste(ink, (x, y, x + label.width, y + label.height), label)
    picture.putalpha(255)
    return picture
