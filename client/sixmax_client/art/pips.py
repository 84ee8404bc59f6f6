"""The four suit symbols, centred on the origin and one unit high, and where they go on a card."""

from sixmax_client.art.shapes import Shape, oval, symmetric, union

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

_STEM = symmetric("M0 0 L3.5 0 C3.5 28 7 41 19 47 L19 50 0 50")
_CLUB = (
    oval(0, -27, 23)
    + oval(26, 11, 23).paired()
    + symmetric("M0 -20 L13 -9 Q6 -2 15 -7 L10 18 0 12")
    + _STEM
)
_DIAMOND = symmetric("M0 -52 Q17 -23 41 0 Q17 23 0 52")
_HEART = symmetric("M0 -27 C4 -40 13 -47 24 -47 C38 -47 47 -36 47 -21 C47 4 16 22 0 50")
_SPADE = _STEM + symmetric("M0 -51 C14 -27 45 -13 45 11 C45 25 36 33 25 33 C14 33 6 27 0 16")
PIPS = tuple(shape.at(0, 0, 0.01) for shape in (_CLUB, _DIAMOND, _HEART, _SPADE))

# For each count: the rows of the two outer columns, then the rows of the middle one.
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_LAYOUTS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-0.8, 0.8)),
    3: ((), (-0.95, 0, 0.95)),
    4: ((-0.85, 0.85), ()),
    5: ((-0.85, 0.85), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: (_FOUR_ROWS, (0,)),
    10: (_FOUR_ROWS, (-2 / 3, 2 / 3)),
}


def pip_layout(suit: int, count: int, size: float, reach: tuple[float, float]) -> Shape:
    """The traditional pattern, with pip centres up to `reach` from the origin."""
    outer, middle = _LAYOUTS[count]
    places = [(x, y) for y in outer for x in (-1, 1)] + [(0, y) for y in middle]
    return union(
        PIPS[suit].at(x * reach[0], y * reach[1], -size if y > 0 else size) for x, y in places
    )
