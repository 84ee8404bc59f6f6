"""The opponent model: how far a player's frequencies lie from sound play's, in log-odds."""

import math
from collections.abc import Hashable
from typing import Literal

from sixmax_bots.strategy.shapes import logit, sigmoid

Habit = (
    Literal["enter", "open", "jam", "stay", "bet", "raise", "overbet"]
    | Literal["defend", "pat", "draw one", "draw two"]
)
"""Before the flop: not to fold, to raise if not folding, to make a raise huge. Then after it.

Draw adds not to fold a hand once entered, and the draws that claim strength.
"""

MOST = 6.0
_DOUBT, _SPOT_DOUBT = 0.25, 0.25  # Variances at the start: sound play is worth about ten chances.
_DRIFT = 0.002
_FADE, _SURPRISE = 0.85, 2.4
NOISES = (0.05, 0.2, 0.5, 0.9)
"""The shares of a player's actions that may have nothing to do with their cards."""
_NOISE_PRIOR: tuple[float, ...] = (0.72, 0.22, 0.04, 0.02)


class _Belief:
    __slots__ = ("mean", "surprise", "variance")

    def __init__(self, variance: float) -> None:
        self.mean, self.variance, self.surprise = 0.0, variance, 0.0


class Habits:
    """Each habit has a general part, which is learnt quickly, and a part for each kind of spot.

    Both are Kalman filters. A run of surprises makes the general part doubtful again, so that a
    change of gear is soon believed.
    """

    def __init__(self, trust: float = 1.0) -> None:
        """Only so much of what is learnt is acted on."""
        self._trust = trust
        self._beliefs: dict[Hashable, _Belief] = {}
        self._noise = {False: _NOISE_PRIOR, True: _NOISE_PRIOR}  # By whether after the flop.

    def lean(self, habit: Habit, spot: Hashable) -> float:
        general, special = self._beliefs.get(habit), self._beliefs.get((habit, spot))
        total = (general.mean if general else 0) + (special.mean if special else 0)
        return self._trust * max(-MOST * self._trust, min(MOST * self._trust, total))

    def chance(self, habit: Habit, spot: Hashable, sound: float) -> float:
        return sigmoid(logit(sound) + self.lean(habit, spot))

    def noise(self, postflop: bool) -> float:
        believed = sum(map(math.prod, zip(NOISES, self._noise[postflop], strict=True)))
        return max(believed * self._trust, NOISES[0] + 0.06 * postflop)

    def learn(self, habit: Habit, spot: Hashable, expected: float, taken: bool) -> None:
        """`expected` is the chance that was given to it, with the habits as they were."""
        general = self._beliefs.setdefault(habit, _Belief(_DOUBT))
        special = self._beliefs.setdefault((habit, spot), _Belief(_SPOT_DOUBT))
        error, spread = taken - expected, max(expected * (1 - expected), 0.02)
        general.surprise = _FADE * general.surprise + error
        if abs(general.surprise) > _SURPRISE:
            general.variance = max(general.variance, _DOUBT)
        damping = 1 + spread * (general.variance + special.variance)
        for belief in (general, special):
            belief.mean = max(-MOST, min(MOST, belief.mean + belief.variance * error / damping))
            belief.variance += _DRIFT - spread * belief.variance**2 / damping

    def see_cards(self, postflop: bool, fit: float) -> None:
        """`fit` is how many times likelier an action was with the cards shown than with any."""
        for street, weight in ((postflop, 1.0), (not postflop, 0.4)):
            pairs = zip(NOISES, self._noise[street], strict=True)
            odds = [prior * (noise + (1 - noise) * fit) ** weight for noise, prior in pairs]
            kept = zip(odds, _NOISE_PRIOR, strict=True)
            self._noise[street] = tuple(0.99 * each / sum(odds) + 0.01 * p for each, p in kept)


SOUND = Habits()
"""A player of whom nothing is known. It must not be taught."""
