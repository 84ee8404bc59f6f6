"""The colours. Every pairing of text and background has a contrast of at least 4.5 to 1."""

Colour = tuple[int, ...]
"""Red, green and blue, and optionally alpha."""

TEXT = (242, 245, 248)
MUTED = (172, 183, 196)
GOLD = (255, 214, 120)
INK = (22, 20, 14)
MINT = (140, 226, 180)
ALARM = (255, 150, 138)
CHAT = (150, 208, 255)

BAR = (15, 19, 26)
PANEL = (23, 29, 39)
PLATE = (20, 25, 34)
WELL = (11, 14, 20)
EDGE = (58, 68, 84)
BUTTON = (43, 52, 67)
ON_FELT = (6, 14, 16, 205)
BUBBLE = (226, 238, 250)
OVERLAY = (5, 7, 11, 200)

RED = (160, 44, 48)
GREEN = (20, 110, 72)
BLUE = (36, 92, 168)
VIOLET = (122, 58, 168)
AMBER = (240, 188, 84)


def suit_ink(suit: int, four_colour: bool) -> Colour:
    """For a card that is written on a dark ground."""
    clubs, diamonds = ((120, 220, 130), (140, 190, 255)) if four_colour else (TEXT, ALARM)
    return (clubs, diamonds, ALARM, TEXT)[suit]


def lighter(colour: Colour, by: int) -> Colour:
    return (*(max(0, min(255, part + by)) for part in colour[:3]), *colour[3:])


def net_colour(net: int) -> Colour:
    return MINT if net > 0 else ALARM if net else MUTED


def row_colour(chosen: bool, hovered: bool) -> Colour:
    return BUTTON if chosen else lighter(PANEL, 8 * hovered)
