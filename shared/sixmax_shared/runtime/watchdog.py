"""Running code that may never return, on a thread that can be given up."""

import asyncio
import contextlib
import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")

_POLL_SECONDS, _SLOWEST_POLL_SECONDS = 0.01, 0.1
_QUICK_SECONDS = 0.002  # The loop stops so long for an answer: to wake it takes longer than most.


def watch(work: Callable[[], None], give_up: Callable[[], bool], limit: float = 0) -> bool:
    """Waits for `work`, and raises what it raises. False as soon as `give_up` says so.

    Each look interrupts the work, so there are fewer where its time `limit` is long.
    """
    interval = min(max(limit / 100, _POLL_SECONDS), _SLOWEST_POLL_SECONDS)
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
        thread.join(interval)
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
        outcomes: queue.SimpleQueue[tuple[T | None, Exception | None]] = queue.SimpleQueue()
        wakers: list[Callable[[], object]] = []

        def run() -> None:
            try:
                outcomes.put((work(), None))
            except Exception as error:
                outcomes.put((None, error))
            for wake in wakers:
                with contextlib.suppress(RuntimeError):  # The loop has closed.
                    wake()

        if self._calls is None:
            self._calls = queue.SimpleQueue()
            threading.Thread(target=_run_calls, args=(self._calls,), daemon=True).start()
        self._calls.put(run)
        try:
            answer, failure = outcomes.get(timeout=_QUICK_SECONDS)
        except queue.Empty:
            loop, woken = asyncio.get_running_loop(), asyncio.Event()
            wakers.append(partial(loop.call_soon_threadsafe, woken.set))
            while outcomes.empty():
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await woken.wait()
                if outcomes.empty() and self._give_up():
                    self.close()
                    return None
            answer, failure = outcomes.get()
        if failure is not None:
            raise failure
        return answer

    def close(self) -> None:
        if self._calls:
            self._calls.put(None)
        self._calls = None


def _run_calls(calls: queue.SimpleQueue[Callable[[], None] | None]) -> None:
    with contextlib.suppress(SystemExit):
        while call := calls.get():
            call()
