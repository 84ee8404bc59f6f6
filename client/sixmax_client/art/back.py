"""The design on the back of a card that is 100 by 140 units, centred on the origin."""

from sixmax_client.art.pen import GOLD, Layer
from sixmax_client.art.pips import PIPS, SPADES
from sixmax_client.art.shapes import Shape, band, box, oval, symmetric, union

_RED, _WINE = (184, 28, 50), (104, 16, 30)

_LATTICE = union(
    symmetric("M0 -6.2 L4.4 0 0 6.2").at(column * 5.8, row * 8.1)
    for row in range(-7, 8)
    for column in range(-7, 8)
    if (row + column) % 2 == 0
)


def _frame(x: float, y: float, radius: float, thickness: float) -> Shape:
    """The border of a rounded rectangle that reaches (x, y) from the origin."""
    outer = box(-x, -y, x, y, radius)
    inner = box(thickness - x, thickness - y, x - thickness, y - thickness, radius / 2)
    return outer.without(inner)


BACK: tuple[Layer, ...] = (
    (_WINE, box(-45, -65, 45, 65, 4.5)),
    (_RED, _LATTICE),
    (_WINE, _frame(45, 65, 4.5, 6)),
    (GOLD, _frame(41.6, 61.6, 2.5, 1.3)),
    (_WINE, symmetric("M0 -48 Q12 -24 35 0 Q12 24 0 48")),
    (GOLD, symmetric("M0 -43 Q11 -21 31 0 Q11 21 0 43")),
    (_WINE, symmetric("M0 -39 Q10 -20 28 0 Q10 20 0 39") + oval(0, 0, 25)),
    (GOLD, band(21, 22.6) + band(16.6, 21.4, -104, -76).around(6) + band(15.6, 16.8)),
    (GOLD, PIPS[SPADES].at(0, -0.6, 21)),
)
