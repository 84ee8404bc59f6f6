"""An opponent's likely hands on the 13 by 13 grid. A cell is as full as its hand is likely."""

from functools import lru_cache

from PIL import Image, ImageDraw

from sixmax_client.ui import theme, typeset
from sixmax_client.ui.canvas import Art, Canvas, Control
from sixmax_client.ui.geometry import Rect
from sixmax_shared.cards.card import class_name
from sixmax_shared.review.advice import LIKELIEST, Range

_SIDE = 13
_EMPTY, _PAIR, _FULL = (27, 34, 46), (40, 49, 64), (34, 108, 198)
_FAINT = 0.05
_label = lru_cache(maxsize=2 * _SIDE**2)(typeset.text_picture)


def paint(canvas: Canvas, likely: Range, square: Rect) -> str | None:
    """Returns a line about the cell under the pointer."""
    canvas.put(Art(_picture, (likely.grid, canvas.px(square.w))), (square.x, square.y), (0, 0))
    pitch, pointed = square.w / _SIDE, None
    for cell, weight in enumerate(likely.grid):
        row, column = divmod(cell, _SIDE)
        rect = Rect(square.x + pitch * column, square.y + pitch * row, pitch, pitch)
        canvas.add(Control(key := f"range {cell}", rect, tab_stop=False))
        if canvas.hovered == key:
            canvas.panel(rect.grown(1), None, 3, theme.GOLD, 2)
            fit = f"{weight / LIKELIEST:.0%}"
            pointed = f"{class_name(cell)} fits the play {fit} as well as the likeliest."
    return pointed


def _picture(grid: bytes, side: int) -> Image.Image:
    picture = Image.new("RGBA", (side, side), theme.BAR)
    pen, gap = ImageDraw.Draw(picture), max(1, side // 360)
    edges = [round(side * number / _SIDE) for number in range(_SIDE + 1)]
    for cell, weight in enumerate(grid):
        row, column = divmod(cell, _SIDE)
        left, top = edges[column], edges[row]
        right, foot = edges[column + 1] - gap, edges[row + 1] - gap
        pen.rectangle((left, top, right - 1, foot - 1), _PAIR if row == column else _EMPTY)
        if filled := round((foot - top) * weight / LIKELIEST):
            pen.rectangle((left, foot - filled, right - 1, foot - 1), _FULL)
        ink = theme.TEXT if weight > _FAINT * LIKELIEST else theme.lighter(theme.MUTED, -20)
        label = _label(class_name(cell), round(0.41 * side / _SIDE), False, ink)
        at = (left + right - label.width + 1) // 2, (top + foot - label.height) // 2
        picture.paste(ink, (*at, at[0] + label.width, at[1] + label.height), label)
    picture.putalpha(255)
    return picture
