"""Plays tables in turn over real sockets, with one process for each bot throughout."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from sixmax_server.arena.plan import Sitting, name_of
from sixmax_server.arena.scorer import Scorer
from sixmax_server.bot_seats import BotOrder
from sixmax_server.door import Member
from sixmax_server.lobby import Lobby
from sixmax_server.room import Room
from sixmax_shared import events as ev
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol.messages import Act, Fault

SEATING_SECONDS = 90
MOST_DEATHS = 3
"""With no decision between them. The seat then checks or folds to the end of the table."""
MOST_SILENCES = 3
"""Timeouts in a row of which a bot's process says nothing: it is stuck, and is started again."""


class Process(Protocol):
    def send(self, order: BotOrder) -> None:
        """To sit at a table."""

    async def wait(self) -> int: ...

    def kill(self) -> None: ...


class Hall:
    def __init__(
        self,
        lobby: Lobby,
        address: str,
        bots: Sequence[tuple[str, str]],
        spawn: Callable[[str], Awaitable[Process]],
    ) -> None:
        """`bots` has each one's spec and style."""
        self.lobby, self.address, self.bots, self._spawn = lobby, address, bots, spawn
        self.processes: dict[int, Process] = {}
        self._first: Room | None = None

    @property
    def has_dealt(self) -> bool:
        return self._first is not None and self._first.started

    async def process_of(self, bot: int) -> Process:
        if bot not in self.processes:
            self.processes[bot] = await self._spawn(self.bots[bot][0])
        return self.processes[bot]

    async def play(self, sitting: Sitting, scorer: Scorer) -> None:
        """Cancel to stop: the scorer keeps the hands that have ended."""
        scorer.open_table(sitting)
        room = Room(sitting.opening, sitting.decks)
        self._first = self._first or room
        chairs = [_Chair(self, room, scorer, sitting, seat) for seat in range(len(sitting.bots))]
        room.observers += [scorer.observe, _Timekeeper(chairs)]
        room.on_fault = lambda seat, fault: chairs[seat.number].fault(fault)
        table = self.lobby.add(room)
        tasks = [asyncio.create_task(room.played_out())]
        tasks += [asyncio.create_task(chair.keep_filled()) for chair in chairs]
        try:
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            self.lobby.remove(table)
            await asyncio.gather(*tasks, return_exceptions=True)


class _Chair:
    """Keeps one seat playing, whatever becomes of its process."""

    def __init__(self, hall: Hall, room: Room, scorer: Scorer, sitting: Sitting, seat: int) -> None:
        self._hall, self._room, self._scorer, self._seat = hall, room, scorer, seat
        self._bot, self.tally = sitting.bots[seat], scorer.seats[seat]
        spec, style = hall.bots[self._bot]
        self._member = Member(seat + 1, name_of(self._bot), style)
        token = room.reserve(self._member.name, style)
        self._order = BotOrder(spec, hall.address, token, sitting.seeds[seat])
        self._deaths = self._silences = 0
        self._killed = self._standing_in = False

    async def keep_filled(self) -> None:
        while self._deaths < MOST_DEATHS:
            process = await self._hall.process_of(self._bot)
            process.send(self._order)
            patience = asyncio.get_running_loop().call_later(SEATING_SECONDS, self._check_seated)
            try:
                status = await process.wait()
            finally:
                patience.cancel()
            del self._hall.processes[self._bot]
            if self._room.view.finished:
                break
            self._mourn(status)
        else:
            self._room.attach(self._member, self)
            self.notice(())
        await asyncio.Future()

    def fault(self, fault: Fault) -> None:
        self._silences = 0
        self._scorer.fault(self._seat, fault)

    def acted(self, acted: ev.Acted, seconds: float) -> None:
        tally = self.tally
        tally.decisions, tally.timeouts = tally.decisions + 1, tally.timeouts + acted.timed_out
        tally.seconds, tally.slowest = tally.seconds + seconds, max(tally.slowest, seconds)
        if acted.timed_out:
            self._silences += 1
            if self._silences > MOST_SILENCES:
                self._kill()
        elif not self._standing_in:
            self._deaths = self._silences = 0

    def notice(self, _entries: Sequence[ev.Entry]) -> None:
        """As a viewer, in place of a bot that cannot be kept alive."""
        asyncio.get_running_loop().call_soon(self._stand_in)

    def stall(self, reason: str | None) -> None:
        """The arena saves nothing."""

    def dismiss(self, code: str, reason: str) -> None:
        """Nobody else has the token."""

    def _mourn(self, status: int) -> None:
        self._deaths, self._silences = self._deaths + 1, 0
        if not self._killed:
            hand, text = self._room.view.hand, f"Its process ended with status {status}."
            self.fault(Fault("exit", 1, hand.hand if hand else 0, f"status {status}", text))
        self._killed = False
        self._stand_in()
        self._room.wait_for(self._member.player)

    def _stand_in(self) -> None:
        if (turn := self._room.view.turn) and turn.seat == self._seat:
            self._standing_in = True
            with contextlib.suppress(RefusedError):
                self._room.ask(self._member.player, Act(turn.turn, turn.legal.default.move))
            self._standing_in = False

    def _check_seated(self) -> None:
        if not self._room.is_here(self._member.player):
            self._kill()

    def _kill(self) -> None:
        if process := self._hall.processes.get(self._bot):
            self._killed = True
            process.kill()


class _Timekeeper:
    def __init__(self, chairs: Sequence[_Chair]) -> None:
        self._chairs, self._asked_at = chairs, 0.0

    def __call__(self, entries: Sequence[ev.Entry]) -> None:
        now = time.perf_counter()
        for entry in entries:
            if type(event := entry.event) is ev.TurnStarted:
                self._asked_at = now
            elif type(event) is ev.Acted:
                self._chairs[event.seat].acted(event, now - self._asked_at)
