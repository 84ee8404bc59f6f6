"""Playing cards, laid out on a grid 100 units wide and 140 high."""

from PIL import Image

from sixmax_client.art.courts import court_figure
from sixmax_client.art.lettering import lettering
from sixmax_client.art.pen import (
    BLACK,
    DARK_GOLD,
    GOLD,
    Colour,
    Layer,
    Pen,
    cut_out,
    grid,
    lit,
    mix,
)
from sixmax_client.art.pips import PIPS, SPADES, pip_layout
from sixmax_client.art.shapes import Shape, band, box, line, outline, oval, symmetric, union
from sixmax_shared.cards import RANKS, Card

CARD_ASPECT = 1.4
PAPER = (254, 253, 249)

_INK, _RED, _BLUE, _GREEN = (24, 26, 34), (204, 24, 40), (18, 88, 204), (10, 122, 56)
_BLACK_ROBE = (48, 60, 96)  # Folds would not show in true black.
_JACK, _ACE = RANKS.index("J"), RANKS.index("A")
_SHEET = box(-150, -150, 150, 150)

_SCROLL = (
    line("M0 12 C6 -2 25 -2 27 11 C28 20 16 22 15 14 C15 10 19 9 21 12", 2.2)
    + outline("M2 2 Q4 -12 17 -11 Q13 -1 2 2")
).paired()
_SPADE_FILIGREE = _SCROLL + symmetric("M0 -29 Q10 -15 0 -2")
_LEAF = outline("M0 0 Q4 -4.4 10 0 Q4 4.4 0 0")
_WREATH = union(
    (_LEAF.turned(-62) + _LEAF.turned(-122)).at(37, 0).turned(angle)
    for angle in range(80, -10, -14)
).paired()
_LATTICE = union(
    symmetric("M0 -6.2 L4.4 0 0 6.2").at(column * 5.8, row * 8.1)
    for row in range(-7, 8)
    for column in range(-7, 8)
    if (row + column) % 2 == 0
)


def suit_colour(suit: int, four_colour: bool) -> tuple[int, int, int]:
    return ((_GREEN, _BLUE, _RED, _INK) if four_colour else (_INK, _RED, _RED, _INK))[suit]


def suit_pip(suit: int, size: int, colour: tuple[int, int, int]) -> Image.Image:
    """A suit symbol that fills a square."""
    pen = Pen((size, size), 1.06, (0.53, 0.53))
    pen.fill(colour, PIPS[suit])
    return pen.image()


def card_face(card: Card, width: int, four_colour: bool = False) -> Image.Image:
    colour = suit_colour(card.suit, four_colour)
    pen = _blank(width, (0, 0))
    if card.rank == _ACE:
        pen.paint((paint, shape.at(58, 93)) for paint, shape in _ace(card.suit, colour))
    elif card.rank >= _JACK:
        robe = _BLACK_ROBE if colour == _INK else colour
        figure = court_figure(card.rank - _JACK, card.suit, robe)
        pen.paint((paint, shape.at(66, 0)) for paint, shape in figure)
    else:
        count = card.rank + 2
        size = 29 if count <= 3 else 23 if count <= 8 else 20
        pen.fill(mix(PAPER, colour, 0.075), box(42, 6, 94, 134, 4))
        pen.fill(colour, pip_layout(card.suit, count, size, (13.5, 46)).at(68, 70))
    rank = RANKS[card.rank].replace("T", "10")
    pen.fill(colour, lettering(rank, 37, 34).at(21.5, 27))
    pen.fill(colour, PIPS[card.suit].at(21.5, 63.5, 26))
    return _trimmed(pen.image())


def card_back(width: int) -> Image.Image:
    red = (178, 28, 48)
    dark = mix(red, BLACK, 0.42)
    pen = _blank(width, (50, 70))
    pen.paint(
        [
            (dark, box(-45, -65, 45, 65, 4.5)),
            (red, _LATTICE),
            (dark, _frame(45, 65, 4.5, 6)),
            (GOLD, _frame(41.6, 61.6, 2.5, 1.3)),
            (dark, symmetric("M0 -48 Q12 -24 35 0 Q12 24 0 48")),
            (GOLD, symmetric("M0 -43 Q11 -21 31 0 Q11 21 0 43")),
            (dark, symmetric("M0 -39 Q10 -20 28 0 Q10 20 0 39") + oval(0, 0, 25)),
            (GOLD, band(21, 22.6) + band(16.6, 21.4, -104, -76).around(6) + band(15.6, 16.8)),
            (GOLD, PIPS[SPADES].at(0, -0.6, 21)),
        ]
    )
    return _trimmed(pen.image())


def _frame(x: float, y: float, radius: float, thickness: float) -> Shape:
    """The border of a rounded rectangle that reaches (x, y) from the origin."""
    outer = box(-x, -y, x, y, radius)
    inner = box(thickness - x, thickness - y, x - thickness, y - thickness, radius / 2)
    return outer.without(inner)


def _ace(suit: int, colour: Colour) -> list[Layer]:
    pip = PIPS[suit]
    if suit == SPADES:
        return [
            (DARK_GOLD, _WREATH.at(0, 3, 0.92)),
            (colour, pip.at(0, -5, 68)),
            (GOLD, _SPADE_FILIGREE.at(0, -6, 0.8)),
        ]
    return [(DARK_GOLD, _WREATH.at(0, 3, 0.92)), (colour, pip.at(0, -1, 54))]


def _blank(width: int, origin: tuple[float, float]) -> Pen:
    pen = Pen((width, round(width * CARD_ASPECT)), 100, origin)
    pen.fill(PAPER, _SHEET)
    return pen


def _trimmed(image: Image.Image) -> Image.Image:
    _, y = grid(image.size)
    shaded = lit(image, 0.975 - 0.05 * y / image.height)
    # The grey edge keeps overlapping cards apart.
    return cut_out(shaded, image.width * 0.08, (176, 176, 180), max(0.7, image.width / 130))
