"""Where the button and the blinds are."""

from collections.abc import Collection
from typing import NamedTuple


class Positions(NamedTuple):
    """Seat numbers. The button or the small blind is dead when its seat has no live player."""

    button: int
    small_blind: int
    big_blind: int


def clockwise(seats: Collection[int], after: int) -> list[int]:
    """The seats in order from the left of `after`, which comes last."""
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def first_positions(live: Collection[int], button: int) -> Positions:
    order = clockwise(live, button)
    if len(order) == 2:
        return Positions(button, button, order[0])
    return Positions(button, order[0], order[1])


def next_positions(live: Collection[int], last: Positions) -> Positions:
    """Dead button: the big blind moves on by one live player, and the other two follow it."""
    order = clockwise(live, last.big_blind)
    if len(order) == 2:
        return Positions(order[1], order[1], order[0])
    return Positions(last.small_blind, last.big_blind, order[0])
