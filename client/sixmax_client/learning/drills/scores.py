"""A run's use of the stored progress, which may fail without stopping the run."""

from collections.abc import Callable
from datetime import date, datetime
from typing import TypeVar

from sixmax_shared.errors import StoreError
from sixmax_shared.learning.progress import Answer, Progress, Skill
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.ratings import Rating, RatingChange
from sixmax_shared.learning.repetition import Mistakes

T = TypeVar("T")


class Scores:
    """`problem` is the first failure. Each later answer still tries to be saved."""

    def __init__(self) -> None:
        self.problem: str | None = None
        self._progress: Progress | None = None
        self.rating = self._tried(Progress.drill_rating, Rating())

    def record(self, puzzle: Puzzle, choice: Choice, day: date | None) -> RatingChange | None:
        """None if it could not be saved."""
        now = datetime.now().astimezone()
        change = self._tried(lambda progress: progress.record(puzzle, choice, now, day), None)
        self.rating = change.after if change else self.rating
        return change

    def skill(self, drill: Drill) -> Skill:
        return self._tried(lambda progress: progress.skill(drill), Skill(0, 0, 0))

    def mistakes_due(self) -> int:
        now = datetime.now().astimezone()
        return self._tried(lambda progress: Mistakes(progress.store).counts(now).due, 0)

    def daily(self, day: date) -> list[Answer]:
        return self._tried(lambda progress: progress.daily(day), list[Answer]())

    def days_in_a_row(self, day: date) -> int:
        return self._tried(lambda progress: progress.streak(day), 0)

    def close(self) -> None:
        if self._progress:
            self._progress.close()
        self._progress = None

    def _tried(self, use: Callable[[Progress], T], otherwise: T) -> T:
        try:
            self._progress = self._progress or Progress.of_user()
            return use(self._progress)
        except StoreError as error:
            self.problem = self.problem or str(error)
            return otherwise
