"""Every holding's strength and equity on one board, now and by the river."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.showdowns import ShowdownTable
from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, Strengths, mask_of, strengths
from sixmax_shared.cards.card import Cards
from sixmax_shared.odds.equity import HOLDING_MASKS

_COUNT = len(HOLDING_MASKS)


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
        lost = ((theirs > mine).view(np.int8) + (theirs >= mine).view(np.int8)).astype(
            np.float32
        ) @ ranges.T
        equities = (1 - lost / (2 * met + np.float32(1e-12))).T.clip(0, 1)
        return ranges.sum(axis=1), equities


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
