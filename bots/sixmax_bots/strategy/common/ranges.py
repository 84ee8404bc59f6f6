"""Ranges: a weight for each hand, the parts that act each way, and the update after an action."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.numeric import Vector

Order = NDArray[np.intp]
"""Hands from the best down."""
_TINY = np.float32(1e-9)
_EDGES = np.array([[-1.0], [0.0], [1.0]])
_MEAN = np.full(len(_EDGES), 1 / len(_EDGES))


class Response(NamedTuple):
    """For each hand, the frequency of checking or calling, and of betting or raising."""

    passive: Vector
    aggressive: Vector

    def blurred(self, weights: Vector, noise: float) -> "Response":
        """With `noise` as the share of actions that ignore the cards. The totals do not change."""
        return Response(blur(self.passive, weights, noise), blur(self.aggressive, weights, noise))


def blur(likelihood: Vector, weights: Vector, noise: float) -> Vector:
    """Mixed with its own mean over the range, so that no hand is ruled out."""
    mean = frequency_of(likelihood, weights)
    return likelihood * np.float32(1 - noise) + np.float32(noise * mean)


def narrowed(weights: Vector, likelihood: Vector) -> Vector:
    """The range after an action, by Bayes' rule. The likeliest hand has a weight of 1."""
    after = weights * (likelihood + np.float32(1e-6))
    return np.asarray(after / after.max(), np.float32)


def frequency_of(part: Vector, weights: Vector) -> float:
    """How often the whole range does what each hand does with the frequency in `part`."""
    return float(part.dot(weights)) / (float(np.add.reduce(weights)) + 1e-12)


class SortedRange:
    """A range in order of strength, from which to take the best hands."""

    def __init__(self, order: Order, weights: Vector, soft: bool = False) -> None:
        """`soft` widens the edge, for an order that players judge less well."""
        self.weights, self._soft = weights, soft
        ordered = weights.take(order)
        above = (np.add.accumulate(ordered) - ordered / 2) / (np.add.reduce(ordered) + _TINY)
        above = np.minimum(np.maximum(above, 1e-4), 1 - 1e-4)
        self._odds = np.empty_like(weights)
        self._odds[order] = above / (1 - above)

    def top(self, frequency: float) -> Vector:
        """Each hand's chance of being in this top share of the range, with a soft edge."""
        frequency = min(max(frequency, 1e-4), 1 - 1e-4)
        ratio = self._odds * np.float32((1 - frequency) / frequency)
        squared = ratio * ratio
        return np.asarray(1 / (1 + squared * (ratio if self._soft else squared)), np.float32)


class CoarseRange:
    """Like `SortedRange`, but a cut can fall inside a class: in draw, one can be half a range."""

    def __init__(self, order: Order, weights: Vector) -> None:
        """The weights add up to 1."""
        self.weights, self._widths = weights, weights + 1e-12
        ordered, self._above = weights[order], np.empty_like(weights)
        self._above[order] = ordered.cumsum() - ordered

    def top(self, frequency: float) -> Vector:
        """Each hand's chance of being in this top share of the range, with a soft edge."""
        cuts = _EDGES * (0.35 * frequency * (1 - frequency)) + frequency
        return np.asarray(_MEAN @ np.minimum(np.maximum((cuts - self._above) / self._widths, 0), 1))

    def bottom(self, frequency: float) -> Vector:
        return 1 - self.top(1 - frequency)
