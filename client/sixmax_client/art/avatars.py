"""Round portraits of animals, dressed according to a player's name, and the faces of moods."""

import hashlib

from PIL import Image

from sixmax_client.art.animals import ANIMALS, DARK
from sixmax_client.art.pen import BLACK, GOLD, WHITE, Colour, Layer, Pen, cut_out, grid, lit, mix
from sixmax_client.art.shapes import band, box, line, outline, oval, symmetric

AVATAR_COUNT = len(ANIMALS)
KINDS = {animal: kind for kind, animal in enumerate(ANIMALS)}

_COOL = ((38, 150, 160), (62, 126, 214), (128, 98, 206), (58, 158, 112), (104, 180, 226))
_WARM = ((226, 92, 92), (236, 172, 62), (214, 104, 164), (238, 132, 76), (160, 112, 214))
# Grey and green heads need a warm ground to stand out, as brown and orange ones need a cool one.
_ON_WARM = {"cat", "wolf", "frog", "penguin", "koala", "panda"}
_JACKETS = ((36, 42, 62), (120, 32, 50), (28, 78, 74), (66, 50, 110), (52, 52, 56), (30, 66, 124))
_ACCENTS = ((226, 56, 66), GOLD, (70, 190, 200), (240, 130, 170))

_SHOULDERS = symmetric("M0 20 L14 22 C30 26 38 36 40 52 L0 52")
_SHIRT = symmetric("M0 20 L15 22 Q11 40 0 54")
_NECKWEAR = (
    outline("M0 34 L11 28.6 Q13 34 11 39.6").paired() + oval(0, 34, 3),
    symmetric("M0 27 L4 28 2.4 33 5 46 0 52"),
    line("M-17 25 Q0 37 17 25", 8) + line("M10 31 L13 45", 7),
    symmetric("M0 24 L19 22 Q17 36 0 45"),
)
_LENS = outline("M2.6 -9 L21 -9 C22 1 18 4.6 12 4.6 C6 4.6 3 1 2.6 -9")
_EYEWEAR: tuple[list[Layer], ...] = (
    [
        (DARK, _LENS.paired() + box(-24, -9.6, 24, -6.6, 1)),
        ((132, 150, 184), line("M8 -1 L12 -6", 1.4) + line("M-16 -1 L-12 -6", 1.4)),
    ],
    [(GOLD, band(7.4, 9.2).at(11, -3).paired() + box(-3, -5, 3, -3.4))],
    [(GOLD, band(7.2, 9.2).at(11, -3) + line("M19 1 Q26 14 21 28", 1.1))],
)
_BARE_EYED = {"owl", "frog", "panda"}  # Glasses would miss their eyes, or hide what they are.

_INK = (22, 20, 14)
_MOOD_EYES = oval(14, -11, 6).paired()
_MOODS = {
    -2: _MOOD_EYES + outline("M-21 27 C-19 1 19 1 21 27"),
    -1: _MOOD_EYES + line("M-18 23 Q0 5 18 23", 8),
    1: _MOOD_EYES + line("M-20 11 Q0 31 20 11", 8),
    2: _MOOD_EYES + outline("M-26 5 C-24 39 24 39 26 5"),
}


def avatar_kind(name: str) -> int:
    """The animal that a name gets, from 0 up to AVATAR_COUNT."""
    return int.from_bytes(_digest(name)[:4]) % AVATAR_COUNT


def avatar(name: str, size: int, kind: int | None = None) -> Image.Image:
    """A portrait that is the same for a name everywhere. `kind` overrides the animal."""
    animal = list(ANIMALS)[(avatar_kind(name) if kind is None else kind) % AVATAR_COUNT]
    ground, jacket, accent, neckwear, eyewear = _digest(name)[4:9]
    backdrop = _pick(_WARM if animal in _ON_WARM else _COOL, ground)
    pen = Pen((size, size), 100, (50, 50), backdrop)
    pen.paint(
        [
            (mix(backdrop, WHITE, 0.2), oval(0, 0, 41)),
            (_pick(_JACKETS, jacket), _SHOULDERS),
            ((244, 244, 240), _SHIRT),
            (_pick(_ACCENTS, accent), _NECKWEAR[neckwear % len(_NECKWEAR)]),
            *ANIMALS[animal],
        ]
    )
    if animal not in _BARE_EYED and eyewear % 8 < len(_EYEWEAR):
        pen.paint(_EYEWEAR[eyewear % 8])
    x, y = grid((size, size))
    portrait = lit(pen.image(), 0.98 - (0.06 * x + 0.14 * y) / size)
    return cut_out(portrait, size / 2, mix(backdrop, BLACK, 0.25), size / 60)


def _digest(name: str) -> bytes:
    return hashlib.sha256(name.encode(errors="replace")).digest()


def _pick(colours: tuple[Colour, ...], choice: int) -> Colour:
    return colours[choice % len(colours)]


def mood_face(step: int, size: int, colour: Colour) -> Image.Image:
    """`step` runs from -2, the lowest mood, to 2, and is not 0. The shape shows it too."""
    pen = Pen((size, size), 100, (50, 50))
    pen.paint([(_INK, oval(0, 0, 50)), (colour, oval(0, 0, 44)), (_INK, _MOODS[step])])
    return pen.image()
