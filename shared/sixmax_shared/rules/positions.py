"""Where the button and the blinds are, and the places of those who go out."""

from bisect import bisect_right
from collections.abc import Collection, Mapping
from typing import NamedTuple


class Positions(NamedTuple):
    """Seat numbers. The button or the small blind is dead when its seat has no live player."""

    button: int
    small_blind: int
    big_blind: int


def clockwise(seats: Collection[int], after: int) -> list[int]:
    """The seats in order from the left of `after`, which comes last."""
    order = sorted(seats)
    first = bisect_right(order, after)
    return order[first:] + order[:first]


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
    """Returns which of the `ready` seats are dealt in, and the positions.

    `playing` were in the last hand, and `owing` have missed a big blind. A newcomer waits only
    while the button and the small blind pass the seat, and a seat that owes waits for the big
    blind. With fewer than two playing, everyone is dealt in.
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


def tournament_positions(seats: Collection[int], last: Positions) -> tuple[list[int], Positions]:
    """Returns which seats are dealt in, and the positions, at a table that players are moved to.

    Nobody is dealt in between the button and the small blind. Where that would leave fewer than
    three in the hand, the button and the small blind move up to the big blind instead.
    """
    dealt = [seat for seat in seats if not between(last.small_blind, seat, last.big_blind)]
    if len(dealt) == len(seats) or len(dealt) > 2:
        return dealt, next_positions(dealt, last)
    order = clockwise(seats, last.big_blind)
    return order, Positions(order[-1 if len(order) == 2 else -2], order[-1], order[0])


def places(starting_stacks: Mapping[int, int], survivors: int) -> dict[int, int]:
    """For those who went out in one hand: the larger stack places higher, and equals tie."""
    return {
        seat: survivors + 1 + sum(other > stack for other in starting_stacks.values())
        for seat, stack in starting_stacks.items()
    }
