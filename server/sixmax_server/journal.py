"""Every event of a game, kept so that a client can be sent the game again."""

import zlib
from collections.abc import Iterable

from sixmax_shared.events import Entry
from sixmax_shared.protocol.codec import decode_entries, encode

PAGE = 500


class Journal:
    """Held in memory. All but the latest pages are compressed, so a long game stays small."""

    def __init__(self) -> None:
        self._pages: list[bytes] = []
        self._recent: list[Entry] = []

    def __len__(self) -> int:
        return len(self._pages) * PAGE + len(self._recent)

    def commit(self, entries: Iterable[Entry]) -> None:
        self._recent += entries
        while len(self._recent) >= 2 * PAGE:
            self._pages.append(zlib.compress(encode(self._recent[:PAGE])))
            del self._recent[:PAGE]

    def after(self, n: int) -> list[Entry]:
        """The entries that follow number `n`, up to a page of them."""
        page, offset = divmod(n, PAGE)
        if page < len(self._pages):
            return decode_entries(zlib.decompress(self._pages[page]))[offset:]
        first = n - len(self._pages) * PAGE
        return self._recent[first : first + PAGE]
