"""A reviewed game that is kept at hand, to solve its decisions in any order."""

import copy
from collections.abc import Callable, Iterator, Sequence

from sixmax_bots.coach.hand_walk import Met, decisions_in, graded
from sixmax_bots.coach.hero_view import HeroView, skip_reason
from sixmax_bots.coach.reviewed_spots import reviewed_spot
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.advice import Adviser
from sixmax_shared.review.reviews import GradedDecision, Place
from sixmax_shared.review.solving import ReviewedSpot

_MOST_COPIES, _LEAST_GAP = 50, 5  # Of what was known as a hand began, and the hands between two.


class HoldemFollowedGame:
    """A `sixmax_shared.review.coach.FollowedGame`.

    A decision depends on what the earlier hands showed of the opponents, so going back starts
    from a copy. Going on within a hand keeps the adviser, and so the streets that it has solved.
    """

    def __init__(
        self, hands: Sequence[HandRecord], adviser: Callable[[RangeTracker], Adviser]
    ) -> None:
        self._hands, self._make_adviser = hands, adviser
        self._gap = max(_LEAST_GAP, len(hands) // _MOST_COPIES)
        self._copies = {0: HeroView()}
        self._place: Place
        self._walk: Iterator[Met]
        self._start(0)

    def solve(self, place: Place) -> GradedDecision:
        met = self._go_to(place)
        return graded(self._hero, self._adviser, met)

    def spot(self, place: Place) -> ReviewedSpot:
        met = self._go_to(place)
        try:
            return reviewed_spot(self._hero, met.acted, met.rest)
        finally:
            self._start(0)  # That read on through the hand.

    def _go_to(self, place: Place) -> Met:
        known = max(index for index in self._copies if index <= place[0])
        if place <= self._place or known > self._place[0]:
            self._start(known)
        for met in self._walk:
            self._place = met.number, met.event
            if self._place == place:
                return met
        raise LookupError(place)

    def _start(self, index: int) -> None:
        self._hero, self._place = copy.deepcopy(self._copies[index]), (index, -1)
        self._adviser = self._make_adviser(self._hero.tracker)
        self._walk = self._from(index)

    def _from(self, first: int) -> Iterator[Met]:
        for index in range(first, len(self._hands)):
            if index % self._gap == 0 and index not in self._copies:
                self._copies[index] = copy.deepcopy(self._hero)
            if skip_reason(hand := self._hands[index]) is None:
                yield from decisions_in(self._hero, hand, index)
