"""Turns changes in who is connected to a hosted table into inputs for it."""

from collections.abc import Collection

from sixmax_server.table.inputs import Ask, Input, Note, Watch
from sixmax_shared.protocol.messages import Leave
from sixmax_shared.rules.events import HostChanged, PresenceChanged, WatcherLeft
from sixmax_shared.view.table_view import Seat, TableView

ABSENCE_MS = 60_000
"""How long someone who is cut off keeps a seat in the waiting room, or the host's controls."""


class PresenceTracker:
    """`owner` is the player who started the server, and is always its host.

    Without an owner, the host is the seated person who joined first.
    """

    def __init__(self, view: TableView, guests: Collection[int]) -> None:
        self.owner: int | None = None
        self.deadline: int | None = None
        """When to ask for `next_input` again, even if nothing has changed."""
        self._view, self._guests = view, guests
        self._absent_since: dict[int, int] = {}  # By player.

    def next_input(self, present: dict[int, str], now: int) -> Input | None:
        """None once the table is up to date. `present` has the names of those connected."""
        view = self._view
        # The server's own bots are restarted at once, so they never count as absent.
        seats = [s for s in view.seats.values() if s.bot is None or s.player in self._guests]
        absent = (seat.player for seat in seats if seat.player not in present)
        self._absent_since = {player: self._absent_since.get(player, now) for player in absent}
        ends = (since + ABSENCE_MS for since in self._absent_since.values())
        self.deadline = min((end for end in ends if end > now), default=None)
        if (host := self.owner or self._host_among(seats, present, now)) != view.host:
            return Note(HostChanged(host))
        for seat in seats:
            here = seat.player in present
            if here != seat.connected and (view.started or seat.player != self.owner):
                return Note(PresenceChanged(seat.number, here))
            if not view.started and seat.player != self.owner and self._timed_out(seat.player, now):
                return Ask(seat.player, Leave())
        for player, name in view.watchers.items():
            if player not in present:
                return Note(WatcherLeft(player, name))
        for player, name in present.items():
            if view.name_of(player) is None:
                return Watch(name, player)
        return None

    def _timed_out(self, player: int, now: int) -> bool:
        return now - self._absent_since.get(player, now) >= ABSENCE_MS

    def _host_among(self, seats: list[Seat], present: Collection[int], now: int) -> int | None:
        view = self._view
        people = [seat.player for seat in seats if seat.bot is None and not seat.leaving]
        if not people and view.rules.format == "cash" and view.host in view.accounts:
            # The last to stand up may still end the game. Nobody gains the controls by watching.
            return view.host if view.host in present else None
        here = [player for player in people if player not in self._absent_since]
        if view.host in people and not (here and self._timed_out(view.host, now)):
            return view.host
        return min(here, default=None)
