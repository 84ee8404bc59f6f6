"""A server's tables, and who may come in."""

import hmac
import unicodedata
from itertools import count
from typing import NamedTuple

from sixmax_server.clock import Clock
from sixmax_server.lobby import limits
from sixmax_server.lobby.admission import seats_for
from sixmax_server.lobby.credentials import Member, key_of
from sixmax_server.lobby.room import Room
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol.messages import VERSION, Join, TableInfo, Tables, Welcome
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.table_rules import TableRules


class Admission(NamedTuple):
    room: Room
    member: Member
    welcome: Welcome


class Lobby:
    """A token is enough by itself. Anyone else needs the password, if there is one."""

    def __init__(self, password: str | None = None, clock: Clock | None = None) -> None:
        self.rooms: dict[int, Room] = {}
        self.addresses: tuple[str, ...] = ()
        """Where others can join."""
        self.clock = clock or Clock()
        self._password = password
        self._numbers = count(1)
        self._joins = limits.RateLimiter(limits.JOINS)
        self._wrong_passwords = limits.RateLimiter(limits.WRONG_PASSWORDS)

    def add(self, room: Room) -> int:
        """Returns the table's id."""
        self.rooms[number := next(self._numbers)] = room
        return number

    def remove(self, number: int) -> None:
        self.rooms.pop(number).close()

    def listing(self) -> Tables:
        shown = (item for item in self.rooms.items() if item[1].view.hosted)
        tables = tuple(_describe(*item) for item in shown if not item[1].view.finished)
        return Tables(tables, locked=bool(self._password))

    def admit(self, join: Join, address: str) -> Admission:
        self._count_join(address)
        if join.table is not None and join.table not in self.rooms:
            raise RefusedError(Code.NO_SUCH_TABLE, self._no_such_table(join.table))
        rooms = self.rooms if join.table is None else {join.table: self.rooms[join.table]}
        if join.token is None:
            self._check_password(join.password, address)
            number, known = _best_table(rooms, join), None
        else:
            number, known = _holder(rooms, join.token)
        room = rooms[number]
        _check_game(room.view.rules, join)
        if known and known.player in room.credentials.in_last_game and _cannot_follow(join):
            raise RefusedError(Code.BAD_TOKEN, "That game is no longer on this server.")
        return self.admit_to(number, join, known, address)

    def admit_to(self, number: int, join: Join, known: Member | None, address: str) -> Admission:
        """For someone who may come in."""
        room = self.rooms[number]
        member, token = room.admit(join, known, address)
        room.credentials.in_last_game.discard(member.player)
        seat = room.view.entrant(member.player)
        place = seat.number if seat and (seat.table or not room.view.field) else None
        game, latest = room.view.game_id, len(room.journal)
        rewound = join.game_id not in (None, game) or (
            join.since_at is not None and not room.has_event(join.since, join.since_at)
        )
        welcome = Welcome(
            VERSION, number, member.player, place, token, latest, self.addresses, rewound, game
        )
        return Admission(room, member, welcome)

    def _count_join(self, address: str) -> None:
        if limits.is_local(address):
            return
        if self._joins.is_spent(address, now := self.clock.now()):
            raise RefusedError(Code.TOO_FAST, "Too many tries to join: wait a minute.")
        self._joins.charge(address, now)

    def _check_password(self, given: str | None, address: str) -> None:
        if not self._password:
            return
        if not given:
            raise RefusedError(Code.BAD_PASSWORD, "This server needs a password: ask the host.")
        if self._wrong_passwords.is_spent(address, now := self.clock.now()):
            raise RefusedError(Code.TOO_FAST, "Too many wrong passwords: wait a minute.")
        if not hmac.compare_digest(_digest(given), _digest(self._password)):
            self._wrong_passwords.charge(address, now)
            raise RefusedError(Code.BAD_PASSWORD, "That is not the password: ask the host.")

    def _no_such_table(self, number: int) -> str:
        if len(self.rooms) > 1:
            return f"There is no table {number}: choose one up to {max(self.rooms)}."
        return f"There is no table {number}: leave the table out."


def _digest(password: str) -> bytes:
    """Normalised, since keyboards compose accents in different ways."""
    return key_of(unicodedata.normalize("NFC", password))


def _holder(rooms: dict[int, Room], token: str) -> tuple[int, Member]:
    key = key_of(token)
    for number, room in rooms.items():
        if member := room.credentials.holder(key):
            return number, member
    raise RefusedError(Code.BAD_TOKEN, "That token belongs to no seat on this server.")


def _cannot_follow(join: Join) -> bool:
    """Whether the client would take a rematch's events for more of the game that it has."""
    return join.since > 0 and join.game_id is None


def _can_read(rules: TableRules, join: Join) -> bool:
    return rules.game in join.games and (join.many_tables or not rules.entrants)


def _check_game(rules: TableRules, join: Join) -> None:
    """Nobody is sent events that they cannot read, even to watch."""
    if _can_read(rules, join):
        return
    who, remedy = ("bot", "send one that does") if join.bot else ("client", "update it")
    if rules.game in join.games:
        cause = f"This is a tournament of many tables, which this {who} cannot follow: update it"
    else:
        cause = f"This table plays {GAMES[rules.game].title}, and this {who} does not: {remedy}"
    raise RefusedError(Code.WRONG_GAME, f"{cause}, or choose another table.")


def _best_table(rooms: dict[int, Room], join: Join) -> int:
    if not rooms:
        raise RefusedError(Code.NO_SUCH_TABLE, "The server has no table open.")

    def suitability(number: int) -> tuple[bool, ...]:
        view, credentials = rooms[number].view, rooms[number].credentials
        has_place = view.started if join.watch else seats_for(view, credentials, join.bot) > 0
        has_absentee = not (has_place or join.watch or join.bot) and bool(rooms[number].absentees())
        return not view.finished, _can_read(view.rules, join), has_place, has_absentee

    return max(rooms, key=suitability)


def _describe(number: int, room: Room) -> TableInfo:
    view, rules = room.view, room.view.rules
    free = seats_for(view, room.credentials, None)
    given_up = 0 if free else len(room.absentees())
    blinds = view.field.blinds if view.field else view.hand.blinds if view.hand else None
    taken, free = len(view.entrants) - given_up, min(free + given_up, rules.seats)
    return TableInfo(
        table=number,
        host=view.name_of(view.host),
        game=rules.game,
        format=rules.format,
        blinds=blinds or rules.blinds[0],
        seats=rules.seats,
        taken=min(taken, rules.seats - free),
        free=free,
        started=view.started,
        entrants=rules.entrants,
        entered=taken if rules.entrants else 0,
    )
