"""The events of a server's games on disk, every card included. It exists only to resume them."""

import contextlib
import threading
import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from sixmax_shared.config.setup import Setup
from sixmax_shared.errors import DamagedError, StoreError
from sixmax_shared.rules.events import Entry, GameEnded, HandStarted, TableOpened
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
        # What was asked for, and who may enter. It is written with the game's first events.
        ("CREATE TABLE setups (label TEXT PRIMARY KEY, setup BLOB NOT NULL)",),
    ),
)
_COPIED_ROW = 50  # Entries.
_BEGUN = "SELECT 1 FROM commits WHERE label = ? LIMIT 1"


class JournalFile:
    """The file is made by the first write. Any thread may call; every failure is a StoreError.

    Each table has a label. A file that holds just one game gives it the empty one.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._store: Store | None = None
        self._lock = threading.Lock()
        self._unwritten: dict[str, Setup] = {}  # By label.

    def write(self, batch: Mapping[str, Sequence[Entry]]) -> None:
        """Returns once they are on the disk. After a failure, write them again, with any more."""
        self._insert(batch.items())

    def save_setups(self, setups: Mapping[str, Setup]) -> None:
        """By label. One that cannot be written now is written with the game's next events."""
        with self._lock:
            self._unwritten |= setups
        if self.path.exists():
            with contextlib.suppress(StoreError):
                self.write({})

    def setup(self, label: str = "") -> Setup | None:
        """None for a game that was saved in format 1."""
        with self._lock, self._opened().reading() as db:
            row = db.execute("SELECT CAST(setup AS BLOB) FROM setups WHERE label = ?", (label,))
            found = row.fetchone()
            data = zlib.decompress(found[0]) if found else None
        try:
            return msgspec.json.decode(data, type=Setup) if data else None
        except msgspec.DecodeError as error:
            raise self.damaged(error) from error

    def read(self, label: str = "", after: int = 0, up_to: int = 2**62) -> list[Entry]:
        """The entries numbered from `after` + 1 to `up_to`."""
        first = "SELECT coalesce(max(first), 0) FROM commits WHERE label = :label AND first <= :low"
        between = f"first BETWEEN ({first}) AND :high"
        found = self._select(between, label=label, low=after + 1, high=up_to)
        entries = [entry for entry in found if after < entry.n <= up_to]
        for n, entry in enumerate(entries, after + 1):
            if entry.n != n:
                raise self.damaged(f"event {n} is missing")
        return entries

    def outline(self, label: str = "") -> list[Entry]:
        """The first commit, which seats the players, and the one that starts the latest hand."""
        latest = (
            "SELECT first FROM commits WHERE label = :label AND starts_hand ORDER BY first DESC"
        )
        entries = self._select(f"first IN (1, ({latest} LIMIT 1))", label=label)
        if entries and (entries[0].n != 1 or not isinstance(entries[0].event, TableOpened)):
            raise self.damaged("event 1 is missing")
        return entries

    def labels(self) -> list[str]:
        """Every game's. It steps from one to the next, so a long game costs no more."""
        if not self.path.exists():
            return []
        labels: list[str] = []
        with self._lock, self._opened().reading() as db:
            found = db.execute("SELECT min(label) FROM commits")
            while (label := found.fetchone()[0]) is not None:
                labels.append(label)
                found = db.execute("SELECT min(label) FROM commits WHERE label > ?", (label,))
        return labels

    def has_ended(self, label: str) -> bool:
        last = "first = (SELECT max(first) FROM commits WHERE label = :label)"
        return any(isinstance(e.event, GameEnded) for e in self._select(last, label=label))

    def forget(self, label: str) -> None:
        if self.path.exists():
            with self._lock, self._opened().writing() as db:
                db.execute("DELETE FROM commits WHERE label = ?", (label,))
                db.execute("DELETE FROM setups WHERE label = ?", (label,))

    def copy_game(self, other: "JournalFile", label: str) -> None:
        """Raises DamagedError, having written nothing, unless the game is whole."""
        entries, setup = other.read(label), other.setup(label)
        parts = [entries[at : at + _COPIED_ROW] for at in range(0, len(entries), _COPIED_ROW)]
        self._unwritten |= {label: setup} if setup else {}
        self._insert([(label, part) for part in parts])

    def damaged(self, how: object) -> DamagedError:
        return self._opened().damaged(how)

    def close(self) -> None:
        with self._lock:
            if self._store:
                self._store.close()
            self._store = None

    def _opened(self) -> Store:
        self._store = self._store or Store(self.path, FORMAT)
        return self._store

    def _insert(self, parts: Iterable[tuple[str, Sequence[Entry]]]) -> None:
        rows = [
            (label, part[0].n, any(isinstance(e.event, HandStarted) for e in part), pack(part))
            for label, part in parts
        ]
        with self._lock:
            with self._opened().writing() as db:
                db.executemany("INSERT OR REPLACE INTO commits VALUES (?, ?, ?, ?)", rows)
                begun = [each for each in self._unwritten if db.execute(_BEGUN, (each,)).fetchone()]
                setups = [(label, _packed(self._unwritten[label])) for label in begun]
                db.executemany("INSERT OR REPLACE INTO setups VALUES (?, ?)", setups)
            for label in begun:
                del self._unwritten[label]

    def _select(self, condition: str, **values: int | str) -> list[Entry]:
        if not self.path.exists():
            return []
        with self._lock, (store := self._opened()).reading() as db:
            rows = db.execute(
                f"SELECT entries FROM commits WHERE label = :label AND {condition} ORDER BY first",
                values,
            ).fetchall()  # A query left open by a bad row would keep the file open too.
            return [entry for (blob,) in rows for entry in store.unpack(blob)]


def _packed(setup: Setup) -> bytes:
    return zlib.compress(msgspec.json.encode(replace(setup, asked=frozenset())))
