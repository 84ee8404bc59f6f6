"""Turns changes in who is connected to a hosted table into inputs for it."""

from collections.abc import Collection

from sixmax_server.table.inputs import Ask, Input, Note, Watch
from sixmax_shared.protocol.messages import Leave
from sixmax_shared.rules.events import HostChanged, PresenceChanged, StatusChanged, WatcherLeft
from sixmax_shared.view.table_view import Seat, TableView

ABSENCE_MS = 60_000
"""After this, one who is cut off loses the host's controls, or a seat that a newcomer needs."""
WAITING_ROOM_MS = 15 * 60_000
"""How long a person who is cut off keeps a seat before the start. Phones lock themselves."""


class PresenceTracker:
    """`owner` is the player who started the server, and is always its host.

    Without an owner, the host is the seated person who joined first. Another stands in while
    the host is gone.
    """

    def __init__(self, view: TableView, guests: Collection[int]) -> None:
        self.owner: int | None = None
        self.deadline: int | None = None
        """When to ask for `next_input` again, even if nothing has changed."""
        self.absent_since: dict[int, int] = {}  # By player.
        self._view, self._guests = view, guests
        self._absent_host: int | None = None

    def next_input(self, present: dict[int, str], now: int) -> Input | None:
        """None once the table is up to date. `present` has the names of those connected."""
        view = self._view
        # The server's own bots are restarted at once, so they never count as absent.
        seats = [s for s in view.entrants if s.bot is None or s.player in self._guests]
        absent = (seat.player for seat in seats if seat.player not in present)
        self.absent_since = {player: self.absent_since.get(player, now) for player in absent}
        waits = (ABSENCE_MS,) if view.started else (ABSENCE_MS, WAITING_ROOM_MS)
        ends = (since + wait for since in self.absent_since.values() for wait in waits)
        self.deadline = min((end for end in ends if end > now), default=None)
        if (host := self.owner or self._host_among(seats, present, now)) != view.host:
            return Note(HostChanged(host))
        for seat in seats:
            here = seat.player in present
            if here != seat.connected and (view.started or seat.player != self.owner):
                if view.field:
                    return Note(StatusChanged(seat.player, here, seat.away, seat.leaving))
                return Note(PresenceChanged(seat.number, here))
            kept_ms = ABSENCE_MS if seat.bot else WAITING_ROOM_MS
            if self._can_lose(seat) and self._absent_ms(seat.player, now) >= kept_ms:
                return Ask(seat.player, Leave())
        for player, name in view.watchers.items():
            if player not in present:
                return Note(WatcherLeft(player, name))
        for player, name in present.items():
            if view.name_of(player) is None:
                return Watch(name, player)
        return None

    def absentees(self, now: int) -> list[Seat]:
        """The people whose seats a newcomer may have, the longest gone first."""
        people = (s for s in self._view.entrants if s.bot is None and self._can_lose(s))
        gone = (seat for seat in people if self._absent_ms(seat.player, now) >= ABSENCE_MS)
        return sorted(gone, key=lambda seat: self.absent_since[seat.player])

    def _can_lose(self, seat: Seat) -> bool:
        return not self._view.started and seat.player != self.owner

    def _absent_ms(self, player: int, now: int) -> int:
        return now - self.absent_since.get(player, now)

    def _host_among(self, seats: list[Seat], present: Collection[int], now: int) -> int | None:
        view = self._view
        people = [seat.player for seat in seats if seat.bot is None and not seat.leaving]
        if not people and view.rules.format == "cash" and view.host in view.accounts:
            # The last to stand up may still end the game. Nobody gains the controls by watching.
            return view.host if view.host in present else None
        here = [player for player in people if player not in self.absent_since]
        if self._absent_host in here:
            back, self._absent_host = self._absent_host, None
            return back
        if self._absent_host not in people:
            self._absent_host = None
        if view.host in people:
            if not (here and self._absent_ms(view.host, now) >= ABSENCE_MS):
                return view.host
            self._absent_host = self._absent_host or view.host
        return min(here, default=None)
