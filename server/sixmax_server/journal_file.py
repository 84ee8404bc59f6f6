"""A game's events on disk, every card included. It exists only to resume the game."""

import threading
from collections.abc import Sequence
from pathlib import Path

from sixmax_shared.events import Entry, HandStarted
from sixmax_shared.store import Format, Store, pack

FORMAT = Format(
    "saved game",
    application_id=0x36_4D_58_4A,
    steps=(
        (
            # A row is one commit: `first` is the number of its first entry.
            "CREATE TABLE commits"
            " (first INTEGER PRIMARY KEY, starts_hand INTEGER NOT NULL, entries BLOB NOT NULL)",
        ),
    ),
)


class JournalFile:
    """The file is made by the first write. Any thread may call; every failure is a StoreError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._store: Store | None = None
        self._lock = threading.Lock()

    def write(self, entries: Sequence[Entry]) -> None:
        """Returns once they are on the disk. After a failure, write them again, with any more."""
        starts_hand = any(isinstance(entry.event, HandStarted) for entry in entries)
        with self._lock, self._opened().writing() as db:
            row = entries[0].n, starts_hand, pack(entries)
            db.execute("INSERT OR REPLACE INTO commits VALUES (?, ?, ?)", row)

    def read(self, after: int = 0, up_to: int = 2**62) -> list[Entry]:
        """The entries numbered from `after` + 1 to `up_to`."""
        first = "SELECT coalesce(max(first), 0) FROM commits WHERE first <= ?"
        found = self._select(f"first BETWEEN ({first}) AND ?", after + 1, up_to)
        entries = [entry for entry in found if after < entry.n <= up_to]
        for n, entry in enumerate(entries, after + 1):
            if entry.n != n:
                raise self._opened().damaged(f"event {n} is missing")
        return entries

    def outline(self) -> list[Entry]:
        """The first commit, which seats the players, and the one that starts the latest hand."""
        return self._select("first IN (1, (SELECT max(first) FROM commits WHERE starts_hand))")

    def close(self) -> None:
        with self._lock:
            if self._store:
                self._store.close()
            self._store = None

    def _opened(self) -> Store:
        self._store = self._store or Store(self.path, FORMAT)
        return self._store

    def _select(self, condition: str, *values: int) -> list[Entry]:
        if not self.path.exists():
            return []
        with self._lock, (store := self._opened()).reading() as db:
            rows = db.execute(
                f"SELECT entries FROM commits WHERE {condition} ORDER BY first", values
            )
            return [entry for (blob,) in rows for entry in store.unpack(blob)]
