"""The journals of `sixmax serve`: one file for each address that it has listened on."""

import contextlib
import hashlib
import re
import shutil
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from sixmax.hosting.game_files import JournalLock, is_recent, move_damaged
from sixmax_server.journal.checkpoints import Checkpointer
from sixmax_server.journal.file import JournalFile
from sixmax_server.journal.saved_game import describe
from sixmax_shared.config.setup import SavedGame
from sixmax_shared.errors import DamagedError, InputError, StoreError
from sixmax_shared.files.folders import data_folder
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
    try:
        if not (lock := JournalLock(path)).acquire():
            raise InputError(f"{path} is in use by another server: choose another --port")
    except OSError as error:
        raise StoreError(f"{path.parent}: {error.strerror}") from None
    try:
        with contextlib.closing(ServerJournal(path)) as journal:
            journal.load()
            yield journal
    finally:
        lock.release()


class ServerJournal:
    """A game is resumed by a command that asks for the same table in the same place, or by its id.

    Any other is left as it is.
    """

    def __init__(self, path: Path) -> None:
        self.file = JournalFile(path)
        self.games: dict[str, ServedGame] = {}
        """The unfinished ones, by label."""
        self.ended: dict[str, ServedGame] = {}
        """Those whose server has just died while a rematch was on offer."""
        self.problems: list[str] = []
        self._labels: dict[Hashable, str] = {}  # By `_table_key`.

    def load(self) -> None:
        try:
            self._read_games()
        except DamagedError as error:
            self._recover(error)
            self._read_games()

    def label(self, number: int, opening: TableOpened, bots: Sequence[str], new: bool) -> str:
        """The label of the saved game that this table resumes, or else a new label."""
        fresh = " ".join([str(number), *bots, opening.game_id])
        if (saved := self._labels.get(_table_key(fresh, opening))) and new:
            self.file.forget(saved)
            (self.games if saved in self.games else self.ended).pop(saved)
        return saved if saved and not new else fresh

    def checkpoints(self, label: str) -> Path:
        name = hashlib.sha256(label.encode(errors="replace")).hexdigest()[:16]
        return self.file.path.with_suffix(".checkpoints") / name

    def close(self) -> None:
        """Deletes the checkpoints of games that have ended, and the file if no game is left."""
        with contextlib.suppress(StoreError, OSError):
            needed = {self.checkpoints(label) for label in self.file.labels()}
            self.file.close()
            for folder in set(self.file.path.with_suffix(".checkpoints").glob("*")) - needed:
                shutil.rmtree(folder, ignore_errors=True)
            if not needed:
                self.file.path.unlink()
        self.file.close()

    def _read_games(self) -> None:
        self.games, self.ended, self._labels = {}, {}, {}
        recent = any(is_recent(Path(f"{self.file.path}{part}")) for part in ("", "-wal"))
        ended = []
        for label in self.file.labels():
            if self.file.has_ended(label):
                ended.append(label)
            else:
                game = self.games[label] = self._read_game(self.file, label)
                self._labels[_table_key(label, game.opening)] = label
        for label in ended:
            last = self._read_game(self.file, label) if recent else None
            key = _table_key(label, last.opening) if last else None
            if last and last.opening.open_people and key not in self._labels:
                self.ended[label], self._labels[key] = last, label
            else:
                self.file.forget(label)

    def _read_game(self, file: JournalFile, label: str) -> ServedGame:
        saved = describe(file, label)
        if saved is None or (hosting := saved.setup.hosting) is None:
            raise file.damaged("event 1 is missing")
        Checkpointer(self.checkpoints(label)).read(file, label)
        if setup := file.setup(label):
            saved = replace(saved, setup=setup, access_lost=False)
        elif (port := self.file.path.stem.rpartition("-")[2]).isdecimal():
            hosting = replace(hosting, port=int(port))
            saved = replace(saved, setup=replace(saved.setup, name="", hosting=hosting))
        opening = file.read(label, up_to=1)[0].event
        assert isinstance(opening, TableOpened)
        return ServedGame(self.file.path, label, opening, saved)

    def _recover(self, error: DamagedError) -> None:
        """The games that can still be read go on in a new file."""
        self.file.close()
        moved, recovered = move_damaged(self.file.path), False
        with contextlib.closing(JournalFile(moved)) as damaged, contextlib.suppress(DamagedError):
            for label in damaged.labels():
                with contextlib.suppress(DamagedError):
                    self._read_game(damaged, label)
                    self.file.copy_game(damaged, label)
                    recovered = True
        problem = (
            f"{self.file.path}: a saved game is damaged ({error.how}), and has been moved to "
            f"{moved}."
        )
        self.problems.append(f"{problem} The others go on." if recovered else problem)


def _table_key(label: str, opening: TableOpened) -> Hashable:
    """Equal for tables with the same number, bots, rules and open seats."""
    number_and_bots = label.removesuffix(opening.game_id)
    # A rematch opens with the prizes that were suggested for the last game's field.
    rules = replace(opening.rules, prizes=()) if opening.rules.suggest_prizes else opening.rules
    return number_and_bots, rules, opening.open_people, opening.open_bots
