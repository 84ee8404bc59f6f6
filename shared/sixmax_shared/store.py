"""Events in SQLite, for the server's journal and for a player's history alike."""

import contextlib
import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sixmax_shared.errors import DamagedError, MalformedError, StoreError
from sixmax_shared.files.folders import make_private, make_private_folder
from sixmax_shared.protocol.codec import decode_entries, encode
from sixmax_shared.rules.events import Entry

PARTS = "", "-wal", "-shm"
"""What follows a database's name in the names of its files."""
_BUSY_SECONDS = 10
_CACHE_KB = 512


class Format(NamedTuple):
    """The first step's statements create version `oldest`, and each later step's the next."""

    what: str
    application_id: int
    steps: Sequence[Sequence[str]]
    oldest: int = 1

    @property
    def version(self) -> int:
        return self.oldest + len(self.steps) - 1


class Store:
    """Created on first use. A file that is newer, damaged or not ours is refused and left as it is.

    Every failure is a StoreError. A commit has reached the disk when `writing` ends.
    """

    def __init__(self, path: Path, kind: Format) -> None:
        self.path = path
        self._kind = kind
        with self._explained():
            _create_privately(path)
            self._db = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            self._prepare()
        except StoreError:
            self._db.close()
            raise

    @contextlib.contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._explained():
            yield self._db

    @contextlib.contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. Another process that is writing is waited for."""
        with self._explained():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield self._db
                self._db.execute("COMMIT")
            finally:
                self._db.rollback()

    def unpack(self, blob: object) -> list[Entry]:
        if not isinstance(blob, bytes):
            raise self.damaged("a row has lost its events")
        with self._explained():
            return decode_entries(zlib.decompress(blob))

    def damaged(self, how: object) -> DamagedError:
        return DamagedError(
            f"{self.path}: the {self._kind.what} is damaged ({how}). It has been left as it is: "
            "put back a copy, or move it away to start afresh.",
            str(how),
        )

    def close(self) -> None:
        self._db.close()

    def _prepare(self) -> None:
        with self.reading() as db:
            version = self._version()
            # Changing the mode does not wait for another process, as other statements do.
            for tries_left in reversed(range(100)):
                try:
                    db.execute("PRAGMA journal_mode = WAL")
                    break
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or not tries_left:
                        raise
                    time.sleep(0.05)
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the disk's cache.
            db.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
        if version < self._kind.version:
            with self.writing() as db:
                done = max(0, self._version() - self._kind.oldest + 1)
                for step in self._kind.steps[done:]:
                    for statement in step:
                        db.execute(statement)
                db.execute(f"PRAGMA application_id = {self._kind.application_id}")
                db.execute(f"PRAGMA user_version = {self._kind.version}")

    def _version(self) -> int:
        owner, version, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > self._kind.version:
            raise StoreError(
                f"{self.path}: the {self._kind.what} is in format {version}, from a newer Sixmax; "
                f"this one reads up to {self._kind.version}. "
                "It has been left as it is: update Sixmax."
            )
        is_ours = owner == self._kind.application_id and version >= self._kind.oldest
        if (tables or version) and not is_ours:
            raise self.damaged("it is some other database")
        return int(version)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            # Such as a missing table. Text that does not decode has no code.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR:
                raise self.damaged(error) from error
            raise StoreError(
                f"{self.path}: the {self._kind.what} cannot be used: {error}."
            ) from error
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.DatabaseError, zlib.error, UnicodeDecodeError, MalformedError) as error:
            raise self.damaged(error) from error
        except OSError as error:
            raise StoreError(f"{self.path}: cannot be made: {error.strerror}.") from error


def _create_privately(path: Path) -> None:
    """SQLite gives its -wal and -shm files the mode of the database.

    A database that exists is never opened here: closing it would drop this process's locks on it.
    """
    make_private_folder(path.parent)
    with contextlib.suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    for part in PARTS:
        make_private(path.with_name(path.name + part))


def pack(entries: Sequence[Entry]) -> bytes:
    """Compressed, which also gives each row a checksum."""
    return zlib.compress(encode(list(entries)))
