"""How a player is expected to act with each hand."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.numeric import Vector

Order = NDArray[np.intp]
"""Hands from the best down."""
TINY = np.float32(1e-9)
_EDGES = np.array([[-1.0], [0.0], [1.0]])
_MEAN = np.full(len(_EDGES), 1 / len(_EDGES))


class Response(NamedTuple):
    """For each hand, the chance of checking or calling, and of betting or raising."""

    passive: Vector
    aggressive: Vector

    def blurred(self, weights: Vector, noise: float) -> "Response":
        """The frequencies stay as they are, and no hand is ruled out."""
        return Response(blur(self.passive, weights, noise), blur(self.aggressive, weights, noise))


def blur(likelihood: Vector, weights: Vector, noise: float) -> Vector:
    return likelihood * np.float32(1 - noise) + np.float32(
        noise * frequency_of(likelihood, weights)
    )


def narrowed(weights: Vector, likelihood: Vector) -> Vector:
    """Bayes, scaled so that the likeliest hand has a weight of 1."""
    after = weights * (likelihood + np.float32(1e-6))
    return np.asarray(after / after.max(), np.float32)


def frequency_of(part: Vector, weights: Vector) -> float:
    return float(part @ weights) / (float(weights.sum()) + 1e-12)


class SortedRange:
    """Where each hand stands within one range."""

    def __init__(self, order: Order, weights: Vector, blunt: bool = False) -> None:
        """`blunt` is for an order that players see less clearly, and gives softer edges."""
        self.weights, self._blunt = weights, blunt
        ordered = weights[order]
        above = (np.cumsum(ordered) - ordered / 2) / (ordered.sum() + TINY)
        above = above.clip(1e-4, 1 - 1e-4)
        self._odds = np.empty_like(weights)
        self._odds[order] = above / (1 - above)

    def top(self, frequency: float) -> Vector:
        """How likely each hand is to be among so much of the best, with a soft edge."""
        frequency = min(max(frequency, 1e-4), 1 - 1e-4)
        past = self._odds * np.float32((1 - frequency) / frequency)
        squared = past * past
        return np.asarray(1 / (1 + squared * (past if self._blunt else squared)), np.float32)


class CoarseRange:
    """Like `SortedRange`, but a cut can fall inside a class: in draw, one can be half a range."""

    def __init__(self, order: Order, weights: Vector) -> None:
        """The weights add up to 1."""
        self.weights, self._rungs = weights, weights + 1e-12
        ordered, self._above = weights[order], np.empty_like(weights)
        self._above[order] = ordered.cumsum() - ordered

    def top(self, frequency: float) -> Vector:
        """How likely each hand is to be among so much of the best, with a soft edge."""
        cuts = _EDGES * (0.35 * frequency * (1 - frequency)) + frequency
        return np.asarray(_MEAN @ np.minimum(np.maximum((cuts - self._above) / self._rungs, 0), 1))

    def bottom(self, frequency: float) -> Vector:
        return 1 - self.top(1 - frequency)
