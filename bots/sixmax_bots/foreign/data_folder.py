"""A seat's private copy of its bot's data."""

import shutil
import tempfile
from pathlib import Path

from sixmax_shared.errors import InputError


class DataFolder:
    def __init__(self, original: Path) -> None:
        self._original = original
        self._root = tempfile.TemporaryDirectory(prefix="sixmax-bot-", ignore_cleanup_errors=True)
        self._path = Path(self._root.name) / "data"
        self._as_copied: set[tuple[Path, int, int]] | None = None

    def fresh(self) -> Path:
        """As the original is, whatever the last game wrote. It is copied only when it differs."""
        try:
            if not self._path.is_dir() or self._contents() != self._as_copied:
                shutil.rmtree(self._path, ignore_errors=True)
                self._path.mkdir(parents=True, exist_ok=True)
                if self._original.is_dir():
                    shutil.copytree(self._original, self._path, dirs_exist_ok=True)
                self._as_copied = self._contents()
        except OSError as error:
            raise InputError(f"{self._original} cannot be copied for the bot: {error}") from None
        return self._path

    def close(self) -> None:
        self._root.cleanup()

    def _contents(self) -> set[tuple[Path, int, int]]:
        found = ((path, path.lstat()) for path in self._path.rglob("*"))
        return {(path, stat.st_size, stat.st_mtime_ns) for path, stat in found}
