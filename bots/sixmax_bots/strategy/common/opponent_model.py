"""The opponent model: how far a player's frequencies lie from sound play's, in log-odds."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import logit, sigmoid

Tendency = (
    Literal["enter", "open"]  # Before the flop: not to fold, and to raise if not folding.
    | Literal["defend", "reraise"]  # The same, for one who has already put chips in.
    | Literal["jam", "oversize"]  # To make a raise huge, or only large.
    | Literal[
        "continue", "continue again"
    ]  # After the flop: not to fold, before and after paying a bet there.
    | Literal["bet", "raise", "overbet"]
    | Literal["pat", "draw one", "draw two"]  # The draws that claim strength.
)
"""Folds are kept apart by whether chips are in: one who gives up early goes on with good hands."""

MAX_DEVIATION = 6.0
_MOST_IN_COMMON = 1.2  # However wild a table is, the next player may be sound.
# Variances at the start: together, sound play is worth about six chances.
_COMMON_DOUBT, _COMMON_SPOT_DOUBT, _DOUBT, _SPOT_DOUBT = 0.25, 0.08, 0.3, 0.25
_DRIFT = 0.001
_BY_CHANCE = 0.25  # The most variance that is held against a habit.
_FADE, _SURPRISE = 0.85, 2.4
NOISES = (0.05, 0.2, 0.5, 0.9)
"""The shares of a player's actions that may have nothing to do with their cards."""
_NOISE_PRIOR: tuple[float, ...] = (0.72, 0.22, 0.04, 0.02)
FACING_JAM, FREE_CHECK = 3, 4
"""Kinds of spot. The others are the number of raises faced, up to 2."""
FIRST_ACTION: tuple[Tendency, Tendency] = ("enter", "open")
LATER_ACTION: tuple[Tendency, Tendency] = ("defend", "reraise")
"""The habits of going on and of raising."""
Observation = tuple[Tendency, Hashable, float, bool]
"""A habit in a kind of spot, the chance that was given to it, and whether it showed."""


@dataclass(slots=True)
class _Belief:
    variance: float
    mean: float = 0.0
    surprise: float = 0.0


class SavedModel(NamedTuple):
    beliefs: dict[Any, _Belief]
    common: dict[Any, _Belief]
    noise: dict[bool, tuple[float, ...]]


class OpponentModel:
    """One player's deviations from the baseline, estimated by Kalman filters.

    A deviation is the sum of four parts: the table's and the player's own, each overall and in
    this kind of spot. A run of surprises raises the variance of the player's own part, so that a
    change of gear is learnt quickly.
    """

    def __init__(self, trust: float = 1.0, shared_with: "OpponentModel | None" = None) -> None:
        """`trust` scales each deviation. `shared_with` is any other rival at the table."""
        self._trust = trust
        self._common: dict[Hashable, _Belief] = shared_with._common if shared_with else {}
        self._beliefs: dict[Hashable, _Belief] = {}
        self._noise = {False: _NOISE_PRIOR, True: _NOISE_PRIOR}  # By whether after the flop.

    def saved(self) -> SavedModel:
        return SavedModel(self._beliefs, self._common, self._noise)

    def restore(self, saved: SavedModel) -> None:
        self._beliefs, self._noise = saved.beliefs, saved.noise
        self._common.update(saved.common)  # The other rivals share this very dict.

    def deviation(self, habit: Tendency, spot: Hashable) -> float:
        if habit not in self._common:
            return 0.0
        common, own, special, shared = self._parts(habit, spot)
        total = _beyond_chance(common.mean + shared.mean, (common.variance + shared.variance) / 3)
        total += _beyond_chance(
            own.mean + special.mean, min(own.variance + special.variance, _BY_CHANCE)
        )
        return self._trust * _within(MAX_DEVIATION * self._trust, total)

    def _parts(self, habit: Tendency, spot: Hashable) -> tuple[_Belief, _Belief, _Belief, _Belief]:
        own, special = self._beliefs.get(habit), self._beliefs.get((habit, spot))
        return (
            self._common.get(habit) or _Belief(_COMMON_DOUBT),
            own or _Belief(_DOUBT),
            special or _Belief(_SPOT_DOUBT),
            self._common.get((habit, spot)) or _Belief(_COMMON_SPOT_DOUBT),
        )

    def frequency(self, habit: Tendency, spot: Hashable, sound: float) -> float:
        return sigmoid(logit(sound) + self.deviation(habit, spot))

    @property
    def baseline_fit(self) -> float:
        """From 1 towards 0, as the player's habits after the flop part from sound play's."""
        habits: tuple[Tendency, ...] = ("continue", "continue again", "bet", "raise")
        means = [sum(part.mean for part in self._parts(habit, None)[:2]) for habit in habits]
        return math.exp(-0.7 * self._trust * math.hypot(*means))

    def noise(self, postflop: bool) -> float:
        believed = sum(map(math.prod, zip(NOISES, self._noise[postflop], strict=True)))
        return max(believed * self._trust, NOISES[0] + 0.06 * postflop)

    def observe(self, habit: Tendency, spot: Hashable, expected: float, taken: bool) -> None:
        """`expected` is the chance that was given to it, with the habits as they were."""
        acted_on, parts = self.deviation(habit, spot), self._parts(habit, spot)
        common, own, special, shared = parts
        self._common[habit], self._common[habit, spot] = common, shared
        self._beliefs[habit], self._beliefs[habit, spot] = own, special
        # The filters' own forecast has all of their means, acted on or not.
        expected = sigmoid(logit(expected) + sum(part.mean for part in parts) - acted_on)
        error, spread = taken - expected, max(expected * (1 - expected), 0.02)
        own.surprise = _FADE * own.surprise + error
        if abs(own.surprise) > _SURPRISE:
            own.variance = max(own.variance, _COMMON_DOUBT + _DOUBT)
        damping = 1 + spread * sum(part.variance for part in parts)
        for part in parts:
            part.mean = _within(MAX_DEVIATION, part.mean + part.variance * error / damping)
            part.variance -= spread * part.variance**2 / damping
        common.mean = _within(_MOST_IN_COMMON, common.mean)
        shared.mean = _within(_MOST_IN_COMMON, common.mean + shared.mean) - common.mean
        own.variance += _DRIFT

    def observe_showdown(self, postflop: bool, fit: float) -> None:
        """`fit` is how many times likelier an action was with the cards shown than with any."""
        for street, weight in ((postflop, 1.0), (not postflop, 0.4)):
            pairs = zip(NOISES, self._noise[street], strict=True)
            odds = [prior * (noise + (1 - noise) * fit) ** weight for noise, prior in pairs]
            kept = zip(odds, _NOISE_PRIOR, strict=True)
            self._noise[street] = tuple(0.99 * each / sum(odds) + 0.01 * p for each, p in kept)


def _within(most: float, mean: float) -> float:
    return max(-most, min(most, mean))


def _beyond_chance(mean: float, variance: float) -> float:
    """What chance could explain is mostly ignored."""
    return mean**3 / (mean**2 + variance)


NEUTRAL = OpponentModel()
"""A player of whom nothing is known. It must not be taught."""


def tendencies_of(betting: Betting, player: int) -> tuple[Tendency, Tendency]:
    return LATER_ACTION if player in betting.entered else FIRST_ACTION
