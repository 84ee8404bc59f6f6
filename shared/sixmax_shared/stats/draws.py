"""What each player was dealt in five-card draw, how many they drew, and what came of it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sixmax_shared.cards.card import Cards, Holding, face_up
from sixmax_shared.cards.ranking import ACE, Category, category_of, ranks_of, strength
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.draw import kept

DRAW_SIZES = range(6)
STARTS = (
    "nothing",
    "four to a straight or flush",
    "pair, tens or lower",
    "pair, jacks or better",
    "two pair",
    "three of a kind",
    "straight or better",
)
"""The kinds of starting hand. Histories store an index into this list, so its order is fixed."""

_JACK = 9


class SeatDraw(NamedTuple):
    dealt: Holding
    discards: Holding | None  # None for a player who did not reach the draw.
    held: Holding  # At the end of the hand.

    @property
    def drew(self) -> int | None:
        return None if self.discards is None else len(self.discards)

    @property
    def improved(self) -> bool | None:
        """Whether the category rose. None unless cards were drawn and both hands are known."""
        before, after = known_category(self.dealt), known_category(self.held)
        return None if not self.discards or before is None or after is None else after > before


def draws_of(hand: Sequence[ev.Event]) -> dict[int, SeatDraw]:
    """By seat, from the button's left."""
    seats: dict[int, SeatDraw] = {}
    for event in hand:
        if type(event) is ev.HoleDealt:
            seats[event.seat] = SeatDraw(event.cards, None, event.cards)
        elif type(event) is ev.Discarded:
            dealt = seats[event.seat].dealt
            seats[event.seat] = SeatDraw(dealt, event.cards, kept(dealt, event.cards))
        elif type(event) is ev.Drew:
            seat = seats[event.seat]
            seats[event.seat] = seat._replace(held=seat.held + event.cards)
        elif type(event) is ev.Shown:
            seats[event.seat] = seats[event.seat]._replace(held=event.cards)
    return seats


def known_category(cards: Holding) -> Category | None:
    return None if None in cards else category_of(strength(face_up(cards)))


def start_of(five: Cards) -> int:
    """The hand's index in STARTS."""
    value = strength(five)
    category = category_of(value)
    if category is Category.HIGH_CARD:
        return int(_is_drawing_hand(five))
    if category is Category.PAIR:
        return 3 if ranks_of(value)[0] >= _JACK else 2
    return {Category.TWO_PAIR: 4, Category.THREE_OF_A_KIND: 5}.get(category, 6)


def _is_drawing_hand(five: Cards) -> bool:
    """Four of a suit, or four in a row that either end would fill."""
    ranks = {card.rank for card in five}
    open_ended = any(ranks.issuperset(range(low, low + 4)) for low in range(ACE - 3))
    return open_ended or 4 in Counter(card.suit for card in five).values()
