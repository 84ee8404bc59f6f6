"""Seats a bot at a table over the same protocol as a person."""

import asyncio
import contextlib
import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import TypeVar, get_args

from msgspec.structs import replace

from sixmax_bots.api.driver import BotDriver
from sixmax_bots.roster.specs import style_of
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import GAME_OVER, ConnectionFailedError, RefusedError
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.protocol.client import (
    SeatConnection,
    ServerConnection,
    list_tables,
    open_connection,
)
from sixmax_shared.protocol.messages import VERSION, Events, Fault, Join, answer_to
from sixmax_shared.protocol.seals import SealCheck
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES
from sixmax_shared.runtime.watchdog import AsyncWatchdog
from sixmax_shared.view.checkpoints import Checkpoint, CheckpointFile
from sixmax_shared.view.table_view import TableView

T = TypeVar("T")
_NOT_FOR_BOTS = frozenset({ev.RevealChanged, ev.ClockChanged, *get_args(ev.Practice)})
"""A bot plays the same whether or not its rival is practising."""
_NOT_PLAY = ev.SIDE_EVENTS | {ev.Hidden, ev.HandStarted}
_POLL_SECONDS = 1


class BotCheckpoint(Checkpoint):
    state: bytes


class SeatedBot:
    """A bot and its view of one game, which outlast a connection.

    Its faults go to `on_fault`, or without that to the server.
    """

    def __init__(
        self,
        create: Callable[[int, Callable[[Fault], None]], BotDriver],
        seed: int | None = None,
        on_fault: Callable[[Fault], None] | None = None,
    ) -> None:
        self.view = TableView()
        self._faults: list[Fault] = []
        seed = secrets.randbits(64) if seed is None else seed
        self.driver = create(seed, on_fault or self._queue_fault)
        self._watchdog = AsyncWatchdog(self.driver.give_up_if_late)
        self._seals = SealCheck()
        self._hand: list[ev.Entry] = []
        self._checkpoints = CheckpointFile(BotCheckpoint)

    def checkpoint_at(self, path: Path) -> BotCheckpoint | None:
        """A user's bot has no checkpoint: it is sent every event again."""
        if not self.driver.guarded:
            self._checkpoints.path = path
        return self._checkpoints.load()

    async def prepare(self) -> None:
        await self._call(self.driver.prepare)

    async def play(self, connection: SeatConnection) -> TableView:
        """Until the game is finished, or the bot has lost its seat."""
        view, driver, answered = self.view, self.driver, None
        if isinstance(saved := connection.checkpoint, BotCheckpoint):
            view.restore(saved.view)
            driver.load_state(saved.state)
            self._seals = SealCheck(view.sealed)
        view.player = connection.welcome.player
        while not view.finished:
            # After a refusal or a stall the table has moved on, and its events will say how.
            if not isinstance(message := await connection.receive(), Events):
                continue
            if view.sealed or not view.n or self._checkpoints.path:
                unobserved = await self._apply_with_checks(message.entries)
            else:
                self._apply(unobserved := message.entries)
            if driver.observes:
                await self._observe(unobserved)
            turn, action = None if message.more else view.my_turn, None
            if turn and turn.turn != answered:
                answered, cards = turn.turn, face_up(view.seats[turn.seat].cards)
                decide = partial(driver.decide, self._hand, cards, view.total_pot, view.rules)
                action = await self._watchdog.call(decide) if driver.guarded else decide()
            while self._faults:
                await connection.send(self._faults.pop(0))
            if turn and action:
                await connection.send(answer_to(turn.turn, action))
            if not message.more and self._has_no_seat():
                break
        return view

    def _has_no_seat(self) -> bool:
        """In a tournament of many tables, a bot that is out does not stay to the end."""
        view = self.view
        me = view.entrant(view.player) if view.field else None
        return view.player in view.watchers or (me is not None and me.out)

    def close(self) -> None:
        self._watchdog.close()

    def _apply(self, entries: Sequence[ev.Entry]) -> None:
        self.view.apply_all(entries)
        for entry in entries:
            if type(entry.event) not in _NOT_PLAY:
                self._hand.append(entry)
            elif type(entry.event) is ev.HandStarted:
                self._hand = [entry]

    async def _apply_with_checks(self, entries: tuple[ev.Entry, ...]) -> tuple[ev.Entry, ...]:
        """Checks the seals and saves checkpoints. Returns the entries still to be observed."""
        view, observed = self.view, 0
        for count, entry in enumerate(entries, 1):
            if (view.sealed or not view.n) and (alarm := self._seals.alarm(entry.event)):
                print(f"sixmax: {alarm}", file=sys.stderr, flush=True)
            self._apply([entry])
            if self._checkpoints.is_due(entry.event, view):
                await self._observe(entries[observed:count])
                observed = count
                self._checkpoints.save(BotCheckpoint(view, self.driver.save_state()))
        return entries[observed:]

    async def _observe(self, entries: tuple[ev.Entry, ...]) -> None:
        if self.driver.observes:
            observed = [entry for entry in entries if type(entry.event) not in _NOT_FOR_BOTS]
            await self._call(partial(self.driver.observe, observed))

    async def _call(self, function: Callable[[], T]) -> T | None:
        """A user's bot runs off the event loop, which must answer pings. None if it hung."""
        return await self._watchdog.call(function) if self.driver.guarded else function()

    def _queue_fault(self, fault: Fault) -> None:
        """Repeats are counted together, so that they stay within the limit on messages."""
        for at, earlier in enumerate(() if fault.text or fault.note else self._faults):
            if earlier.kind == fault.kind:
                self._faults[at] = replace(earlier, count=earlier.count + fault.count)
                return
        self._faults.append(fault)


async def run_bot(
    factory: BotFactory,
    address: str,
    token: str,
    seed: int | None = None,
    on_fault: Callable[[Fault], None] | None = None,
    checkpoint: Path | None = None,
    connect: Callable[[str], AbstractAsyncContextManager[ServerConnection]] = open_connection,
) -> TableView:
    """Play a reserved seat. The caller has checked that the bot plays this game."""
    join = Join(VERSION, token=token, hold=True, games=tuple(GAMES), many_tables=True)
    with contextlib.closing(SeatedBot(factory.create, seed, on_fault)) as seated:
        await seated.prepare()
        saved = seated.checkpoint_at(checkpoint) if checkpoint else None
        async with connect(address) as socket:
            return await seated.play(await socket.resume(join, saved))


async def join_as_bot(spec: str, remote_table: RemoteTable, wait: bool = False) -> TableView:
    """Take an open seat, and go back to it after any break. With `wait`, wait for the server."""
    from sixmax_shared.protocol.guest import GuestConnector

    with contextlib.ExitStack() as stack:
        factory = stack.enter_context(contextlib.closing(BotFactory(spec)))
        seated = SeatedBot(factory.create, None, FaultPrinter(remote_table.name))
        stack.callback(seated.close)
        await seated.prepare()
        remote_table = replace(remote_table, bot=style_of(spec), games=seated.driver.games)
        guest = GuestConnector(remote_table, seated.view, seated.checkpoint_at)
        stack.callback(guest.close)
        while True:
            try:
                async with guest.connect(wait and not seated.view.player) as connection:
                    return await seated.play(connection)
            except ConnectionFailedError as error:
                await guest.wait_to_retry(error)
            except RefusedError as refusal:
                if refusal.reason != GAME_OVER:
                    raise
                await _wait_for_next_game(remote_table)


async def _wait_for_next_game(remote_table: RemoteTable) -> None:
    """A bot plays one game, so one that is started again finds people deciding on a rematch."""
    print("That game is over. Waiting for the next...", file=sys.stderr, flush=True)
    with contextlib.suppress(ConnectionFailedError):  # The next try to join reports it.
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            listing = await list_tables(remote_table.address, remote_table.cert)
            if any(remote_table.table in (None, each.table) for each in listing.tables):
                return
