"""A table's checkpoints, and reading a saved game back from the latest of them."""

from collections.abc import Sequence
from pathlib import Path

from sixmax_server.journal.file import JournalFile
from sixmax_shared.rules.events import Admitted, Entry, Hired, Kicked
from sixmax_shared.view.checkpoints import Checkpoint, CheckpointFile
from sixmax_shared.view.table_view import TableView


class TableCheckpoint(Checkpoint):
    last: Entry
    admissions: list[Entry]  # Those that say who may connect.


class Checkpointer:
    """Keeps a view of its own, since the table's runs ahead of what has been saved."""

    def __init__(self, folder: Path | None) -> None:
        self._file = CheckpointFile(TableCheckpoint, folder and folder / "table")
        self._view = TableView()
        self._admissions: list[Entry] = []

    def read(self, journal: JournalFile, label: str) -> tuple[TableCheckpoint | None, list[Entry]]:
        """The checkpoint, if the journal agrees with it, and the entries after it.

        A journal may have been put back from a copy. Raises StoreError.
        """
        if checkpoint := self._file.load():
            entries = journal.read(label, after=checkpoint.last.n - 1)
            if entries[:1] == [checkpoint.last]:
                self._view.restore(checkpoint.view)
                self._admissions = list(checkpoint.admissions)
                return checkpoint, entries[1:]
        return None, journal.read(label)

    def follow(self, saved: Sequence[Entry]) -> None:
        for entry in saved if self._file.path else ():
            self._view.apply(entry)
            if isinstance(entry.event, Admitted | Hired | Kicked):
                self._admissions.append(entry)
            elif self._file.is_due(entry.event, self._view):
                self._file.save(TableCheckpoint(self._view, entry, self._admissions))

    def discard(self) -> None:
        self._file.discard()
