"""A server's tables, and who may sit where."""

from itertools import count
from typing import NamedTuple

from sixmax_server.room import Room
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.protocol.messages import VERSION, Join, Welcome
from sixmax_shared.view import Seat


class Admission(NamedTuple):
    room: Room
    seat: Seat
    welcome: Welcome


class Lobby:
    def __init__(self) -> None:
        self.rooms: dict[int, Room] = {}
        self._numbers = count(1)

    def add(self, room: Room) -> int:
        """Returns the table's id."""
        self.rooms[number := next(self._numbers)] = room
        return number

    def remove(self, number: int) -> None:
        self.rooms.pop(number).close()

    def admit(self, join: Join) -> Admission:
        if join.table is not None and join.table not in self.rooms:
            known = ", ".join(map(str, self.rooms)) or "none"
            raise RefusedError(
                Code.NO_SUCH_TABLE, f"There is no table {join.table}. The tables are: {known}."
            )
        rooms = self.rooms if join.table is None else {join.table: self.rooms[join.table]}
        token = join.token
        if token is None:
            if not rooms:
                raise RefusedError(Code.NO_SUCH_TABLE, "The server has no table open.")
            best = max(rooms.values(), key=lambda room: room.has_open_seat(join.bot))
            token = best.take_open_seat(join.name, join.bot)
        for number, room in rooms.items():
            if seat := room.seat_of(token):
                welcome = Welcome(
                    VERSION, number, seat.player, seat.number, token, len(room.journal)
                )
                return Admission(room, seat, welcome)
        raise RefusedError(Code.BAD_TOKEN, "That token belongs to no seat on this server.")
