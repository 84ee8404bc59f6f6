"""A seat's private copy of its bot's data."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from sixmax_shared.errors import InputError

Stamp = set[tuple[Path, int, int]]


def stamp(folder: Path) -> Stamp:
    """It changes when anything in the folder does."""
    found: Stamp = set()
    for path in folder.rglob("*"):
        with contextlib.suppress(OSError):
            found.add((path, (stat := path.lstat()).st_size, stat.st_mtime_ns))
    return found


class DataFolder:
    def __init__(self, original: Path) -> None:
        self._original = original
        self._root: tempfile.TemporaryDirectory[str] | None = None
        self._as_copied: Stamp = set()

    def fresh(self) -> Path:
        """As the original is, whatever the last game wrote. It is copied only when it differs."""
        if self._root is None or stamp(Path(self._root.name)) != self._as_copied:
            self.close()
            try:
                self._root = tempfile.TemporaryDirectory("", "sixmax-", ignore_cleanup_errors=True)
                self._copy_to(Path(self._root.name, "data"))
            except OSError as error:
                raise InputError(f"{self._original} cannot be copied: {error}") from None
            self._as_copied = stamp(Path(self._root.name))
        return Path(self._root.name, "data")

    def close(self) -> None:
        if self._root:
            self._root.cleanup()

    def _copy_to(self, copy: Path) -> None:
        if self._original.is_dir():
            shutil.copytree(self._original, copy, ignore_dangling_symlinks=True)
        else:
            copy.mkdir()
