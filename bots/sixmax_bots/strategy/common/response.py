"""How a player is expected to act with each hand."""

from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.curves import share
from sixmax_bots.strategy.common.hand_classes import Vector


class Response(NamedTuple):
    """For each hand, the chance of checking or calling, and of betting or raising."""

    passive: Vector
    aggressive: Vector

    def blurred(self, weights: Vector, noise: float) -> "Response":
        """The frequencies stay as they are, and no hand is ruled out."""
        return Response(blur(self.passive, weights, noise), blur(self.aggressive, weights, noise))


def blur(likelihood: Vector, weights: Vector, noise: float) -> Vector:
    return likelihood * np.float32(1 - noise) + np.float32(noise * share(likelihood, weights))


def narrowed(weights: Vector, likelihood: Vector) -> Vector:
    """Bayes, scaled so that the likeliest hand has a weight of 1."""
    after = weights * (likelihood + np.float32(1e-6))
    return np.asarray(after / after.max(), np.float32)
