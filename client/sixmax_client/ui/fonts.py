"""Finds the system's fonts, with a fallback for each character that the default one lacks."""

import os
import shutil
import subprocess
import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont


class Face(NamedTuple):
    path: str  # Empty for the font that comes with Pillow.
    number: int = 0  # Within a collection.


_PAIRS = (
    (Face("inter-medium.otf"), Face("inter-bold.otf")),
    (Face("inter-medium.ttf"), Face("inter-bold.ttf")),
    (Face("segoeui.ttf"), Face("segoeuib.ttf")),
    (Face("helveticaneue.ttc"), Face("helveticaneue.ttc", 1)),
    (Face("notosans-regular.ttf"), Face("notosans-bold.ttf")),
    (Face("roboto-regular.ttf"), Face("roboto-bold.ttf")),
    (Face("liberationsans-regular.ttf"), Face("liberationsans-bold.ttf")),
    (Face("dejavusans.ttf"), Face("dejavusans-bold.ttf")),
    (Face("arial.ttf"), Face("arialbd.ttf")),
)
_FALLBACKS = (
    "dejavusans.",
    "segoeui.",
    "seguisym",
    "notosans",
    "yugoth",
    "msyh",
    "malgun",
    "arial",
)
_BITMAP_SIZES = (109, 160)  # Colour emoji fonts come in one size only.
_NO_GLYPH = "\U0010fffd"


@cache
def default_face(bold: bool) -> Face:
    installed = _installed()
    for pair in _PAIRS:
        if all(face.path in installed for face in pair):
            face = Face(installed[pair[bold].path], pair[bold].number)
            if _has(face, "A"):
                return face
    return Face("")


@cache
def face_for(character: str, bold: bool) -> Face:
    default = default_face(bold)
    if character.isascii() or _has(default, character):
        return default

    def preference(path: str) -> tuple[int, bool, int]:
        name = Path(path).name.lower()
        rank = next((n for n, part in enumerate(_FALLBACKS) if part in name), len(_FALLBACKS))
        return rank, ("bold" in name) != bold, len(name)

    covering = _fontconfig(f":charset={ord(character):x}")
    paths = sorted(_installed().values() if covering is None else covering, key=preference)
    return next((Face(path) for path in paths if _has(Face(path), character)), default)


@lru_cache(maxsize=64)
def font(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    """The font may be of another size, if it has no outlines."""
    if not face.path:
        built_in = ImageFont.load_default(pixels)
        assert isinstance(built_in, ImageFont.FreeTypeFont)
        return built_in
    for size in (pixels, *_BITMAP_SIZES):
        try:
            return ImageFont.FreeTypeFont(face.path, size, face.number)
        except OSError:
            continue
    raise OSError(f"{face.path} is not a font")


def _has(face: Face, character: str) -> bool:
    try:
        loaded = font(face, 16)
        drawn, missing = (bytes(loaded.getmask(each)) for each in (character, _NO_GLYPH))
    except OSError:
        return False
    return drawn != missing


@cache
def _installed() -> dict[str, str]:
    """Paths by file name in lower case."""
    paths = _fontconfig(":")
    if paths is None:
        paths = [str(path) for folder in _folders() for path in folder.rglob("*.[toTO][tT][fcFC]")]
    return {Path(path).name.lower(): path for path in paths}


def _fontconfig(pattern: str) -> list[str] | None:
    if sys.platform != "linux" or not shutil.which("fc-list"):
        return None
    listing = subprocess.run(["fc-list", "-f", "%{file}\n", pattern], capture_output=True)
    return None if listing.returncode else sorted(set(os.fsdecode(listing.stdout).splitlines()))


def _folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    return [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), home / ".local/share/fonts"]
