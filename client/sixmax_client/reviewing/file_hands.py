"""The hands of a PHH file, read only as far as they are asked for."""

from pathlib import Path

from sixmax_shared.errors import InputError
from sixmax_shared.formats.importing import Rejected, read_hands
from sixmax_shared.hands.hand_record import HandRecord


class FileHands:
    """A hand that cannot be played keeps its place, so that the others keep their numbers."""

    def __init__(self, path: Path) -> None:
        self.whole = False
        self.path = path
        self._unread = read_hands(path)
        self._hands: list[HandRecord | str] = []

    @property
    def length(self) -> int:
        """Of what has been read."""
        return len(self._hands)

    def reaches(self, count: int) -> bool:
        """Reads on until there are so many. Raises InputError for a file that is not PHH."""
        while self.length < count and not self.whole:
            match next(self._unread, None):
                case None:
                    self.whole = True
                case Rejected(hand, reason):
                    self._hands.append(f"{self.path}: hand {hand}: {reason}")
                case found:
                    self._hands.append(found.hand)
        return self.length >= count

    def hand(self, number: int) -> HandRecord:
        """From 0. Raises InputError for a hand that cannot be played."""
        self.reaches(number + 2)  # To know whether there is a next.
        if isinstance(found := self._hands[number], str):
            raise InputError(found)
        return found
