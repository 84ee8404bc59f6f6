"""What the window and the text table share when a decision is played again."""

from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import dropwhile

from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import StoreError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Action, Decision, Draw


def new_decision(entries: Iterable[ev.Entry]) -> Decision | None:
    """At a practice table, where the player is first to act. A timeout is no decision."""
    events = dropwhile(lambda e: not isinstance(e, ev.Restaged), (each.event for each in entries))
    first = next((each for each in events if isinstance(each, ev.Acted | ev.Discarded)), None)
    if isinstance(first, ev.Discarded):
        return None if first.timed_out or first.away else Draw(face_up(first.cards))
    return first.action if first and not (first.timed_out or first.away) else None


def known_grade(old: GradedDecision, decision: Decision) -> GradedDecision | None:
    """None if the review's advice does not settle it, and the coach must be asked."""
    if isinstance(decision, Action) and all(o.action != decision for o in old.advice.options):
        return None
    if old.advice.option(decision) == old.played:
        return old
    where = {"index": old.index, "hand": old.hand, "event": old.event}
    new = grade_action(old.spot, old.advice, decision, **where)
    # The solver checks a loss against a second reading of the ranges, but only when it is played.
    return None if new.loss_bb and old.advice.source == "solver" else new


def would_unrate(hand: HandRecord) -> bool:
    """Whether its game is unfinished, and still to be rated. With no progress file, none is."""
    from sixmax_shared.learning.progress import Progress  # The database is slow to load.

    with suppress(StoreError), closing(Progress.of_user()) as progress:
        return progress.is_to_be_rated(hand.game)
    return False


def unrate(hand: HandRecord) -> None:
    """Raises StoreError."""
    from sixmax_shared.learning.progress import Progress

    with closing(Progress.of_user()) as progress:
        progress.unrate(hand.game)
