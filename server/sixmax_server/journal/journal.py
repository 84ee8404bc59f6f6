"""The events of a game that clients may be sent, and sent again."""

import zlib
from collections.abc import Iterable

from sixmax_server.journal.file import JournalFile
from sixmax_shared.protocol.codec import decode_entries
from sixmax_shared.rules.events import Entry
from sixmax_shared.store import pack

PAGE = 500


class Journal:
    """The latest pages are in memory. Older ones are read from the file, or kept compressed."""

    def __init__(self, file: JournalFile | None = None, label: str = "", older: int = 0) -> None:
        """The first `older` entries are in the file, and are not committed here."""
        self._file, self._label = file, label
        self._packed: list[bytes] = []
        self._older = older
        self._recent: list[Entry] = []

    def __len__(self) -> int:
        return self._older + len(self._recent)

    def commit(self, entries: Iterable[Entry]) -> None:
        """With a file, they must be in it already."""
        self._recent += entries
        while len(self._recent) >= 2 * PAGE:
            if self._file is None:
                self._packed.append(pack(self._recent[:PAGE]))
            del self._recent[:PAGE]
            self._older += PAGE

    def after(self, n: int) -> list[Entry]:
        """The entries that follow number `n`, up to a page of them."""
        if n >= self._older:
            return self._recent[n - self._older : n - self._older + PAGE]
        if self._file:
            return self._file.read(self._label, n, n + PAGE)
        page, offset = divmod(n, PAGE)
        return decode_entries(zlib.decompress(self._packed[page]))[offset:]
