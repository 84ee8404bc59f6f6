"""The table's playing time, as a client estimates it between messages."""

from sixmax_shared.rules.table_rules import NO_CLOCK_MS
from sixmax_shared.runtime.running_time import own_running_time
from sixmax_shared.view.table_view import Seat, TableView


class PlayingClock:
    """`now` is the client's monotonic time in seconds. Results are in milliseconds.

    A `local` table's time stops whenever this program is suspended.
    """

    def __init__(self, view: TableView, local: bool = False) -> None:
        self._view = view
        self._running = own_running_time() if local else None
        self._last_time = 0
        self._last_set_at = 0.0
        self._stopped = False

    def set(self, playing_time: int, now: float) -> None:
        self._last_time, self._stopped = playing_time, False
        self._last_set_at = self._without_suspensions(now)

    def stop(self, now: float) -> None:
        """Until it is next set."""
        self._last_time, self._stopped = self.read(now), True

    def read(self, now: float) -> int:
        running = self._view.running and not self._stopped
        passed = max(0.0, self._without_suspensions(now) - self._last_set_at)
        return self._last_time + (round(1000 * passed) if running else 0)

    @property
    def counts_down(self) -> bool:
        """Whether the time left to decide is shown. Where people have no clock, nobody's is."""
        return self._view.rules.person_clock_ms < NO_CLOCK_MS

    def rebuy_left(self, seat: Seat, now: float) -> int:
        return (seat.rebuy_by or 0) - self.read(now)

    def turn_left(self, now: float) -> tuple[int, int]:
        """What is left of the action clock and of the time bank: all of it, with the clock off."""
        turn = self._view.turn
        if turn is None:
            return 0, 0
        if not self.counts_down:
            return turn.clock_ms, turn.bank_ms
        left = turn.clock_ms - (self.read(now) - self._view.turn_at)
        return max(0, left), max(0, turn.bank_ms + min(0, left))

    def break_left(self, now: float) -> int:
        field = self._view.field
        return max(0, ((field and field.break_until) or 0) - self.read(now))

    def level_left(self, now: float) -> int | None:
        """None where levels are not counted in time."""
        source = self._view.field or self._view.hand
        ends_at = source.level.ends_at if source and source.level else self._view.rules.level_ms
        if ends_at is None:
            return None
        # It ticks with the action clock, so that a waiting table is drawn once a second.
        into_second = (self.read(now) - self._view.turn_at) % 1000 if self._view.turn else 0
        return max(0, ends_at - self.read(now) + into_second)

    def until_tick(self, now: float) -> float:
        """The seconds until a clock shows something new."""
        since = self._view.turn_at if self._view.turn else 0
        return (1005 - (self.read(now) - since) % 1000) / 1000 if self._view.running else 1.0

    def _without_suspensions(self, now: float) -> float:
        return now - self._running.skipped if self._running else now
