"""A small network that predicts equilibrium frequencies and values heads-up, and its features.

Cards and earlier actions count only through the two ranges, so what it learns on one board holds
on every other.
"""

import math
from functools import cache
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
MAX_SPR = 30.0
"""In pots. A deeper stack is treated as this one."""


class Network:
    """`weights` has the spot's matrix into the first layer, then each layer's matrix and bias."""

    def __init__(self, weights: list[Vector]) -> None:
        self.weights = weights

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


def range_features(showdowns: ShowdownTable, own: Vector, theirs: Vector) -> tuple[Vector, Vector]:
    """The features of each holding as the actor's hand, and those of the two ranges."""
    own, theirs = own / own.sum(), theirs / theirs.sum()
    ours, rival = showdowns.equities(theirs), showdowns.equities(own)
    mean, square, fourth, nuts = _moments(ours, showdowns.boards)
    their_mean, their_square, _, their_nuts = _moments(rival, showdowns.boards)
    variance, their_variance = square - mean * mean, their_square - their_mean * their_mean
    _, ranks = np.unique(mean, return_inverse=True)
    mass = np.bincount(ranks, own)
    percentile = (mass.cumsum() - mass / 2)[ranks]
    hands = [mean, ours[-1], fourth, nuts, 2 * np.sqrt(variance.clip(0)), their_mean, percentile]
    hands += [-0.25 * np.log(1.01 - each) for each in (mean, percentile)]
    hands.append(1 / (1 + 8 * percentile))
    totals = [10 * variance @ own, 10 * their_variance @ theirs]
    totals += [4 * nuts @ own, 4 * their_nuts @ theirs]
    ranges = np.concatenate([_histogram(mean, own), _histogram(their_mean, theirs), totals])
    return 3 * np.array(hands, np.float32).T - 1.5, ranges.astype(np.float32)


def mean_equity(hands: Vector) -> Vector:
    return (hands[:, 0] + 1.5) / 3


def _moments(equities: Vector, boards: Vector) -> list[Vector]:
    """Over the runouts, the mean of the equity to the powers 1, 2, 4 and 16."""
    first = equities[:-1]
    second = first * first
    fourth = second * second
    high = fourth * fourth + np.float32(1e-15)  # Denormal numbers are very slow.
    high *= high
    return [each.sum(axis=0) / boards for each in (first, second, fourth, high)]


def _histogram(equities: Vector, weights: Vector) -> Vector:
    count = len(_KNOTS)
    at = np.interp(equities, _KNOTS, np.arange(count)).clip(0, count - 1.000001)
    low = at.astype(np.intp)
    over = (at - low) * weights
    shares = np.bincount(low, weights - over, count) + np.bincount(low + 1, over, count)
    return np.asarray(3 * np.sqrt(shares.clip(0) + 0.003) - 1)
