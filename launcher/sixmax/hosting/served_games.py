"""The journals of `sixmax serve`: one file for each address that it has listened on."""

import contextlib
import hashlib
import re
import shutil
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from msgspec.structs import replace

from sixmax.hosting.game_files import describe, move_aside, stored_setup
from sixmax_server.journal.checkpoints import Checkpointer
from sixmax_server.journal.file import JournalFile
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.errors import DamagedError, InputError, StoreError
from sixmax_shared.files.folders import data_folder, make_private_folder
from sixmax_shared.rules.events import TableOpened


class ServedGame(NamedTuple):
    path: Path
    label: str
    opening: TableOpened
    saved: SavedGame


def journal_path(host: str, port: int) -> Path:
    return data_folder() / "tables" / f"{re.sub(r'[^0-9a-z]', '_', host)}-{port}.sqlite"


def unfinished_served_games(problems: list[str]) -> list[ServedGame]:
    """Those that no server is running. What could not be read is added to `problems`."""
    games: list[ServedGame] = []
    for path in sorted((data_folder() / "tables").glob("*.sqlite")):
        try:
            with open_journal(path) as journal:
                games += journal.games.values()
                problems += journal.problems
        except StoreError as error:
            problems.append(str(error))
        except InputError:
            continue  # A server has it.
    return games


@contextlib.contextmanager
def open_journal(path: Path) -> Iterator["ServerJournal"]:
    """Raises InputError if a server has it, and StoreError. A file with no game left is removed."""
    lock = FileLock(path.with_suffix(".lock"), timeout=0, mode=0o600)
    try:
        make_private_folder(path.parent)
        lock.acquire()
    except Timeout:
        raise InputError(f"{path} is in use by another server: choose another --port") from None
    except OSError as error:
        raise StoreError(f"{path.parent}: {error.strerror}") from None
    try:
        with contextlib.closing(ServerJournal(path)) as journal:
            journal.load()
            yield journal
    finally:
        lock.release()
        if not path.exists():
            with contextlib.suppress(OSError):
                Path(lock.lock_file).unlink()


class ServerJournal:
    """A game is resumed by a command that asks for the same table in the same place, or by its id.

    Any other is left as it is.
    """

    def __init__(self, path: Path) -> None:
        self.file = JournalFile(path)
        self.games: dict[str, ServedGame] = {}
        """The unfinished ones, by label."""
        self.problems: list[str] = []
        self._labels: dict[Hashable, str] = {}  # By what was asked for.

    def load(self) -> None:
        try:
            self._read_games()
        except DamagedError as error:
            self._salvage(error)
            self._read_games()

    def label(self, number: int, opening: TableOpened, bots: Sequence[str], new: bool) -> str:
        fresh = " ".join([str(number), *bots, opening.game_id])
        if (saved := self._labels.get(_request(fresh, opening))) and new:
            self.file.forget(saved)
            del self.games[saved]
        return saved if saved and not new else fresh

    def checkpoints(self, label: str) -> Path:
        name = hashlib.sha256(label.encode(errors="replace")).hexdigest()[:16]
        return self.file.path.with_suffix(".checkpoints") / name

    def close(self) -> None:
        """Clears away what no game needs any more."""
        with contextlib.suppress(StoreError, OSError):
            kept = {self.checkpoints(label) for label in self.file.labels()}
            self.file.close()
            folder = self.file.path.with_suffix(".checkpoints")
            for each in set(folder.glob("*")) - kept if kept else [folder]:
                shutil.rmtree(each, ignore_errors=True)
            if not kept:
                self.file.path.unlink()
        self.file.close()

    def _read_games(self) -> None:
        self.games = {}
        for label in self.file.labels():
            if self.file.has_ended(label):
                self.file.forget(label)
            else:
                self.games[label] = self._read_game(self.file, label)
        self._labels = {_request(label, game.opening): label for label, game in self.games.items()}

    def _read_game(self, file: JournalFile, label: str) -> ServedGame:
        saved = describe(file, label)
        if saved is None or (hosting := saved.setup.hosting) is None:
            raise file.damaged("event 1 is missing")
        Checkpointer(self.checkpoints(label)).read(file, label)
        if setup := stored_setup(file, label):
            saved = replace(saved, setup=setup, access_lost=False)
        elif (port := self.file.path.stem.rpartition("-")[2]).isdecimal():
            hosting = replace(hosting, port=int(port))
            saved = replace(saved, setup=replace(saved.setup, name="", hosting=hosting))
        opening = file.read(label, up_to=1)[0].event
        assert isinstance(opening, TableOpened)
        return ServedGame(self.file.path, label, opening, saved)

    def _salvage(self, error: DamagedError) -> None:
        """The games that can still be read go on in a new file."""
        self.file.close()
        kept, whole = move_aside(self.file.path), 0
        with contextlib.closing(JournalFile(kept)) as damaged, contextlib.suppress(DamagedError):
            for label in damaged.labels():
                with contextlib.suppress(DamagedError):
                    self._read_game(damaged, label)
                    self.file.copy_game(damaged, label)
                    whole += 1
        self.problems.append(
            f"{self.file.path}: a saved game is damaged ({error.how}), and has been moved to "
            f"{kept}.{' The others go on.' * bool(whole)}"
        )


def _request(label: str, opening: TableOpened) -> Hashable:
    return (
        label.removesuffix(opening.game_id),
        opening.rules,
        opening.open_people,
        opening.open_bots,
    )
