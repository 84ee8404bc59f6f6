"""Plays an arena's tables in turn over real sockets, with one process for each bot throughout."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial

from sixmax_server.arena.hand_log import HandLog
from sixmax_server.arena.scoreboard import Score, Scoreboard
from sixmax_server.bot_seats import BotOrder, StartBot, keep_seated
from sixmax_server.decks import seeded_decks
from sixmax_server.door import new_token
from sixmax_server.lobby import Lobby
from sixmax_server.network import listen
from sixmax_server.room import Room
from sixmax_shared.errors import IllegalError, RefusedError, SixmaxError
from sixmax_shared.events import Entry, TableOpened
from sixmax_shared.table_rules import TableRules
from sixmax_shared.view import Seat

SEATING_SECONDS = 120


class Series:
    """The results are on `board` as they come, so they outlast a cancelled `play`."""

    def __init__(self, board: Scoreboard, log: HandLog | None = None) -> None:
        self.finished = asyncio.Event()
        self._board = board
        self._log = log
        self._plan = board.plan
        self._lobby = Lobby()
        self._tokens = [new_token() for _ in board.scores]
        self._began: float | None = None

    @property
    def started(self) -> bool:
        return self._began is not None

    async def play(self, start_bot: StartBot) -> None:
        async with listen(self._lobby) as address:
            tasks = [asyncio.create_task(self._play_tables())]
            if self._log:
                tasks.append(asyncio.create_task(self._log.watch()))
            for bot, score in enumerate(self._board.scores):
                seed = self._plan.bot_seed(bot)
                order = BotOrder(score.bot, address, self._tokens[bot], seed, stay=True)
                keeper = keep_seated(self, order, start_bot, partial(_count_error, score))
                tasks.append(asyncio.create_task(keeper))
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    task.result()
                if self._log and self._log.failure:
                    raise self._log.failure
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
                self._board.close_unit()

    async def _play_tables(self) -> None:
        # Nothing is awaited between tables, so a bot that comes back finds the next one open.
        for number, rules in enumerate(self._plan.tables()):
            room = self._open_room(number, rules)
            table = self._lobby.add(room)
            try:
                await _played(room)
            finally:
                self._lobby.remove(table)
                room.observers.clear()
        self.finished.set()

    def _open_room(self, number: int, rules: TableRules) -> Room:
        decks = seeded_decks(self._plan.deck_seed(number))
        room = Room(TableOpened(rules, "instant", seeded=True), decks)
        seating = self._plan.seating(number)
        for bot in seating:
            room.reserve(f"Bot {bot + 1}", self._plan.specs[bot], self._tokens[bot])
        self._board.open_table(seating)
        room.observers.append(self._observe)
        if self._log:
            self._log.open_table(seating)
            room.observers.append(self._log.observe)
        room.on_refusal = self._count_refusal
        return room

    def _observe(self, entries: Sequence[Entry]) -> None:
        if self._began is None:
            self._began = time.perf_counter()
        self._board.observe(entries)
        self._board.seconds = time.perf_counter() - self._began

    def _count_refusal(self, seat: Seat, refusal: RefusedError) -> None:
        # An action that comes too late is already counted, as a timeout.
        self._board.at_seat(seat.number).illegal += isinstance(refusal, IllegalError)


def _count_error(score: Score) -> None:
    score.errors += 1


async def _played(room: Room) -> None:
    try:
        async with asyncio.timeout(SEATING_SECONDS):
            await room.finished.wait()
    except TimeoutError:
        if not room.started:
            raise SixmaxError(f"a bot did not take its seat in {SEATING_SECONDS} seconds") from None
        await room.finished.wait()
