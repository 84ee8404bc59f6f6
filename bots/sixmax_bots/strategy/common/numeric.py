"""The array type, and the logistic functions that turn logits into frequencies."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[Any]
"""A number for each hand class or each holding, or several such rows."""


def clamp(x: float, low: float, high: float) -> float:
    return min(max(x, low), high)


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def sigmoid(x: float) -> float:
    return 0.5 + 0.5 * math.tanh(x / 2)


def soft_step(distance: Vector) -> Vector:
    """The sigmoid of each element."""
    return np.asarray(0.5 + 0.5 * np.tanh(distance * np.float32(0.5)), np.float32)


def softmax(logits: Vector) -> Vector:
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
