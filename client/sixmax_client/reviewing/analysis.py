"""A job for the coach, as the window sees it: started, polled, and stopped at any time."""

import queue
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.review.coach import Coach, Progress

T = TypeVar("T")
_STEPS = 200


class JobProgress(NamedTuple):
    title: str
    share: float
    exploitability: float | None = None  # Of a solve, so far.


class JobEnded(NamedTuple):
    error: str | None = None
    bad_input: bool = False  # Another try would end the same way.
    gone: bool = False  # So has its process.


Send = Callable[[T | JobProgress | JobEnded], None]
Job = Callable[[Coach, Send[T]], object]
"""Sends its progress and its result, or several ever fuller results. It must pickle.

If it returns anything, its process keeps that and waits for questions.
"""
Question = Callable[[Any, Send[T]], object]
"""As a job, but is given what the job returned."""


class Running(NamedTuple):
    ask: Callable[[Question[object]], None]
    stop: Callable[[], None]


Analyst = Callable[[Job[object], Send[object]], Running]
"""Starts a job elsewhere. Nothing waits for it. Any thread may send."""


def run_job(job: Question[T], subject: Callable[[], object], send: Send[T]) -> object:
    """The analyst's side, for a job or a question. The last message is always JobEnded."""
    kept = None
    try:
        kept = job(subject(), send)
    except SixmaxError as error:
        send(JobEnded(str(error), isinstance(error, InputError)))
    except MemoryError:
        send(JobEnded("There is not enough free memory for this."))
    except Exception as error:  # A bug in the coach must not leave the player waiting.
        send(JobEnded(f"The coach failed ({type(error).__name__}: {str(error)[:200]})."))
    else:
        send(JobEnded())
    return kept


def progress_sender(title: str, send: Callable[[JobProgress], None]) -> Progress:
    """Sends only progress that can be seen, since each message costs the window a frame."""
    last_step = 0
    send(JobProgress(title, 0))

    def progress(share: float) -> None:
        nonlocal last_step
        if (step := int(share * _STEPS)) != last_step:
            last_step = step
            send(JobProgress(title, share))

    return progress


class Worker:
    """One process, for a job and then its questions, in order. `poll` calls what they are given."""

    def __init__(self, analyst: Analyst | None, wake: Callable[[], None]) -> None:
        self.progress = JobProgress("Waking the coach", 0)
        self.gone: JobEnded | None = None
        self._analyst, self._wake = analyst, wake
        self._messages: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._owed: deque[tuple[Callable[[Any], None], Callable[[JobEnded], None]]] = deque()
        self._running: Running | None = None

    @property
    def busy(self) -> bool:
        return bool(self._owed)

    def run(
        self,
        job: Question[T],
        on_result: Callable[[T], None] = lambda result: None,
        on_end: Callable[[JobEnded], None] = lambda ended: None,
    ) -> None:
        """The first is the job."""
        self._owed.append((on_result, on_end))
        if self._running:
            self._running.ask(job)
        elif self._analyst:
            self._running = self._analyst(job, self._send)
        else:
            self._send(JobEnded("This window was opened without a coach.", True, True))

    def stop(self) -> None:
        """Nothing more is called."""
        self._owed.clear()
        if self._running:
            self._running.stop()
        self._running = None

    def poll(self) -> None:
        while not self._messages.empty():
            if isinstance(message := self._messages.get(), JobProgress):
                self.progress = message
            elif isinstance(message, JobEnded) and message.gone:
                self.gone = message
            elif isinstance(message, JobEnded) and self._owed:
                self._owed.popleft()[1](message)
            elif self._owed:
                self._owed[0][0](message)
        while self.gone and self._owed:
            self._owed.popleft()[1](self.gone)

    def _send(self, message: object) -> None:
        self._messages.put(message)
        self._wake()


class Analysis(Generic[T]):
    """One job. Its messages take effect only in `poll`."""

    def __init__(self, analyst: Analyst | None, wake: Callable[[], None], job: Job[T]) -> None:
        self.result: T | None = None
        self.error: str | None = None
        self.complete = self.bad_input = False
        self._job, self._new_worker = job, partial(Worker, analyst, wake)
        self._worker = self._new_worker()

    @property
    def running(self) -> bool:
        return self._worker.busy

    @property
    def progress(self) -> JobProgress:
        return self._worker.progress

    def start(self) -> None:
        """From the beginning, unless it is running or complete."""
        if not (self.running or self.complete):
            self.error, self._worker = None, self._new_worker()
            self._worker.run(self._job, partial(setattr, self, "result"), self._end)

    def stop(self) -> None:
        self.poll()
        self._worker.stop()

    def poll(self) -> None:
        if self.running:
            self._worker.poll()

    def _end(self, ended: JobEnded) -> None:
        self.error, self.bad_input, self.complete = ended.error, ended.bad_input, not ended.error
