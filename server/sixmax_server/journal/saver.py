"""Gets the events of a server's tables onto the disk before anyone is told of them."""

from collections.abc import Callable, Sequence
from functools import partial

from sixmax_server.clock import Alarm, Clock
from sixmax_server.journal.file import JournalFile
from sixmax_shared.errors import StoreError
from sixmax_shared.rules.events import Entry

RETRY_MS = 1000
_TABLES_PER_MS = 64  # A busy server waits between writes, since many small ones cost far more.

Batch = dict[str, list[Entry]]
OnSaved = Callable[[Sequence[Entry]], None]
OnStall = Callable[[str | None], None]


class Saver:
    """One write runs at a time, off the event loop.

    Events that arrive meanwhile, from any table, are batched into the next write.
    """

    def __init__(self, file: JournalFile, clock: Clock) -> None:
        self.file = file
        self._clock = clock
        self._tables: dict[str, tuple[OnSaved, OnStall]] = {}
        self._waiting: Batch = {}
        self._busy = self._failed = False
        self._next_write: Alarm | None = None

    def follow(self, table: str, on_saved: OnSaved, on_stall: OnStall) -> None:
        """`on_stall` is told why a write failed, and then None once everything has been written."""
        self._tables[table] = on_saved, on_stall

    def save(self, table: str, entries: Sequence[Entry]) -> None:
        if entries:
            self._waiting.setdefault(table, []).extend(entries)
            if not self._busy:
                self._write()

    def drop(self, table: str) -> None:
        self._tables.pop(table, None)
        self._waiting.pop(table, None)
        if self._next_write and not self._tables:
            self._next_write.cancel()

    def _write(self) -> None:
        batch, self._waiting, self._next_write = self._waiting, {}, None
        self._busy = bool(batch)
        if batch:
            self._clock.in_background(partial(self._attempt, batch), partial(self._done, batch))
        elif self._failed:
            self._failed = False
            self._notify_all(None)

    def _attempt(self, batch: Batch) -> str | None:
        try:
            self.file.write(batch)
        except StoreError as error:
            return str(error)
        return None

    def _done(self, batch: Batch, failure: str | None) -> None:
        batch = {table: entries for table, entries in batch.items() if table in self._tables}
        if failure is None:
            for table, entries in batch.items():
                on_saved, _ = self._tables[table]
                on_saved(entries)
            if gather_ms := len(self._tables) // _TABLES_PER_MS:
                self._next_write = self._clock.call_at(self._clock.now() + gather_ms, self._write)
            else:
                self._write()
            return
        for table, entries in batch.items():
            self._waiting.setdefault(table, [])[:0] = entries
        if not self._failed:
            self._failed = True
            self._notify_all(failure)
        if self._tables:
            self._next_write = self._clock.call_at(self._clock.now() + RETRY_MS, self._write)

    def _notify_all(self, failure: str | None) -> None:
        for _, on_stall in self._tables.values():
            on_stall(failure)
