"""A job for the coach, as the window sees it: started, polled, and stopped at any time."""

import queue
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.review.coach import Coach, Progress

T = TypeVar("T")
_STEPS = 200


class JobProgress(NamedTuple):
    title: str
    share: float


class JobEnded(NamedTuple):
    error: str | None = None
    bad_input: bool = False  # Another try would end the same way.


Send = Callable[[T | JobProgress | JobEnded], None]
Job = Callable[[Coach, Send[T]], None]
"""Sends its progress and its result, or several ever fuller results. It must pickle."""
Analyst = Callable[[Job[object], Send[object]], Callable[[], None]]
"""Starts a job elsewhere, and returns what stops it. Neither waits. Any thread may send."""


def run_job(job: Job[T], coach: Callable[[], Coach], send: Send[T]) -> None:
    """The analyst's side. The last message is always JobEnded."""
    try:
        job(coach(), send)
    except SixmaxError as error:
        send(JobEnded(str(error), isinstance(error, InputError)))
    except Exception as error:  # A bug in the coach must not leave the player waiting.
        send(JobEnded(f"The coach failed ({type(error).__name__}: {str(error)[:200]})."))
    else:
        send(JobEnded())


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


class Analysis(Generic[T]):
    """The job's messages take effect only in `poll`."""

    def __init__(self, analyst: Analyst | None, wake: Callable[[], None], job: Job[T]) -> None:
        self.result: T | None = None
        self.progress = JobProgress("Waking the coach", 0)
        self.error: str | None = None
        self.complete = self.bad_input = False
        self._analyst, self._wake, self._job = analyst, wake, job
        self._messages: queue.SimpleQueue[T | JobProgress | JobEnded] = queue.SimpleQueue()
        self._stop: Callable[[], None] | None = None

    @property
    def running(self) -> bool:
        return self._stop is not None

    def start(self) -> None:
        """From the beginning, unless it is running or complete."""
        if self.running or self.complete:
            return
        if self._analyst is None:
            self.error = "This window was opened without a coach."
            return
        self._messages = queue.SimpleQueue()  # A run that was stopped may still send to the old.
        messages = self._messages

        def send(message: object) -> None:
            messages.put(message)  # type: ignore[arg-type]
            self._wake()

        self.error = None
        self._stop = self._analyst(self._job, send)

    def stop(self) -> None:
        self.poll()
        if self._stop:
            self._stop()
        self._stop = None

    def poll(self) -> None:
        while self.running and not self._messages.empty():
            if isinstance(message := self._messages.get(), JobEnded):
                self.error, self.bad_input = message
                self.complete, self._stop = not message.error, None
            elif isinstance(message, JobProgress):
                self.progress = message
            else:
                self.result = message
