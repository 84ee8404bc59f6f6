"""One table of `sixmax serve`: opens, saves and logs each of its games."""

import contextlib
from collections.abc import Callable, Sequence

from sixmax.hosting.served_games import ServerJournal
from sixmax.hosting.table_runner import TableRunner
from sixmax.reports.server_log import TableLog, log, table_title
from sixmax_server.decks import fresh_decks
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import StoreError
from sixmax_shared.files.folders import make_private_folder
from sixmax_shared.rules.events import Entry, TableOpened


class ServedTable:
    """Goes on with the game saved under `label`, or else starts `opening`.

    Each later game is saved with `setup`, if `stores_setup`.
    """

    def __init__(
        self,
        lobby: Lobby,
        journal: ServerJournal | None,
        saver: Saver | None,
        label: str,
        opening: TableOpened,
        setup: Setup,
        stores_setup: bool,
    ) -> None:
        self.on_idle: Callable[[], None] = lambda: None
        self._journal, self._saver = journal, saver
        self._opening, self._setup, self._stores_setup = opening, setup, stores_setup
        room = self._open(opening, label)
        # A game that had ended is opened only for its rematch, and gives way to the one asked for.
        self._ended = room if room.view.finished else None
        self.runner = TableRunner(lobby, room, setup.bots, setup.level, self._open_next)
        self.runner.on_idle = self._on_idle
        self._start_log(room)

    def close(self) -> None:
        self._log.stop()
        if self._journal and self.runner.room.finished.is_set():
            self._journal.file.forget(self.runner.room.label)

    def _open(self, opening: TableOpened, label: str) -> Room:
        if checkpoints := self._journal.checkpoints(label) if self._journal else None:
            with contextlib.suppress(OSError):
                make_private_folder(checkpoints)
        return Room(opening, fresh_decks(), saver=self._saver, label=label, checkpoints=checkpoints)

    def _open_next(self, opening: TableOpened) -> Room:
        last, journal = self.runner.room, self._journal
        room = self._open(opening, last.label.removesuffix(last.view.game_id) + opening.game_id)
        self._start_log(room)
        if journal is None:
            return room
        if self._stores_setup:
            journal.file.save_setups({room.label: self._setup})
        last_label = last.label

        def forget_last(saved: Sequence[Entry]) -> None:
            if saved and saved[0].n == 1:
                with contextlib.suppress(StoreError):  # The next start forgets it.
                    journal.file.forget(last_label)

        room.observers.append(forget_last)
        return room

    def _start_log(self, room: Room) -> None:
        self._log = TableLog(self.runner.number, room)
        room.observers.append(self._log)

    def _on_idle(self) -> None:
        if self.runner.room is not self._ended:
            self.on_idle()
            return
        if self._journal:
            with contextlib.suppress(StoreError):
                self._journal.file.forget(self._ended.label)
        title = table_title(self.runner.number, self._opening.rules)
        log(f"{title}: Nobody asked for a rematch, so a new game is open.")
        self.runner.replace(self._open_next(self._opening), self._setup.bots)
