"""Looks through the history for the player's own mistakes, for no longer than it is given."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice

from sixmax_bots.drills.clear_answers import puzzle_of
from sixmax_bots.drills.real_hands import set_hand_at
from sixmax_shared.errors import InputError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.damage import DamagedHandError
from sixmax_shared.history.grades import OwnHand
from sixmax_shared.history.history import History
from sixmax_shared.history.money import HERE, venue_of
from sixmax_shared.learning.puzzles import MistakeSource
from sixmax_shared.learning.repetition import Mistake, Mistakes
from sixmax_shared.review.cache import ReviewCache
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.reviews import GradedDecision, Review

_RUN = 60  # Hands of one game that are graded together, so that the coach has reads.
_GRADED_RUN = 10

Graded = list[tuple[OwnHand, HandRecord, GradedDecision]]


class MistakeSearch:
    """A mistake must be one both with the reads of the time and among strangers, as it is asked."""

    def __init__(
        self, history: History, mistakes: Mistakes, coach: Coach, name: str | None = None
    ) -> None:
        self._history, self._mistakes, self._coach, self._name = history, mistakes, coach, name
        self._searched = mistakes.searched()
        self._reviews: dict[tuple[str, str], Review | None] = {}

    def run(self, seconds: float, enough: Callable[[], bool] = lambda: False) -> bool:
        """Returns whether every hand has been searched. What is found is stored as it goes.

        It takes turns between the costliest hands that have a grade and the newest that have none.
        """
        stop = time.monotonic() + seconds
        sources = [self._costliest_runs(), self._newest_runs()]
        while sources:
            if run := next(source := sources.pop(0), None):
                found = (_mistake(*each) for each in self._faults(run))
                self._mistakes.add([(each.game, each.key) for each in run], filter(None, found))
                sources.append(source)
                if time.monotonic() >= stop or enough():
                    return False
        return True

    def _unsearched(self, costliest: bool) -> Iterator[OwnHand]:
        hands = self._history.own_hands(self._name, costliest)
        return (each for each in hands if (each.game, each.key) not in self._searched)

    def _costliest_runs(self) -> Iterator[list[OwnHand]]:
        hands = self._unsearched(costliest=True)
        return iter(lambda: list(islice(hands, _GRADED_RUN)), [])

    def _newest_runs(self) -> Iterator[list[OwnHand]]:
        for _, game in groupby(self._unsearched(costliest=False), lambda each: each[1:3]):
            while run := list(islice(game, _RUN)):
                yield run[::-1]

    def _faults(self, run: Sequence[OwnHand]) -> Graded:
        """By the game's review if one is cached, or else by a new one and any stored grade."""
        faults: Graded = []
        rest: list[tuple[OwnHand, HandRecord]] = []
        for own in run:
            with suppress(DamagedHandError, InputError):
                hand = self._history.hand(own.key)
                if review := self._cached(own):
                    faults += [
                        (own, hand, d) for d in review.costliest if d.hand == hand.start.hand
                    ]
                else:
                    rest.append((own, hand))
        for decision in self._coach.review([hand for _, hand in rest]).costliest:
            own, hand = rest[decision.index]
            if own.leaks is None or decision.leak in own.leaks:
                faults.append((own, hand, decision))
        return faults

    def _cached(self, own: OwnHand) -> Review | None:
        if own.name and (game := own[1:3]) not in self._reviews:
            [summary, *_] = self._history.games(own.name, own.game)
            self._reviews[game] = ReviewCache(self._history, self._coach).cached(summary)
        return self._reviews.get(own[1:3])


def _mistake(own: OwnHand, hand: HandRecord, fault: GradedDecision) -> Mistake | None:
    table, played = set_hand_at(hand, fault.event), fault.played.decision
    if table is None or (puzzle := puzzle_of(table, played)) is None:
        return None
    if not puzzle.choice_for(fault.advice.best.decision).right:
        return None
    site = HERE if own.name else venue_of(hand).site
    number = hand.origin.number if hand.origin and hand.origin.number else str(hand.start.hand)
    source = MistakeSource(hand.played_at, site, number, fault.spot.cards, fault.loss_bb)
    return Mistake(f"{own.game}/{number}/{fault.event}", table, played, source)
