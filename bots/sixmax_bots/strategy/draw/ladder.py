"""Parts of a range that are picked by their frequency."""

import numpy as np

from sixmax_bots.strategy.common.curves import Order
from sixmax_bots.strategy.common.hand_classes import Vector

_EDGES = np.array([[-1.0], [0.0], [1.0]])
_MEAN = np.full(len(_EDGES), 1 / len(_EDGES))


class Ladder:
    """One grade can be half of a range in draw, so unlike `Ranking` this cuts through a rung."""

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
