"""The curves that turn a frequency into a part of a range."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[Any]
"""A figure for each class or each holding, or several such rows."""


def logit(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def sigmoid(odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(odds / 2)


def soft_step(distance: Vector) -> Vector:
    return np.asarray(0.5 + 0.5 * np.tanh(distance * np.float32(0.5)), np.float32)


def softmax(odds: Vector) -> Vector:
    weights = np.exp(odds - odds.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
