"""What the client asks of the makers of puzzles, which it cannot import."""

from datetime import datetime
from typing import Protocol

from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle, Sequel
from sixmax_shared.learning.repetition import MistakeCounts
from sixmax_shared.review.coach import Coach


class Trainer(Protocol):
    """It runs in the coach's process, and keeps nothing that a second one would need."""

    def puzzle(self, drill: Drill, seed: int, quick: bool = False) -> Puzzle:
        """The same seed gives the same puzzle. A `quick` one takes little solving.

        The player's own mistakes come from `mistake`.
        """

    def play_on(self, puzzle: Puzzle, choice: Choice) -> Sequel:
        """For a puzzle with a `state`. The cards to come are those of `puzzle.hand`."""

    def mistake(
        self, seed: int, now: datetime, skip: tuple[str, ...], name: str | None
    ) -> Puzzle | MistakeCounts:
        """The one that is most due, but for the keys in `skip`, or the counts if none is."""

    def find_mistakes(self, name: str | None) -> None:
        """Searches the history for a few seconds."""


class TrainingCoach(Coach, Protocol):
    @property
    def trainer(self) -> Trainer: ...
