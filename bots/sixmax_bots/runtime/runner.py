"""Seats a bot at a table over the same protocol as a person."""

import contextlib
import secrets
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar, get_args

from msgspec.structs import replace

from sixmax_bots.roster.specs import style_of
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_bots.runtime.handler import Handler
from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import ConnectionFailedError
from sixmax_shared.protocol.client import SeatConnection, open_connection
from sixmax_shared.protocol.messages import VERSION, Events, Fault, Join, answer_to
from sixmax_shared.protocol.remote_table import RemoteTable
from sixmax_shared.protocol.seals import SealCheck
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES
from sixmax_shared.runtime.watchdog import AsyncWatchdog
from sixmax_shared.view.checkpoints import Checkpoint, CheckpointFile
from sixmax_shared.view.table_view import TableView

T = TypeVar("T")
_NOT_FOR_BOTS = frozenset({ev.RevealChanged, *get_args(ev.Practice)})
"""A bot plays the same whether or not its rival is practising."""


class BotCheckpoint(Checkpoint):
    memory: bytes


class SeatedBot:
    """A bot with what it knows of one game, which outlasts a connection.

    Its faults go to `complain`, or without that to the server.
    """

    def __init__(
        self,
        fresh: Callable[[int, Callable[[Fault], None]], Handler],
        seed: int | None = None,
        complain: Callable[[Fault], None] | None = None,
    ) -> None:
        self.view = TableView()
        self._faults: list[Fault] = []
        seed = secrets.randbits(64) if seed is None else seed
        self._handler = fresh(seed, complain or self._note)
        self._watchdog = AsyncWatchdog(self._handler.give_up_if_late)
        self._seals = SealCheck()
        self._hand: list[ev.Entry] = []
        self._checkpoints = CheckpointFile(BotCheckpoint)

    @property
    def games(self) -> tuple[str, ...]:
        return self._handler.games

    def checkpoint_at(self, path: Path) -> BotCheckpoint | None:
        """Someone else's bot keeps none: only every event can give it back its memory."""
        if not self._handler.guarded:
            self._checkpoints.path = path
        return self._checkpoints.load()

    async def prepare(self) -> None:
        await self._call(self._handler.prepare)

    async def play(self, link: SeatConnection) -> TableView:
        """Until the game is finished, or the bot has lost its seat."""
        view, handler, answered = self.view, self._handler, None
        if isinstance(saved := link.checkpoint, BotCheckpoint):
            view.restore(saved.view)
            handler.restore(saved.memory)
            self._seals = SealCheck(view.sealed)
        view.player = link.welcome.player
        while not view.finished:
            # After a refusal or a stall the table has moved on, and its events will say how.
            if not isinstance(message := await link.receive(), Events):
                continue
            await self._follow(message.entries)
            asked, action = None if message.more else view.my_turn, None
            if asked and asked.turn != answered:
                answered, cards = asked.turn, face_up(view.seats[asked.seat].cards)
                decide = partial(handler.decide, self._hand, cards, view.total_pot, view.rules)
                action = await self._call(decide)
            while self._faults:
                await link.send(self._faults.pop(0))
            if asked and action:
                await link.send(answer_to(asked.turn, action))
            if not message.more and view.player in view.watchers:
                break
        return view

    def close(self) -> None:
        self._watchdog.close()

    async def _follow(self, entries: tuple[ev.Entry, ...]) -> None:
        view, heard = self.view, 0
        for count, entry in enumerate(entries, 1):
            if (view.sealed or not view.n) and (alarm := self._seals.alarm(entry.event)):
                print(f"sixmax: {alarm}", file=sys.stderr, flush=True)
            view.apply(entry)
            if type(event := entry.event) is ev.HandStarted:
                self._hand = []
            if type(event) not in ev.ASIDES and type(event) is not ev.Hidden:
                self._hand.append(entry)
            if self._checkpoints.is_due(event, view):
                await self._hear(entries[heard:count])
                heard = count
                self._checkpoints.save(BotCheckpoint(view, self._handler.memory()))
        await self._hear(entries[heard:])

    async def _hear(self, entries: tuple[ev.Entry, ...]) -> None:
        if self._handler.observes:
            heard = [entry for entry in entries if type(entry.event) not in _NOT_FOR_BOTS]
            await self._call(partial(self._handler.hear, heard))

    async def _call(self, work: Callable[[], T]) -> T | None:
        """Someone else's bot is kept off the loop, which must answer pings. None if it hung."""
        return await self._watchdog.call(work) if self._handler.guarded else work()

    def _note(self, fault: Fault) -> None:
        """Repeats are counted together, so that they stay within the limit on messages."""
        for at, earlier in enumerate(self._faults):
            if earlier.kind == fault.kind and not fault.text:
                self._faults[at] = replace(earlier, count=earlier.count + fault.count)
                return
        self._faults.append(fault)


async def run_bot(
    factory: BotFactory,
    address: str,
    token: str,
    seed: int | None = None,
    complain: Callable[[Fault], None] | None = None,
    checkpoint: Path | None = None,
) -> TableView:
    """Play a seat that the server keeps for this bot, having found that it plays the game."""
    join = Join(VERSION, token=token, hold=True, games=tuple(GAMES))
    with contextlib.closing(SeatedBot(factory.fresh, seed, complain)) as sitter:
        await sitter.prepare()
        saved = sitter.checkpoint_at(checkpoint) if checkpoint else None
        async with open_connection(address) as line:
            return await sitter.play(await line.resume(join, saved))


async def join_as_bot(spec: str, remote_table: RemoteTable, wait: bool = False) -> TableView:
    """Take an open seat, and go back to it after any break. With `wait`, wait for the server."""
    from sixmax_shared.protocol.guest import GuestConnector

    with contextlib.ExitStack() as stack:
        factory = stack.enter_context(contextlib.closing(BotFactory(spec)))
        stack.callback(
            (sitter := SeatedBot(factory.fresh, None, FaultPrinter(remote_table.name))).close
        )
        await sitter.prepare()
        remote_table = replace(remote_table, bot=style_of(spec), games=sitter.games)
        stack.callback(
            (guest := GuestConnector(remote_table, sitter.view, sitter.checkpoint_at)).close
        )
        while True:
            try:
                async with guest.attend(wait and not sitter.view.player) as link:
                    return await sitter.play(link)
            except ConnectionFailedError as error:
                await guest.pause_after(error)
