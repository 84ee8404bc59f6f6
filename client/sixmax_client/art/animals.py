"""The heads of the avatars, on a square from -50 to 50. All have their eyes near (±11, -3)."""

from sixmax_client.art.pen import WHITE, Colour, Layer
from sixmax_client.art.shapes import line, outline, oval, symmetric

DARK = (34, 30, 40)
_CREAM = (255, 244, 226)
_PINK = (240, 150, 160)
_AMBER = (250, 196, 60)


def _eyes(iris: Colour | None = None, x: float = 11, y: float = -3) -> list[Layer]:
    ring = [(iris, oval(x, y, 5.2).paired())] if iris else []
    glints = oval(x - 1, y - 1.4, 1.1) + oval(-x - 1, y - 1.4, 1.1)
    return [*ring, (DARK, oval(x, y, 3.2, 3.8).paired()), (WHITE, glints)]


def _snout(y: float, size: float = 1, nose: Colour = DARK) -> list[Layer]:
    mouth = line("M0 2 L0 6", 1.4) + line("M0 6 Q3.4 10.4 7 7", 1.4).paired()
    tip = symmetric("M0 -3 C7 -3 6.4 1 0 4")
    return [(DARK, mouth.at(0, y, size)), (nose, tip.at(0, y, size))]


def _round_ears(fur: Colour, inner: Colour, x: float, y: float, radius: float) -> list[Layer]:
    return [(fur, oval(x, y, radius).paired()), (inner, oval(x, y, radius * 0.56).paired())]


def _pointed_ears(fur: Colour, inner: Colour, x: float, y: float) -> list[Layer]:
    return [
        (fur, outline(f"M5 -21 Q14 {y + 4} {x} {y} Q{x + 6} -24 26 -8").paired()),
        (inner, outline(f"M12 -20 Q17 {y + 10} {x - 2} {y + 7} Q{x + 1} -23 23 -13").paired()),
    ]


_BROAD_HEAD = symmetric("M0 -27 C18 -27 30 -14 30 4 C30 20 16 27 0 27")


def _fox() -> list[Layer]:
    fur = (240, 122, 42)
    return [
        *_pointed_ears(fur, (92, 44, 34), 27, -41),
        (fur, symmetric("M0 -25 C18 -25 26 -14 35 7 Q18 22 0 27")),
        (_CREAM, symmetric("M0 19 C5 16 4 2 17 2 Q27 2 35 7 Q20 24 0 28")),
        *_eyes(),
        (DARK, oval(0, 19, 4.8, 3.8)),
    ]


def _owl() -> list[Layer]:
    return [
        ((140, 94, 62), _BROAD_HEAD + outline("M8 -25 Q22 -27 30 -36 Q33 -20 27 -8").paired()),
        ((240, 214, 172), oval(12.5, -1, 15, 17).paired()),
        ((100, 62, 42), symmetric("M0 -22 Q16 -22 29 -31 Q24 -16 11 -13 Q3 -11 0 -2")),
        (DARK, oval(12, -2, 8.8).paired()),
        (_AMBER, oval(12, -2, 7.6).paired()),
        *_eyes(DARK, 12, -2),
        ((236, 140, 40), symmetric("M0 2 Q5 4 4.6 8 L0 18")),
    ]


def _bear() -> list[Layer]:
    fur, tan = (146, 94, 58), (226, 184, 136)
    return [
        *_round_ears(fur, tan, 22, -23, 10),
        (fur, _BROAD_HEAD),
        (tan, oval(0, 12, 13.5, 12)),
        *_eyes(),
        *_snout(8, 1.1),
    ]


def _cat() -> list[Layer]:
    fur = (62, 62, 78)
    whiskers = line("M15 10 Q26 7 36 8", 1) + line("M15 14 Q25 14 34 18", 1)
    return [
        *_pointed_ears(fur, _PINK, 26, -38),
        (fur, oval(0, 1, 30, 25)),
        (_CREAM, symmetric("M0 -8 C3 4 14 6 14 15 Q12 26 0 26") + whiskers.paired()),
        *_eyes((176, 226, 90), 12),
        *_snout(9, 0.8, _PINK),
    ]


def _wolf() -> list[Layer]:
    fur, pale = (120, 132, 152), (234, 238, 244)
    return [
        *_pointed_ears(fur, (60, 66, 84), 24, -42),
        (fur, symmetric("M0 -26 C18 -26 26 -16 34 3 L29 4 34 13 26 14 27 21 Q12 25 0 30")),
        (pale, symmetric("M0 5 L5 2 Q4 -13 12 -12 Q22 -10 28 10 L21 12 22 19 Q10 27 0 30")),
        *_eyes((110, 190, 236)),
        (fur, outline("M3 -4 L19 -10 16 -15 3 -14").paired()),
        *_snout(13, 1.1),
    ]


def _panda() -> list[Layer]:
    return [
        (DARK, oval(22, -22, 10.5).paired()),
        ((250, 250, 246), _BROAD_HEAD),
        (DARK, oval(0, 0, 7.6, 10.4).turned(-28).at(12.5, -1).paired()),
        *_eyes(WHITE),
        *_snout(11),
    ]


def _lion() -> list[Layer]:
    fur = (242, 186, 88)
    return [
        ((150, 72, 34), oval(0, -27, 11).around(12).at(0, -2) + oval(0, 0, 30)),
        *_round_ears(fur, (190, 116, 52), 18, -20, 7),
        (fur, symmetric("M0 -23 C16 -23 24 -13 24 1 C24 16 12 27 0 27")),
        (_CREAM, oval(5.6, 14, 8, 7).paired() + oval(0, 21, 6, 5.4)),
        *_eyes(),
        *_snout(9, 1.05, (110, 56, 40)),
    ]


def _rabbit() -> list[Layer]:
    fur = (240, 234, 232)
    return [
        (fur, oval(0, -17, 7.6, 19).turned(12).at(9, -12).paired()),
        (_PINK, oval(0, -18, 3.6, 13).turned(12).at(9, -12).paired()),
        (fur, symmetric("M0 -20 C16 -20 22 -10 26 6 C29 21 14 27 0 27")),
        ((250, 200, 204), oval(17, 9, 5, 3.6).paired()),
        *_eyes(),
        *_snout(8, 0.85, (226, 110, 130)),
    ]


def _frog() -> list[Layer]:
    skin = (112, 192, 78)
    return [
        (skin, oval(0, 6, 33, 22) + oval(15, -15, 12.5).paired()),
        ((212, 234, 150), symmetric("M0 17 Q17 17 28 8 C28 22 14 28 0 28")),
        (WHITE, oval(15, -15, 8.6).paired()),
        *_eyes(DARK, 14.4, -15),
        ((40, 92, 44), line("M-24 9 Q0 25 24 9", 2) + oval(4, 3, 1.3).paired()),
    ]


def _tiger() -> list[Layer]:
    fur = (246, 150, 44)
    stripes = outline("M30 -2 L19 3 30 4", "M29 9 L19 10 26 16", "M27 -12 L19 -8 29 -7")
    brow = symmetric("M0 -25 L12 -22 0 -20") + symmetric("M0 -17 L8 -14.6 0 -12.4")
    return [
        *_round_ears(fur, DARK, 22, -22, 9),
        (fur, _BROAD_HEAD),
        (_CREAM, symmetric("M0 6 Q10 2 16 11 L28 14 Q20 27 0 27.4") + oval(11, -4, 6.6).paired()),
        (DARK, stripes.paired() + brow),
        *_eyes(),
        *_snout(9, 1.05, (206, 90, 96)),
    ]


def _penguin() -> list[Layer]:
    return [
        ((38, 46, 70), oval(0, -2, 29, 30)),
        (WHITE, symmetric("M0 -6 C4 -22 23 -19 23 3 C23 20 10 27 0 27")),
        ((252, 208, 190), oval(15, 9, 4.4, 3).paired()),
        *_eyes(),
        ((226, 120, 30), symmetric("M0 5 L8 8 Q5 15 0 17")),
        (_AMBER, symmetric("M0 3 Q6 3 9 8 L0 12")),
    ]


def _dog() -> list[Layer]:
    return [
        ((214, 156, 92), symmetric("M0 -28 C16 -28 24 -18 25 2 C25 18 14 27 0 27")),
        (
            (104, 62, 42),
            outline("M14 -26 C30 -30 40 -8 36 8 C33 20 23 14 22 0 Q21 -16 14 -26").paired(),
        ),
        (_CREAM, symmetric("M0 -27 Q5 -24 3.4 -8 C4 4 15 6 15 16 Q13 27 0 27")),
        ((232, 100, 116), oval(0, 20, 4.2, 6)),
        *_eyes(),
        *_snout(8, 1.2),
    ]


def _koala() -> list[Layer]:
    fur = (160, 166, 180)
    return [
        *_round_ears(fur, (240, 222, 228), 27, -16, 14),
        (fur, oval(0, 1, 28, 26)),
        ((220, 224, 232), oval(0, 20, 11, 6.6)),
        *_eyes(x=13),
        (DARK, symmetric("M0 -4 C6 -4 8 7 7 12 Q5 17 0 17")),
    ]


def _monkey() -> list[Layer]:
    fur, skin = (112, 70, 52), (244, 202, 160)
    return [
        *_round_ears(fur, skin, 28, 0, 10),
        (fur, oval(0, -2, 26, 27) + outline("M-7 -27 Q-3 -37 7 -36 Q3 -32 7 -27")),
        (skin, oval(9.4, -4, 11, 12).paired() + oval(0, 13, 18, 14)),
        *_eyes(x=10),
        (fur, oval(2.6, 7, 1.4).paired() + line("M-10 14 Q0 23 10 14", 1.8)),
    ]


ANIMALS = {
    "fox": _fox(),
    "owl": _owl(),
    "bear": _bear(),
    "cat": _cat(),
    "wolf": _wolf(),
    "panda": _panda(),
    "lion": _lion(),
    "rabbit": _rabbit(),
    "frog": _frog(),
    "tiger": _tiger(),
    "penguin": _penguin(),
    "dog": _dog(),
    "koala": _koala(),
    "monkey": _monkey(),
}
