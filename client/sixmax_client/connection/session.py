"""The connection to a seat, on a thread of its own. It also keeps the player's history."""

import asyncio
import contextlib
import copy
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sixmax_client.connection.target import LocalTable, TableTarget
from sixmax_shared.errors import ConnectionFailedError, SixmaxError
from sixmax_shared.learning.results import GameResult, GameStakes
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.seals import SealCheck
from sixmax_shared.rules.events import Entry, Said, TableOpened
from sixmax_shared.view.checkpoints import Checkpoint, CheckpointFile
from sixmax_shared.view.morale import Morale
from sixmax_shared.view.table_view import Seat, TableView

if TYPE_CHECKING:
    from sixmax_shared.protocol.client import SeatConnection

_CLOSE_SECONDS = 1.5
_CHAT_LINES = 100
_CHECKPOINT_LAG = 3  # The hands after a checkpoint are read again, to fill the log and "Last hand".


class PlayerCheckpoint(Checkpoint):
    morale: Morale
    chat: list[Said]
    met: dict[int, Seat]  # For the history: everyone whom the player has sat with.


class SessionWarning(NamedTuple):
    """Something is wrong that need not stop the game."""

    text: str


class Alarm(NamedTuple):
    """A card was not the one that the server had sealed."""

    text: str


class NewGame(NamedTuple):
    """All that follows is about the rematch, from its Welcome on."""


class Disconnected(NamedTuple):
    """After the end of a game: there is no rematch, or unless `final`, none until a Welcome."""

    reason: str
    final: bool = False


Delivery = (
    PlayerCheckpoint
    | msg.Welcome
    | msg.Events
    | msg.Refusal
    | msg.Stalled
    | msg.RematchAsked
    | NewGame
    | Disconnected
    | SessionWarning
    | Alarm
    | GameStakes
    | GameResult
    | SixmaxError
)
"""A checkpoint is the first thing delivered, if there is one. An error is the last.

A game's stakes and its result come just before the events that bring them."""
Sendable = msg.Request | msg.Rematch


class Session:
    """`deliver` is called on the session's thread. A lost connection is made again.

    With `rematch`, it stays at a hosted table after the end of a game, and follows a rematch.
    """

    def __init__(
        self, target: TableTarget, deliver: Callable[[Delivery], None], rematch: bool = True
    ) -> None:
        self._target, self._deliver, self._rematch = target, deliver, rematch
        self._closed = self._reported_lost = False
        self._game_id = ""  # As the last Welcome gave it. A server that gives none has no rematch.
        self._view = TableView()
        self._start_game(None)
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._outbox: asyncio.Queue[Sendable] = asyncio.Queue()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, request: Sendable) -> None:
        with contextlib.suppress(RuntimeError):  # The connection has already ended.
            self._loop.call_soon_threadsafe(lambda: self._outbox.put_nowait(request))

    def close(self) -> None:
        """A guest's seat in a waiting room is given up. Any other is kept."""
        if self._closed:
            return
        self._closed = True
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)
        if not isinstance(self._target, LocalTable):
            self._thread.join(_CLOSE_SECONDS)

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._task)
        except asyncio.CancelledError:
            pass
        except SixmaxError as error:
            if not self._closed:
                self._deliver(Disconnected(str(error), True) if self._view.finished else error)
        finally:
            self._runner.close()

    async def _stay_connected(self) -> None:
        # The sockets and the database are loaded off the drawing thread.
        from sixmax_client.connection.local_connection import LocalConnector
        from sixmax_shared.protocol.guest import GuestConnector

        target, view = self._target, self._view
        if isinstance(target, LocalTable) and target.warnings:
            self._warn(" ".join(target.warnings))
        self._open_history()
        load = self._load_checkpoint
        connector = (
            LocalConnector(target, view, load, self._rematch)
            if isinstance(target, LocalTable)
            else GuestConnector(target, view, load, self._rematch)
        )
        with contextlib.ExitStack() as stack:
            stack.callback(lambda: self._history_writer.close())  # Each game has its own.
            stack.callback(connector.close)
            while not self._done:
                try:
                    async with connector.connect() as link:
                        await self._exchange(link)
                except ConnectionFailedError as error:
                    await connector.wait_to_retry(error)
                    if view.player and not self._closed and not self._reported_lost:
                        self._reported_lost = True
                        stalled = msg.Stalled(f"{error} Trying to get back to the table…")
                        self._deliver(Disconnected(str(error)) if view.finished else stalled)

    @property
    def _done(self) -> bool:
        return self._view.finished and not (self._rematch and self._view.hosted and self._game_id)

    def _start_game(self, checkpoint: Path | None) -> None:
        self._view.restore(TableView())
        self._seals, self._morale = SealCheck(), Morale()
        self._chat: deque[Said] = deque(maxlen=_CHAT_LINES)
        self._checkpoints = CheckpointFile(PlayerCheckpoint, checkpoint, _CHECKPOINT_LAG)

    def _open_history(self) -> None:
        from sixmax_client.connection.history_writer import HistoryWriter
        from sixmax_client.connection.rating_writer import RatingWriter

        self._history_writer = HistoryWriter(self._on_finished, self._warn)
        setup = self._target.next_setup if isinstance(self._target, LocalTable) else None
        self._rating_writer = RatingWriter(setup, self._deliver, self._warn) if setup else None

    def _on_finished(self, recorded: bool) -> None:
        if isinstance(self._target, LocalTable):
            self._target.on_finished(recorded)

    def _welcome(self, welcome: msg.Welcome) -> None:
        if self._game_id not in ("", welcome.game_id):
            self._history_writer.close()
            self._open_history()
            self._start_game(self._checkpoints.path)
            self._deliver(NewGame())
        self._view.player, self._game_id = welcome.player, welcome.game_id
        self._deliver(welcome)

    def _on_opening(self, opening: TableOpened) -> list[SessionWarning]:
        if not isinstance(self._target, LocalTable):
            unsealed = SessionWarning("This table does not seal its deck: no card can be checked.")
            return [] if opening.sealed else [unsealed]
        if self._target.for_rematch:
            self._target = self._target.for_rematch(opening.game_id)
            self._checkpoints.path = self._target.checkpoint
        return []

    def _warn(self, text: str) -> None:
        self._deliver(SessionWarning(text))

    def _load_checkpoint(self, path: Path) -> PlayerCheckpoint | None:
        self._checkpoints.path = path
        saved = self._checkpoints.load()
        return saved if saved and self._history_writer.has_recorded(saved.view) else None

    def _restore(self, saved: PlayerCheckpoint) -> None:
        self._view.restore(saved.view)
        self._seals, self._morale = SealCheck(saved.view.sealed), copy.deepcopy(saved.morale)
        self._chat += saved.chat
        self._history_writer.restore(saved.view, saved.met)
        self._deliver(saved)

    async def _exchange(self, link: "SeatConnection") -> None:
        if isinstance(link.checkpoint, PlayerCheckpoint):
            self._restore(link.checkpoint)
        self._outbox = asyncio.Queue()  # Requests made on the last connection are stale.
        self._reported_lost = False

        async def write() -> None:
            while True:
                await link.send(await self._outbox.get())

        self._welcome(link.welcome)
        writer = asyncio.create_task(write())
        try:
            while not self._done:
                if isinstance(message := await link.receive(), msg.Welcome):
                    self._welcome(message)
                    continue
                problems = self._apply(message.entries) if isinstance(message, msg.Events) else []
                for delivery in (message, *problems):
                    self._deliver(delivery)
        except asyncio.CancelledError:
            while not self._outbox.empty():
                await link.send(self._outbox.get_nowait())
            if self._view.n and not (self._view.started or isinstance(self._target, LocalTable)):
                await link.send(msg.Leave())
            raise
        finally:
            writer.cancel()

    def _apply(self, entries: tuple[Entry, ...]) -> list[Alarm | SessionWarning]:
        problems: list[Alarm | SessionWarning] = []
        view, recorded = self._view, 0
        for count, entry in enumerate(entries, 1):
            if alarm := self._seals.alarm(event := entry.event):
                problems.append(Alarm(alarm))
                self._checkpoints.discard()  # Coming back must raise the alarm again.
            try:
                view.apply(entry)
                self._morale.apply(event)
            except (LookupError, ValueError, ArithmeticError):
                alarms = " ".join(each.text for each in problems if isinstance(each, Alarm))
                raise SixmaxError(alarms or "The server sent an event that cannot be.") from None
            if isinstance(event, Said):
                self._chat.append(event)
            if isinstance(event, TableOpened):
                problems += self._on_opening(event)
            if self._checkpoints.is_due(event, view):
                self._history_writer.add(view, entries[recorded:count])
                recorded = count
                if met := self._history_writer.met:
                    self._checkpoints.save(PlayerCheckpoint(view, self._morale, [*self._chat], met))
        if self._history_writer.add(view, entries[recorded:]) and self._rating_writer:
            self._rating_writer.add(view, entries)
        return problems
