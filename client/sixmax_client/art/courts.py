"""Jacks, queens and kings: busts about x = 0, about 148 units high.

Each rank has its own silhouette (feathered cap, tiara and long hair, crown and beard), so that
they differ even when the face is a dozen pixels wide.
"""

from sixmax_client.art.pen import BLACK, DARK_GOLD, GOLD, WHITE, Colour, Layer, mix
from sixmax_client.art.pips import PIPS
from sixmax_client.art.shapes import Shape, box, line, outline, oval, symmetric, union

_SKIN = (250, 217, 184)
_SKIN_SHADE = (229, 180, 144)
_FEATURES = (52, 36, 40)
_LIPS = (196, 44, 62)
_LINEN = (255, 252, 244)
_LINEN_SHADE = (176, 170, 172)

# Placeholders for the colours that depend on the suit.
_ROBE, _ROBE_SHADE, _ROBE_LIGHT = (0, 0, 1), (0, 0, 2), (0, 0, 3)


def _beads(radius: float, *places: tuple[float, float]) -> Shape:
    return union(oval(x, y, radius) for x, y in places).paired()


def _face(half: str, brow: Colour, brow_width: float) -> list[Layer]:
    return [
        (_SKIN, symmetric(half)),
        (mix(_SKIN, _SKIN_SHADE, 0.45), outline(half)),
        (_SKIN_SHADE, outline("M0 54 L3 65 0 66.5 -2.4 65.4 0 64.6")),
        (WHITE, outline("M3.4 56.6 Q7 53 11 56.2 Q7 59.4 3.4 56.6").paired()),
        (_FEATURES, oval(7, 56.2, 1.7).paired()),
        (_FEATURES, outline("M3.2 56.6 Q7 51.6 11.8 56 Q7 53.8 3.2 56.6").paired()),
        (brow, line("M3.6 51.6 Q8 49.4 11.8 51.6", brow_width).paired()),
    ]


def _king() -> list[Layer]:
    hair, hair_shade = (218, 219, 226), (136, 140, 158)
    ermine = outline("M0 -2.6 Q2.4 2 0 2.6 Q-2.4 2 0 -2.6")
    tails = union(
        ermine.at(x, y) for x, y in ((27, 93), (20, 103), (31, 102), (16, 117), (15, 132))
    )
    return [
        (_ROBE, symmetric("M0 80 L18 82 C38 86 48 102 50 148 L0 148")),
        (_ROBE_SHADE, outline("M34 104 Q38 122 37 148 L24 148 24 108").paired()),
        (GOLD, line("M41 105 Q35 113 27 114", 2.4).paired() + box(-12, 90, 12, 148)),
        (
            _LINEN_SHADE,
            outline("M12 79.4 C28 81.4 39 89 42 101 Q36 110 24 111 L22 148 9 148").paired(),
        ),
        (_LINEN, outline("M12 81 C27 83 37 90 40 100 Q34 108 22 109 L20.5 148 10 148").paired()),
        (_FEATURES, tails.paired()),
        (hair_shade, symmetric("M0 40 L17 40 C22 50 20 60 24 70 C27 80 20 86 12 84 L0 84")),
        (hair, outline("M15 42 C19 52 17 60 21 70 C23 77 19 81 13 80").paired()),
        *_face("M0 40 L15 40 C16 56 15 72 10 80 L0 82", (120, 122, 138), 2),
        (hair_shade, symmetric("M0 70 Q11 70 15.4 60 C20 80 13 96 0 106")),
        (hair, symmetric("M0 70 Q11 70 15 62 C17.5 79 11 93 0 102")),
        (hair_shade, line("M7 80 Q7 87 4 92", 0.9).paired() + line("M0 82 L0 94", 0.9)),
        (_LIPS, oval(0, 73, 3.6, 2)),
        (hair_shade, outline("M0 67 C6 65 9 71 15 70 C12 78 4 76 0 71.6").paired()),
        (WHITE, outline("M0 66.6 C6 64.6 9 70.6 15 69.6 C11 76 4 74 0 70.4").paired()),
        (_ROBE, symmetric("M0 19 C12 19 19 25 17 38 L0 38")),
        (GOLD, symmetric("M0 16 L6 30 12 20 15.5 31 23 22 18 42 0 42")),
        (DARK_GOLD, outline("M0 16 L6 30 4 40 0 40", "M12 20 L15.5 31 23 22 18 42 11 42")),
        (
            GOLD,
            _beads(2.2, (12, 19.5), (23, 21.5)) + box(-1.4, 7, 1.4, 19) + box(-4.4, 10, 4.4, 13),
        ),
        (DARK_GOLD, box(-19, 38, 19, 46, 2)),
        (GOLD, box(-18.6, 38.6, 18.6, 44.6, 2)),
        (_ROBE, _beads(1.8, (0, 41.6), (12, 41.6))),
        (_LINEN, _beads(1.2, (6, 41.6))),
        (_ROBE_SHADE, oval(0, 120, 11.6)),
    ]


def _queen() -> list[Layer]:
    hair, hair_light = (104, 52, 36), (150, 82, 48)
    pearls = ((0, 96), (4.2, 95), (7.6, 92.4), (9.6, 88.8))
    return [
        (GOLD, symmetric("M0 76 L27 68 Q27 75 31.6 79 Q29 84 33 90 Q28 93 26 100 L0 100")),
        (
            _ROBE_LIGHT,
            symmetric("M0 78 L25 71 Q25 76 28.8 79.6 Q26.6 84 30 89.4 Q25 93 23 100 L0 100"),
        ),
        (hair, symmetric("M0 30 C16 30 23 42 22 58 C21 70 28 78 25 90 Q22 99 10 98 L0 98")),
        (hair_light, line("M18.5 54 C17 70 25 78 21 90", 1.4).paired()),
        (_ROBE, symmetric("M0 94 L22 94 C38 94 45 106 42 118 Q46 130 46 148 L0 148")),
        (_ROBE_LIGHT, line("M31 100 Q38 108 35 119", 2).paired()),
        (_ROBE_SHADE, symmetric("M0 100 L24 102 Q26 124 17 148 L0 148")),
        (
            GOLD,
            line("M24 98 Q27 124 17 148", 2).paired() + line("M29 122 Q36 124 42 120", 2).paired(),
        ),
        (GOLD, symmetric("M0 92 L21 91.5 26 95 Q18 110 0 113")),
        (_SKIN, symmetric("M0 72 L6.4 72 C6 87 9 90 21.5 93 Q15 106 0 108.6")),
        (_SKIN_SHADE, symmetric("M0 72 L6.4 72 6.6 81 Q4 85 0 85.4")),
        (DARK_GOLD, _beads(2.1, *pearls)),
        (_LINEN, _beads(1.5, *pearls)),
        *_face("M0 38 L14 40 C16 56 15 68 8 76 Q4 80.6 0 80.6", hair, 1.1),
        ((244, 172, 156), oval(9, 65, 3, 2.2).paired()),
        (_LIPS, symmetric("M0 70.4 Q2 68.8 5 71.2 Q3 74.6 0 74.6")),
        (hair, outline("M0 41 C4 48 13 46 15.4 60 L19 52 16 36 0 34").paired()),
        (GOLD, oval(15.6, 69, 1.9, 3).paired()),
        (GOLD, symmetric("M0 14 Q3 26 6.4 28 L11.6 20 Q12 29 14.6 31 L21 26 17 41 Q8 36 0 36.6")),
        (DARK_GOLD, line("M-16.4 40 Q0 33 16.4 40", 2.2)),
        (DARK_GOLD, _beads(2.6, (0, 14), (11.6, 19.6), (21, 25.6))),
        (_LINEN, _beads(1.8, (0, 14), (11.6, 19.6), (21, 25.6))),
        (_ROBE, symmetric("M0 24 L3 29.4 0 34")),
    ]


def _jack() -> list[Layer]:
    hair, hair_shade = (214, 148, 58), (166, 104, 38)
    return [
        (_ROBE, symmetric("M0 82 L9 83 C34 90 44 98 46 148 L0 148")),
        (_ROBE_SHADE, symmetric("M0 82 L9 83 22 90 Q27 116 23 148 L0 148")),
        (GOLD, line("M23 92 Q28 116 24 148", 2.4).paired()),
        (
            _ROBE_LIGHT,
            (line("M31 100 Q34 108 34 118", 2) + line("M37 104 Q40 110 40 118", 2)).paired(),
        ),
        (GOLD, line("M27 124 L44 123", 2.4).paired()),
        (hair_shade, symmetric("M0 38 L17 40 C22 50 20 60 23 68 C25 77 16 80 10 76 L0 76")),
        (hair, outline("M14 42 C19 52 17 60 20 68 C21 74 16 76 12 73").paired()),
        (_SKIN_SHADE, symmetric("M0 72 L7.6 72 8.4 88 0 99")),
        (GOLD, outline("M0 98 L7.4 80.4 21.4 87.6 14 106").paired()),
        (_LINEN, outline("M1.4 96 L8.2 82.6 19 88.4 13 102.8").paired()),
        *_face("M0 38 L14.6 40 C16 56 15.4 68 10 75.6 Q5 81 0 81", hair_shade, 1.7),
        ((184, 92, 80), outline("M-5 70.6 Q0 72 5.6 70 Q1 76 -5 70.6")),
        (hair, outline("M-17 42 L16 40 16 54 Q12 48 8 45 Q-4 50 -12 48 L-16 56")),
        (DARK_GOLD, outline("M4 36 C1 20 8 9 24 7 C22 12 25 16 21 20 Q22 30 10 38")),
        (GOLD, outline("M5 35 C3 20 9 10.6 22 8 Q11 17 9 36")),
        (_ROBE, outline("M-17 44 C-29 38 -24 24 -6 23 C10 22 25 28 23 35 Q22 39 17 41")),
        (_ROBE_LIGHT, line("M-18 33 Q-14 28 -5 27.4", 1.6)),
        (_ROBE_SHADE, outline("M-18 40 Q0 33 18 36.6 L18 43 Q0 40 -17.4 47")),
        (GOLD, line("M-17 45.6 Q0 39.4 17.4 42", 2) + oval(11, 35, 4.2)),
        (_LINEN, oval(11, 35, 2)),
    ]


def _centred(layers: list[Layer], badge: float) -> tuple[list[Layer], float]:
    """Move a figure, and the height of the badge on its chest, to the middle of the card."""
    return [(colour, shape.at(0, -66, 0.96)) for colour, shape in layers], badge * 0.96 - 66


_FIGURES = (_centred(_jack(), 122), _centred(_queen(), 126), _centred(_king(), 120))


def court_figure(figure: int, suit: int, robe: Colour) -> list[Layer]:
    """The layers of a jack (0), queen (1) or king (2) who wears the suit on the chest."""
    dyes = {_ROBE: robe, _ROBE_SHADE: mix(robe, BLACK, 0.36), _ROBE_LIGHT: mix(robe, WHITE, 0.3)}
    undyed, badge = _FIGURES[figure]
    layers = [(dyes.get(colour, colour), shape) for colour, shape in undyed]
    return [*layers, (GOLD, PIPS[suit].at(0, badge, 14.5))]
