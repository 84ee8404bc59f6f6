"""The coach's processes that make a run's puzzles."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sixmax_client.learning.drills import jobs
from sixmax_client.reviewing.analysis import Analyst, JobEnded, Question, Worker

T = TypeVar("T")


class Makers:
    """Slow work has a process of its own, so that nothing quick waits behind it.

    Each is started when it is first needed. `error` is the first failure in either.
    """

    def __init__(self, analyst: Analyst | None, wake: Callable[[], None]) -> None:
        self.error: str | None = None
        self._analyst, self._wake = analyst, wake
        self._workers: dict[bool, Worker] = {}

    def ask(
        self,
        question: Question[T],
        answer: Callable[[T], None],
        slow: bool = False,
        optional: bool = False,
    ) -> None:
        """The failure of an `optional` question is no error, unless its process went with it."""
        if slow not in self._workers:
            self._workers[slow] = Worker(self._analyst, self._wake)
            self._workers[slow].run(jobs.load, on_end=partial(self._ended, False))
        self._workers[slow].run(question, answer, partial(self._ended, optional))

    def poll(self) -> None:
        for worker in list(self._workers.values()):
            worker.poll()

    def stop(self) -> None:
        """What was asked is never answered. Asking again starts new processes."""
        for worker in self._workers.values():
            worker.stop()
        self._workers, self.error = {}, None

    def _ended(self, optional: bool, ended: JobEnded) -> None:
        if ended.gone or not optional:
            self.error = self.error or ended.error
