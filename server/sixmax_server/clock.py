"""The server's only source of time and threads, so that tests can drive both."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from typing import Protocol, TypeVar

from sixmax_shared.runtime.running_time import (
    GRACE_SECONDS,
    HEARTBEAT_SECONDS,
    RunningTime,
    own_running_time,
)

T = TypeVar("T")


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """It stands still while this process cannot run, or whichever one `running` hears from.

    An alarm may therefore ring early. A room then sets another.
    """

    def __init__(self, running: RunningTime | None = None) -> None:
        self._running = running or own_running_time()

    def now(self) -> int:
        """Steady milliseconds."""
        return int(1000 * self._running.now())

    def call_at(self, when: int, callback: Callable[[], None]) -> Alarm:
        wait = (when - self.now()) / 1000
        if wait > 0 and self._running.silence > GRACE_SECONDS:
            wait = max(wait, HEARTBEAT_SECONDS)  # A clock that stands still must not be polled.
        return asyncio.get_running_loop().call_later(wait, callback)

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """`work` runs on another thread, and `done` back on this one."""
        future = asyncio.get_running_loop().run_in_executor(None, work)
        future.add_done_callback(lambda _: None if future.cancelled() else done(future.result()))


class StoppableClock(Clock):
    """For the arena, so that a wait for a bot's process costs no seat its turn."""

    def __init__(self) -> None:
        super().__init__()
        self._stops = self._stopped_at = self._stopped_ms = 0

    def now(self) -> int:
        return self._stopped_at if self._stops else super().now() - self._stopped_ms

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        self._stopped_at, self._stops = self.now(), self._stops + 1
        try:
            yield
        finally:
            self._stops, self._stopped_ms = self._stops - 1, super().now() - self._stopped_at
