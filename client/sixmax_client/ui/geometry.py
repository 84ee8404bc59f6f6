"""Points and rectangles, in layout units, with y running down."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Rect":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def overlap(self, other: "Rect") -> float:
        """The area that they share."""
        wide = min(self.right, other.right) - max(self.x, other.x)
        tall = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, wide) * max(0, tall)

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def scaled(self, by: float) -> "Rect":
        return Rect(self.x * by, self.y * by, self.w * by, self.h * by)

    def columns(self, count: int, gap: float) -> list["Rect"]:
        return self.split([1] * count, gap)

    def split(self, shares: Sequence[float], gap: float) -> list["Rect"]:
        """Columns whose widths are in proportion to `shares`."""
        unit = (self.w - gap * (len(shares) - 1)) / sum(shares)
        return [
            Rect(self.x + n * gap + unit * sum(shares[:n]), self.y, unit * share, self.h)
            for n, share in enumerate(shares)
        ]


def lerp(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def shifted(point: Point, dx: float, dy: float) -> Point:
    return point[0] + dx, point[1] + dy
