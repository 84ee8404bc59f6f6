"""The rematch of a hosted game: who asks for it, who is in it, and how long it is waited for."""

import hashlib
from collections.abc import Callable, Iterator
from typing import Protocol, cast

from sixmax_server.clock import Alarm
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.presence import ABSENCE_MS
from sixmax_server.lobby.room import Room, Viewer
from sixmax_server.table.inputs import Input, Note, Sit
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol.messages import REMATCH_OFFER_MS, RematchAsked
from sixmax_shared.rules.events import Hired, HostChanged, TableOpened
from sixmax_shared.view.table_view import Seat, TableView

RELOAD_MS = 20_000
"""How long a server stays up for a player who was just there, and may be reloading a page."""

OpenRoom = Callable[[TableOpened], Room]


class HostedViewer(Viewer, Protocol):
    """What every viewer of a hosted table can do."""

    follows_rematch: bool
    cut_off: bool
    """It went without closing, as a phone does when it locks."""

    def on_rematch_asked(self, asked: RematchAsked) -> None: ...

    def on_rematch(self, room: Room) -> Member | None:
        """Moves to that room, which has yet to attach it. None if it has closed instead."""


def rematch_id(game_id: str) -> str:
    """It follows from the last game's, so that a restarted server can find the rematch."""
    return hashlib.sha256(game_id.encode()).hexdigest()[:16]


class RematchOffer:
    """Follows the game that is at table `number` now, and then puts its rematch there.

    `open_room` makes the new game's room, and `on_start` is given it with its players seated.
    """

    def __init__(
        self, lobby: Lobby, number: int, open_room: OpenRoom, on_start: Callable[[Room], None]
    ) -> None:
        self.lapsed = False
        """The game is over, and nobody is waited for. A rematch can still be asked for."""
        self.on_lapse: Callable[[], None] = lambda: None
        self._lobby, self._number, self._room = lobby, number, lobby.rooms[number]
        self._open_room, self._on_start = open_room, on_start
        self._viewers = cast(dict[int, HostedViewer], self._room.viewers)
        self._asked: list[int] = []
        self._asleep: set[int] = set()  # Cut off since the end.
        self._followers: dict[int, HostedViewer] = {}  # By player.
        self._told = RematchAsked(())
        self._ended_at: int | None = None
        self._alarm: Alarm | None = None
        # When each follower was last connected. A restart has just cut everyone off.
        restarted = self._room.finished.is_set()
        self._seen_at = dict.fromkeys(self._played() if restarted else (), lobby.clock.now())
        self._room.on_rematch, self._room.on_change = self._ask, self._update
        self._update()

    def _played(self) -> set[int]:
        """The people who may ask: all who had a seat, unless the host took it away."""
        view, kicked = self._room.view, self._room.credentials.kicked
        people = {player for player, account in view.accounts.items() if account.bot is None}
        seated = {seat.player for seat in _kept_seats(self._room)}
        return people - (kicked - seated) | ({view.host} if view.host else set())

    def _host_gone(self) -> bool:
        return not self._room.presence.owner and self._room.view.host not in self._followers

    def _ask(self, player: int) -> None:
        if not self._room.finished.is_set():
            raise RefusedError(Code.NOT_ALLOWED, "The game is not over yet.")
        if player not in self._played():
            raise RefusedError(Code.NOT_ALLOWED, "Only those who played can ask for a rematch.")
        if player not in self._followers:
            raise RefusedError(Code.NOT_ALLOWED, "Join with `rematch` to ask for one.")
        if player not in self._asked:
            self._asked.append(player)
        if player == self._room.view.host or self._host_gone():
            self._start()
        else:
            self._update()

    def _update(self) -> None:
        room, now, before = self._room, self._lobby.clock.now(), self._followers
        self._followers = {p: each for p, each in self._viewers.items() if each.follows_rematch}
        self._seen_at |= dict.fromkeys(before | self._followers, now)
        for player in room.viewers.keys() - self._followers.keys():
            self._seen_at.pop(player, None)
        if not room.finished.is_set():
            return
        self._asleep |= {player for player, viewer in before.items() if viewer.cut_off}
        self._asleep -= room.viewers.keys()
        names = tuple(self._name(player) for player in self._asked)
        told, self._told = self._told, RematchAsked(names, self._host_gone())
        for player, viewer in self._followers.items():
            if self._told != (told if before.get(player) is viewer else RematchAsked(())):
                viewer.on_rematch_asked(self._told)
        self._wait(now)

    def _name(self, player: int) -> str:
        view = self._room.view
        return view.name_of(player) or view.accounts[player].name

    def _wait(self, now: int) -> None:
        self._ended_at = now if self._ended_at is None else self._ended_at
        played, until = self._played(), self._ended_at + REMATCH_OFFER_MS
        if not played & (self._followers.keys() | self._asleep):
            reloads = (self._seen_at[each] + RELOAD_MS for each in played & self._seen_at.keys())
            until = min(until, max(reloads, default=now))
        self._stop_waiting()
        if now < until:
            self._alarm = self._lobby.clock.call_at(until, self._update)
        else:
            self.lapsed = True
            self.on_lapse()

    def _stop_waiting(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self.lapsed = None, False

    def _start(self) -> None:
        old, now = self._room, self._lobby.clock.now()
        self._stop_waiting()
        new = self._open_room(_opening(old.view))
        new.presence.owner = old.presence.owner
        new.presence.absent_since = {
            player: max(self._seen_at.get(player, now - ABSENCE_MS), now - ABSENCE_MS)
            for player in old.view.accounts.keys() - self._followers.keys()
        }
        new.seat_for_rematch(list(_carried_over(old)), start=self._all_ready())
        new.credentials.in_last_game = set(new.credentials.guests)
        self._lobby.rooms[self._number] = new
        self._on_start(new)
        moved = [(viewer.on_rematch(new), viewer) for viewer in self._viewers.values()]
        new.attach_all({member: viewer for member, viewer in moved if member})
        old.close()

    def _all_ready(self) -> bool:
        """A guest bot has to join again, and one who left and asked has to take a seat."""
        seats, guests = _kept_seats(self._room), self._room.credentials.guests
        awaited = {seat.player for seat in seats if seat.bot is None or seat.player in guests}
        has_guest_bot = any(seat.bot and seat.player in guests for seat in seats)
        return not has_guest_bot and set(self._asked) <= awaited <= self._followers.keys()


def _kept_seats(room: Room) -> list[Seat]:
    seats = sorted(room.view.entrants, key=lambda seat: seat.player)
    return [s for s in seats if not (s.leaving or s.player in room.left_after_end)]


def _opening(view: TableView) -> TableOpened:
    return TableOpened(
        view.rules,
        view.speed,
        view.seeded,
        rematch_id(view.game_id),
        view.sealed,
        view.hosted,
        view.open_people,
        view.open_bots,
        view.paced,
        rematch=True,
    )


def _carried_over(room: Room) -> Iterator[Input]:
    credentials = room.credentials
    for seat in _kept_seats(room):
        if not (seat.bot and seat.player in credentials.guests):
            if spec := credentials.specs.get(seat.player):
                yield Note(Hired(seat.player, spec))
            yield Sit(seat.name, seat.bot, seat.player, seat=seat.number)
    yield from map(Note, credentials.for_rematch())
    yield Note(HostChanged(room.view.host))
