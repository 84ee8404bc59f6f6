"""A server's own bots: seats them at a table, and keeps a process in each of their seats."""

import asyncio
import contextlib
from collections.abc import Sequence

from sixmax.hosting.start_queue import StartQueue
from sixmax.processes.bot_forks import BotForks, can_fork
from sixmax.processes.bot_starter import start_bot
from sixmax.processes.memory import bots_that_fit, free_megabytes
from sixmax.processes.open_files import allow_many_files
from sixmax_bots.roster.lineup import bot_for_empty_seat
from sixmax_bots.roster.names import names_for
from sixmax_bots.roster.specs import style_of
from sixmax_server.lobby.bot_seats import BotOrder, Process, keep_seated
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_server.table.seating import names_in_use
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.rules.events import Eliminated, Entry, Kicked

_LEAVING_SECONDS = 5  # A bot that is out is told so and exits, unless it is stuck.


class _GoneError(Exception):
    pass


class BotSupervisor:
    """A resumed room keeps the bots that it had, and `specs` are not used.

    The seats that the host asks to have filled go to bots of the `level`.
    """

    def __init__(self, room: Room, specs: Sequence[str] = (), level: str = "normal") -> None:
        self._room, self._level = room, level
        self._to_start, self._forks = StartQueue(room), BotForks(room.view.rules.game)
        self._own: dict[int, tuple[str, str]] = {}  # By player: the spec and the token.
        self._bot_tasks: dict[int, asyncio.Task[None]] = {}  # By player.
        room.seat_own_bot = self._add_for_host
        room.observers.append(self._stop_leavers)
        self._free_mb = None  # Taken before any bot starts, since they grow as they play.
        if room.view.field:
            self._free_mb = free_megabytes()
            allow_many_files()
        for seat in room.view.entrants:
            done = seat.out or seat.leaving or (room.view.restaged and not seat.live)
            if seat.bot and not (done or seat.player in room.credentials.guests):
                token = room.credentials.issue(Member(seat.player, seat.name, seat.bot))
                self._queue(seat.player, room.credentials.specs.get(seat.player, seat.bot), token)
        self._add(() if room.resumed else specs)

    async def run(self, address: str) -> None:
        """Returns once the game has been played out."""
        game_over = asyncio.create_task(self._room.wait_until_over())
        next_bot = asyncio.create_task(self._to_start.get())
        try:
            while not game_over.done():
                watched = [game_over, next_bot, *self._bot_tasks.values()]
                await asyncio.wait(watched, return_when=asyncio.FIRST_COMPLETED)
                for player, task in list(self._bot_tasks.items()):
                    if task.done() and not self._bot_tasks.pop(player).cancelled():
                        task.result()
                if next_bot.done():
                    player = next_bot.result()
                    self._bot_tasks[player] = asyncio.create_task(self._play(player, address))
                    next_bot = asyncio.create_task(self._to_start.get())
        finally:
            await cancel_all([game_over, next_bot, *self._bot_tasks.values()])
            await self._forks.close()

    async def _play(self, player: int, address: str) -> None:
        room, (spec, token) = self._room, self._own[player]
        checkpoint = str(room.checkpoints / f"bot-{player}") if room.checkpoints else None
        order = BotOrder(spec, address, token, None, room.view.name_of(player) or spec, checkpoint)
        forks = bool(room.view.field) and can_fork(spec)

        async def start(order: BotOrder) -> Process:
            nonlocal forks
            if self._is_gone(player):
                raise _GoneError
            # One that has died starts afresh, in case what it was forked from is at fault.
            forked, forks = await self._forks.start(order) if forks else None, False
            return forked or await start_bot(order)

        with contextlib.suppress(_GoneError):
            await keep_seated(room, order, start)

    def _is_gone(self, player: int) -> bool:
        """For good: a bot that can re-enter does so in the step in which it goes out."""
        if (field := self._room.view.field) is None:
            return False
        seat = field.players.get(player)
        return seat is None or seat.out or seat.leaving

    def _add_for_host(self, style: str | None) -> None:
        view = self._room.view
        spec = bot_for_empty_seat(style, self._level, names_in_use(view).values(), bool(view.field))
        if self._free_mb is not None:
            wanted = [each for p, (each, _) in self._own.items() if not self._is_gone(p)] + [spec]
            if bots_that_fit(wanted, view.rules.game, self._free_mb) < len(wanted):
                advice = "" if view.started else ": start with those who are in"
                problem = f"The server has no memory for another bot{advice}."
                raise RefusedError(Code.NOT_ALLOWED, problem)
        self._add([spec])

    def _add(self, specs: Sequence[str]) -> None:
        view = self._room.view
        for spec, name in zip(specs, names_for(specs, names_in_use(view).values()), strict=True):
            token = self._room.reserve(name, style_of(spec), spec)
            self._queue(view.players, spec, token)

    def _queue(self, player: int, spec: str, token: str) -> None:
        self._own[player] = spec, token
        self._to_start.put(player)

    def _stop_leavers(self, entries: Sequence[Entry]) -> None:
        for event in (entry.event for entry in entries):
            if isinstance(event, Kicked | Eliminated) and event.player in self._bot_tasks:
                task = self._bot_tasks[event.player]
                if isinstance(event, Kicked):
                    task.cancel()
                elif self._is_gone(event.player):
                    task.get_loop().call_later(_LEAVING_SECONDS, task.cancel)


async def cancel_all(tasks: Sequence[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
