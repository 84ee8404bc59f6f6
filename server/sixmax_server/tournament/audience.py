"""Which entries of a tournament's one journal each viewer is sent."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter

from sixmax_shared.rules.events import Entry, Hidden, TableShown


class Audience:
    """A viewer gets what is for everyone, for them alone, and for the table that they follow."""

    def __init__(self) -> None:
        self._shown: dict[int, list[tuple[int, int]]] = {}  # By player: from which entry, a table.
        self._latest_at: dict[int, int] = {}  # An entry's number, by table.
        self._latest_to: dict[int, int] = {}  # By player.

    def follow(self, entry: Entry) -> None:
        if not entry.to:
            self._latest_at[entry.table] = entry.n
            return
        self._latest_to[entry.to] = entry.n
        if type(entry.event) is TableShown:
            self._shown.setdefault(entry.to, []).append((entry.n, entry.event.table))

    def table_of(self, player: int, n: int | None = None) -> int:
        """The table that they follow now, or did after entry `n`, or else 0."""
        shown = self._shown.get(player, [])
        count = len(shown) if n is None else bisect_right(shown, n, key=itemgetter(0))
        return shown[count - 1][1] if count else 0

    def latest_for(self, player: int) -> int:
        """The number of the last entry that bears on whether it is this player's turn."""
        table = self.table_of(player)
        return max(self._latest_at.get(table, 0), self._latest_to.get(player, 0))

    def select(self, entries: Sequence[Entry], player: int) -> list[Entry]:
        """The entries must be consecutive. They are not yet redacted."""
        selected = []
        table = self.table_of(player, entries[0].n - 1) if entries else 0
        for entry in entries:
            if not (entry.to or entry.table):
                selected.append(entry)
            elif entry.to == player or (entry.table == table and not entry.to):
                selected.append(Entry(entry.n, entry.at, entry.event))
                if type(entry.event) is TableShown:
                    table = entry.event.table
        return selected

    def page(self, entries: Sequence[Entry], player: int) -> list[Entry]:
        """As `select`, but it ends at the same number, so that the viewer knows where it is."""
        page = self.select(entries, player)
        if entries and not (page and page[-1].n == entries[-1].n):
            page.append(Entry(entries[-1].n, entries[-1].at, Hidden()))
        return page
