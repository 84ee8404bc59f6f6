"""Playing cards, laid out on a grid 100 units wide and 140 high."""

from PIL import Image

from sixmax_client.art.courts import court_figure
from sixmax_client.art.lettering import lettering
from sixmax_client.art.pen import DARK_GOLD, GOLD, Colour, Layer, Pen, cut_out, grid, lit
from sixmax_client.art.pips import HEARTS, PIPS, SPADES, pip_layout
from sixmax_client.art.shapes import Shape, band, box, line, outline, oval, symmetric, union
from sixmax_shared.cards.card import RANKS, Card

CARD_ASPECT = 1.4
_PAPER = (254, 253, 249)

_INK, _RED, _BLUE, _GREEN = (24, 26, 34), (204, 24, 40), (18, 88, 204), (10, 122, 56)
_FRAME, _VELLUM = (222, 196, 136), (253, 246, 226)
_BLACK_ROBE = (48, 60, 96)  # Folds would not show in true black.
_JACK, _ACE = RANKS.index("J"), RANKS.index("A")

_PANEL = [(_FRAME, box(-26.6, -65, 26.6, 65, 4.4)), (_VELLUM, box(-25.6, -64, 25.6, 64, 3.4))]
_SPADE_ENGRAVING = (
    line("M0 10 C5 -3 24 -3 25 9 C26 18 15 20 14 13 C14 9 18 8 20 11", 2.4)
    + outline("M2 1 Q4 -12 16 -11 Q13 -2 2 1")
    + line("M0 -42 C13 -22 39 -10 39 11 C39 21 33 27 25 27 C15 27 8 22 0 10", 1.6)
).paired() + symmetric("M0 -28 Q9 -15 0 -3")
_LEAF = outline("M0 0 Q4 -4.4 10 0 Q4 4.4 0 0")
_WREATH = union(
    (_LEAF.turned(-20) + _LEAF.turned(-84)).turned(44 - 13 * step).at(x, y)
    for step, (x, y) in enumerate(((6, 26), (15, 27), (24, 25), (32, 20)))
).paired()
_FLOWER = (_LEAF.at(3, 0, 1.1) + _LEAF.at(4, 0, 0.6).turned(45)).around(4) + oval(0, 0, 1.8)

_CRIMSON, _WINE = (184, 28, 50), (104, 16, 30)

_LATTICE = union(
    symmetric("M0 -6.2 L4.4 0 0 6.2").at(column * 5.8, row * 8.1)
    for row in range(-7, 8)
    for column in range(-7, 8)
    if (row + column) % 2 == 0
)


def suit_colour(suit: int, four_colour: bool) -> tuple[int, int, int]:
    return ((_GREEN, _BLUE, _RED, _INK) if four_colour else (_INK, _RED, _RED, _INK))[suit]


def card_face(card: Card, width: int, four_colour: bool = False) -> Image.Image:
    colour = suit_colour(card.suit, four_colour)
    pen = _blank(width, (0, 0))
    if card.rank == _ACE:
        pen.paint((paint, shape.at(60, 96)) for paint, shape in _ace(card.suit, colour))
    else:
        pen.paint((paint, shape.at(68.4, 70)) for paint, shape in _panel(card, colour))
    rank = RANKS[card.rank].replace("T", "10")
    pen.fill(colour, lettering(rank, 37, 33.5, gap=6).at(21.5, 26.5))
    pen.fill(colour, PIPS[card.suit].at(21.5, 63, 27))
    return _trimmed(pen.image())


def card_back(width: int) -> Image.Image:
    pen = _blank(width, (50, 70))
    pen.paint(_BACK)
    return _trimmed(pen.image())


def _panel(card: Card, colour: Colour) -> list[Layer]:
    """The pips or the figure, framed so that the corner's suit symbol is not taken for a pip."""
    if card.rank < _JACK:
        return [*_PANEL, (colour, pip_layout(card.suit, card.rank + 2))]
    figure = court_figure(card.rank - _JACK, card.suit, _BLACK_ROBE if colour == _INK else colour)
    return _PANEL + figure


def _ace(suit: int, colour: Colour) -> list[Layer]:
    pip = PIPS[suit]
    if suit == SPADES:
        return [
            (DARK_GOLD, _WREATH.at(0, 12, 0.8)),
            (colour, pip.at(0, -8, 70)),
            (GOLD, _SPADE_ENGRAVING.at(0, -8, 0.7)),
        ]
    # A heart is widest at the top, where it must keep clear of the index.
    y, size = (7, 60) if suit == HEARTS else (1, 66)
    return [(colour, pip.at(1, y, size)), (GOLD, _FLOWER.at(1, y, size / 70))]


def _blank(width: int, origin: tuple[float, float]) -> Pen:
    return Pen((width, round(width * CARD_ASPECT)), 100, origin, _PAPER)


def _trimmed(image: Image.Image) -> Image.Image:
    _, y = grid(image.size)
    shaded = lit(image, 0.975 - 0.05 * y / image.height)
    # The grey edge keeps overlapping cards apart.
    return cut_out(shaded, image.width * 0.08, (176, 176, 180), max(0.7, image.width / 130))


def _frame(x: float, y: float, radius: float, thickness: float) -> Shape:
    """The border of a rounded rectangle that reaches (x, y) from the origin."""
    outer = box(-x, -y, x, y, radius)
    inner = box(thickness - x, thickness - y, x - thickness, y - thickness, radius / 2)
    return outer.without(inner)


# The design on the back, centred on the origin.
_BACK: tuple[Layer, ...] = (
    (_WINE, box(-45, -65, 45, 65, 4.5)),
    (_CRIMSON, _LATTICE),
    (_WINE, _frame(45, 65, 4.5, 6)),
    (GOLD, _frame(41.6, 61.6, 2.5, 1.3)),
    (_WINE, symmetric("M0 -48 Q12 -24 35 0 Q12 24 0 48")),
    (GOLD, symmetric("M0 -43 Q11 -21 31 0 Q11 21 0 43")),
    (_WINE, symmetric("M0 -39 Q10 -20 28 0 Q10 20 0 39") + oval(0, 0, 25)),
    (GOLD, band(21, 22.6) + band(16.6, 21.4, -104, -76).around(6) + band(15.6, 16.8)),
    (GOLD, PIPS[SPADES].at(0, -0.6, 21)),
)
