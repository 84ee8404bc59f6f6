"""Draws a hand from each seat's range, with the weights that card removal leaves."""

import random
from collections.abc import Collection, Mapping
from itertools import accumulate

from sixmax_shared.cards.card import Card, Cards
from sixmax_shared.errors import InputError
from sixmax_shared.odds.public_range import Range

MAX_TRIES = 20_000


class RangeDraws:
    def __init__(self, ranges: Mapping[int, Range | str], unseen: Collection[Card]) -> None:
        self._seats: list[tuple[int, list[Cards], list[float]]] = []
        free = set(unseen)
        for seat, given in sorted(ranges.items()):
            left = {hole: w for hole, w in Range(given).items() if free.issuperset(hole)}
            if not left:
                raise InputError(f"seat {seat}'s range holds no hand without a card that was seen")
            self._seats.append((seat, list(left), list(accumulate(left.values()))))

    def draw(self, rng: random.Random) -> dict[int, Cards]:
        """All are drawn again if two want one card, so that no seat has first pick."""
        for _ in range(MAX_TRIES):
            holes, taken = {}, set[Card]()
            for seat, holdings, weights in self._seats:
                [hole] = rng.choices(holdings, cum_weights=weights)
                if not taken.isdisjoint(hole):
                    break
                holes[seat] = hole
                taken.update(hole)
            else:
                return holes
        raise InputError(f"the ranges want the same cards: none of {MAX_TRIES:,} deals fitted all")
