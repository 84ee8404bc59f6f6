"""An unfinished league's file: what was entered, and each sitting that has been played."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import msgspec

from sixmax.hosting.game_files import JournalLock
from sixmax.league.entrant_files import Fingerprint
from sixmax_server.arena.tally import SittingResult
from sixmax_server.league.entrant import Entrant
from sixmax_shared.errors import InputError, StoreError
from sixmax_shared.files.folders import data_folder
from sixmax_shared.store import PARTS, Format, Store

T = TypeVar("T")
_VERSION_1 = (
    "CREATE TABLE setup (data BLOB NOT NULL)",
    "CREATE TABLE sittings (number INTEGER PRIMARY KEY, seconds REAL NOT NULL, data BLOB NOT NULL)",
    "CREATE TABLE written_files (path TEXT PRIMARY KEY)",
)
LEAGUE = Format("saved league", int.from_bytes(b"6mxL"), [_VERSION_1])


class Setup(msgspec.Struct, frozen=True):
    """All but the options that the results follow from. `program` is a digest of Sixmax."""

    program: bytes
    seed: int
    entrants: list[Entrant]
    fingerprints: list[Fingerprint]


class SavedLeague:
    """Its name follows from the command, so the same command finds it. One process has it open."""

    def __init__(self, entered: Sequence[str], options: Sequence[object], afresh: bool) -> None:
        self._prefix = f"{_digest(entered)}-"
        self.path = data_folder() / "leagues" / f"{self._prefix}{_digest(options)}.sqlite"
        self._lock = JournalLock(self.path)
        try:
            if not self._lock.acquire():
                raise InputError("this league is being played by another sixmax: wait, or stop it")
        except OSError as error:
            raise StoreError(f"{self.path}: cannot be made: {error.strerror}.") from None
        try:
            if afresh:
                self._remove_files()
            self._is_needed = self.path.exists()
            self._store = Store(self.path, LEAGUE)
        except StoreError:
            self._lock.release()
            raise

    @property
    def has_namesakes(self) -> bool:
        """Whether the same entrants have an unfinished league with other options."""
        return any(each != self.path for each in self.path.parent.glob(f"{self._prefix}*.sqlite"))

    def setup(self) -> Setup | None:
        with self._store.reading() as db:
            row = db.execute("SELECT data FROM setup").fetchone()
            return self._unpack(row[0], Setup) if row else None

    def start(self, setup: Setup) -> None:
        with self._store.writing() as db:
            db.execute("DELETE FROM setup")
            db.execute("INSERT INTO setup VALUES (?)", [_pack(setup)])
        self._is_needed = True

    def add(self, result: SittingResult, seconds: float, written: Iterable[str]) -> None:
        """`seconds` have passed since the last, and the `written` files have changed."""
        with self._store.writing() as db:
            row = result.sitting, seconds, _pack(result)
            db.execute("INSERT INTO sittings VALUES (?, ?, ?)", row)
            db.executemany("INSERT OR IGNORE INTO written_files VALUES (?)", zip(written))

    def sittings(self) -> set[int]:
        with self._store.reading() as db:
            return {number for (number,) in db.execute("SELECT number FROM sittings")}

    def results(self) -> Iterator[SittingResult]:
        """In order."""
        with self._store.reading() as db:
            for (data,) in db.execute("SELECT data FROM sittings ORDER BY number"):
                yield self._unpack(data, SittingResult)

    def seconds(self) -> float:
        with self._store.reading() as db:
            return float(db.execute("SELECT total(seconds) FROM sittings").fetchone()[0])

    def written_files(self) -> set[str]:
        with self._store.reading() as db:
            return {path for (path,) in db.execute("SELECT path FROM written_files")}

    def discard(self) -> None:
        """The file goes when it is closed."""
        self._is_needed = False

    def close(self) -> None:
        self._store.close()
        try:
            if not self._is_needed:
                self._remove_files()
        finally:
            self._lock.release()

    def _unpack(self, data: bytes, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(zlib.decompress(data), type=kind)
        except (msgspec.DecodeError, zlib.error, TypeError) as error:
            raise self._store.damaged(error) from None

    def _remove_files(self) -> None:
        try:
            for part in reversed(PARTS):
                self.path.with_name(self.path.name + part).unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(f"{self.path}: cannot be removed: {error.strerror}.") from None


def _pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


def _digest(values: Sequence[object]) -> str:
    return hashlib.sha256(ascii(list(values)).encode()).hexdigest()[:12]
