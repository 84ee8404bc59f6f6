"""The latest events of a game, for the coach's hints. The history has those before them."""

from collections import deque

from sixmax_shared.rules.events import Entry, HandStarted

_MAX_HANDS = 20


class RecentHands:
    def __init__(self) -> None:
        self._hands: deque[list[Entry]] = deque([[]], maxlen=_MAX_HANDS)

    def add(self, entry: Entry) -> None:
        if isinstance(entry.event, HandStarted):
            self._hands.append([])
        self._hands[-1].append(entry)

    @property
    def entries(self) -> list[Entry]:
        """A copy, which another thread may read."""
        return [entry for hand in self._hands for entry in hand]
