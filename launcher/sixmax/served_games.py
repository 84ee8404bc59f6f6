"""The journal of `sixmax serve`: one file for each address that it has listened on."""

import contextlib
import re
from collections.abc import Hashable, Iterator, Sequence

from filelock import FileLock, Timeout

from sixmax_server.journal_file import JournalFile
from sixmax_shared.errors import InputError
from sixmax_shared.events import TableOpened
from sixmax_shared.folders import data_folder


@contextlib.contextmanager
def journal_at(host: str, port: int) -> Iterator[JournalFile | str]:
    """Yields the reason instead where nothing can be saved. A file with no game left is removed."""
    path = data_folder() / "tables" / f"{re.sub(r'[^0-9a-z]', '_', host)}-{port}.sqlite"
    lock = FileLock(path.with_suffix(".lock"), timeout=0)
    problem = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InputError(f"{path} is in use by another server: choose another --port") from None
    except OSError as error:
        problem = f"{path.parent}: {error.strerror}"
    if problem:
        yield problem
        return
    with contextlib.closing(JournalFile(path)) as file:
        try:
            yield file
            empty = not file.openings()
        finally:
            lock.release()
    for each in (path, path.with_suffix(".lock")) if empty else ():
        with contextlib.suppress(OSError):
            each.unlink()


class Shelf:
    """Finds each table its label in the file.

    A game is resumed only by a command that asks for the same table in the same place. Any other
    is left as it is, for the command that started it.
    """

    def __init__(self, file: JournalFile) -> None:
        self._file = file
        self._games = {_wanted(label, opening): label for label, opening in file.openings()}

    def label(self, number: int, opening: TableOpened, bots: Sequence[str], new: bool) -> str:
        fresh = " ".join([str(number), *bots, opening.game_id])
        if (saved := self._games.get(_wanted(fresh, opening))) is None:
            return fresh
        if not (new or self._file.has_ended(saved)):
            return saved
        self._file.forget(saved)
        return fresh


def _wanted(label: str, opening: TableOpened) -> Hashable:
    return (
        label.removesuffix(opening.game_id),
        opening.rules,
        opening.open_people,
        opening.open_bots,
    )
