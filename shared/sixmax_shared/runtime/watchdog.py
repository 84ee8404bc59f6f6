"""Running code that may never return, on a thread that can be given up."""

import asyncio
import contextlib
import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.01


def watch(work: Callable[[], None], give_up: Callable[[], bool]) -> bool:
    """Waits for `work`, and raises what it raises. False as soon as `give_up` says so."""
    failures: list[Exception] = []

    def run() -> None:
        try:
            with contextlib.suppress(SystemExit):  # How a thread that was given up ends.
                work()
        except Exception as error:
            failures.append(error)

    thread = threading.Thread(target=run, name="watched", daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(_POLL_SECONDS)
        if give_up():
            return False
    if failures:
        raise failures[0]
    return True


class AsyncWatchdog:
    """The same for an event loop, with one thread for call after call."""

    def __init__(self, give_up: Callable[[], bool]) -> None:
        self._give_up = give_up
        self._calls: queue.SimpleQueue[Callable[[], None] | None] | None = None

    async def call(self, work: Callable[[], T]) -> T | None:
        """None if it was given up."""
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[T | None] = loop.create_future()

        def settle(how: Callable[[Any], None], outcome: object) -> None:
            if not answer.done():
                how(outcome)

        def run() -> None:
            outcome: tuple[Callable[[Any], None], object]
            try:
                outcome = answer.set_result, work()
            except Exception as error:
                outcome = answer.set_exception, error
            with contextlib.suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(settle, *outcome)

        timer = loop.call_later(_POLL_SECONDS, lambda: poll())

        def poll() -> None:
            nonlocal timer
            if self._give_up():
                self.close()
                settle(answer.set_result, None)
            else:
                timer = loop.call_later(_POLL_SECONDS, poll)

        if self._calls is None:
            self._calls = queue.SimpleQueue()
            threading.Thread(target=_run_calls, args=(self._calls,), daemon=True).start()
        self._calls.put(run)
        try:
            return await answer
        finally:
            timer.cancel()

    def close(self) -> None:
        if self._calls:
            self._calls.put(None)
        self._calls = None


def _run_calls(calls: queue.SimpleQueue[Callable[[], None] | None]) -> None:
    with contextlib.suppress(SystemExit):
        while call := calls.get():
            call()
