"""Grades another decision in the place of a reviewed one."""

from collections.abc import Callable, Iterator, Sequence

from sixmax_bots.coach.draw.adviser import DrawAdviser
from sixmax_bots.coach.draw.hand_walk import graded_in
from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.coach.hand_walk import decisions_in
from sixmax_bots.coach.hero_view import HeroView, skip_reason
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.advice import Adviser
from sixmax_shared.review.coach import Regrader
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision, Place
from sixmax_shared.rules.actions import Action, Decision


def regrader_at(
    hands: Sequence[HandRecord], old: GradedDecision, adviser: Callable[[RangeTracker], Adviser]
) -> Regrader:
    """It follows the game as the review did, and so has the same reads. `adviser` is hold'em's."""
    hero, drawer = HeroView(), DrawView()

    def places() -> Iterator[Place]:
        for index in range(old.index + 1):
            if skip_reason(hand := hands[index]):
                continue
            if hand.start.game == "draw":
                yield from (each.place for each in graded_in(drawer, hand, index) if each)
            else:
                yield from ((met.number, met.event) for met in decisions_in(hero, hand, index))

    if old.place not in places():  # This stops the views there.
        raise LookupError(old.place)
    advising = DrawAdviser(drawer) if old.spot.draw else adviser(hero.tracker)

    def regrade(decision: Decision) -> GradedDecision:
        advice = advising.advise(old.spot, decision if isinstance(decision, Action) else None)
        where = {"index": old.index, "hand": old.hand, "event": old.event}
        return grade_action(old.spot, advice, decision, **where)

    return regrade
