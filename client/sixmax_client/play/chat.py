"""The chat at a table."""

from collections import deque
from collections.abc import Sequence

from sixmax_client.wording.narration import Line

_MAX_LINES = 1000
BUBBLE_SECONDS = 6


class ChatLog:
    def __init__(self) -> None:
        self.log: deque[Line] = deque(maxlen=_MAX_LINES)
        self.lines_logged = 0
        self._latest: dict[int, tuple[str, float]] = {}  # By player.

    def add_lines(self, lines: Sequence[Line]) -> None:
        self.log += lines
        self.lines_logged += len(lines)

    def add_bubble(self, player: int, text: str, now: float) -> None:
        self._latest[player] = text, now

    def bubble_of(self, player: int, now: float) -> str:
        text, when = self._latest.get(player, ("", now))
        return text if now - when < BUBBLE_SECONDS else ""
