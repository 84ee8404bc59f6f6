"""The opponent model: how far a player's frequencies deviate from the baseline's, in logits.

The baseline is how a solid player is taken to act. Each game's `baseline_at` gives it.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import clamp, logit, sigmoid

Tendency = (
    Literal["enter", "open"]  # Before the flop: not to fold, and to raise if not folding.
    | Literal["defend", "reraise"]  # The same, for one who has already put chips in.
    | Literal["jam", "oversize"]  # To make a raise huge, or only large.
    | Literal["continue", "continue again"]  # Postflop: not to fold, before and after paying.
    | Literal["bet", "raise", "overbet"]
    | Literal["pat", "draw one", "draw two"]  # The draws that represent strength.
)
"""Folding is tracked apart once a player has chips in: a tight player then has a good hand."""

MAX_DEVIATION = 6.0
_MAX_TABLE_DEVIATION = 1.2  # However wild a table is, the next player may be solid.
# Prior variances. Together they make the baseline worth about six observations.
_TABLE_VARIANCE, _TABLE_SPOT_VARIANCE, _VARIANCE, _SPOT_VARIANCE = 0.25, 0.08, 0.3, 0.25
_DRIFT = 0.001
_MAX_SHRINKAGE = 0.25  # The most variance by which a player's own deviation is shrunk.
_SURPRISE_DECAY, _SURPRISE_LIMIT = 0.85, 2.4
_NOISE_LEVELS = (0.05, 0.2, 0.5, 0.9)
"""The shares of a player's actions that may have nothing to do with their cards."""
_NOISE_PRIOR: tuple[float, ...] = (0.72, 0.22, 0.04, 0.02)
_STRENGTH_VARIANCE = {False: 0.6, True: 2.5}  # The prior's, by whether the action is a bet.
_STRENGTH_DRIFT = 0.01
_AGGRESSION: tuple[Tendency, ...] = ("open", "bet", "raise")
_MAX_PASSIVE_BIAS = 3.0  # For a player who bets and raises a logit less than the baseline.
FACING_JAM, FREE_CHECK = 3, 4
"""Kinds of first-round spot. The others, 0 to 2, are the number of raises faced."""
FIRST_ACTION: tuple[Tendency, Tendency] = ("enter", "open")
LATER_ACTION: tuple[Tendency, Tendency] = ("defend", "reraise")
"""The tendencies to continue and to raise, in the first round."""
Observation = tuple[Tendency, Hashable, float, bool]
"""A tendency, the kind of spot, the predicted frequency, and whether the player did it."""


@dataclass(slots=True)
class _Estimate:
    variance: float
    mean: float = 0.0
    surprise: float = 0.0


class SavedModel(NamedTuple):
    own: dict[Any, _Estimate]
    table: dict[Any, _Estimate]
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
        self._table: dict[Hashable, _Estimate] = shared_with._table if shared_with else {}
        self._own: dict[Hashable, _Estimate] = {}
        self._noise = {False: _NOISE_PRIOR, True: _NOISE_PRIOR}  # By whether after the flop.

    def saved(self) -> SavedModel:
        return SavedModel(self._own, self._table, self._noise)

    def restore(self, saved: SavedModel) -> None:
        self._own, self._noise = saved.own, saved.noise
        self._table.update(saved.table)  # The other rivals share this very dict.

    def deviation(self, tendency: Tendency, spot: Hashable) -> float:
        if tendency not in self._table:
            return 0.0
        table, own, own_spot, table_spot = self._parts(tendency, spot)
        total = _shrunk(table.mean + table_spot.mean, (table.variance + table_spot.variance) / 3)
        variance = min(own.variance + own_spot.variance, _MAX_SHRINKAGE)
        total += _shrunk(own.mean + own_spot.mean, variance)
        limit = MAX_DEVIATION * self._trust
        return self._trust * clamp(total, -limit, limit)

    def _parts(self, tendency: Tendency, spot: Hashable) -> tuple[_Estimate, ...]:
        own, own_spot = self._own.get(tendency), self._own.get((tendency, spot))
        return (
            self._table.get(tendency) or _Estimate(_TABLE_VARIANCE),
            own or _Estimate(_VARIANCE),
            own_spot or _Estimate(_SPOT_VARIANCE),
            self._table.get((tendency, spot)) or _Estimate(_TABLE_SPOT_VARIANCE),
        )

    def frequency(self, tendency: Tendency, spot: Hashable, baseline: float) -> float:
        return sigmoid(logit(baseline) + self.deviation(tendency, spot))

    @property
    def baseline_fit(self) -> float:
        """1 for a player who follows the baseline after the flop, and near 0 for one far off."""
        tendencies: tuple[Tendency, ...] = ("continue", "continue again", "bet", "raise")
        means = [sum(part.mean for part in self._parts(each, None)[:2]) for each in tendencies]
        return math.exp(-0.7 * self._trust * math.hypot(*means))

    def noise(self, postflop: bool) -> float:
        """The estimated share of the player's actions that ignore their cards."""
        mean = sum(map(math.prod, zip(_NOISE_LEVELS, self._noise[postflop], strict=True)))
        return max(mean * self._trust, _NOISE_LEVELS[0] + 0.06 * postflop)

    def strength_bias(self, raising: bool) -> float:
        """How much stronger the player's bets, or checks and calls, are than the baseline's.

        It is the log of how far the best hand is likelier than predicted, against the worst.
        """
        shown = self._own.get(("strength", raising))
        bias = self._trust * shown.mean if shown else 0.0
        if raising:  # One who is very passive elsewhere is not bluffing here.
            aggression = sum(self.deviation(each, None) for each in _AGGRESSION) / len(_AGGRESSION)
            bias += _MAX_PASSIVE_BIAS * clamp(-aggression, 0, 1) ** 2
        return bias

    def observe_strength(self, raising: bool, error: float, spread: float) -> None:
        """The hand was stronger than predicted by `error`, and `spread` was its variance."""
        bias = self._own.setdefault(("strength", raising), _Estimate(_STRENGTH_VARIANCE[raising]))
        bias.variance /= 1 + bias.variance * spread
        bias.mean = clamp(bias.mean + bias.variance * error, -MAX_DEVIATION, MAX_DEVIATION)
        bias.variance += _STRENGTH_DRIFT

    def observe(self, tendency: Tendency, spot: Hashable, expected: float, taken: bool) -> None:
        """`expected` is the frequency that the model predicted before this action."""
        applied, parts = self.deviation(tendency, spot), self._parts(tendency, spot)
        table, own, own_spot, table_spot = parts
        self._table[tendency], self._table[tendency, spot] = table, table_spot
        self._own[tendency], self._own[tendency, spot] = own, own_spot
        # The filters forecast with their full means, and not the shrunk ones that were applied.
        expected = sigmoid(logit(expected) + sum(part.mean for part in parts) - applied)
        error, spread = taken - expected, max(expected * (1 - expected), 0.02)
        own.surprise = _SURPRISE_DECAY * own.surprise + error
        if abs(own.surprise) > _SURPRISE_LIMIT:
            own.variance = max(own.variance, _TABLE_VARIANCE + _VARIANCE)
        damping = 1 + spread * sum(part.variance for part in parts)
        for part in parts:
            mean = part.mean + part.variance * error / damping
            part.mean = clamp(mean, -MAX_DEVIATION, MAX_DEVIATION)
            part.variance -= spread * part.variance**2 / damping
        limit = _MAX_TABLE_DEVIATION
        table.mean = clamp(table.mean, -limit, limit)
        table_spot.mean = clamp(table.mean + table_spot.mean, -limit, limit) - table.mean
        own.variance += _DRIFT

    def observe_showdown(self, postflop: bool, ratio: float) -> None:
        """`ratio` is how many times likelier an action was with the cards shown than with any."""
        for street, weight in ((postflop, 1.0), (not postflop, 0.4)):
            pairs = zip(_NOISE_LEVELS, self._noise[street], strict=True)
            posterior = [prior * (noise + (1 - noise) * ratio) ** weight for noise, prior in pairs]
            mixed = zip(posterior, _NOISE_PRIOR, strict=True)
            self._noise[street] = tuple(0.99 * p / sum(posterior) + 0.01 * q for p, q in mixed)


def _shrunk(mean: float, variance: float) -> float:
    """A mean that is small beside its variance is shrunk towards 0."""
    return mean**3 / (mean**2 + variance)


NEUTRAL = OpponentModel()
"""No deviations. It stands for the bot's own seat, and must never be given observations."""


def tendencies_of(betting: Betting, player: int) -> tuple[Tendency, Tendency]:
    return LATER_ACTION if player in betting.entered else FIRST_ACTION
