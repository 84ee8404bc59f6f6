"""Measures, fits and draws a line of text. Sizes are in pixels."""

import math
import unicodedata
from functools import lru_cache

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from sixmax_client.ui.fonts import Face, default_face, face_for, font
from sixmax_client.ui.theme import Colour

MARGIN = 2
_SMALLEST_SHARE = 0.78


def _runs(text: str, pixels: int, bold: bool) -> list[tuple[FreeTypeFont, str]]:
    """The text cut wherever its font changes. Marks, joiners and spaces stay with their letter."""
    if text.isascii():
        return [(font(default_face(bold), pixels), text)]
    runs: list[tuple[Face, str]] = []
    for character in text:
        follows = runs and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        face = runs[-1][0] if follows else face_for(character, bold)
        if runs and runs[-1][0] == face:
            runs[-1] = face, runs[-1][1] + character
        else:
            runs.append((face, character))
    return [(font(face, pixels), part) for face, part in runs]


@lru_cache(maxsize=2048)
def measure(text: str, pixels: int, bold: bool) -> float:
    return sum(f.getlength(part) * pixels / f.size for f, part in _runs(text, pixels, bold))


@lru_cache(maxsize=512)
def fit(text: str, pixels: int, bold: bool, width: float, normal: int) -> tuple[str, int]:
    """Shrink the text, and then cut it short, until it is no wider than `width`.

    The smallest size depends on `normal` alone, so a larger text setting never cuts more.
    """
    smallest = math.ceil(normal * _SMALLEST_SHARE)
    while pixels > smallest and measure(text, pixels, bold) > width:
        pixels -= 1
    kept = text
    while kept and measure(text, pixels, bold) > width:
        kept = kept[:-1].rstrip()
        text = f"{kept}…"
    return text, pixels


@lru_cache(maxsize=256)
def wrap(text: str, pixels: int, bold: bool, width: float) -> tuple[str, ...]:
    """A word that is too wide by itself, such as a path, is broken."""
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", pixels, bold) <= width:
            lines[-1] += f" {word}"
            continue
        if measure(word, pixels, bold) <= width:
            lines.append(word)
            continue
        lines.append("")
        for character in word:
            if lines[-1] and measure(lines[-1] + character, pixels, bold) > width:
                lines.append("")
            lines[-1] += character
    return tuple(lines)


def text_picture(text: str, pixels: int, bold: bool, colour: Colour) -> Image.Image:
    """The capitals are centred in the picture's height."""
    height = 2 * math.ceil(pixels * 0.8)
    baseline = round(height / 2 + pixels * 0.36)
    clear = (*colour[:3], 0)
    width = math.ceil(measure(text, pixels, bold)) + 2 * MARGIN
    picture = Image.new("RGBA", (width, height), clear)
    x = float(MARGIN)
    for loaded, part in _runs(text, pixels, bold):
        ratio = loaded.size / pixels
        layer = picture
        if ratio != 1:
            layer = Image.new("RGBA", (round(picture.width * ratio), round(height * ratio)), clear)
        ImageDraw.Draw(layer).text(
            (x * ratio, baseline * ratio), part, colour, loaded, "ls", embedded_color=ratio != 1
        )
        if ratio != 1:
            picture.alpha_composite(layer.resize(picture.size, Image.Resampling.LANCZOS))
        x += loaded.getlength(part) / ratio
    return picture
