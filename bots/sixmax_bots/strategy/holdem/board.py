"""Every holding's strength and equity on one board, now and by the river."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.ranges import SortedRange
from sixmax_shared.cards.batch_ranking import (
    CARD_MASKS,
    RANK_PAIRS,
    SUITED_RANKS,
    Masks,
    Strengths,
    mask_of,
    strengths_by_kind,
)
from sixmax_shared.cards.card import Cards
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS

_COUNT = len(HOLDING_MASKS)
_CARDS = len(CARD_MASKS)
_INDEX_BITS = 11
_FEW_HOLDINGS = 40  # Up to this, one at a time is quicker than all at once.
_FREE: NDArray[np.bool_] = CARD_MASKS[:, None] & HOLDING_MASKS == 0  # By card and holding.
# Each holding's two columns of `strengths_by_kind`: by its ranks, and by suit.
_HIGHER, _LOWER = HOLDINGS.T >> 2
_UNSUITED_KIND = _HIGHER * (_HIGHER + 1) // 2 + _LOWER
_SUITED_KIND = RANK_PAIRS.shape[1] + np.searchsorted(
    SUITED_RANKS, np.ascontiguousarray(HOLDING_MASKS).view(np.uint16).reshape(-1, 4).T
)


class Board:
    def __init__(self, cards: Cards) -> None:
        self.to_come = 5 - len(cards)
        known = mask_of(cards)
        self.possible: NDArray[np.bool_] = (HOLDING_MASKS & known) == 0
        boards, unblocked = _runouts(known, self.possible, self.to_come)
        ranks = _ranks(boards) * unblocked
        self._unblocked, self._ranks = unblocked[:-1], ranks[:-1]
        self._last_holding: tuple[int, Vector, Vector] | None = None
        self._last_ranking: tuple[bytes, SortedRange] | None = None
        self.showdowns = ShowdownTable(ranks, ranked=True)
        """A row for each runout, and a last one for the board as it is."""
        beats = self.showdowns.equities(self.possible)
        beats *= beats * beats
        self.strength: Vector = beats[:-1].sum(axis=0) / self.showdowns.boards
        """Equity against the best of three random hands, which is about what a bet stands for."""
        self.potential: Vector = np.maximum(self.strength - beats[-1], 0)
        """The part of `strength` that comes from the cards to come."""
        self.order = np.argsort(-self.strength)
        self._known = known

    @cached_property
    def misjudgement(self) -> Vector:
        """How far a weak player overrates or underrates each holding. It is 0 for the nuts."""
        errors = np.random.default_rng(self._known).uniform(-0.8, 1, _COUNT)
        return np.asarray(errors * np.minimum(1, 5 * (1 - self.strength)))

    @cached_property
    def bluff_weights(self) -> Vector:
        """Draws bluff most, and hands with showdown value least."""
        return np.asarray(0.15 + 6 * self.potential + 0.6 * (self.strength < 0.15), np.float32)

    def ranking_of(self, weights: Vector) -> SortedRange:
        """The last is kept: each action that is looked ahead to asks about the same range."""
        key = weights.tobytes()
        if (last := self._last_ranking) is None or last[0] != key:
            last = self._last_ranking = key, SortedRange(self.order, weights, soft=True)
        return last[1]

    def equities(self, holding: int, ranges: Vector) -> tuple[Vector, Vector]:
        """For each range: its weight after card removal, and our equity on each runout."""
        masses, equities = self._equities_by_runout(holding, ranges)
        return masses, equities[:, self._unblocked[:, holding]]

    def _equities_by_runout(self, holding: int, ranges: Vector) -> tuple[Vector, Vector]:
        """`equities`, with a 0 for each runout that the holding blocks."""
        if (last := self._last_holding) is None or last[0] != holding:
            mine = self._ranks[:, holding, None]
            halves_lost = (self._ranks > mine).view(np.uint8) + (self._ranks >= mine).view(np.uint8)
            counts = np.concatenate([halves_lost, self._unblocked], dtype=np.float32)
            free = _FREE[HOLDINGS[holding, 0]] & _FREE[HOLDINGS[holding, 1]]
            last = self._last_holding = holding, free.astype(np.float32), counts
        ranges, runouts = ranges * last[1], len(self._ranks)
        sums = (last[2] @ ranges.T).T
        equities = 1 - sums[:, :runouts] / (2 * sums[:, runouts:] + np.float32(1e-12))
        return ranges.sum(axis=1), np.maximum(equities, 0) * self._unblocked[:, holding]

    def equities_of(self, holdings: Sequence[int], ranges: Vector) -> tuple[Vector, Vector]:
        """`equities` by range, runout and holding. It is 0 on a runout that a holding blocks."""
        equities = np.empty((len(ranges), len(self._ranks), len(holdings)), np.float32)
        masses = np.empty((len(ranges), len(holdings)))
        if len(holdings) <= _FEW_HOLDINGS:
            for at, holding in enumerate(holdings):
                masses[:, at], equities[:, :, at] = self._equities_by_runout(holding, ranges)
            return masses, equities
        unblocked = self._unblocked[:, holdings]
        for at, weights in enumerate(ranges):
            lost, met = (each[:, holdings] for each in self.showdowns.losses(weights))
            masses[at] = met[-1]
            equities[at] = (1 - lost / (met + 1e-12)).clip(0, 1)[:-1] * unblocked
        return masses, equities


@lru_cache(maxsize=4)
def board_of(cards: Cards) -> Board:
    return Board(cards)


def _runouts(known: int, possible: Vector, to_come: int) -> tuple[Masks, NDArray[np.bool_]]:
    """Each full board and then the board as it is, and the holdings that each leaves possible.

    From the flop, every card comes once as the turn and once as the river.
    """
    if not to_come:
        return np.array([known, known], np.int64), np.array([possible, possible])
    [rest] = (CARD_MASKS & known == 0).nonzero()
    if to_come == 1:
        masks, free = CARD_MASKS[rest], _FREE[rest]
    else:
        rest = np.random.default_rng(known).permutation(rest)
        rivers = np.concatenate([rest[-1:], rest[:-1]])
        masks, free = CARD_MASKS[rest] | CARD_MASKS[rivers], _FREE[rest] & _FREE[rivers]
    return np.concatenate([masks, [0]]) | known, np.concatenate([free & possible, possible[None]])


def _ranks(boards: Masks) -> NDArray[np.uint8]:
    """On each board, a number from 1 that is larger for the better holding.

    There are a seventh as many kinds of holding as holdings, so it is those that are ranked.
    """
    values, suits = strengths_by_kind(boards)
    by_kind = _dense_ranks(values + 1).astype(np.uint8)
    ranks: NDArray[np.uint8] = by_kind.take(_UNSUITED_KIND, axis=1)
    for suit in set(suits.tolist()) - {-1}:
        [rows] = (suits == suit).nonzero()
        ranks[rows] = np.maximum(ranks[rows], by_kind[rows].take(_SUITED_KIND[suit], axis=1))
    return ranks


def _dense_ranks(strengths: Strengths) -> NDArray[np.intp]:
    """In each row, how many different strengths above 0 are no greater."""
    rows, count = strengths.shape
    keys = np.sort(strengths.astype(np.int64) << _INDEX_BITS | np.arange(count), axis=1)
    ordered = keys >> _INDEX_BITS
    steps = ordered > 0
    steps[:, 1:] = ordered[:, 1:] > ordered[:, :-1]
    ranks = np.empty(rows * count, np.intp)
    ranks[(keys & (1 << _INDEX_BITS) - 1) + count * np.arange(rows)[:, None]] = steps.cumsum(axis=1)
    return ranks.reshape(rows, count)


class ShowdownTable:
    """A row for each board and a column for each holding. A strength of 0 marks a card clash.

    Strengths that are `ranked` are small numbers already.
    """

    def __init__(self, strengths: NDArray[np.integer], ranked: bool = False) -> None:
        self._ranks = ranks = strengths if ranked else _dense_ranks(np.asarray(strengths, np.int32))
        self._shape = rows, width = len(ranks), int(ranks.max()) + 1
        self._cells = ranks.astype(np.intp)
        self._cells += np.arange(0, rows * width, width)[:, None]
        possible = np.add.reduce((ranks[:-1] > 0).view(np.uint8), dtype=np.uint16)
        self.boards: Vector = np.maximum(possible, 1).astype(np.float32)
        """For each holding, on how many boards it is possible, the last board aside."""

    @cached_property
    def distinct(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Holdings that can stand for all, and for each holding the place of its stand-in.

        With cards to come only the impossible holdings are alike, but on the river equals are.
        """
        if len(self._ranks) == 2 and (self._ranks[0] == self._ranks[1]).all():
            ranks = self._cells[0]
        else:
            ranks = np.arange(1, self._ranks.shape[1] + 1) * self._ranks.any(axis=0)
        example = np.full(ranks.max() + 1, -1)
        example[ranks] = np.arange(len(ranks))
        found = example >= 0
        return example[found], (found.cumsum() - 1)[ranks]

    def equities(self, weights: Vector) -> Vector:
        """The share of the range that each holding beats. A tie is half. No card removal."""
        rows, width = self._shape
        tiled = np.empty(self._cells.shape)
        tiled[:] = weights.astype(np.float64)
        mass = np.zeros((rows, width))
        np.add.at(mass.ravel(), self._cells.ravel(), tiled.ravel())  # Quicker than bincount.
        mass[:, 0] = 0
        below = mass.cumsum(axis=1)
        shares = (below - mass / 2) / (below[:, -1:] + 1e-30)
        return np.asarray(shares.astype(np.float32).take(self._cells, mode="wrap"))

    def losses(self, weights: Vector) -> tuple[Vector, Vector]:
        """The weight of the range that beats each of all the holdings, and that it can meet.

        A tie is half. Each is the whole range's, less that with either of the holding's cards.
        """
        (rows, width), live = self._shape, weights * self._live
        tied = np.bincount(self._cells.ravel(), live.ravel(), rows * width).reshape(rows, width)
        up_to = tied.cumsum(axis=1)
        lost = (up_to[:, -1:] - up_to + tied / 2).take(self._cells)
        members, below, above = self._by_card
        running = np.zeros((len(members) + 1, rows, _CARDS))
        for place, holdings in enumerate(members):  # Quicker than cumsum.
            np.add(running[place], live.take(holdings), out=running[place + 1])
        blocked = running[-1].take(HOLDINGS[:, 0], axis=1) + running[-1].take(
            HOLDINGS[:, 1], axis=1
        )
        not_lost = sum(running.take(each) for each in (*below, *above)) / 2
        # The holding itself was taken off twice.
        return lost - blocked + not_lost + live / 2, up_to[:, -1:] - blocked + live

    @cached_property
    def _live(self) -> NDArray[np.bool_]:
        return np.asarray(self._ranks > 0)

    @cached_property
    def _by_card(self) -> tuple[Vector, Vector, Vector]:
        """By place, board and card: the holdings with that card, weakest first. Then by a holding's
        card, board and holding: the places in that array where its ties begin and end."""
        rows, width = self._shape
        first_cells = _COUNT * np.arange(rows)[:, None]
        lines = _CARDS * np.arange(rows)[:, None] + HOLDINGS.T[:, None]
        keys = lines * width + self._cells % width
        order = np.sort(keys << _INDEX_BITS | np.arange(_COUNT), axis=None) & (1 << _INDEX_BITS) - 1
        members = (order.reshape(rows, -1) + first_cells).reshape(rows, _CARDS, -1)
        ties = np.bincount(keys.ravel())
        ends = ties.cumsum().take(keys) - lines * (_CARDS - 1)
        below, above = (places * rows * _CARDS + lines for places in (ends - ties.take(keys), ends))
        return np.ascontiguousarray(members.transpose(2, 0, 1)), below, above
