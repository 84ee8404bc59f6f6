"""Grades another decision in the place of a reviewed one."""

from collections.abc import Callable, Sequence

from sixmax_bots.coach.hand_walk import decisions_in
from sixmax_bots.coach.hero_view import HeroView, skip_reason
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.advice import Adviser
from sixmax_shared.review.coach import Regrader
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules.actions import Action, Decision


def holdem_regrader(
    hands: Sequence[HandRecord], old: GradedDecision, adviser: Callable[[RangeTracker], Adviser]
) -> Regrader:
    """It follows the game as the review did, and so has the same reads."""
    hero = HeroView()
    walk = (
        (met.number, met.event)
        for index in range(old.index + 1)
        if skip_reason(hand := hands[index]) is None
        for met in decisions_in(hero, hand, index)
    )
    if old.place not in walk:
        raise LookupError(old.place)
    advise = adviser(hero.tracker).advise

    def regrade(action: Decision) -> GradedDecision:
        assert isinstance(action, Action)
        where = {"index": old.index, "hand": old.hand, "event": old.event}
        return grade_action(old.spot, advise(old.spot, action), action, **where)

    return regrade
