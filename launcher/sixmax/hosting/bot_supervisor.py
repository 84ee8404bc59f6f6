"""A server's own bots: seats them at a table, and keeps a process in each of their seats."""

import asyncio
from collections.abc import Sequence

from sixmax.hosting.lineup import stand_ins
from sixmax.processes.bot_starter import start_bot
from sixmax_bots.roster.names import names_for
from sixmax_bots.roster.specs import STYLES, style_of
from sixmax_server.lobby.bot_seats import BotOrder, keep_seated
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_server.table.seating import names_in_use
from sixmax_shared.errors import Code, RefusedError
from sixmax_shared.rules.events import Entry, Kicked


class BotSupervisor:
    """A resumed room keeps the bots that it had, and `specs` are not used.

    The seats that the host asks to have filled go to bots of the `level`.
    """

    def __init__(self, room: Room, specs: Sequence[str] = (), level: str = "normal") -> None:
        self._room, self._level = room, level
        self._hired: asyncio.Queue[tuple[int, str, str]] = asyncio.Queue()
        self._keepers: dict[int, asyncio.Task[None]] = {}  # By player.
        room.hire = self._hire_for_host
        room.observers.append(self._follow)
        for seat in room.view.seats.values():
            done = seat.out or seat.leaving or (room.view.restaged and not seat.live)
            if seat.bot and not (done or seat.player in room.credentials.guests):
                token = room.credentials.issue(Member(seat.player, seat.name, seat.bot))
                self._hired.put_nowait(
                    (seat.player, room.credentials.specs.get(seat.player, seat.bot), token)
                )
        self._hire(() if room.resumed else specs)

    async def run(self, address: str) -> None:
        """Returns once the game has been played out."""
        ending = asyncio.create_task(self._room.played_out())
        hiring = asyncio.create_task(self._hired.get())
        try:
            while not ending.done():
                watched = [ending, hiring, *self._keepers.values()]
                await asyncio.wait(watched, return_when=asyncio.FIRST_COMPLETED)
                for player, keeper in list(self._keepers.items()):
                    if keeper.done() and not self._keepers.pop(player).cancelled():
                        keeper.result()
                if hiring.done():
                    player, spec, token = hiring.result()
                    name, folder = self._room.view.name_of(player) or spec, self._room.checkpoints
                    checkpoint = str(folder / f"bot-{player}") if folder else None
                    order = BotOrder(spec, address, token, None, name, checkpoint)
                    seated = keep_seated(self._room, order, start_bot)
                    self._keepers[player] = asyncio.create_task(seated)
                    hiring = asyncio.create_task(self._hired.get())
        finally:
            await _stop([ending, hiring, *self._keepers.values()])

    def _hire_for_host(self, style: str | None) -> None:
        """The style comes over the network, so it is never taken for a file."""
        if style is None:
            free = stand_ins(self._level, names_in_use(self._room.view).values())
            self._hire(free[:1] or ["average"])
        elif (spec := style.strip().lower()) in STYLES:
            self._hire([spec])
        else:
            raise RefusedError(Code.BAD_NAME, f"Choose a bot from: {', '.join(STYLES)}.")

    def _hire(self, specs: Sequence[str]) -> None:
        view = self._room.view
        for spec, name in zip(specs, names_for(specs, names_in_use(view).values()), strict=True):
            token = self._room.reserve(name, style_of(spec), spec)
            self._hired.put_nowait((view.players, spec, token))

    def _follow(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if isinstance(entry.event, Kicked) and entry.event.player in self._keepers:
                self._keepers[entry.event.player].cancel()


async def run_tables(address: str, supervisors: Sequence[BotSupervisor]) -> None:
    """Returns once every game has been played out."""
    tasks = [asyncio.create_task(supervisor.run(address)) for supervisor in supervisors]
    try:
        await asyncio.gather(*tasks)
    finally:
        await _stop(tasks)


async def _stop(tasks: Sequence[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
