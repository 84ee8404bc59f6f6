"""A seat's private copy of its bot's data."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from sixmax_shared.errors import InputError

FolderState = set[tuple[Path, int, int]]


def folder_state(folder: Path) -> FolderState:
    """It changes when anything in the folder does."""
    found: FolderState = set()
    for path in folder.rglob("*"):
        with contextlib.suppress(OSError):
            found.add((path, (stat := path.lstat()).st_size, stat.st_mtime_ns))
    return found


class DataFolder:
    def __init__(self, original: Path) -> None:
        self._original = original
        self._root: tempfile.TemporaryDirectory[str] | None = None
        self._as_copied: FolderState = set()

    def clean_copy(self) -> Path:
        """A copy of the original. It is made again only if the last game changed it."""
        if self._root is None or folder_state(Path(self._root.name)) != self._as_copied:
            self.close()
            try:
                self._root = tempfile.TemporaryDirectory("", "sixmax-", ignore_cleanup_errors=True)
                self._copy_to(Path(self._root.name, "data"))
            except OSError as error:
                raise InputError(f"{self._original} cannot be copied: {error}") from None
            self._as_copied = folder_state(Path(self._root.name))
        return Path(self._root.name, "data")

    def close(self) -> None:
        if self._root:
            self._root.cleanup()

    def _copy_to(self, copy: Path) -> None:
        if self._original.is_dir():
            shutil.copytree(self._original, copy, ignore_dangling_symlinks=True)
        else:
            copy.mkdir()
