"""Plays tables in turn over real sockets, with one process for each bot throughout."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from sixmax_server.arena.plan import name_of
from sixmax_server.arena.scorer import Scorer
from sixmax_server.clock import StoppableClock
from sixmax_server.lobby.bot_seats import BotOrder
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.tournament.director import Director
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol.messages import Fault, answer_to
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import MAX_SEATS
from sixmax_shared.view.table_view import TableView

SEATING_SECONDS = 90
MAX_EXITS = 3
"""After so many with no decision between them, the seat checks or folds until its sitting ends."""
PING_SECONDS = 2.0
"""After a timeout. A process that does not answer is stuck in compiled code, and is replaced."""
_RECOVERY_SECONDS = 0.05
_STARTS_AT_ONCE = max(MAX_SEATS, os.cpu_count() or 1)
"""A large field's bots take turns to load, or they would all run out of time for it together."""


class Process(Protocol):
    def send(self, order: BotOrder) -> None:
        """Tells the bot which table to join."""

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
        self.starts = asyncio.Semaphore(_STARTS_AT_ONCE)
        self.plays_again = True
        """If not, a bot's process ends as soon as it is out of a tournament of many tables."""
        self._first: Room | None = None

    @property
    def has_dealt(self) -> bool:
        return self._first is not None and self._first.view.started

    async def process_of(self, bot: int) -> Process:
        if bot not in self.processes:
            self.processes[bot] = await self._spawn(self.bots[bot][0])
        return self.processes[bot]

    async def play(self, scorer: Scorer) -> None:
        """Cancel to stop: the scorer keeps the hands that have ended."""
        planned = scorer.planned
        room = Room(planned.opening, planned.decks, self.clock)
        self._first = self._first or room
        room.observers.append(scorer.observe)
        seats = [_Seat(self, room, scorer, seat) for seat in range(len(planned.bots))]
        room.observers.append(_DecisionTimer(seats))
        room.on_fault = lambda seat, fault: scorer.fault(seat.player - 1, fault)

        def follow_presence() -> None:
            for each in seats:
                each.follow_presence()

        room.on_change = follow_presence
        table = self.lobby.add(room)
        tasks = [asyncio.create_task(room.wait_until_over())]
        tasks += [asyncio.create_task(each.keep_filled()) for each in seats]
        tasks += [asyncio.create_task(each.ping_after_timeouts()) for each in seats]
        try:
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            self.lobby.remove(table)
            await asyncio.gather(*tasks, return_exceptions=True)


class _Seat:
    """Keeps one seat playing, whatever becomes of its process."""

    def __init__(self, arena: SocketArena, room: Room, scorer: Scorer, seat: int) -> None:
        self._arena, self._room, self._scorer, self._seat = arena, room, scorer, seat
        self._bot, self.tally = scorer.planned.bots[seat], scorer.seats[seat]
        spec, style = arena.bots[self._bot]
        self._member = Member(seat + 1, name_of(self._bot), style)
        token = room.reserve(self._member.name, style)
        seed = scorer.planned.seeds[seat]
        self._order = BotOrder(spec, arena.address, token, seed, keeps_notes=scorer.keeps_notes)
        self._exits, self._timed_out_hand, self._timed_out = 0, 0, asyncio.Event()
        self._killed = self._starting = False
        self.hand = 0  # The number of the last that it was dealt.
        self._unasked_turn = 0  # The last that was checked or folded for the bot.

    @property
    def _table(self) -> TableView:
        """Where it sits. Without a seat in a tournament, this is a view of no table."""
        game = self._room.table
        if isinstance(game, Director) and (at := game.field.players[self._member.player].table):
            return game.tables[at].view
        return game.view

    @property
    def _is_out(self) -> bool:
        """Of a tournament of many tables, which its bot then leaves."""
        field = self._room.view.field
        return field is not None and field.players[self._member.player].out

    @property
    def _needs_bot(self) -> bool:
        return not (self._room.view.finished or self._is_out or self._forfeits)

    @property
    def _forfeits(self) -> bool:
        return self._scorer.forfeits(self._seat)

    async def keep_filled(self) -> None:
        if self._forfeits:
            self._forfeit()
        while self._exits < MAX_EXITS and self._needs_bot:
            status = await self._run_process()
            self._arena.processes.pop(self._bot, None)
            if self._needs_bot:
                self._on_exit(status)
        if self._needs_bot:
            advice = "It checks or folds until its next sitting."
            self._report_exit(0, "deaths", f"Its process ended {MAX_EXITS} times running. {advice}")
            self._forfeit()
        await self._room.finished.wait()
        self._room.detach(self._member, self)
        await asyncio.Future()

    async def _run_process(self) -> int:
        """Returns its status, if it ends."""
        await self._arena.starts.acquire()
        self._starting, timer = True, None
        try:
            process = await self._arena.process_of(self._bot)
            process.send(self._order)
            timer = asyncio.get_running_loop().call_later(SEATING_SECONDS, self._check_seated)
            return await process.wait()
        finally:
            self._end_start()
            if timer:
                timer.cancel()

    def _end_start(self) -> None:
        if self._starting:
            self._starting = False
            self._arena.starts.release()

    def follow_presence(self) -> None:
        """A bot that is out has sent all its faults and notes by the time that it leaves."""
        if self._room.is_here(self._member.player):
            self._end_start()
        elif self._is_out and not self._arena.plays_again:
            self._end_process()

    async def ping_after_timeouts(self) -> None:
        """The clock is stopped while the process recovers, so a hang costs no later turn."""
        while await self._timed_out.wait():
            self._timed_out.clear()
            if (process := self._arena.processes.get(self._bot)) is None:
                continue
            with self._arena.clock.stopped():
                await asyncio.sleep(_RECOVERY_SECONDS)
                try:
                    # Not `wait_for`, which in Python 3.11 can swallow a cancellation.
                    async with asyncio.timeout(PING_SECONDS):
                        await process.ping()
                except TimeoutError:
                    is_program = self._member.bot == "Program"
                    why = "slow to recover" if is_program else "stuck in compiled code"
                    self._kill(f"It was {why}, so its process was started again.")
                    await process.wait()

    def acted(self, acted: ev.Acted | ev.Discarded, turn: int, seconds: float) -> None:
        if turn == self._unasked_turn:
            self.tally.unasked += 1
            return
        self.tally.count_decision(seconds, acted.timed_out)
        if self._forfeits:
            asyncio.get_running_loop().call_soon(self._forfeit)
        elif acted.timed_out:
            self._timed_out_hand = self.hand
            self._timed_out.set()
            self._check_seated()
        else:
            self._exits = 0

    def on_entries(self, _entries: Sequence[ev.Entry]) -> None:
        """The seat is the room's viewer itself, once its bot has forfeited the sitting."""
        asyncio.get_running_loop().call_soon(self._check_or_fold)

    def on_stall(self, reason: str | None) -> None:
        """The arena saves nothing."""

    def disconnect(self, code: str, reason: str) -> None:
        """Nobody else has the token."""

    def _end_process(self) -> None:
        if process := self._arena.processes.pop(self._bot, None):
            process.kill()

    def _forfeit(self) -> None:
        self._end_process()
        if not self._room.view.finished:
            self._room.attach(self._member, self)
            self.on_entries(())

    def _on_exit(self, status: int) -> None:
        self._exits += 1
        if not self._killed:
            self._report_exit(1, f"status {status}", f"Its process ended with status {status}.")
            self._check_or_fold()
        self._killed = False
        if not self._is_out:
            self._room.wait_for(self._member.player)

    def _report_exit(self, count: int, cause: str, text: str) -> None:
        self._scorer.fault(self._seat, Fault("exit", count, self.hand, cause, text))
        if self._scorer.keeps_notes:
            call = "restart" if count else "retire"
            note = Fault("exit", 0, self.hand, call, event=self._room.view.n, note=text)
            self._scorer.fault(self._seat, note)

    def _check_or_fold(self) -> None:
        table, player = self._table, self._member.player
        if (turn := table.turn) and table.seats[turn.seat].player == player:
            before, self._unasked_turn = self._unasked_turn, turn.turn
            try:
                self._room.ask(player, answer_to(turn.turn, turn.default))
            except RefusedError:
                self._unasked_turn = before

    def _check_seated(self) -> None:
        if not (self._room.is_here(self._member.player) or self._is_out):
            self._kill("It was not at the table, so its process was started again.")

    def _kill(self, why: str) -> None:
        if process := self._arena.processes.pop(self._bot, None):
            self._scorer.fault(self._seat, Fault("timeout", 0, self._timed_out_hand, why, why))
            self._killed = True
            process.kill()


class _DecisionTimer:
    def __init__(self, seats: Sequence[_Seat]) -> None:
        self._seats, self._paused_at = seats, 0.0
        # By table, which is 0 if there is only one.
        self._players: dict[int, dict[int, int]] = {}  # By seat.
        self._asked: dict[int, tuple[int, float]] = {}  # The turn, and when.

    def __call__(self, entries: Sequence[ev.Entry]) -> None:
        now = time.perf_counter()
        for entry in entries:
            if entry.to:  # A copy, for a player who has been moved.
                continue
            if type(event := entry.event) is ev.TurnStarted:
                self._asked[entry.table] = event.turn, now
            elif type(event) is ev.Acted or type(event) is ev.Discarded:
                (turn, asked_at), players = self._asked[entry.table], self._players[entry.table]
                self._seats[players[event.seat] - 1].acted(event, turn, now - asked_at)
            elif type(event) is ev.HandStarted:
                self._players[entry.table] = {each.seat: each.player for each in event.players}
                for each in event.players:
                    self._seats[each.player - 1].hand = event.hand
            elif type(event) is ev.PauseChanged:
                self._leave_out_pause(event.paused, now)

    def _leave_out_pause(self, paused: bool, now: float) -> None:
        """While one bot's process starts again, the others' answers wait."""
        if paused:
            self._paused_at = now
        else:
            wait = now - self._paused_at
            self._asked = {table: (turn, at + wait) for table, (turn, at) in self._asked.items()}
