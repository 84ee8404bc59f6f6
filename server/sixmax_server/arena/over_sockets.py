"""Plays tables in turn over real sockets, with one process for each bot throughout."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from sixmax_server.arena.plan import PlannedTable, name_of
from sixmax_server.arena.scorer import Scorer
from sixmax_server.arena.stoppable_clock import StoppableClock
from sixmax_server.lobby.bot_seats import BotOrder
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol.messages import Fault, answer_to
from sixmax_shared.rules import events as ev

SEATING_SECONDS = 90
MOST_DEATHS = 3
"""With no decision between them. The seat then checks or folds to the end of the table."""
PING_SECONDS = 2.0
"""After a timeout. A process that does not answer is stuck in compiled code, and is replaced."""
_RECOVERY_SECONDS = 0.05


class Process(Protocol):
    def send(self, order: BotOrder) -> None:
        """To sit at a table."""

    async def ping(self) -> None: ...

    async def wait(self) -> int: ...

    def kill(self) -> None: ...


class SocketArena:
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
        self.clock = StoppableClock()
        self._first: Room | None = None

    @property
    def has_dealt(self) -> bool:
        return self._first is not None and self._first.started

    async def process_of(self, bot: int) -> Process:
        if bot not in self.processes:
            self.processes[bot] = await self._spawn(self.bots[bot][0])
        return self.processes[bot]

    async def play(self, scorer: Scorer) -> None:
        """Cancel to stop: the scorer keeps the hands that have ended."""
        planned = scorer.planned
        room = Room(planned.opening, planned.decks, self.clock)
        self._first = self._first or room
        chairs = [_Chair(self, room, scorer, planned, seat) for seat in range(len(planned.bots))]
        room.observers += [scorer.observe, _Timekeeper(chairs)]
        room.on_fault = lambda seat, fault: scorer.fault(seat.number, fault)
        table = self.lobby.add(room)
        tasks = [asyncio.create_task(room.played_out())]
        tasks += [asyncio.create_task(chair.keep_filled()) for chair in chairs]
        tasks += [asyncio.create_task(chair.check_on_timeouts()) for chair in chairs]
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

    def __init__(
        self, hall: SocketArena, room: Room, scorer: Scorer, planned: PlannedTable, seat: int
    ) -> None:
        self._hall, self._room, self._scorer, self._seat = hall, room, scorer, seat
        self._bot, self.tally = planned.bots[seat], scorer.seats[seat]
        spec, style = hall.bots[self._bot]
        self._member = Member(seat + 1, name_of(self._bot), style)
        token = room.reserve(self._member.name, style)
        self._order = BotOrder(spec, hall.address, token, planned.seeds[seat])
        self._deaths, self._late_in, self._timed_out = 0, 0, asyncio.Event()
        self._killed = self._standing_in = False

    @property
    def _hand(self) -> int:
        return self._room.view.hand.hand if self._room.view.hand else 0

    async def keep_filled(self) -> None:
        while self._deaths < MOST_DEATHS and not self._room.view.finished:
            process = await self._hall.process_of(self._bot)
            process.send(self._order)
            patience = asyncio.get_running_loop().call_later(SEATING_SECONDS, self._check_seated)
            try:
                status = await process.wait()
            finally:
                patience.cancel()
            del self._hall.processes[self._bot]
            if not self._room.view.finished:
                self._mourn(status)
        if not self._room.view.finished:
            advice = "It checks or folds until its next sitting."
            self._blame(0, "deaths", f"Its process ended {MOST_DEATHS} times running. {advice}")
            self._room.attach(self._member, self)
            self.notice(())
            await self._room.finished.wait()
        self._room.detach(self._member, self)
        await asyncio.Future()

    async def check_on_timeouts(self) -> None:
        """The clock stands while the process recovers, so a hang costs no later turn."""
        while await self._timed_out.wait():
            self._timed_out.clear()
            if (process := self._hall.processes.get(self._bot)) is None:
                continue
            with self._hall.clock.stopped():
                await asyncio.sleep(_RECOVERY_SECONDS)
                try:
                    # Not `wait_for`, which in Python 3.11 can swallow a cancellation.
                    async with asyncio.timeout(PING_SECONDS):
                        await process.ping()
                except TimeoutError:
                    self._kill("It was stuck in compiled code, so its process was started again.")
                    await process.wait()

    def acted(self, acted: ev.Acted | ev.Discarded, seconds: float) -> None:
        self.tally.count_decision(seconds, acted.timed_out)
        if acted.timed_out:
            self._late_in = self._hand
            self._timed_out.set()
            self._check_seated()
        elif not self._standing_in:
            self._deaths = 0

    def notice(self, _entries: Sequence[ev.Entry]) -> None:
        """As a viewer, in place of a bot that cannot be kept alive."""
        asyncio.get_running_loop().call_soon(self._stand_in)

    def stall(self, reason: str | None) -> None:
        """The arena saves nothing."""

    def dismiss(self, code: str, reason: str) -> None:
        """Nobody else has the token."""

    def _mourn(self, status: int) -> None:
        self._deaths += 1
        if not self._killed:
            self._blame(1, f"status {status}", f"Its process ended with status {status}.")
            self._stand_in()
        self._killed = False
        self._room.wait_for(self._member.player)

    def _blame(self, count: int, cause: str, text: str) -> None:
        self._scorer.fault(self._seat, Fault("exit", count, self._hand, cause, text))

    def _stand_in(self) -> None:
        if (turn := self._room.view.turn) and turn.seat == self._seat:
            self._standing_in = True
            with contextlib.suppress(RefusedError):
                self._room.ask(self._member.player, answer_to(turn.turn, turn.default))
            self._standing_in = False

    def _check_seated(self) -> None:
        if not self._room.is_here(self._member.player):
            self._kill("It was not at the table, so its process was started again.")

    def _kill(self, why: str) -> None:
        if process := self._hall.processes.get(self._bot):
            self._scorer.fault(self._seat, Fault("timeout", 0, self._late_in, why, why))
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
            elif type(event) is ev.Acted or type(event) is ev.Discarded:
                self._chairs[event.seat].acted(event, now - self._asked_at)
