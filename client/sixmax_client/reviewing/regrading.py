"""Has the coach grade other decisions in the place of a reviewed one, in its own process."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_client.reviewing.analysis import Analyst, JobEnded, Send, Worker
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.coach import Coach, Regrader
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules.actions import Decision


class Regrading:
    """The coach starts at once on the earlier hands, while the player is still thinking."""

    def __init__(
        self,
        analyst: Analyst | None,
        wake: Callable[[], None],
        hands: Sequence[HandRecord],
        old: GradedDecision,
    ) -> None:
        self.old = old
        self._results: dict[Decision, GradedDecision | str | None] = {}
        self._worker = Worker(analyst, wake)
        self._worker.run(partial(_follow, hands, old))

    def grade(self, decision: Decision) -> GradedDecision | str | None:
        """None until the coach has answered, and a sentence if it has failed."""
        if decision not in self._results:
            self._results[decision] = None
            keep = partial(self._results.__setitem__, decision)

            def end(ended: JobEnded) -> None:
                if ended.error:
                    keep(ended.error)

            self._worker.run(partial(_grade, decision), keep, end)
        self._worker.poll()
        return self._results[decision]

    def stop(self) -> None:
        self._worker.stop()


def _follow(
    hands: Sequence[HandRecord], old: GradedDecision, coach: Coach, send: Send[None]
) -> Regrader:
    return coach.regrader(hands, old)


def _grade(decision: Decision, regrade: Regrader, send: Send[GradedDecision]) -> None:
    send(regrade(decision))
