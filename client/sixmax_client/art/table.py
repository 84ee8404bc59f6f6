"""The room and the table in it.

Both are shaded in floating point, a strip at a time so that the work stays in the CPU cache, and
dithered, since dark gradients band in eight bits.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from sixmax_client.art.pen import Colour, FloatArray, grid

_ROOM = (14, 18, 24)
_ROOM_LIGHT = (22, 26, 31)
_MENU_GLOW = (2, 50, 26)
# The felt at its brightest, and its betting line. Gold text needs them no brighter.
FELT_COLOURS: dict[str, tuple[Colour, Colour]] = {
    "green": ((14, 104, 66), (50, 106, 80)),
    "blue": ((20, 88, 144), (58, 98, 140)),
    "red": ((124, 30, 50), (136, 66, 78)),
    "purple": ((88, 54, 134), (104, 80, 140)),
    "grey": ((76, 84, 94), (88, 95, 104)),
}
_LEATHER = (44, 39, 40)
_WOOD = (92, 52, 28)
_BRASS = (214, 170, 92)

_STRIP_PIXELS = 40_000
_NOISE_ROWS = 199


def table(
    size: tuple[int, int],
    box: tuple[float, float, float, float],
    rail: float,
    line_inset: float,
    felt: str = "green",
) -> Image.Image:
    """The window's background, with a table whose outer edge fills `box`."""
    left, top, right, bottom = box
    centre = (left + right) / 2, (top + bottom) / 2
    stadium = _Stadium(
        (right - left) / 2, (bottom - top) / 2, rail, line_inset, *FELT_COLOURS[felt]
    )
    reach = stadium.half_width * 1.25, stadium.half_height * 1.6
    return _render(size, centre, reach, _ROOM_LIGHT, stadium.paint)


def room(size: tuple[int, int]) -> Image.Image:
    """The background of the menus."""
    width, height = size
    return _render(size, (width / 2, height * 0.44), (width * 0.33, height * 0.42), _MENU_GLOW)


def _render(
    size: tuple[int, int],
    centre: tuple[float, float],
    reach: tuple[float, float],
    glow: Colour,
    paint_over: Callable[[FloatArray, FloatArray, FloatArray, FloatArray], None] | None = None,
) -> Image.Image:
    width, height = size
    x, y = grid(size)
    x, y = x + (width / 2 - centre[0]), y + (height / 2 - centre[1])
    across, down = np.exp(-((x / reach[0]) ** 2)), np.exp(-((y / reach[1]) ** 2))
    rows = max(1, _STRIP_PIXELS // width)
    noise = np.random.default_rng(6).random((_NOISE_ROWS + rows, width), dtype=np.float32)
    pixels = np.full((height, width, 4), 255, dtype=np.uint8)
    for first in range(0, height, rows):
        strip = slice(first, first + rows)
        planes = _planes(glow) * down[strip] * across + _planes(_ROOM)
        grain = noise[first % _NOISE_ROWS :][: planes.shape[1]]
        if paint_over:
            paint_over(planes, x, y[strip], grain)
        planes += grain
        for channel, plane in enumerate(planes):
            pixels[strip, :, channel] = plane
    return Image.fromarray(pixels)


def _planes(colour: Colour) -> FloatArray:
    return np.array(colour, dtype=np.float32)[:, None, None]


def _step(distance: FloatArray) -> FloatArray:
    """From 0 to 1 across the one pixel where `distance` changes sign."""
    return (distance + 0.5).clip(0, 1)


def _bell(distance: FloatArray, width: float) -> FloatArray:
    # The limit keeps results clear of subnormal numbers, which are very slow.
    return np.exp(-np.minimum((distance / width) ** 2, 30))


@dataclass(frozen=True)
class _Stadium:
    half_width: float
    half_height: float
    rail: float
    line_inset: float
    felt: Colour
    line: Colour

    @property
    def radius(self) -> float:
        return min(self.half_width, self.half_height)

    def paint(self, planes: FloatArray, x: FloatArray, y: FloatArray, grain: FloatArray) -> None:
        """Draw over a strip of the room. `x` and `y` are measured from the table's centre."""
        margin = self.rail * 4
        near = np.flatnonzero(np.abs(x) < self.half_width + margin)
        if not near.size or np.abs(y).min() > self.half_height + margin:
            return
        columns = slice(near[0], near[-1] + 1)
        planes, x, grain = planes[..., columns], x[:, columns], grain[:, columns] - 0.5
        shadow = np.clip(self._depth(x, y - self.rail * 0.7) / (self.rail * 3) + 1, 0, 1)
        planes *= 1 - 0.8 * shadow**2 * shadow
        depth = self._depth(x, y)
        if depth.max() > self.rail:
            np.copyto(planes, self._felt(x, y, depth, grain), where=depth > self.rail)
        rows, along = np.nonzero((depth > -0.5) & (depth < self._felt_edge + 0.5))
        depth = depth[rows, along]
        rim = self._rim(x[0, along], y[rows, 0], depth, grain[rows, along])
        cover = _step(depth) * _step(self._felt_edge - depth)
        planes[:, rows, along] = planes[:, rows, along] * (1 - cover) + rim * cover

    @property
    def _felt_edge(self) -> float:
        return self.rail * 1.3 + 1

    def _from_spine(self, x: FloatArray, y: FloatArray) -> tuple[FloatArray, FloatArray]:
        """The offset from the nearest point of the line between the centres of the two ends."""
        dx, dy = self.half_width - self.radius, self.half_height - self.radius
        return x - np.clip(x, -dx, dx), y - np.clip(y, -dy, dy)

    def _depth(self, x: FloatArray, y: FloatArray) -> FloatArray:
        """How far each point is inside the outer edge."""
        dx, dy = self._from_spine(x, y)
        return self.radius - np.sqrt(dx * dx + dy * dy)

    def _felt(
        self, x: FloatArray, y: FloatArray, depth: FloatArray, grain: FloatArray
    ) -> FloatArray:
        pool = _bell(x, self.half_width * 0.85) * _bell(y, self.half_height)
        light = 0.58 + 0.42 * pool
        light *= 1 - 0.5 * _bell(depth - self._felt_edge + self.rail * 0.5, self.rail * 0.95)
        light *= 1 + 0.075 * grain
        chalk = _step(max(0.7, self.rail / 26) - np.abs(depth - self.line_inset))
        felt = _planes(self.felt) * light
        # A colour of its own, not a lightened felt, so that text is legible on it at any inset.
        return felt + (_planes(self.line) - felt) * chalk

    def _rim(
        self, x: FloatArray, y: FloatArray, depth: FloatArray, grain: FloatArray
    ) -> FloatArray:
        """The colours of the leather and the trim, for a flat list of points."""
        dx, dy = self._from_spine(x, y)
        facing_up = -dy / np.maximum(self.radius - depth, 1)
        # The cushion is a half-round: its slope runs from 1 outside to -1 inside.
        slope = np.clip(1 - 2 * depth / self.rail, -1, 1)
        crown = np.sqrt(1 - 0.94 * slope**2)
        overhead = 0.62 + 0.38 * _bell(x, self.half_width * 0.8)
        diffuse = (0.14 + 0.86 * crown + 0.3 * slope * facing_up) * (1 + 0.14 * grain)
        sheen = _bell(slope - 0.36 * facing_up + 0.1, 0.3) * overhead * (34 + 12 * grain)
        around = x - dx + np.arctan2(dx, np.abs(dy)) * self.radius
        thread = _step(self.rail / 70 - np.abs(np.abs(slope) - 0.66) * self.rail / 2)
        stitches = thread * np.clip(0.9 + 1.5 * np.cos(around * (22 / self.rail)), 0, 1)
        leather = _planes(_LEATHER)[:, 0] * (np.maximum(diffuse, 0) + 0.75 * stitches) + sheen

        across = np.clip((depth - self.rail) / (self._felt_edge - self.rail), 0, 1)
        figure = np.sin(across * 9 + 2 * np.sin(around / self.rail))
        wood = _planes(_WOOD)[:, 0] * (0.4 + 0.85 * across + 0.06 * figure) * overhead
        brass = _planes(_BRASS)[:, 0] * overhead * (0.88 + 0.12 * np.cos(around * 5 / self.radius))
        trim = wood + (brass - wood) * _step(depth - self._felt_edge + max(1.2, self.rail / 14))
        colours: FloatArray = leather + (trim - leather) * _step(depth - self.rail)
        return colours
