"""What the launcher hands to the client as its coach."""

from collections.abc import Callable, Sequence
from typing import Protocol

from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.reviews import Hint, Review
from sixmax_shared.rules.events import Entry

Progress = Callable[[float], object]
"""Is told the share that is done, after each hand. It cancels the work by raising Cancelled."""


class Cancelled(Exception):
    """Raised by a Progress, and passed on to whoever asked for the work."""


class Coach(Protocol):
    """Any thread may ask, and none should be the one that draws."""

    @property
    def version(self) -> str:
        """Changes whenever a review might."""

    def review(self, hands: Sequence[HandRecord], progress: Progress | None = None) -> Review:
        """Grades the decisions of each hand's `player`. The hands are one game's, oldest first."""

    def hint(self, entries: Sequence[Entry], player: int, game: str = "") -> Hint | None:
        """None unless the entries stop at the player's turn in hold'em.

        They are the latest hands of the game with this id. The history has any before them.
        """
