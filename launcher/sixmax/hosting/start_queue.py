"""The order in which a server's bots are started."""

import asyncio
import os
import time

from sixmax_server.lobby.room import Room
from sixmax_server.tournament.director import Director

_LOADING_SECONDS = 3  # A bot that takes longer to connect holds up no other.
_POLL_SECONDS = 0.01


class StartQueue:
    """One table's bots all start at once. A large field's would starve each other and the window,
    so only one for each core is loading at a time, and those that a person waits for go first."""

    def __init__(self, room: Room) -> None:
        self._room, self._added = room, asyncio.Event()
        self._waiting: list[int] = []
        self._loading: dict[int, float] = {}  # By player: when it was started.

    def put(self, player: int) -> None:
        self._waiting.append(player)
        self._added.set()

    async def get(self) -> int:
        """The player to start now."""
        while not self._waiting:
            self._added.clear()
            await self._added.wait()
        if isinstance(director := self._room.table, Director):
            while self._count_loading() >= (os.cpu_count() or 1):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
            self._waiting.sort(key=lambda player: _urgency(director, player), reverse=True)
            self._loading[self._waiting[0]] = time.monotonic()
        return self._waiting.pop(0)

    def _count_loading(self) -> int:
        since, room = time.monotonic() - _LOADING_SECONDS, self._room
        self._loading = {
            p: t for p, t in self._loading.items() if t > since and not room.is_here(p)
        }
        return len(self._loading)


def _urgency(director: Director, player: int) -> tuple[bool, bool]:
    """Whether it is at a table with a person, and whether it is its turn."""
    seat = director.field.players.get(player)
    if not (seat and seat.table):
        return False, False
    turn = director.tables[seat.table].view.turn
    with_person = any(person.table == seat.table for person in director.field.people_in)
    return with_person, turn is not None and turn.seat == seat.number
