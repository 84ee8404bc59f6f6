"""A review whose estimates the solver replaces in the background, one decision at a time."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from sixmax_client.reviewing import jobs
from sixmax_client.reviewing.analysis import Analyst, JobEnded, Worker
from sixmax_shared.review.driver import Reviewed
from sixmax_shared.review.reviews import GradedDecision, Place

_PER_RESULT = 1000  # Decisions. Totals are a pass over them all, so a long review takes batches.


class LiveReview:
    """`reviewed` is replaced as results come. Work goes on only while `update` is called."""

    def __init__(
        self, analyst: Analyst | None, wake: Callable[[], None], reviewed: Reviewed
    ) -> None:
        self.reviewed, self.paused = reviewed, False
        self.failed: dict[Place, str] = {}  # With the cause.
        self._analyst, self._wake = analyst, wake
        self._rows = {each.place: row for row, each in enumerate(reviewed.review.decisions)}
        self._waiting: dict[int, list[Place]] = {}  # By hand, in playing order.
        self._worker: Worker | None = None
        self._unseen: list[GradedDecision] = []
        self._wait_for(each.place for each in reviewed.review.unsolved)
        self.total = self.left

    @property
    def left(self) -> int:
        return sum(map(len, self._waiting.values()))

    def decision(self, place: Place) -> GradedDecision | None:
        return self.reviewed.review.decisions[self._rows[place]] if place in self._rows else None

    def is_coming(self, decision: GradedDecision) -> bool:
        return not self.paused and decision.place in self._waiting.get(decision.index, ())

    def update(self, on_screen: Sequence[int]) -> None:
        """The hands `on_screen` come first. A hand's decisions build on one another."""
        if self._worker:
            self._worker.poll()
        is_batch = len(self._unseen) * _PER_RESULT >= len(self._rows)
        if is_batch or any(each.index in on_screen for each in self._unseen):
            self._publish()
        if self._worker and self._worker.busy:
            return
        if self.paused or not self._waiting:
            self.stop()
            return
        if self._worker is None or self._worker.gone:
            self._worker = Worker(self._analyst, self._wake)
            self._worker.run(partial(jobs.follow, self.reviewed.hands))
        hand = next((each for each in on_screen if each in self._waiting), min(self._waiting))
        place = self._waiting[hand][0]
        self._worker.run(partial(jobs.solve, place), self._take, partial(self._ended, place))

    def toggle(self) -> None:
        """Stops, or goes on, or tries again what failed."""
        self.paused = bool(self._waiting) and not self.paused
        self.stop()
        if not self.paused:
            self._wait_for(self.failed)
            self.failed = {}

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
        self._publish()

    def _wait_for(self, places: Iterable[Place]) -> None:
        for place in places:
            self._waiting[place[0]] = sorted([*self._waiting.get(place[0], ()), place])

    def _take(self, solved: GradedDecision) -> None:
        self._unseen.append(solved)

    def _publish(self) -> None:
        if not self._unseen:
            return
        decisions = list(self.reviewed.review.decisions)
        for solved in self._unseen:
            decisions[self._rows[solved.place]] = solved
        review = replace(self.reviewed.review, decisions=tuple(decisions))
        self.reviewed, self._unseen = self.reviewed._replace(review=review), []

    def _ended(self, place: Place, ended: JobEnded) -> None:
        if ended.error:
            self.failed[place] = ended.error
        self._waiting[place[0]].remove(place)
        if not self._waiting[place[0]]:
            del self._waiting[place[0]]
