"""What the launcher hands to the client as its coach."""

from collections.abc import Callable, Sequence
from typing import Protocol

from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.reviews import Hint, Review
from sixmax_shared.rules.events import Entry

Progress = Callable[[float], object]
"""Called with the share that is done, after each hand. It may raise to cancel the work."""


class Coach(Protocol):
    """Thread-safe, and too slow to call on the thread that draws."""

    @property
    def version(self) -> str:
        """Changes whenever a review might."""

    def review(self, hands: Sequence[HandRecord], progress: Progress | None = None) -> Review:
        """Grades the decisions of each hand's `player`. The hands are one game's, oldest first."""

    def hint(self, entries: Sequence[Entry], player: int, game: str = "") -> Hint | None:
        """None unless the entries stop at the player's turn in hold'em.

        They are the latest hands of the game with this id. The history has any before them.
        """
