"""Every holding's strength and equity on one board, now and by the river."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, Strengths, mask_of, strengths
from sixmax_shared.cards.card import Cards
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS

_COUNT = len(HOLDING_MASKS)
_CARDS = len(CARD_MASKS)
_INDEX_BITS = 11
_FEW_HOLDINGS = 40  # Up to this, one at a time is quicker than all at once.


class Board:
    def __init__(self, cards: Cards) -> None:
        self.to_come = 5 - len(cards)
        known = mask_of(cards)
        self.possible: NDArray[np.bool_] = (HOLDING_MASKS & known) == 0
        runouts = _runouts(known, self.to_come)
        self._unblocked = (runouts[:, None] & HOLDING_MASKS) == 0
        ranks = _ranks(np.append(runouts, known), np.vstack([self._unblocked, self.possible]))
        self._ranks = ranks[:-1]
        self.showdowns = ShowdownTable(ranks)
        """A row for each runout, and a last one for the board as it is."""
        beats = self.showdowns.equities(self.possible)
        beats *= beats * beats
        self.strength: Vector = beats[:-1].sum(axis=0) / self.showdowns.boards
        """Equity against the best of three random hands, which is about what a bet stands for."""
        self.potential: Vector = np.maximum(self.strength - beats[-1], 0)
        """The part of `strength` that comes from the cards to come."""
        self.order = np.argsort(-self.strength)
        errors = np.random.default_rng(known).uniform(-0.8, 1, _COUNT)
        self.misjudgement: Vector = errors * np.minimum(1, 5 * (1 - self.strength))
        """How far a weak player overrates or underrates each holding. It is 0 for the nuts."""

    def equities(self, holding: int, ranges: Vector) -> tuple[Vector, Vector]:
        """For each range: its weight after card removal, and our equity on each runout."""
        rows = self._unblocked[:, holding]
        free = (HOLDING_MASKS & HOLDING_MASKS[holding]) == 0
        theirs, ranges = self._ranks[rows], ranges * free
        mine = theirs[:, holding, None]
        met = self._unblocked[rows].astype(np.float32) @ ranges.T
        halves_lost = (theirs > mine).view(np.int8) + (theirs >= mine).view(np.int8)
        lost = halves_lost.astype(np.float32) @ ranges.T
        equities = (1 - lost / (2 * met + np.float32(1e-12))).T.clip(0, 1)
        return ranges.sum(axis=1), equities

    def equities_of(self, holdings: Sequence[int], ranges: Vector) -> tuple[Vector, Vector]:
        """`equities` by range, runout and holding. It is 0 on a runout that a holding blocks."""
        unblocked = self._unblocked[:, holdings]
        equities = np.zeros((len(ranges), *unblocked.shape), np.float32)
        masses = np.empty((len(ranges), len(holdings)))
        if len(holdings) <= _FEW_HOLDINGS:
            for at, holding in enumerate(holdings):
                masses[:, at], equities[:, unblocked[:, at], at] = self.equities(holding, ranges)
            return masses, equities
        for at, weights in enumerate(ranges):
            lost, met = (each[:, holdings] for each in self.showdowns.losses(weights))
            masses[at] = met[-1]
            equities[at] = (1 - lost / (met + 1e-12)).clip(0, 1)[:-1] * unblocked
        return masses, equities


@lru_cache(maxsize=4)
def board_of(cards: Cards) -> Board:
    return Board(cards)


def _runouts(known: int, to_come: int) -> Masks:
    """From the flop, every card comes once as the turn and once as the river."""
    if not to_come:
        return np.array([known], np.int64)
    rest = CARD_MASKS[CARD_MASKS & known == 0]
    if to_come == 1:
        return np.asarray(rest | known)
    rest = np.random.default_rng(known).permutation(rest)
    return np.asarray(rest | np.roll(rest, 1) | known)


def _ranks(boards: Masks, possible: NDArray[np.bool_]) -> Strengths:
    """0 where the holding shares a card with the board."""
    return strengths((boards[:, None] | HOLDING_MASKS).ravel()).reshape(-1, _COUNT) * possible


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
        return np.asarray(self._cells % self._shape[1] > 0)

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
