"""A rating with its uncertainty, and how an answer or a game moves it, by openskill."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_ELO = 400 / math.log(10)
"""In the drills, as in chess, 400 points are odds of ten to one."""
_EASIEST, _HARDEST = 500, 1900
_PUZZLE_DEVIATION = 100  # A puzzle's difficulty is its maker's estimate.
_DRILL_DRIFT = 6  # For each answer, so that a rating can follow a player who improves.
GAME_SCALE = 600
"""The points by which one who outlasts another at odds of e to 1 is ahead. Luck keeps even the
best from long odds, so chess's scale would crowd everyone around 1500."""
_GAME_DRIFT = 10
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
    puzzle = Rating(_EASIEST + difficulty * (_HARDEST - _EASIEST), _PUZZLE_DEVIATION)
    return _after_match(rating, [puzzle], 1 if right else 2, _ELO, _DRILL_DRIFT)


def after_game(rating: Rating, opponents: Sequence[float], place: int) -> Rating:
    """The opponents' ratings are fixed. Which of them finished ahead makes no difference."""
    # The model takes each pair as a match of its own, but one place decides them all. Its variance
    # is (players + 1) / 3 times as great, so the evidence is weighted by the inverse.
    shrink = math.sqrt(3 / (len(opponents) + 2))
    weighted = rating._replace(deviation=rating.deviation * shrink)
    rivals = [Rating(each, 0) for each in opponents]
    after = _after_match(weighted, rivals, place, GAME_SCALE, _GAME_DRIFT * shrink)
    return after._replace(deviation=after.deviation / shrink)


def _after_match(
    rating: Rating, rivals: Sequence[Rating], place: int, scale: float, drift: float
) -> Rating:
    from openskill.models import BradleyTerryFull

    # openskill's own gamma keeps the deviation from shrinking as the evidence warrants.
    model = BradleyTerryFull(beta=scale / math.sqrt(2), tau=drift, gamma=lambda *_: 1.0)
    in_order = [*rivals[: place - 1], rating, *rivals[place - 1 :]]
    [player] = model.rate([[model.rating(*each)] for each in in_order])[place - 1]
    return Rating(player.mu, player.sigma)
