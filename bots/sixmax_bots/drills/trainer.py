"""Joins the makers of puzzles. Each is imported when its drill is first asked for."""

from datetime import datetime

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle, Sequel
from sixmax_shared.learning.repetition import MistakeCounts
from sixmax_shared.review.coach import Coach

_SEARCH_SECONDS = 3


class DrillTrainer:
    """A `sixmax_shared.learning.trainer.Trainer`."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach

    def puzzle(self, drill: Drill, seed: int, quick: bool = False) -> Puzzle:
        if drill is Drill.POSTFLOP:
            from sixmax_bots.drills import postflop

            return postflop.puzzle(seed, quick=quick)
        if drill is Drill.DISCARDS:
            from sixmax_bots.drills import discards

            return discards.puzzle(seed)
        from sixmax_bots.drills import preflop

        return preflop.puzzle(drill, seed)

    def play_on(self, puzzle: Puzzle, choice: Choice) -> Sequel:
        from sixmax_bots.drills import postflop

        return postflop.play_on(puzzle, choice)

    def mistake(
        self, seed: int, now: datetime, skip: tuple[str, ...], name: str | None
    ) -> Puzzle | MistakeCounts:
        from sixmax_bots.drills import mistakes

        return mistakes.puzzle(self._coach, seed, now, skip=skip, name=name)

    def find_mistakes(self, name: str | None) -> None:
        from sixmax_bots.drills import mistakes

        mistakes.find(self._coach, _SEARCH_SECONDS, name=name)


class DrillCoach(StrategyCoach):
    """A `sixmax_shared.learning.trainer.TrainingCoach`."""

    @property
    def trainer(self) -> DrillTrainer:
        return DrillTrainer(self)
