"""The curves that turn a frequency into a part of a range."""

import math

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.hand_classes import Vector

Order = NDArray[np.intp]
"""Hands from the best down."""

TINY = np.float32(1e-9)


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def sigmoid(odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(odds / 2)


def soft_step(distance: Vector) -> Vector:
    return np.asarray(0.5 + 0.5 * np.tanh(distance * np.float32(0.5)), np.float32)


def share(part: Vector, weights: Vector) -> float:
    return float(part @ weights) / (float(weights.sum()) + 1e-12)


class Ranking:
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
