"""A table's clock that can stand still, so that a wait for a process costs no seat its turn."""

import contextlib
from collections.abc import Iterator

from sixmax_server.clock import Clock


class StoppableClock(Clock):
    """An alarm may ring early while it stands. A room then just sets another."""

    def __init__(self) -> None:
        super().__init__()
        self._stops = self._stood_at = self._lost = 0

    def now(self) -> int:
        return self._stood_at if self._stops else super().now() - self._lost

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        self._stood_at, self._stops = self.now(), self._stops + 1
        try:
            yield
        finally:
            self._stops, self._lost = self._stops - 1, super().now() - self._stood_at
