"""Puts cards, chips, avatars and the room on a canvas."""

import math
from collections.abc import Sequence

from sixmax_client.art import avatars, table
from sixmax_client.art.cards import CARD_ASPECT, card_back, card_face
from sixmax_client.art.chips import fewest_chips
from sixmax_client.ui import pictures, theme
from sixmax_client.ui.canvas import Art, Canvas
from sixmax_client.ui.geometry import Point, shifted
from sixmax_shared.cards.card import Card

BET_CHIP = 29
_MAX_PILE_HEIGHT = 5
_HEAP_CHIP = 30
_HEAPS = ((0, -4),), ((-15, -4), (15, -4)), ((-17, -11), (17, -11), (0, 0))


def card(
    canvas: Canvas,
    face: Card | None,
    at: Point,
    width: float,
    turned: float = 1,
    zoom: float = 1,
    angle: float = 0,
    light: float = 1,
    opacity: float = 1,
    marked: bool = False,
) -> None:
    """`turned` runs from 0, face down, to 1, face up. A marked card has a gold frame."""
    w, h = canvas.px(width), canvas.px(width * CARD_ASPECT)
    stretch = (zoom, zoom)
    if face is not None and 0 < turned < 1:
        stretch = (
            zoom * abs(math.cos(math.pi * turned)),
            zoom * (1 + math.sin(math.pi * turned) / 12),
        )
    if face is None or turned < 0.5:
        art = Art(card_back, (w,))
    else:
        art = Art(card_face, (face, w, canvas.settings.four_colour))
    shadow = Art(pictures.glow, (w, h, w // 10, canvas.px(5), (0, 0, 0, 150)))
    canvas.put(shadow, shifted(at, 0, 2), stretch=stretch, angle=angle, opacity=opacity)
    if marked:
        rim = canvas.px(3)
        frame = (w + 2 * rim, h + 2 * rim, w // 10 + rim, theme.AMBER, None, 0, False)
        canvas.put(Art(pictures.panel, frame), at, stretch=stretch)
    canvas.put(art, at, stretch=stretch, angle=angle, opacity=opacity, light=light)


def pile(
    canvas: Canvas, denomination: int, count: int, foot: Point, width: float, opacity: float = 1
) -> None:
    art = Art(pictures.pile, (denomination, count, canvas.px(width)))
    canvas.put(art, shifted(foot, 0, width / 8), (0.5, 1), opacity=opacity)


def _columns(amount: int, max_piles: int) -> list[tuple[int, int]]:
    largest = fewest_chips(amount)[:max_piles]
    return [(value, min(count, _MAX_PILE_HEIGHT)) for value, count in largest]


def chips_width(amount: int, max_piles: int) -> float:
    return len(_columns(amount, max_piles)) * BET_CHIP


def chips(
    canvas: Canvas,
    amount: int,
    foot: Point,
    max_piles: int = 4,
    width: float = BET_CHIP,
    opacity: float = 1,
) -> None:
    """The amount in its fewest chips, as a row of at most `max_piles` piles centred on `foot`."""
    columns = _columns(amount, max_piles)
    for number, (value, count) in enumerate(columns):
        spot = shifted(foot, (number - (len(columns) - 1) / 2) * width, 0)
        pile(canvas, value, count, spot, width, opacity)


def heap(canvas: Canvas, amount: int, foot: Point) -> None:
    """The amount's three largest kinds of chip, in a heap. Of three, the lowest is in front."""
    columns = _columns(amount, len(_HEAPS))
    if len(columns) == len(_HEAPS):
        columns.append(columns.pop(min(range(len(columns)), key=lambda at: columns[at][1])))
    for (value, count), (x, y) in zip(columns, _HEAPS[len(columns) - 1], strict=True):
        pile(canvas, value, count, shifted(foot, x, y), _HEAP_CHIP)


def avatar(
    canvas: Canvas, name: str, kind: int | None, at: Point, size: float, light: float = 1
) -> None:
    canvas.put(Art(avatars.avatar, (name, canvas.px(size), kind)), at, light=light)


def room(canvas: Canvas) -> None:
    canvas.put(Art(table.room, (canvas.size,)), (0, 0), (0, 0))


def card_row(canvas: Canvas, cards: Sequence[Card], left: Point, width: float) -> float:
    """Returns where they end."""
    for number, face in enumerate(cards):
        card(canvas, face, (left[0] + (width + 2) * (number + 0.5), left[1]), width)
    return left[0] + (width + 2) * len(cards)
