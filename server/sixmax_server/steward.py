"""Keeps a hosted table's events true to who is connected."""

from collections.abc import Collection

from sixmax_server.table.inputs import Ask, Input, Note, Watch
from sixmax_shared.events import HostChanged, PresenceChanged, WatcherLeft
from sixmax_shared.protocol.messages import Leave, SitOut
from sixmax_shared.view import Seat, TableView

PATIENCE_MS = 60_000
"""How long someone who is cut off keeps a seat in the waiting room, or the host's controls."""


class Steward:
    """`owner` is the player who started the server, and is its host come what may.

    Without one, the host is the first person to sit down, and after them the next.
    """

    def __init__(self, view: TableView, guests: Collection[int]) -> None:
        self.owner: int | None = None
        self.deadline: int | None = None
        """When there may next be a chore, even if nothing happens."""
        self._view, self._guests = view, guests
        self._missed_since: dict[int, int] = {}  # By player.

    def chore(self, present: dict[int, str], now: int) -> Input | None:
        """The next thing to tell the table. `present` has the names of those connected."""
        view = self._view
        # The server's own bots are started again at once, so they are never missed.
        seats = [s for s in view.seats.values() if s.bot is None or s.player in self._guests]
        absent = (seat.player for seat in seats if seat.player not in present)
        self._missed_since = {player: self._missed_since.get(player, now) for player in absent}
        ends = (since + PATIENCE_MS for since in self._missed_since.values())
        self.deadline = min((end for end in ends if end > now), default=None)
        if (host := self.owner or self._host_among(seats, now)) != view.host:
            return Note(HostChanged(host))
        for seat in seats:
            here = seat.player in present
            if seat.bot and here and not seat.connected and seat.away and not seat.leaving:
                return Ask(seat.player, SitOut(False))  # A bot cannot click to come back.
            if here != seat.connected and (view.started or seat.player != self.owner):
                return Note(PresenceChanged(seat.number, here))
            if not view.started and seat.player != self.owner and self._given_up(seat, now):
                return Ask(seat.player, Leave())
        for player, name in view.watchers.items():
            if player not in present:
                return Note(WatcherLeft(player, name))
        for player, name in present.items():
            if view.name_of(player) is None:
                return Watch(name, player)
        return None

    def _given_up(self, seat: Seat, now: int) -> bool:
        return now - self._missed_since.get(seat.player, now) >= PATIENCE_MS

    def _host_among(self, seats: list[Seat], now: int) -> int | None:
        people = [seat for seat in seats if seat.bot is None and not seat.leaving]
        host = next((seat for seat in people if seat.player == self._view.host), None)
        here = [seat.player for seat in people if seat.player not in self._missed_since]
        if host and not (here and self._given_up(host, now)):
            return host.player
        return min(here, default=None)
