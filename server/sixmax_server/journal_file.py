"""The events of a server's games on disk, every card included. It exists only to resume them."""

import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from sixmax_shared.events import Entry, GameEnded, HandStarted, TableOpened
from sixmax_shared.store import Format, Store, pack

FORMAT = Format(
    "saved game",
    application_id=0x36_4D_58_4A,
    steps=(
        (
            # A row is one table's part of a commit: `first` is the number of its first entry.
            "CREATE TABLE commits (label TEXT NOT NULL, first INTEGER NOT NULL,"
            " starts_hand INTEGER NOT NULL, entries BLOB NOT NULL, PRIMARY KEY (label, first))",
        ),
    ),
)


class JournalFile:
    """The file is made by the first write. Any thread may call; every failure is a StoreError.

    Each table has a label. A file that holds just one game gives it the empty one.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._store: Store | None = None
        self._lock = threading.Lock()

    def write(self, batch: Mapping[str, Sequence[Entry]]) -> None:
        """Returns once they are on the disk. After a failure, write them again, with any more."""
        rows = [
            (label, part[0].n, any(isinstance(e.event, HandStarted) for e in part), pack(part))
            for label, part in batch.items()
        ]
        with self._lock, self._opened().writing() as db:
            db.executemany("INSERT OR REPLACE INTO commits VALUES (?, ?, ?, ?)", rows)

    def read(self, label: str = "", after: int = 0, up_to: int = 2**62) -> list[Entry]:
        """The entries numbered from `after` + 1 to `up_to`."""
        first = "SELECT coalesce(max(first), 0) FROM commits WHERE label = :label AND first <= :low"
        between = f"first BETWEEN ({first}) AND :high"
        found = self._select(between, label=label, low=after + 1, high=up_to)
        entries = [entry for entry in found if after < entry.n <= up_to]
        for n, entry in enumerate(entries, after + 1):
            if entry.n != n:
                raise self._opened().damaged(f"event {n} is missing")
        return entries

    def outline(self) -> list[Entry]:
        """The first commit, which seats the players, and the one that starts the latest hand."""
        latest = "SELECT max(first) FROM commits WHERE starts_hand"
        entries = self._select(f"first IN (1, ({latest}))", label="")
        if entries and entries[0].n != 1:
            raise self._opened().damaged("event 1 is missing")
        return entries

    def openings(self) -> list[tuple[str, TableOpened]]:
        """Every game's label and first event."""
        if not self.path.exists():
            return []
        with self._lock, (store := self._opened()).reading() as db:
            rows = db.execute("SELECT label, entries FROM commits WHERE first = 1")
            firsts = [(label, store.unpack(blob)[0].event) for label, blob in rows]
        return [(label, event) for label, event in firsts if isinstance(event, TableOpened)]

    def has_ended(self, label: str) -> bool:
        last = "first = (SELECT max(first) FROM commits WHERE label = :label)"
        return any(isinstance(e.event, GameEnded) for e in self._select(last, label=label))

    def forget(self, label: str) -> None:
        if self.path.exists():
            with self._lock, self._opened().writing() as db:
                db.execute("DELETE FROM commits WHERE label = ?", (label,))

    def close(self) -> None:
        with self._lock:
            if self._store:
                self._store.close()
            self._store = None

    def _opened(self) -> Store:
        self._store = self._store or Store(self.path, FORMAT)
        return self._store

    def _select(self, condition: str, **values: int | str) -> list[Entry]:
        if not self.path.exists():
            return []
        with self._lock, (store := self._opened()).reading() as db:
            rows = db.execute(
                f"SELECT entries FROM commits WHERE label = :label AND {condition} ORDER BY first",
                values,
            )
            return [entry for (blob,) in rows for entry in store.unpack(blob)]
