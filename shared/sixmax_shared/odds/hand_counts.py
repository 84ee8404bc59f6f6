"""Counts hands in bulk: exactly, by their ranks, or by dealing them."""

from itertools import chain, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.cards.batch_ranking import CARD_MASKS, Numbers, Strengths, strengths
from sixmax_shared.cards.ranking import Category
from sixmax_shared.odds.equity import BATCH, deal_from

Ranks = NDArray[np.int8]
"""A column for each choice of ranks, lowest rank first."""


class RankChoices:
    """Every way to choose so many ranks, where a rank may come more than once."""

    def __init__(self, size: int) -> None:
        count = comb(12 + size, size)
        flat = chain.from_iterable(combinations_with_replacement(range(13), size))
        self.ranks: Ranks = np.fromiter(flat, np.int8).reshape(count, size).T.copy()
        self._earlier = np.zeros_like(self.ranks)  # How often each one's rank has come before.
        for at in range(1, size):
            self._earlier[at] = (self._earlier[at - 1] + 1) * (self.ranks[at] == self.ranks[at - 1])
        self._orders = (self._earlier + 1).prod(axis=0, dtype=np.int32)

    def ways(self, left: int | list[int] | Numbers) -> NDArray[np.int32]:
        """How many sets of cards give each choice, with so many cards `left` of each rank.

        Several rows of `left` give as many rows of ways.
        """
        by_rank = np.full((*np.shape(left)[:-1], 13), left, np.int8)
        cards = by_rank.take(self.ranks, axis=-1) - self._earlier
        ways: NDArray[np.int32] = cards.prod(axis=-2, dtype=np.int32) // self._orders
        return ways


def unsuited_strengths(ranks: Ranks) -> Strengths:
    """Of each column when it is no flush. Suits go round, so equal ranks get different ones."""
    suits = np.arange(len(ranks))[:, None] % 4
    return strengths(CARD_MASKS.take(4 * ranks + suits).sum(axis=0))


def suited_strengths(ranks: Ranks) -> Strengths:
    """Of each column of different ranks, all in one suit."""
    return strengths(CARD_MASKS.take(4 * ranks).sum(axis=0))


def simulated_counts(size: int, hands: int, rng: np.random.Generator) -> tuple[int, ...]:
    """How many are in each `Category`, of so many hands that are each dealt from a full deck."""
    counts = np.zeros(len(Category), np.int64)
    for start in range(0, hands, BATCH):
        dealt = np.zeros(min(BATCH, hands - start), np.int64)
        for _ in range(size):
            deal_from(CARD_MASKS, dealt, rng)
        counts += np.bincount(strengths(dealt) >> 20, minlength=len(Category))
    return tuple(counts.tolist())
