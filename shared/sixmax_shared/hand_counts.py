"""Counts hands by their ranks, and then the flushes among them. A simulation checks the counts."""

from functools import cache
from itertools import chain, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.batch_ranking import CARD_MASKS, Numbers, Strengths, strengths
from sixmax_shared.equity import BATCH, deal_from
from sixmax_shared.ranking import Category

Ranks = NDArray[np.int8]
"""A column for each choice of ranks, lowest rank first."""

_FLUSH_SIZE = 5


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


def by_category(values: Strengths, ways: NDArray[np.int32] | None = None) -> Numbers:
    return np.bincount(values >> 20, ways, len(Category)).astype(np.int64)


@cache
def category_counts(size: int) -> tuple[int, ...]:
    """How many hands of up to seven cards have their best five in each `Category`."""
    every = RankChoices(size)
    ways = every.ways(4)
    counts = by_category(unsuited_strengths(every.ranks[:, ways > 0]), ways[ways > 0])
    # The hands with a flush, in any one of four suits, were counted by their ranks: move them.
    for length in range(_FLUSH_SIZE, size + 1):
        choices, rest = RankChoices(length), RankChoices(size - length)
        suited, others = choices.ranks[:, choices.ways(1) > 0], 4 * rest.ways(3)
        flushes = suited.shape[1]
        whole = np.vstack([suited.repeat(len(others), axis=1), np.tile(rest.ranks, flushes)])
        counts -= by_category(unsuited_strengths(np.sort(whole, axis=0)), np.tile(others, flushes))
        counts += by_category(suited_strengths(suited)) * int(others.sum())
    return tuple(counts.tolist())


def simulated_counts(size: int, hands: int, rng: np.random.Generator) -> tuple[int, ...]:
    """As `category_counts`, over so many hands that are each dealt from a full deck."""
    counts = np.zeros(len(Category), np.int64)
    for start in range(0, hands, BATCH):
        dealt = np.zeros(min(BATCH, hands - start), np.int64)
        for _ in range(size):
            deal_from(CARD_MASKS, dealt, rng)
        counts += by_category(strengths(dealt))
    return tuple(counts.tolist())
