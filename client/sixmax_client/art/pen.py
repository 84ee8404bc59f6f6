"""Antialiased drawing of shapes, and the colour arithmetic that goes with it."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from sixmax_client.art.shapes import Shape

Colour = tuple[int, int, int]
Layer = tuple[Colour, Shape]
FloatArray = NDArray[np.floating[Any]]

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
GOLD = (232, 184, 76)
DARK_GOLD = (176, 124, 40)


def mix(first: Colour, second: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(first, second, strict=True))
    return red, green, blue


class Pen:
    """A supersampled canvas that is `units` wide, with (0, 0) at `origin` from its top left."""

    def __init__(
        self,
        size: tuple[int, int],
        units: float,
        origin: tuple[float, float] = (0, 0),
        ground: Colour | None = None,
    ) -> None:
        # Small pictures need the most samples a pixel, and can afford them.
        self._samples = min(8, max(3, round(340 / min(size))))
        self._scale = size[0] * self._samples / units
        self._origin = complex(*origin)
        # Opaque paint on transparent black is premultiplied, so averaging leaves no fringe.
        self._canvas = Image.new(
            "RGBa",
            (size[0] * self._samples, size[1] * self._samples),
            (*ground, 255) if ground else 0,
        )
        self._draw = ImageDraw.Draw(self._canvas)

    def fill(self, colour: Colour, shape: Shape) -> None:
        for points in shape.polygons:
            pixels = (points + self._origin) * self._scale
            self._draw.polygon(pixels.view(np.float64).tolist(), fill=(*colour, 255))

    def paint(self, layers: Iterable[Layer]) -> None:
        for colour, shape in layers:
            self.fill(colour, shape)

    def image(self) -> Image.Image:
        return self._canvas.reduce(self._samples).convert("RGBA")


def grid(size: tuple[int, int]) -> tuple[FloatArray, FloatArray]:
    """A row of x and a column of y for the pixel centres, from the middle of the picture."""
    x, y = (np.arange(count, dtype=np.float32) + (1 - count) / 2 for count in size)
    return x[None, :], y[:, None]


def cut_out(image: Image.Image, radius: float, edge: Colour, edge_width: float) -> Image.Image:
    """Round off the corners of an opaque picture and give it a border, both in pixels."""
    x, y = grid(image.size)
    dx, dy = np.abs(x) + radius - image.width / 2, np.abs(y) + radius - image.height / 2
    outside = np.sqrt(np.maximum(dx, 0) ** 2 + np.maximum(dy, 0) ** 2)
    depth = radius - outside - np.minimum(np.maximum(dx, dy), 0)
    image.paste((*edge, 255), mask=_coverage(edge_width - depth))
    image.putalpha(_coverage(depth))
    return image


def _coverage(depth: FloatArray) -> Image.Image:
    return Image.fromarray((np.clip(depth + 0.5, 0, 1) * 255).astype(np.uint8))


def lit(image: Image.Image, light: FloatArray) -> Image.Image:
    """The picture with its brightness multiplied by `light`."""
    pixels = np.array(image)
    for channel in range(3):
        pixels[..., channel] = np.clip(pixels[..., channel] * light + 0.5, 0, 255)
    return Image.fromarray(pixels)
