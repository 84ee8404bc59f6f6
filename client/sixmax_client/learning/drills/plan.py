"""Which puzzle to ask for next: its drill, its seed and how hard it should be."""

import random

from sixmax_client.learning.drills.jobs import HOLDEM, PREFLOP, Order
from sixmax_client.learning.drills.scores import Scores
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.ratings import difficulty_for

_MISTAKES_SHARE = 0.35  # Of the mix, while any are due.
_WEAKEST_WEIGHT = 3
_EASIER, _SPREAD = 0.1, 0.15  # In difficulty: the player should get about two in three right.


class Plan:
    """With no drill it is a mix. With a seed it is the same for everyone, whatever their skill."""

    def __init__(self, drill: Drill | None, seed: int | None, scores: Scores) -> None:
        self.drill, self.is_fixed = drill, seed is not None
        self._rng, self._scores = random.Random(seed), scores

    def order(self) -> Order:
        drill = self.drill or self._drill_of_the_mix()
        if self.is_fixed:
            return Order(drill, self.seed())
        aim = self._rng.gauss(difficulty_for(self._scores.rating) - _EASIER, _SPREAD)
        return Order(drill, self.seed(), aim)

    def spare(self) -> Order:
        """For when a slow puzzle is not ready."""
        return Order(self.drill or self._rng.choice(PREFLOP), self.seed(), quick=True)

    def seed(self) -> int:
        return self._rng.getrandbits(48)

    def _drill_of_the_mix(self) -> Drill:
        """Discards are left to those who have chosen that drill before: it is another game."""
        rng, scores = self._rng, self._scores
        if self.is_fixed:
            return rng.choice(HOLDEM)
        if scores.mistakes_due() and rng.random() < _MISTAKES_SHARE:
            return Drill.MISTAKES
        skills = {drill: scores.skill(drill) for drill in (*HOLDEM, Drill.DISCARDS)}
        drills = [drill for drill in skills if drill in HOLDEM or skills[drill].answers]
        # One right and one wrong are added, so that a drill with few answers counts as middling.
        shares = [(skills[each].right + 1) / (skills[each].recent + 2) for each in drills]
        weights = [_WEAKEST_WEIGHT if share == min(shares) else 1 for share in shares]
        return rng.choices(drills, weights)[0]
