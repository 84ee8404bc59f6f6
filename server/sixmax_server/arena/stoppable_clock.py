"""A table's clock that can be stopped, so that a wait for a process costs no seat its turn."""

import contextlib
from collections.abc import Iterator

from sixmax_server.clock import Clock


class StoppableClock(Clock):
    """While it is stopped a timer may fire early. The room then just sets another."""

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
