"""Vector outlines. A point is a complex number, with y pointing down."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]

_T = np.linspace(0, 1, 13)[1:, None]
_CUBIC = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])
_QUADRATIC = np.hstack([(1 - _T) ** 2, 2 * _T * (1 - _T), _T**2])


@dataclass(frozen=True, eq=False)
class Shape:
    """The union of some filled polygons."""

    polygons: tuple[Points, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.polygons + other.polygons)

    def at(self, x: float, y: float, scale: float = 1) -> "Shape":
        """Scaled about the origin and then moved. A negative scale turns it upside down."""
        return Shape(tuple(points * scale + complex(x, y) for points in self.polygons))

    def stretched(self, x: float, y: float) -> "Shape":
        return Shape(tuple(p.real * x + p.imag * (y * 1j) for p in self.polygons))

    def turned(self, degrees: float) -> "Shape":
        """Rotated clockwise about the origin."""
        return Shape(tuple(points * np.exp(1j * np.radians(degrees)) for points in self.polygons))

    def without(self, hole: "Shape") -> "Shape":
        """One polygon with another cut out, by way of a slit between their first points."""
        (outer,), (inner,) = self.polygons, hole.polygons
        return Shape((np.concatenate([outer, outer[:1], inner, inner[:1]]),))

    def paired(self) -> "Shape":
        """Together with its mirror image in x = 0."""
        return self + self.stretched(-1, 1)

    def around(self, count: int) -> "Shape":
        """Repeated evenly around the origin."""
        return union(self.turned(360 * step / count) for step in range(count))


def union(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(points for shape in shapes for points in shape.polygons))


def _trace(path: str) -> Points:
    """Flatten one SVG subpath made of absolute M, L, Q and C commands."""
    points: list[complex] = []
    for command, numbers in re.findall(r"([MLQC])([^MLQC]+)", path):
        given = np.array(numbers.split(), dtype=np.float64).view(np.complex128)
        if command in "ML":
            points.extend(given)
        else:
            basis = _CUBIC if command == "C" else _QUADRATIC
            points.extend((basis * np.array([points[-1], *given])).sum(axis=1))
    return np.array(points)


def outline(*paths: str) -> Shape:
    return Shape(tuple(_trace(path) for path in paths))


def symmetric(half: str) -> Shape:
    """Half an outline, closed by its mirror image in x = 0."""
    points = _trace(half)
    return Shape((np.concatenate([points, -points[::-1].conj()]),))


def _ribbon(points: Points, width: float, height: float) -> Points:
    tangents = np.gradient(points, edge_order=2 if len(points) > 2 else 1)
    normals = 1j * tangents / np.abs(tangents)
    offsets = (normals.real * width + 1j * normals.imag * height) / 2
    return np.concatenate([points + offsets, (points - offsets)[::-1]])


def stroke(path: str, width: float, height: float) -> Shape:
    """A smooth path with square ends, `width` thick when upright and `height` when level."""
    return Shape((_ribbon(_trace(path), width, height),))


def line(path: str, width: float) -> Shape:
    """A smooth path with round ends."""
    points = _trace(path)
    caps = union(oval(end.real, end.imag, width / 2) for end in points[[0, -1]])
    return Shape((_ribbon(points, width, width),)) + caps


def arc(radius: float, start: float, end: float) -> Points:
    """Points on a circle about the origin, in degrees clockwise from three o'clock."""
    steps = 2 + int(abs(end - start) / (4 if radius > 12 else 12 if radius > 3 else 30))
    return np.asarray(radius * np.exp(1j * np.radians(np.linspace(start, end, steps))))


def oval(x: float, y: float, rx: float, ry: float | None = None) -> Shape:
    ry = rx if ry is None else ry
    return Shape((arc(rx, 0, 360),)).stretched(1, ry / rx).at(x, y)


def band(inner: float, outer: float, start: float = 0, end: float = 360) -> Shape:
    """A ring about the origin, or a sector of it."""
    return Shape((np.concatenate([arc(outer, start, end), arc(inner, end, start)]),))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = ((right, bottom), (left, bottom), (left, top), (right, top))
    corners = [arc(radius, 90 * n, 90 * n + 90) + complex(*c) for n, c in enumerate(centres)]
    return Shape((np.concatenate(corners),))
