"""The connection to a seat, on a thread of its own. It also keeps the player's history."""

import asyncio
import contextlib
import copy
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sixmax_client.connection.checkpoints import CHAT_LINES, PlayerCheckpoint, checkpoint_file
from sixmax_client.connection.history_writer import HistoryWriter
from sixmax_client.connection.target import LocalTable, TableTarget
from sixmax_shared.errors import ConnectionFailedError, SixmaxError
from sixmax_shared.protocol.messages import Events, Leave, Refusal, Request, Stalled, Welcome
from sixmax_shared.protocol.seals import SealCheck
from sixmax_shared.rules.events import Entry, Said, TableOpened
from sixmax_shared.view.morale import Morale
from sixmax_shared.view.table_view import TableView

if TYPE_CHECKING:
    from sixmax_shared.protocol.client import SeatConnection

_PARTING_SECONDS = 1.5


class SessionWarning(NamedTuple):
    """Something is wrong that need not stop the game."""

    text: str


class Alarm(NamedTuple):
    """A card was not the one that the server had sealed."""

    text: str


Delivery = (
    PlayerCheckpoint | Welcome | Events | Refusal | Stalled | SessionWarning | Alarm | SixmaxError
)
"""A checkpoint is the first thing delivered, if there is one. An error is the last."""


class Session:
    """`deliver` is called on the session's thread. A lost connection is made again."""

    def __init__(self, way: TableTarget, deliver: Callable[[Delivery], None]) -> None:
        self._way, self._deliver = way, deliver
        self._closed = self._told_lost = False
        self._view, self._seals = TableView(), SealCheck()
        self._morale = Morale()
        self._chat: deque[Said] = deque(maxlen=CHAT_LINES)
        self._checkpoints = checkpoint_file()
        over = way.on_finished if isinstance(way, LocalTable) else lambda recorded: None
        self._history_writer = HistoryWriter(over, lambda text: deliver(SessionWarning(text)))
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._outbox: asyncio.Queue[Request] = asyncio.Queue()
        self._task = self._loop.create_task(self._stay_seated())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, request: Request) -> None:
        with contextlib.suppress(RuntimeError):  # The connection has already ended.
            self._loop.call_soon_threadsafe(lambda: self._outbox.put_nowait(request))

    def close(self) -> None:
        """A guest's seat in a waiting room is given up. Any other is kept."""
        if self._closed:
            return
        self._closed = True
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)
        if not isinstance(self._way, LocalTable):
            self._thread.join(_PARTING_SECONDS)

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._task)
        except asyncio.CancelledError:
            pass
        except SixmaxError as error:
            if not self._closed:
                self._deliver(error)
        finally:
            self._history_writer.close()
            self._runner.close()

    async def _stay_seated(self) -> None:
        # The sockets are loaded off the drawing thread.
        from sixmax_client.connection.local_connection import LocalConnector
        from sixmax_shared.protocol.guest import GuestConnector

        way, view = self._way, self._view
        if isinstance(way, LocalTable) and way.warnings:
            self._deliver(SessionWarning(" ".join(way.warnings)))
        at = self._checkpoint_at
        player = (
            LocalConnector(way, view, at)
            if isinstance(way, LocalTable)
            else GuestConnector(way, view, at)
        )
        with contextlib.closing(player):
            while not view.finished:
                try:
                    async with player.attend() as link:
                        await self._follow(link)
                except ConnectionFailedError as error:
                    await player.pause_after(error)
                    if view.player and not self._closed and not self._told_lost:
                        self._told_lost = True
                        self._deliver(Stalled(f"{error} Trying to get back to the table…"))

    def _checkpoint_at(self, path: Path) -> PlayerCheckpoint | None:
        self._checkpoints.path = path
        saved = self._checkpoints.load()
        return saved if saved and self._history_writer.has_recorded(saved.view) else None

    def _restore(self, saved: PlayerCheckpoint) -> None:
        self._view.restore(saved.view)
        self._seals, self._morale = SealCheck(saved.view.sealed), copy.deepcopy(saved.morale)
        self._chat += saved.chat
        self._history_writer.restore(saved.view, saved.met)
        self._deliver(saved)

    async def _follow(self, link: "SeatConnection") -> None:
        if isinstance(link.checkpoint, PlayerCheckpoint):
            self._restore(link.checkpoint)
        self._outbox = asyncio.Queue()  # What was asked of the last connection is stale.
        self._view.player, self._told_lost = link.welcome.player, False

        async def write() -> None:
            while True:
                await link.send(await self._outbox.get())

        self._deliver(link.welcome)
        writer = asyncio.create_task(write())
        try:
            while not self._view.finished:
                message = await link.receive()
                news = self._take(message.entries) if isinstance(message, Events) else []
                for delivery in (message, *news):
                    self._deliver(delivery)
        except asyncio.CancelledError:
            while not self._outbox.empty():
                await link.send(self._outbox.get_nowait())
            if not (self._view.started or isinstance(self._way, LocalTable)):
                await link.send(Leave())
            raise
        finally:
            writer.cancel()

    def _take(self, entries: tuple[Entry, ...]) -> list[Alarm | SessionWarning]:
        news: list[Alarm | SessionWarning] = []
        view, recorded = self._view, 0
        for count, entry in enumerate(entries, 1):
            if alarm := self._seals.alarm(event := entry.event):
                news.append(Alarm(alarm))
                self._checkpoints.discard()  # Coming back must raise the alarm again.
            try:
                view.apply(entry)
                self._morale.apply(event)
            except (LookupError, ValueError, ArithmeticError):
                told = " ".join(each.text for each in news if isinstance(each, Alarm))
                raise SixmaxError(told or "The server sent an event that cannot be.") from None
            if isinstance(event, Said):
                self._chat.append(event)
            if isinstance(event, TableOpened) and not (
                event.sealed or isinstance(self._way, LocalTable)
            ):
                news.append(
                    SessionWarning("This table does not seal its deck: no card can be checked.")
                )
            if self._checkpoints.is_due(event, view):
                self._history_writer.take(view, entries[recorded:count])
                recorded = count
                if met := self._history_writer.met:
                    self._checkpoints.save(PlayerCheckpoint(view, self._morale, [*self._chat], met))
        self._history_writer.take(view, entries[recorded:])
        return news
