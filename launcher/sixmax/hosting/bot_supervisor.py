"""A server's own bots: seats them at a table, and keeps a process in each of their seats."""

import asyncio
from collections.abc import Sequence

from sixmax.processes.bot_starter import start_bot
from sixmax_bots.roster.lineup import bot_for_empty_seat
from sixmax_bots.roster.names import names_for
from sixmax_bots.roster.specs import style_of
from sixmax_server.lobby.bot_seats import BotOrder, keep_seated
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_server.table.seating import names_in_use
from sixmax_shared.rules.events import Entry, Kicked


class BotSupervisor:
    """A resumed room keeps the bots that it had, and `specs` are not used.

    The seats that the host asks to have filled go to bots of the `level`.
    """

    def __init__(self, room: Room, specs: Sequence[str] = (), level: str = "normal") -> None:
        self._room, self._level = room, level
        self._to_start: asyncio.Queue[tuple[int, str, str]] = asyncio.Queue()
        self._bot_tasks: dict[int, asyncio.Task[None]] = {}  # By player.
        room.seat_own_bot = self._add_for_host
        room.observers.append(self._stop_kicked)
        for seat in room.view.entrants:
            done = seat.out or seat.leaving or (room.view.restaged and not seat.live)
            if seat.bot and not (done or seat.player in room.credentials.guests):
                token = room.credentials.issue(Member(seat.player, seat.name, seat.bot))
                spec = room.credentials.specs.get(seat.player, seat.bot)
                self._to_start.put_nowait((seat.player, spec, token))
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
                    player, spec, token = next_bot.result()
                    name, folder = self._room.view.name_of(player) or spec, self._room.checkpoints
                    checkpoint = str(folder / f"bot-{player}") if folder else None
                    order = BotOrder(spec, address, token, None, name, checkpoint)
                    seated = keep_seated(self._room, order, start_bot)
                    self._bot_tasks[player] = asyncio.create_task(seated)
                    next_bot = asyncio.create_task(self._to_start.get())
        finally:
            await cancel_all([game_over, next_bot, *self._bot_tasks.values()])

    def _add_for_host(self, style: str | None) -> None:
        names = names_in_use(self._room.view).values()
        many_tables = bool(self._room.view.rules.entrants)
        self._add([bot_for_empty_seat(style, self._level, names, many_tables)])

    def _add(self, specs: Sequence[str]) -> None:
        view = self._room.view
        for spec, name in zip(specs, names_for(specs, names_in_use(view).values()), strict=True):
            token = self._room.reserve(name, style_of(spec), spec)
            self._to_start.put_nowait((view.players, spec, token))

    def _stop_kicked(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if isinstance(entry.event, Kicked) and entry.event.player in self._bot_tasks:
                self._bot_tasks[entry.event.player].cancel()


async def cancel_all(tasks: Sequence[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
