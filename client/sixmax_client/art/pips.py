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
PIPS = tuple(shape.at(0, 0, 0.01) for shape in (_CLUB.at(0, 0, 0.97), _DIAMOND, _HEART, _SPADE))

# For each count: the size of a pip, the rows of the two outer columns and those of the middle one.
_LAYOUTS: dict[int, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    2: (31, (), (-34, 34)),
    3: (28, (), (-41, 0, 41)),
    4: (21, (-38, 38), ()),
    5: (21, (-38, 38), (0,)),
    6: (21, (-43, 0, 43), ()),
    7: (19.5, (-46, 0, 46), (-23,)),
    8: (19.5, (-46, 0, 46), (-23, 23)),
    9: (17.5, (-49, -19.5, 19.5, 49), (0,)),
    10: (17, (-50, -13, 13, 50), (-31.5, 31.5)),
}
_COLUMN = 12.8


def pip_layout(suit: int, count: int) -> Shape:
    """The traditional pattern, within 48 by 120 units around the origin."""
    size, outer, middle = _LAYOUTS[count]
    places = [(x, y) for y in outer for x in (-_COLUMN, _COLUMN)] + [(0, y) for y in middle]
    return union(PIPS[suit].at(x, y, -size if y > 0 else size) for x, y in places)
