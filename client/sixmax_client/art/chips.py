"""Chips and the dealer button: discs 100 units across, seen from about 45 degrees."""

import numpy as np
from PIL import Image

from sixmax_client.art.lettering import lettering
from sixmax_client.art.pen import BLACK, DARK_GOLD, GOLD, WHITE, Colour, Pen, grid, lit, mix
from sixmax_client.art.shapes import Shape, arc, band, oval

CHIP_ASPECT = 0.78
CHIP_THICKNESS = 0.11

_IVORY = (250, 247, 238)
_INK = (22, 24, 32)

# The clay and the edge spots of each denomination.
_COLOURS: dict[int, tuple[Colour, Colour]] = {
    1: ((232, 232, 228), (44, 98, 200)),
    5: ((214, 40, 48), _IVORY),
    25: ((36, 180, 88), _IVORY),
    100: ((44, 46, 56), _IVORY),
    500: ((140, 70, 204), _IVORY),
    1_000: ((248, 202, 44), (120, 66, 20)),
    5_000: ((244, 122, 34), _IVORY),
    25_000: ((52, 160, 236), _IVORY),
    100_000: ((240, 104, 168), _IVORY),
    500_000: ((36, 62, 168), (252, 212, 96)),
    1_000_000: ((212, 168, 72), _INK),
}
DENOMINATIONS = tuple(_COLOURS)

_RADIUS = 49.5
_DEPTH = 100 * CHIP_THICKNESS
_SQUASH = (100 * CHIP_ASPECT - _DEPTH - 2) / (2 * _RADIUS)
_SPOT = 12.5  # Half the angle of an edge spot.


def fewest_chips(amount: int) -> list[tuple[int, int]]:
    """Denominations and their counts, largest first."""
    chips = []
    for value in reversed(DENOMINATIONS):
        count, amount = divmod(amount, value)
        if count:
            chips.append((value, count))
    return chips


def chip(denomination: int, width: int, turn: int = 0) -> Image.Image:
    """One chip. Turns 0 to 3 put the edge spots at different angles."""
    clay, spot = _COLOURS[denomination]
    angles = [(30, 2, 44, 17)[turn % 4] + 60 * step for step in range(6)]
    pen = _disc(width, clay)
    for angle in (*angles, angles[-1] - 360):
        start, end = max(angle - _SPOT, 0), min(angle + _SPOT, 180)
        if start < end:
            pen.fill(mix(spot, BLACK, 0.16), _wall(start, end, _DEPTH - 1.8))
    top = [(mix(clay, WHITE, 0.3), oval(0, 0, _RADIUS)), (clay, oval(0, -0.8, _RADIUS - 1.6))]
    top += [(spot, band(39, _RADIUS, angle - _SPOT, angle + _SPOT)) for angle in angles]
    top += [(mix(clay, BLACK, 0.34), oval(0, 0, 34.5)), (_IVORY, oval(0, 0.5, 32))]
    pen.paint((colour, shape.stretched(1, _SQUASH)) for colour, shape in top)
    label = _label(denomination)
    # Less foreshortened than the chip, or it could not be read at 30 pixels.
    height, room = {1: (28, 30), 2: (26, 44), 3: (22, 51), 4: (19, 56)}[len(label)]
    pen.fill(mix(clay, _INK, 0.85), lettering(label, height, room).at(0, 0.3))
    return _finished(pen)


def dealer_button(width: int) -> Image.Image:
    pen = _disc(width, _IVORY)
    pen.fill(WHITE, oval(0, 0, _RADIUS).stretched(1, _SQUASH))
    pen.fill(mix(GOLD, DARK_GOLD, 0.5), band(40.5, 43.5).stretched(1, _SQUASH))
    pen.fill(_INK, lettering("D", 36, 40).stretched(1.2, 1).at(2, 0))
    return _finished(pen)


def _label(value: int) -> str:
    for unit, suffix in ((1_000_000, "M"), (1_000, "K")):
        if value >= unit:
            return f"{value // unit}{suffix}"
    return str(value)


def _wall(start: float, end: float, depth: float) -> Shape:
    """The near side of the disc between two angles."""
    (rim,) = Shape((arc(_RADIUS, start, end),)).stretched(1, _SQUASH).polygons
    return Shape((np.concatenate([rim, rim[::-1] + depth * 1j]),))


def _disc(width: int, colour: Colour) -> Pen:
    """A canvas centred on the top face, with the side of the disc already drawn."""
    height = round(width * CHIP_ASPECT)
    pen = Pen((width, height), 100, (50, (100 * height / width - _DEPTH) / 2))
    # The dark lower edge is the gap between the chips of a pile.
    pen.fill(mix(colour, BLACK, 0.68), _wall(0, 180, _DEPTH))
    pen.fill(mix(colour, BLACK, 0.2), _wall(0, 180, _DEPTH - 1.8))
    return pen


def _finished(pen: Pen) -> Image.Image:
    """Light the side as a cylinder and the top as a plane."""
    image = pen.image()
    x, y = (axis * (100 / image.width) for axis in grid(image.size))
    from_centre = np.hypot(x, (y + _DEPTH / 2) / _SQUASH)
    on_side = np.clip((from_centre - _RADIUS) / 3 + 0.3, 0, 1) * (y > -_DEPTH / 2)
    top = 0.99 - 0.0008 * x - 0.001 * y
    side = 1.06 - 0.3 * ((x + 12) / 55) ** 2
    return lit(image, top + (side - top) * on_side)
