"""A rating with its uncertainty, and how an answer moves it. The arithmetic is openskill's."""

import math
from typing import NamedTuple

_ELO = 400 / math.log(10)
"""In the drills, as in chess, 400 points are odds of ten to one."""
_EASIEST, _HARDEST = 800, 2200
_PUZZLE_DEVIATION = 100  # A puzzle's difficulty is its maker's estimate.
_DRILL_DRIFT = 6  # For each answer, so that a rating can follow a player who improves.
_PROVISIONAL = 150


class Rating(NamedTuple):
    value: float = 1500.0
    deviation: float = 300.0

    @property
    def margin(self) -> float:
        """Of a 95% interval."""
        return 1.96 * self.deviation

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _PROVISIONAL


class RatingChange(NamedTuple):
    before: Rating
    after: Rating
    rated: bool = True

    @property
    def points(self) -> int:
        """The difference between the two as they are shown."""
        return round(self.after.value) - round(self.before.value)


def difficulty_for(rating: Rating) -> float:
    """Of a puzzle that the player would get right half the time."""
    return min(1, max(0, (rating.value - _EASIEST) / (_HARDEST - _EASIEST)))


def after_answer(rating: Rating, difficulty: float, right: bool) -> Rating:
    from openskill.models import BradleyTerryFull

    # openskill's own gamma keeps the deviation from shrinking as the evidence warrants.
    model = BradleyTerryFull(beta=_ELO / math.sqrt(2), tau=_DRILL_DRIFT, gamma=lambda *_: 1.0)
    puzzle = model.rating(_EASIEST + difficulty * (_HARDEST - _EASIEST), _PUZZLE_DEVIATION)
    [player], _ = model.rate([[model.rating(*rating)], [puzzle]], ranks=[1, 2] if right else [2, 1])
    return Rating(player.mu, player.sigma)
