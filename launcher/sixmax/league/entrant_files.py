"""The files that an entrant is made of, so that a change to one is noticed."""

import hashlib
import os
from collections.abc import Iterable
from importlib.machinery import all_suffixes
from pathlib import Path

from msgspec import Struct

from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.specs import file_of
from sixmax_bots.user_bots.bundle import dependencies


class Fingerprint(Struct, frozen=True):
    """Digests by path. A bot may write its `other` files itself, as it would a log."""

    code: dict[str, str]
    other: dict[str, str]


def files_of(source: str) -> tuple[set[Path], set[Path]]:
    """Its code, and its other files. Of a command, only those that it names are known."""
    if file := file_of(source):
        files = dependencies(file.path)[0]
        code = {each for each in files if each.name.endswith(tuple(all_suffixes()))} | {file.path}
        return code, files - code
    if command := command_of(source):
        paths = [Path(command.folder, word) for word in command.words]
        code = set(filter(os.path.isfile, paths[:2]))  # The program, and its script.
        return code, set(filter(os.path.isfile, paths)) - code
    return set(), set()


def data_folders(source: str) -> set[Path]:
    """Its `data` folder, if it is a file. Whatever is added there becomes a part of it."""
    return {file.path.parent / "data"} if (file := file_of(source)) else set()


def fingerprint(source: str) -> Fingerprint:
    return Fingerprint(*({name_of(p): _digest(p) for p in files} for files in files_of(source)))


def name_of(path: Path) -> str:
    """As text that can be stored, whatever bytes it has."""
    return os.fsencode(path).decode(errors="backslashreplace")


class FileWatch:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._states = {path: _state(path) for path in paths}

    def newly_changed(self) -> list[Path]:
        changed = [path for path, state in self._states.items() if _state(path) != state]
        for path in changed:
            del self._states[path]
        return changed


def _digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def _state(path: Path) -> tuple[int, int] | None:
    try:
        return (stat := path.stat()).st_size, stat.st_mtime_ns
    except OSError:
        return None
