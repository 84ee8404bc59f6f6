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


def between(first: int, seat: int, last: int) -> bool:
    """Whether `seat` is passed on the way clockwise from `first` to `last`."""
    return first < seat < last if first <= last else seat > first or seat < last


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


def cash_positions(
    ready: Collection[int], playing: Collection[int], owing: Collection[int], last: Positions
) -> tuple[list[int], Positions]:
    """Who of those `ready` is dealt in, and where. `playing` were also in the last hand.

    A newcomer waits only while the button and the small blind pass the seat. One who is `owing`,
    having missed a big blind, waits for it. With no game to join, nobody waits.
    """
    order = clockwise(ready, last.big_blind)
    big_blind = order[0]
    if len(playing) < 2:
        return order, Positions(order[-1 if len(order) == 2 else -2], order[-1], big_blind)
    seats = [
        seat
        for seat in order
        if seat in playing
        or seat == big_blind
        or (seat not in owing and between(big_blind, seat, last.small_blind))
    ]
    return seats, next_positions(seats, last)
