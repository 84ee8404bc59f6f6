"""What every holding has made, and is drawing to, on a board."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_shared.batch_ranking import Numbers, Strengths, mask_of, strengths
from sixmax_shared.cards import Cards
from sixmax_shared.equity import HOLDING_MASKS, Weights, holding_index

STRONG_DRAW = 8
"""Outs: an open-ended straight draw, or better."""


class Texture(NamedTuple):
    """Each array runs over `HOLDINGS`. One that clashes with the board has made 0."""

    made: Strengths
    outs: Numbers  # To a straight or a flush.
    appeal: Weights  # From 0 to 1: the share of holdings that it beats, or more for a draw.

    def is_nuts(self, hole: Cards) -> bool:
        possible = self.made[HOLDING_MASKS & mask_of(hole) == 0]
        return bool(self.made[holding_index(hole)] >= possible.max())


def _straight_fillers() -> Numbers:
    """For each set of ranks, the set of those that would give it a straight."""
    held = np.arange(1 << 13)
    fillers = np.zeros_like(held)
    for run in [0b1_0000_0000_1111] + [0b11111 << low for low in range(9)]:
        missing = run & ~held
        fillers |= missing * (np.bitwise_count(missing) == 1)
    return fillers


_FILLERS = _straight_fillers()


@lru_cache(maxsize=8)
def texture(board: Cards) -> Texture:
    shared = mask_of(board)
    possible = HOLDING_MASKS & shared == 0
    made = strengths(HOLDING_MASKS | shared) * possible
    beats = np.searchsorted(np.sort(made[possible]), made) / possible.sum()
    outs = _outs(shared) * (len(board) < 5)
    drawing = np.minimum(0.3 + outs * (0.05 if len(board) == 3 else 0.04), 0.92) * (outs > 0)
    return Texture(made, outs, np.maximum(beats, drawing))


def _outs(board: int) -> Numbers:
    """A card that helps everyone alike is no out."""
    own = HOLDING_MASKS.view(np.uint16).reshape(-1, 4)
    shared = np.array([board], np.int64).view(np.uint16)
    suits = own | shared
    flush_draw = ((np.bitwise_count(suits) == 4) & (own != 0)).any(axis=1)
    ranks, board_ranks = np.bitwise_or.reduce(suits, axis=1), np.bitwise_or.reduce(shared)
    fillers = np.bitwise_count(_FILLERS[ranks] & ~_FILLERS[board_ranks]).astype(np.int64)
    outs: Numbers = np.where(flush_draw, 9 + 3 * fillers, 4 * fillers)
    return outs
