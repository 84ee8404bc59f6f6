"""A small network, fitted to solved spots, that predicts equilibrium frequencies and values."""

from functools import cache
from pathlib import Path

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.hand_classes import BOOKS

FILE_NAME = "postflop.npz"
ACTIONS = 4
"""Fold, check or call, small raise, large raise. The outputs are a logit for each, and then a
value for each but the fold."""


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
def network(folder: Path = BOOKS) -> Network:
    with np.load(folder / FILE_NAME) as saved:
        return Network([saved[f"arr_{at}"].astype(np.float32) for at in range(len(saved))])
