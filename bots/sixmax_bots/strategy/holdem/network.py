"""A small network that predicts equilibrium frequencies and values heads-up, and its features.

Cards and earlier actions count only through the two ranges, so what it learns on one board holds
on every other.
"""

import math
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.board import ShowdownTable
from sixmax_bots.strategy.holdem.hand_classes import BOOKS

FILE_NAME = "postflop.npz"
ACTIONS = 4
"""Fold, check or call, small raise, large raise. The outputs are a logit for each, and then a
value for each but the fold."""
HAND_FEATURES, SPOT_FEATURES = 10, 35
_KNOTS = np.array([0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.87, 0.95, 1])
_KNOT_NUMBERS = np.arange(len(_KNOTS), dtype=np.float64)
_RangeKey = tuple[bytes, str]  # Its weights and their type, to look it up by.
MAX_SPR = 30.0
"""In pots. A deeper stack is treated as this one."""


class Network:
    """`weights` has the spot's matrix into the first layer, then each layer's matrix and bias."""

    def __init__(self, weights: list[Vector]) -> None:
        self.weights = weights

    def outputs(self, spot: Vector, hands: Vector) -> Vector:
        """The last of `layers` for one spot, with a column for each hand in place of a row."""
        spot_matrix, *rest = self.weights
        first_bias = spot[None] @ spot_matrix + rest[1]
        matrices = [np.concatenate([rest[0], first_bias]), *self._with_biases]
        zeros = np.zeros(len(hands), np.float32)
        inputs = np.empty((hands.shape[1] + 1, len(hands)), np.float32)
        inputs[:-1], inputs[-1] = hands.T, 1  # The row of ones adds the bias.
        for matrix in matrices[:-1]:
            sums = np.empty((matrix.shape[1] + 1, len(hands)), np.float32)
            np.matmul(matrix.T, inputs, out=sums[:-1])
            sums[-1] = 1
            inputs = np.maximum(sums, zeros, out=sums)  # Several times quicker than with a scalar.
        return np.asarray(matrices[-1].T @ inputs)

    @cached_property
    def _with_biases(self) -> list[Vector]:
        """After the first layer, each matrix with its bias as a last row."""
        return [
            np.vstack(each) for each in zip(self.weights[3::2], self.weights[4::2], strict=True)
        ]

    def layers(self, spots: Vector, hands: Vector) -> list[Vector]:
        """The input and each layer's output. `hands` has the same number of rows for each spot."""
        spot_matrix, *rest = self.weights
        outputs = [hands]
        for matrix, bias in zip(rest[::2], rest[1::2], strict=True):
            sums = outputs[-1] @ matrix
            if len(outputs) == 1:
                sums.reshape(len(spots), -1, len(bias))[:] += (spots @ spot_matrix + bias)[:, None]
            else:
                sums += bias
            outputs.append(sums if bias is rest[-1] else np.maximum(sums, 0, out=sums))
        return outputs


@cache
def network() -> Network:
    with np.load(BOOKS / FILE_NAME) as saved:
        return Network([saved[f"arr_{at}"].astype(np.float32) for at in range(len(saved))])


class Stakes(NamedTuple):
    """Amounts are in pots, where the pot is what both have matched."""

    to_come: int
    last: bool  # Whether the actor is in position.
    owed: float
    behind: float  # Before calling.
    small: float  # Two bets or raises to choose from, as what each costs. 0 is none.
    large: float

    @property
    def pots(self) -> Vector:
        """The pot after a call, and after the small and the large raise are called."""
        return 1 + 2 * np.array([self.owed, self.small, self.large], np.float32)

    def features(self) -> list[float]:
        called = 1 + 2 * self.owed
        left = min(max(self.behind - self.owed, 0) / called, MAX_SPR)
        sizes = [max(cost - self.owed, 0) / called for cost in (self.small, self.large)]
        return [
            *(float(self.to_come == cards) for cards in range(3)),
            float(self.last),
            float(self.owed > 0),
            4 * self.owed / called,
            0.6 * math.log1p(left),
            2 / (1 + 2 * left),
            *(float(size > 0) for size in sizes),
            *(3 * size / (1 + size) for size in sizes),
            float(self.large >= self.behind),
        ]


class _Against(NamedTuple):
    """Each holding's equity against one range: now, and over the runouts."""

    now: Vector
    mean: Vector
    rank: Vector  # How many different means are lower.
    variance: Vector
    fourth: Vector
    nuts: Vector
    knot: Vector  # Of `_KNOTS`, the one below the mean,
    past_knot: Vector  # and how far the mean is from it to the next.


def range_features(showdowns: ShowdownTable, own: Vector, theirs: Vector) -> tuple[Vector, Vector]:
    """The features of each holding as the actor's hand, and those of the two ranges.

    The arrays must not be changed.
    """
    return _range_features(showdowns, _key(own), _key(theirs))


def _key(weights: Vector) -> _RangeKey:
    return weights.tobytes(), weights.dtype.char


@lru_cache(maxsize=1)  # A bot needs the same for its decision, and then to follow its own action.
def _range_features(
    showdowns: ShowdownTable, mine: _RangeKey, other: _RangeKey
) -> tuple[Vector, Vector]:
    (theirs, ours), (own, rival) = _against(showdowns, other), _against(showdowns, mine)
    mean = ours.mean
    mass = np.bincount(ours.rank, own)
    percentile = (mass.cumsum() - mass / 2).take(ours.rank)
    hands = [mean, ours.now, ours.fourth, ours.nuts, 2 * np.sqrt(np.maximum(ours.variance, 0))]
    hands += [rival.mean, percentile, *(-0.25 * np.log(1.01 - each) for each in (mean, percentile))]
    hands.append(1 / (1 + 8 * percentile))
    totals = [10 * ours.variance @ own, 10 * rival.variance @ theirs]
    totals += [4 * ours.nuts @ own, 4 * rival.nuts @ theirs]
    shares = np.concatenate([_histogram(ours, own), _histogram(rival, theirs)])
    ranges = np.concatenate([3 * np.sqrt(np.maximum(shares, 0) + 0.003) - 1, totals])
    return 3 * np.array(hands, np.float32).T - 1.5, ranges.astype(np.float32)


@lru_cache(maxsize=3)  # An action changes only the actor's range.
def _against(showdowns: ShowdownTable, key: _RangeKey) -> tuple[Vector, _Against]:
    """With the range itself, scaled to add up to 1."""
    weights = np.frombuffer(*key)
    weights = weights / weights.sum()
    equities = showdowns.equities(weights)
    mean, square, fourth, nuts = _moments(equities, showdowns.boards)
    at = np.minimum(np.interp(mean, _KNOTS, _KNOT_NUMBERS), len(_KNOTS) - 1.000001)
    knot = at.astype(np.intp)
    order = mean.argsort()
    ordered, rank = mean.take(order), np.zeros(len(mean), np.intp)
    rank[order[1:]] = (ordered[1:] > ordered[:-1]).cumsum()
    now = equities[-1].copy()
    return weights, _Against(now, mean, rank, square - mean * mean, fourth, nuts, knot, at - knot)


def mean_equity(hands: Vector) -> Vector:
    return (hands[:, 0] + 1.5) / 3


def _moments(equities: Vector, boards: Vector) -> list[Vector]:
    """Over the runouts, the mean of the equity to the powers 1, 2, 4 and 16."""
    moments = [np.add.reduce(equities[:-1]) / boards]
    power = equities[:-1] * equities[:-1]
    moments.append(np.add.reduce(power) / boards)
    power *= power
    moments.append(np.add.reduce(power) / boards)
    power *= power
    power += np.float32(1e-15)  # Denormal numbers are very slow.
    power *= power
    return [*moments, np.add.reduce(power) / boards]


def _histogram(against: _Against, weights: Vector) -> Vector:
    count, over = len(_KNOTS), against.past_knot * weights
    shares = np.bincount(against.knot, weights - over, count)
    shares[1:] += np.bincount(against.knot, over, count - 1)
    return shares
