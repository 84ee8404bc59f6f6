"""The tokens of this user's seats at other people's tables, so that a restart keeps them."""

import contextlib
import secrets
from collections.abc import Set
from pathlib import Path

import msgspec
from filelock import FileLock

from sixmax_shared.config.names import name_key
from sixmax_shared.files.folders import data_folder, make_private_folder, write_privately


class SavedSeat(msgspec.Struct, frozen=True):
    name: str
    addresses: tuple[str, ...]  # The token is sent nowhere else.
    table: int
    token: str


class SeatTokens:
    """Holds one seat at a time. A seat that a running program holds is not offered to another.

    A folder that cannot be used costs only the way back after a restart, so it is no error.
    """

    def __init__(self) -> None:
        self._folder = data_folder() / "seats"
        self._held: tuple[Path, FileLock] | None = None
        self._tried: set[Path] = set()

    @property
    def checkpoint(self) -> Path | None:
        """The path of the held seat's checkpoint."""
        return self._held[0].with_suffix(".checkpoint") if self._held else None

    def claim(self, name: str, addresses: Set[str], table: int | None) -> SavedSeat | None:
        """The latest seat that fits and that this object has not claimed before."""
        for path in sorted(set(self._folder.glob("*.json")) - self._tried, key=_newest_first):
            with contextlib.suppress(OSError, msgspec.DecodeError):
                saved = msgspec.json.decode(path.read_bytes(), type=SavedSeat)
                mine = name_key(saved.name) == name_key(name) and table in (None, saved.table)
                if mine and addresses & set(saved.addresses):
                    self._tried.add(path)
                    self._hold(path)
                    return saved
        return None

    def keep(self, seat: SavedSeat) -> None:
        path = self._folder / f"{secrets.token_hex(8)}.json"
        with contextlib.suppress(OSError):
            make_private_folder(self._folder)
            self._hold(path)
            write_privately(path, msgspec.json.encode(seat))

    def release(self, forget: bool) -> None:
        if self._held is None:
            return
        (path, lock), self._held = self._held, None
        lock.release()
        for each in (path, path.with_suffix(".checkpoint"), Path(lock.lock_file)) if forget else ():
            with contextlib.suppress(OSError):
                each.unlink()

    def _hold(self, path: Path) -> None:
        lock = FileLock(path.with_suffix(".lock"), timeout=0, mode=0o600, thread_local=False)
        lock.acquire()  # Its Timeout is an OSError.
        self._held = path, lock


def _newest_first(path: Path) -> float:
    with contextlib.suppress(OSError):
        return -path.stat().st_mtime
    return 0.0
