"""The server's only source of time and threads, so that tests can drive both."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> int:
        """Steady milliseconds."""
        return time.monotonic_ns() // 1_000_000

    def call_at(self, when: int, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1000, callback)

    def in_background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """`work` runs on another thread, and `done` back on this one."""
        future = asyncio.get_running_loop().run_in_executor(None, work)
        future.add_done_callback(lambda _: None if future.cancelled() else done(future.result()))
