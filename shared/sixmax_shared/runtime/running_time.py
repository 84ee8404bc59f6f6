"""Time that passes only while a program runs.

A monotonic clock goes on while a process is stopped by Ctrl-Z, and on Windows while it sleeps.
"""

import threading
import time
from collections.abc import Callable
from functools import cache

HEARTBEAT_SECONDS = 0.25
GRACE_SECONDS = 1.0
"""The most that a silence between heartbeats adds to the running time."""


class RunningTime:
    """In seconds. Any thread may read it, and one sends the heartbeats."""

    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._monotonic = monotonic
        self._last = monotonic(), 0.0  # The last heartbeat, and the seconds skipped before it.

    def heartbeat(self) -> None:
        self._last = self._read()

    def now(self) -> float:
        now, skipped = self._read()
        return now - skipped

    @property
    def skipped(self) -> float:
        """All the time that has been left out."""
        return self._read()[1]

    @property
    def silence(self) -> float:
        """The time since the last heartbeat."""
        return self._monotonic() - self._last[0]

    def _read(self) -> tuple[float, float]:
        last_heartbeat, skipped = self._last
        now = self._monotonic()
        return now, skipped + max(0.0, now - last_heartbeat - GRACE_SECONDS)


def send_heartbeats(heartbeat: Callable[[], None], stop: threading.Event) -> None:
    """From a thread, so that a program that is merely busy still counts as running."""

    def send() -> None:
        while not stop.wait(HEARTBEAT_SECONDS):
            heartbeat()

    threading.Thread(target=send, name="heartbeats", daemon=True).start()


@cache
def own_running_time() -> RunningTime:
    """This process's."""
    running = RunningTime()
    send_heartbeats(running.heartbeat, threading.Event())
    return running
