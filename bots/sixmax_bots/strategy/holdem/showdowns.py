"""Holdings in order of strength on many boards, for fast equities against a range."""

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.cards.batch_ranking import Strengths

_INDEX_BITS = 11


class ShowdownTable:
    """A row for each board and a column for each holding. A strength of 0 marks a card clash."""

    def __init__(self, strengths: Strengths) -> None:
        rows, count = strengths.shape
        keys = np.sort((strengths.astype(np.int64) << _INDEX_BITS) | np.arange(count), axis=1)
        ranks = np.cumsum(np.diff(keys >> _INDEX_BITS, axis=1, prepend=0) > 0, axis=1)
        self._shape = rows, int(ranks[:, -1].max()) + 1
        row = np.arange(rows)[:, None]
        cells = np.empty(rows * count, np.intp)
        cells[(keys & (1 << _INDEX_BITS) - 1) + count * row] = ranks + self._shape[1] * row
        self._cells = cells.reshape(rows, count)
        self.boards: Vector = np.maximum((strengths[:-1] > 0).sum(axis=0), 1).astype(np.float32)
        """For each holding, on how many boards it is possible, the last board aside."""

    def equities(self, weights: Vector) -> Vector:
        """The share of the range that each holding beats. A tie is half. No card removal."""
        rows, width = self._shape
        tiled = np.tile(weights.astype(np.float64), rows)
        mass = np.bincount(self._cells.ravel(), tiled, rows * width).reshape(rows, width)
        mass[:, 0] = 0
        below = mass.cumsum(axis=1)
        shares = (below - mass / 2) / (below[:, -1:] + 1e-30)
        return np.asarray(shares.astype(np.float32).take(self._cells))
