"""A bold sans-serif with only the characters that the art needs. Capitals are 100 units high."""

from sixmax_client.art.shapes import Shape, box, outline, stroke, union

_GAP = 7
_KERNING = {"AX": -7, "XM": -2, "MA": -2, "IX": -2}


def _curve(path: str) -> Shape:
    # Level strokes look heavier than upright ones, so they are drawn thinner.
    return stroke(path, 21, 18)


def _bowl(x: float, y: float, rx: float, ry: float, fullness: float = 0.6) -> Shape:
    left, right, top, bottom = x - rx, x + rx, y - ry, y + ry
    dx, dy = rx * fullness, ry * fullness
    # Two halves, because one ring would show a seam where its ends meet.
    half = _curve(
        f"M{x - 1} {top} C{x + dx} {top} {right} {y - dy} {right} {y}"
        f"C{right} {y + dy} {x + dx} {bottom} {x - 1} {bottom}"
    )
    return half + half.stretched(-1, 1).at(left + right, 0)


_SIX = _bowl(36, 67.5, 23.5, 25) + _curve(
    "M57.5 26 C55.5 14 48 7.5 37 7.5 C18 7.5 10.5 27 10.5 52 C10.5 78 19 92.5 36 92.5"
)

_GLYPHS: dict[str, tuple[float, Shape]] = {
    "0": (68, _bowl(34, 50, 23.5, 42.5, 0.7)),
    "1": (38, outline("M21 0 L38 0 38 100 16.5 100 16.5 27 0 34 0 15 Q14 10 21 0")),
    "2": (
        68,
        outline(
            "M2 35 C1 13 14 -1.5 35 -1.5 C55 -1.5 68 11 68 30 C68 46 59 54 46 63"
            "C37 69.5 31 74 28 81 L68 81 68 100 0 100 C0 80 9 68 26 56 C40 46 46.5 41 46.5 31"
            "C46.5 22 42 17 34.5 17 C26 17 22 24 22 35"
        ),
    ),
    "3": (
        69,
        _curve("M12 32 C12 16 21 7.5 34 7.5 C47 7.5 55.5 15 55.5 27 C55.5 41 45 47.5 27 47.5")
        + _curve(
            "M27 47.5 C47 47.5 58.5 54 58.5 69 C58.5 84 49 92.5 34 92.5 C19 92.5 10.5 83 10.5 67"
        ),
    ),
    "4": (73, box(40, 0, 61, 100) + outline("M37 0 L53 0 17.5 62 73 62 73 80 0 80 0 61")),
    "5": (
        69,
        outline(
            "M10 0 L63 0 63 19 26 19 23 38 C28 34 33 32.5 39 32.5 C57 32.5 69 46 69 66"
            "C69 87 55 101.5 34 101.5 C14 101.5 1 90 0 72 L21 72 C22 79 27 83.5 34 83.5"
            "C43 83.5 47.5 76 47.5 66.5 C47.5 57 43 50 34 50 C28 50 24 52.5 21.5 57 L2 56"
        ),
    ),
    "6": (70, _SIX),
    "7": (68, outline("M0 0 L68 0 68 17 C50 39 39 67 37 100 L14 100 C17 69 28 42 45 19 L0 19")),
    "8": (70, _bowl(35, 27, 21, 19.5) + _bowl(35, 69.5, 24.5, 23)),
    "9": (70, _SIX.at(70, 100, -1)),
    "A": (
        88,
        outline("M32 0 L56 0 88 100 65 100 44 26 23 100 0 100") + box(22, 62, 66, 80),
    ),
    "D": (
        82,
        box(0, 0, 21, 100)
        + _curve("M10 9 Q22 9 34 9 C60 9 71.5 24 71.5 50 C71.5 76 60 91 34 91 Q22 91 10 91"),
    ),
    "I": (22, box(0, 0, 22, 100)),
    "J": (
        62,
        outline(
            "M40 0 L62 0 62 69 C62 90 51 101.5 31 101.5 C11 101.5 0 90 0 70 L0 63 21 63 21 70"
            "C21 79 24 83 30.5 83 C37 83 40 79 40 70"
        ),
    ),
    "K": (
        81,
        outline("M0 0 L22 0 22 40 53 0 79 0 44 42 81 100 55 100 29.5 58 22 67 22 100 0 100"),
    ),
    "M": (
        98,
        outline("M0 0 L31 0 49 68 67 0 98 0 98 100 78 100 78 28 59 100 39 100 20 28 20 100 0 100"),
    ),
    "Q": (86, _bowl(42, 50, 31.5, 42.5, 0.63) + outline("M38 71 L52 60 88 98 74 110")),
    "S": (
        76,
        _curve(
            "M63 30 C62 15 53 7.5 37.5 7.5 C23 7.5 13 15 13 27 C13 41 25 44.5 38 48.5"
            "C53 53 65.5 57 65.5 71.5 C65.5 85 54 92.5 38.5 92.5 C21 92.5 11 84 10.5 68"
        ),
    ),
    "X": (84, outline("M2 0 L27 0 84 100 58 100", "M57 0 L82 0 26 100 0 100")),
}


def _advances(text: str, gap: float) -> list[float]:
    return [
        _GLYPHS[character][0] + gap + _KERNING.get(text[at : at + 2], 0)
        for at, character in enumerate(text)
    ]


def text_width(text: str, gap: float = _GAP) -> float:
    """The natural width of a line whose capitals are 100 high."""
    return sum(_advances(text, gap)) - gap


def lettering(text: str, height: float, max_width: float, gap: float = _GAP) -> Shape:
    """A line centred on the origin, condensed if it would be wider than `max_width`."""
    width = text_width(text, gap)
    glyphs = []
    left = -width / 2
    for character, advance in zip(text, _advances(text, gap), strict=True):
        glyphs.append(_GLYPHS[character][1].at(left, -50))
        left += advance
    return union(glyphs).stretched(min(height / 100, max_width / width), height / 100)
