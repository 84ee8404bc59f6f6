"""A job for the coach, as the window sees it: started, followed, and stopped at any time."""

import queue
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.review.coach import Coach, Progress

T = TypeVar("T")
_STEPS = 200


class Doing(NamedTuple):
    what: str
    share: float


class Ended(NamedTuple):
    problem: str | None = None
    hopeless: bool = False  # It lies in the hands, so another try would end the same way.


Tell = Callable[[T | Doing | Ended], None]
Job = Callable[[Coach, Tell[T]], None]
"""It tells its progress and its result, or several ever fuller ones. It must pickle."""
Analyst = Callable[[Job[object], Tell[object]], Callable[[], None]]
"""Starts a job elsewhere, and returns what stops it. Neither waits. Any thread may tell."""


def perform(job: Job[T], coach: Callable[[], Coach], tell: Tell[T]) -> None:
    """The analyst's side. The last thing told is Ended."""
    try:
        job(coach(), tell)
    except SixmaxError as error:
        tell(Ended(str(error), isinstance(error, InputError)))
    except Exception as error:  # A fault in the coach must not leave the player waiting.
        tell(Ended(f"The coach failed ({type(error).__name__}: {str(error)[:200]})."))
    else:
        tell(Ended())


def progress_of(what: str, tell: Callable[[Doing], None]) -> Progress:
    """Tells only of progress that can be seen, since each message costs the window a frame."""
    told = 0
    tell(Doing(what, 0))

    def progress(share: float) -> None:
        nonlocal told
        if (step := int(share * _STEPS)) != told:
            told = step
            tell(Doing(what, share))

    return progress


class Analysis(Generic[T]):
    """Nothing here changes until `take_news` is called."""

    def __init__(self, analyst: Analyst | None, wake: Callable[[], None], job: Job[T]) -> None:
        self.result: T | None = None
        self.doing = Doing("Waking the coach", 0)
        self.problem: str | None = None
        self.complete = self.hopeless = False
        self._analyst, self._wake, self._job = analyst, wake, job
        self._news: queue.SimpleQueue[T | Doing | Ended] = queue.SimpleQueue()
        self._stop: Callable[[], None] | None = None

    @property
    def running(self) -> bool:
        return self._stop is not None

    def start(self) -> None:
        """From the beginning, unless it is running or complete."""
        if self.running or self.complete:
            return
        if self._analyst is None:
            self.problem = "This window was opened without a coach."
            return
        self._news = queue.SimpleQueue()  # A run that was stopped may still have its say.
        news = self._news

        def tell(said: object) -> None:
            news.put(said)  # type: ignore[arg-type]
            self._wake()

        self.problem = None
        self._stop = self._analyst(self._job, tell)

    def stop(self) -> None:
        self.take_news()
        if self._stop:
            self._stop()
        self._stop = None

    def take_news(self) -> None:
        while self.running and not self._news.empty():
            if isinstance(news := self._news.get(), Ended):
                self.problem, self.complete, self._stop = news.problem, not news.problem, None
                self.hopeless = news.hopeless
            elif isinstance(news, Doing):
                self.doing = news
            else:
                self.result = news
