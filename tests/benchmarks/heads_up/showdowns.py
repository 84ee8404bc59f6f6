"""Every holding against a range, if the hand is checked down."""

from math import comb

import numpy as np

from sixmax_bots.strategy.holdem.board import ShowdownTable
from sixmax_shared.cards.batch_ranking import CARD_MASKS, mask_of, strengths
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS, unseen

COUNT = len(HOLDINGS)
_CARDS = len(CARD_MASKS)


def possible_on(board):
    return HOLDING_MASKS & mask_of(board) == 0


def met(weights):
    """For each holding, the weight of the range that shares no card with it."""
    by_card = np.bincount(HOLDINGS.ravel(), weights.repeat(2), _CARDS)
    return (weights.sum() - by_card[HOLDINGS].sum(axis=1) + weights).clip(0)


class Showdowns:
    """Exact from the turn on. Before it, an unbiased estimate from about so many run-outs."""

    def __init__(self, board, runouts, rng):
        deck, to_come = unseen(CARD_MASKS, mask_of(board)), 5 - len(board)
        drawn = _runouts(deck, to_come, runouts, rng)
        boards = (drawn | mask_of(board))[:, None]
        self._possible = boards & HOLDING_MASKS == 0
        values = strengths((boards | HOLDING_MASKS).ravel()).reshape(-1, COUNT) * self._possible
        self._table = ShowdownTable(values)
        # Some run-outs clash with a pair of holdings, and the rest stand for them.
        self._scale = comb(len(deck), to_come) / comb(len(deck) - 4, to_come) / len(drawn)

    def margins(self, weights):
        """For each holding: the weight of the range that it beats, less that which beats it."""
        lost, meets = self._table.losses(weights)
        return self._scale * ((meets - 2 * lost) * self._possible).sum(axis=0)


def _runouts(deck, to_come, count, rng):
    """Whole shuffled decks are dealt out, so that every card comes about equally often."""
    if to_come < 2:
        return deck if to_come else np.zeros(1, np.int64)
    each = len(deck) // to_come
    decks = rng.permuted(np.tile(deck, (-(-count // each), 1)), axis=1)
    return decks[:, : each * to_come].reshape(-1, to_come).sum(axis=1)
