"""A network with one hidden layer, which gives a value for each action."""

import numpy as np
from numpy.typing import NDArray

from sixmax import envs

Floats = NDArray[np.float32]
HIDDEN = 64


class Network:
    def __init__(self, weights: list[Floats]) -> None:
        self.weights = weights
        self._means = [np.zeros_like(each) for each in weights]
        self._squares = [np.ones_like(each) / 100 for each in weights]

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> "Network":
        actions = len(envs.ACTIONS)
        shapes = [(envs.OBSERVATION_SIZE, HIDDEN), (HIDDEN,), (HIDDEN, actions), (actions,)]
        return cls([rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes])

    def values(self, seen: Floats) -> Floats:
        return self._layers(seen)[-1]

    def learn(self, seen: Floats, actions: NDArray[np.intp], won: Floats, rate: float) -> None:
        """One step of Adam on the squared error of the actions that were played."""
        inputs, hidden, values = self._layers(seen)
        played, error = (np.arange(len(seen)), actions), np.zeros_like(values)
        error[played] = (values[played] - won) / len(seen)
        back = error @ self.weights[2].T * (hidden > 0)
        slopes = inputs.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)
        for at, slope in enumerate(slopes):
            self._means[at] += 0.1 * (slope - self._means[at])
            self._squares[at] += 0.01 * (slope**2 + 1e-12 - self._squares[at])
            self.weights[at] -= rate * self._means[at] / np.sqrt(self._squares[at])

    def _layers(self, seen: Floats) -> tuple[Floats, Floats, Floats]:
        inputs = np.log1p(seen)  # Chips run to hundreds of big blinds, and the rest to 1.
        hidden = np.maximum(inputs @ self.weights[0] + self.weights[1], 0)
        return inputs, hidden, hidden @ self.weights[2] + self.weights[3]
