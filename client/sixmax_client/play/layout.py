"""Where everything on the table screen goes, in layout units."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sixmax_client.art.cards import CARD_ASPECT
from sixmax_client.art.chips import CHIP_ASPECT, CHIP_THICKNESS
from sixmax_client.ui.geometry import Point, Rect

TOP_BAR, ACTION_BAR = 44, 100
RAIL, LINE_INSET = 24, 84
BOARD_CARD, OWN_CARD, RIVAL_CARD, MUCK_CARD = 70, 80, 60, 44
FAN_CARD, FAN_PITCH, RIVAL_FAN_CARD, MIDDLE_CARD = 76, 57, 56, 52
RACK_CHIP, RACK_TALLEST = 38, 10
PLATE_SIZE, HUD_SIZE = (182, 54), (156, 36)


class Place(NamedTuple):
    """The centres of a seat's plate, cards, dealer button and HUD, and the foot of its bet."""

    plate: Point
    cards: Point
    bet: Point
    button: Point
    hud: Point


def _rival(plate: Point, bet: Point, button: Point, hud: Point) -> Place:
    return Place(plate, (plate[0], plate[1] - 50), bet, button, hud)


def _mirrored(place: Place) -> Place:
    return Place(*((-x, y) for x, y in place))


# From the table's centre. The places are tuned, since the rack needs room beside the player.
_OWN = Place((0, 240), (0, 179), (0, 116), (-108, 126), (201, 268))
_TOP = _rival((0, -191), (0, -105), (-122, -152), (178, -214))
_UPPER = _rival((-372, -122), (-206, -104), (-330, -52), (-372, -238))
_LOWER = _rival((-376, 112), (-240, 124), (-282, 66), (-386, 181))
_SIDE = _rival((-376, 10), (-246, -56), (-290, 84), (-394, 79))
_HIGH = _rival((-216, -190), (-176, -100), (-322, -128), (-391, -200))
_LOW = _rival((-376, 62), (-238, 124), (-292, 132), (-392, 131))
# Five cards push the player's chips outward, and so the nearest rivals upward.
_OWN_IN_DRAW = _OWN._replace(cards=(0, 176), bet=(0, 106), button=(-171, 134))
_LOW_IN_DRAW = _LOW._replace(bet=(-246, 110), button=(-288, 136))
_SIDE_IN_DRAW = _SIDE._replace(bet=(-226, -100))
_FAN_ROOM = 56
_SHORT_BET = 72
_BOARDS_HEIGHT, _INDEX_SHARE = 104, 0.62  # A card's rank and suit are in that share of its height.


def _close(x: float, y: float, bet: Point) -> Place:
    """At a replayed table of more than six, where the button lies beside the cards."""
    return _rival((x, y), bet, (x + 81, y - 45), (x, y))


_RING_OWN, _RING_TOP = _OWN._replace(button=(102, 192)), _close(0, -191, (0, -105))
_RING_NEAR, _RING_SIDE = _close(-245, 204, (-120, 116)), _close(-378, -4, (-222, 22))
_RING_SIDES = _close(-378, 62, (-222, 38)), _close(-378, -84, (-222, -24))
_RING_LEFT = {
    7: (_RING_NEAR, _RING_SIDE, _close(-170, -191, (-150, -105))),
    8: (_RING_NEAR, _RING_SIDE, _close(-240, -185, (-190, -105))),
    9: (_RING_NEAR, *_RING_SIDES, _close(-135, -191, (-125, -105))),
    10: (_RING_NEAR, *_RING_SIDES, _close(-202, -192, (-175, -105))),
}


def _places(seats: int, draws: bool) -> tuple[Place, ...]:
    if ring := _RING_LEFT.get(seats):
        return (_RING_OWN, *ring, *[_RING_TOP] * (seats % 2 == 0), *map(_mirrored, reversed(ring)))
    own, side, low, lower = _OWN, _SIDE, _LOW, _LOWER
    if draws:
        own, side, low, lower = _OWN_IN_DRAW, _SIDE_IN_DRAW, _LOW_IN_DRAW, _LOW_IN_DRAW
    left = {2: (), 3: (_UPPER,), 4: (side,), 5: (low, _HIGH), 6: (lower, _UPPER)}[seats]
    return (own, *left, *[_TOP] * (seats % 2 == 0), *map(_mirrored, reversed(left)))


class Layout:
    """The player's seat is at the bottom, and the other `seats` follow clockwise, evenly."""

    def __init__(
        self, area: Rect, seats: Sequence[int], own_seat: int, draws: bool = False
    ) -> None:
        self.draws = draws
        self.full_ring = len(seats) in _RING_LEFT
        """Its bets need the room of the muck, and some of the board's."""
        self.board_card_width, self.bet_width = (60, 114) if self.full_ring else (BOARD_CARD, 160)
        self.most_pots = 4 if self.full_ring else 5  # Any more share the last place.
        side = min(340, 256 + (area.w - 1200) / 2)
        self.top_bar = Rect(0, 0, area.w, TOP_BAR)
        self.sidebar = Rect(area.w - side, TOP_BAR, side, area.h - TOP_BAR)
        self.action_bar = Rect(0, area.h - ACTION_BAR, area.w - side, ACTION_BAR)
        self.centre = ((area.w - side) / 2, 332 + (area.h - 720) / 2)
        spare = min(70, (area.w - side - 968) / 3)  # A wider window gets a longer table.
        self.table = Rect.around(self.centre, 868 + 2 * spare, 436)
        own, places = seats.index(own_seat) if own_seat in seats else 0, _places(len(seats), draws)
        self.places = {}
        for number, seat in enumerate(seats):
            place = places[number - own]
            outward = (max(0, spare) if self.full_ring else spare) * place.plate[0] / 376
            self.places[seat] = Place(*(self.at(x + outward, y) for x, y in place))
        self.own_cards = Rect.around(self.at(*_OWN.cards), 2 * OWN_CARD + 7, OWN_CARD * CARD_ASPECT)
        middle = MIDDLE_CARD if draws else self.board_card_width
        self.board = Rect.around(self.centre, 5 * middle + 32, middle * CARD_ASPECT)
        """In draw, where the discards lie."""
        self.muck = Rect.around(self.at(-250, 0), 84, 84)
        self.deck = self.at(232, 0)
        self.total = self.at(268, 0)
        self.banner = self.at(0, 68)
        room = _FAN_ROOM * draws
        self.call_pile = Rect.around(self.at(-252 - room, 198), 94, 96)
        self.raise_pile = Rect.around(self.at(-150 - room, 198), 94, 96)
        self.hand_name = self.at(-104, 267)
        self.tray = Rect.around(self.at(201 + room, 231), 196, 30)
        self.grip = self.own_cards
        """Where to take hold of the whole hand."""
        if self.full_ring:
            self.muck, self.total = Rect.around(self.centre, 84, 84), self.at(190, 267)
        if draws:
            wide = FAN_CARD + 4 * FAN_PITCH
            self.own_cards = Rect.around(self.at(*_OWN_IN_DRAW.cards), wide, FAN_CARD * CARD_ASPECT)
            self.grip = Rect.around(self.at(0, 231), wide + 4, 30)
            self.muck = Rect.around(self.at(-190, 0), 84, 84)
            self.deck, self.total = self.at(190, 0), self.at(0, 30)

    @staticmethod
    def zoom_to_fit(room: Rect) -> tuple[float, Rect]:
        """The zoom at which the table and its seats fit `room`, and the area to lay out at it.

        The room starts at the window's left edge.
        """
        zoom = min(1, room.w / 944, room.h / (720 - TOP_BAR - ACTION_BAR))
        room = room.scaled(1 / zoom)
        width = min(room.w + 340, 2 * room.w - 688)  # With the sidebar that a layout sets aside.
        return zoom, Rect(0, 0, width, 2 * room.cy - TOP_BAR + ACTION_BAR)

    def at(self, x: float, y: float) -> Point:
        return self.centre[0] + x, self.centre[1] + y

    def bet_foot(self, seat: int, width: float) -> Point:
        """A bet near the player's chips lies against its own seat, and a wide one grows inward."""
        x, y = self.places[seat].bet
        outward = x - self.centre[0]
        if self.full_ring or not outward or y < self.centre[1]:
            return x, y
        return x - math.copysign(max(0, width - _SHORT_BET) / 2, outward), y

    def board_card(self, number: int) -> Point:
        return self.at((number - 2) * (self.board_card_width + (5 if self.full_ring else 8)), 0)

    def board_row(self, board: int, boards: int) -> tuple[float, list[Point]]:
        """The width and centres of one board's cards. A row shows the indexes of the one above."""
        height = _BOARDS_HEIGHT / (1 + _INDEX_SHARE * (boards - 1))
        width, y = height / CARD_ASPECT, (board - (boards - 1) / 2) * _INDEX_SHARE * height - 2
        return width, [self.at((number - 2) * (width + 4), y) for number in range(5)]

    def fan_card(self, place: int) -> Point:
        return self.own_cards.cx + (place - 2) * FAN_PITCH, self.own_cards.cy

    def middle_card(self, place: int) -> Point:
        """In draw: a discard that can still be taken back, or a card of the winning hand."""
        return self.at((place - 2) * (MIDDLE_CARD + 5), 0)

    def pot(self, number: int, pots: int) -> Point:
        """The foot of a pot's chips and label."""
        number, pots = min(number, self.most_pots - 1), min(pots, self.most_pots)
        return self.at((number - (pots - 1) / 2) * (210 if pots < 3 else 116), -62)

    def rack_foot(self, slot: int, piles: int) -> Point:
        return self.tray.cx + (slot - (piles - 1) / 2) * (RACK_CHIP + 1), self.tray.y - 3

    def rack_pile(self, slot: int, piles: int, count: int) -> Rect:
        x, y = self.rack_foot(slot, piles)
        tall = RACK_CHIP * (CHIP_ASPECT + CHIP_THICKNESS * (min(count, RACK_TALLEST) - 1))
        return Rect(x - RACK_CHIP / 2, y - tall, RACK_CHIP, tall)

    def on_felt(self, point: Point) -> bool:
        return self._depth(point) > RAIL

    def over_line(self, point: Point) -> bool:
        return self._depth(point) > LINE_INSET

    def in_muck(self, point: Point) -> bool:
        """Cards thrown as far as the board are as good as mucked; a nudge is not."""
        thrown = self.over_line(point) and point[1] < self.muck.bottom + 20
        return thrown or self.muck.grown(30).contains(point)

    def _depth(self, point: Point) -> float:
        """How far inside the table's edge."""
        radius = self.table.h / 2
        along = max(0, abs(point[0] - self.table.cx) - (self.table.w / 2 - radius))
        return radius - math.hypot(along, point[1] - self.table.cy)
