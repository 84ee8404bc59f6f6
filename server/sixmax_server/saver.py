"""Gets a table's events onto the disk before anyone is told of them."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_server.clock import Alarm, Clock
from sixmax_server.journal_file import JournalFile
from sixmax_shared.errors import StoreError
from sixmax_shared.events import Entry

RETRY_MS = 1000


class Saver:
    """One write is under way at a time, off the event loop; what comes meanwhile shares the next.

    `on_stall` is told why a write failed, and then None once everything has been written.
    """

    def __init__(
        self,
        file: JournalFile,
        clock: Clock,
        on_saved: Callable[[Sequence[Entry]], None],
        on_stall: Callable[[str | None], None],
    ) -> None:
        self._file, self._clock = file, clock
        self._on_saved, self._on_stall = on_saved, on_stall
        self._waiting: list[Entry] = []
        self._begun = self._busy = self._failed = False
        self._retry: Alarm | None = None

    def begin(self) -> None:
        """Nothing is written before this, so a table that nobody came to leaves no file."""
        self._begun = True
        self.save(())

    def save(self, entries: Sequence[Entry]) -> None:
        self._waiting += entries
        if self._begun and not self._busy:
            self._write()

    def close(self) -> None:
        self._begun = False
        if self._retry:
            self._retry.cancel()

    def _write(self) -> None:
        batch, self._waiting, self._retry = self._waiting, [], None
        self._busy = bool(batch)
        if batch:
            self._clock.in_background(partial(self._attempt, batch), partial(self._done, batch))
        elif self._failed:
            self._failed = False
            self._on_stall(None)

    def _attempt(self, batch: list[Entry]) -> str | None:
        try:
            self._file.write(batch)
        except StoreError as error:
            return str(error)
        return None

    def _done(self, batch: list[Entry], failure: str | None) -> None:
        if not self._begun:
            return
        if failure is None:
            self._on_saved(batch)
            self._write()
            return
        self._waiting[:0] = batch
        if not self._failed:
            self._failed = True
            self._on_stall(failure)
        self._retry = self._clock.call_at(self._clock.now() + RETRY_MS, self._write)
