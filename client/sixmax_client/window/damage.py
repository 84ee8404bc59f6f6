"""Where a quad lands, and which parts of a frame differ from the last."""

import math
from array import array
from collections.abc import Iterable
from typing import NamedTuple

from sixmax_client.ui.canvas import Quad

FLOATS = 6
"""For each corner: its place, its place in the picture, and the quad's light and opacity."""
_MAX_BOXES = 12


class Box(NamedTuple):
    """In pixels."""

    left: int
    top: int
    right: int
    bottom: int

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Placed(NamedTuple):
    corners: bytes
    box: Box


def place(quad: Quad, picture: tuple[int, int], frame: tuple[int, int]) -> Placed:
    w, h = picture[0] * quad.stretch[0], picture[1] * quad.stretch[1]
    (x, y), left, top = quad.at, -w * quad.anchor[0], -h * quad.anchor[1]
    if not quad.angle:  # Whole pixels keep it crisp.
        left, top = math.floor(x + left + 0.5) - x, math.floor(y + top + 0.5) - y
    cos, sin = math.cos(math.radians(quad.angle)), math.sin(math.radians(quad.angle))
    floats, xs, ys = array("f"), [], []
    for u, v in ((0, 0), (1, 0), (0, 1), (1, 1)):
        dx, dy = left + u * w, top + v * h
        xs.append(x + dx * cos - dy * sin)
        ys.append(y + dx * sin + dy * cos)
        spot = 2 * xs[-1] / frame[0] - 1, 1 - 2 * ys[-1] / frame[1]
        floats.extend((*spot, u, v, quad.light * quad.opacity, quad.opacity))
    box = Box(math.floor(min(xs)), math.floor(min(ys)), math.ceil(max(xs)), math.ceil(max(ys)))
    return Placed(floats.tobytes(), box)


def merged(boxes: Iterable[Box]) -> list[Box]:
    """A few boxes, none overlapping another, that cover all of these."""
    apart: list[Box] = []
    for box in boxes:
        while touching := [other for other in apart if other.overlaps(box)]:
            apart = [other for other in apart if other not in touching]
            box = _bounding_box([box, *touching])
        apart.append(box)
    return apart if len(apart) <= _MAX_BOXES else [_bounding_box(apart)]


def _bounding_box(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
