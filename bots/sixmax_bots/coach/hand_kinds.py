"""Every holding's strength and kind of hand on one board."""

from functools import lru_cache

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import STRAIGHTS, Category, category_of, strength
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS
from sixmax_shared.review.advice import HandKind

_RANKS, _SUITS = np.divmod(HOLDINGS.astype(np.intp), 4)
_RANK_BITS = 1 << _RANKS[:, 0] | 1 << _RANKS[:, 1]
_STRAIGHTS = np.array(STRAIGHTS)
_BY_CATEGORY = np.array(
    [HandKind.NO_PAIR] * 3
    + [HandKind.TRIPS, HandKind.STRAIGHT, HandKind.FLUSH, HandKind.FULL_HOUSE]
    + [HandKind.FOUR_OF_A_KIND, HandKind.STRAIGHT_FLUSH, HandKind.STRAIGHT_FLUSH]
)


@lru_cache(maxsize=4)
def strengths_and_kinds(board: Cards) -> tuple[Vector, Vector]:
    """By holding. Neither means anything for a holding that shares a card with the board."""
    values, of_board = strengths(HOLDING_MASKS | mask_of(board)), strength(board)
    categories, shared = values >> 20, category_of(of_board)
    kinds = np.where(
        categories <= Category.TWO_PAIR, _pairs(values, board), _BY_CATEGORY[categories]
    )
    kinds[(kinds == HandKind.TRIPS) & (_RANKS[:, 0] == _RANKS[:, 1])] = HandKind.SET
    kinds[values == of_board] = HandKind.NO_PAIR
    if shared in (Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND):
        kinds[categories == shared] = HandKind.NO_PAIR  # It adds only a kicker.
    draws = _draws(board[:4])
    if len(board) == 5:
        draws = np.minimum(draws, HandKind.MISSED_DRAW)
    return values, np.where(kinds == HandKind.NO_PAIR, draws, kinds)


def _pairs(values: Vector, board: Cards) -> Vector:
    """For hands of up to two pair. A pair on the board is nobody's."""
    on_board = np.bincount([card.rank for card in board], minlength=13)
    ranks = np.array([values >> 16 & 15, values >> 8 & 15]) - 1
    own = (values >> 20 >= [[Category.PAIR], [Category.TWO_PAIR]]) & (on_board[ranks] < 2)
    one_pair = HandKind.TOP_PAIR + np.sign((ranks * own).max(axis=0) - max(board).rank)
    return np.asarray(np.choose(own.sum(axis=0), [HandKind.NO_PAIR, one_pair, HandKind.TWO_PAIR]))


def _draws(board: Cards) -> Vector:
    """To a straight or a flush that one more card would give the holding, and not the board."""
    on_board = np.bincount([card.suit for card in board], minlength=4)
    suited = _SUITS[:, :1] == _SUITS[:, 1:]
    flush = (on_board[_SUITS] + suited == 3).any(axis=1)
    boards = sum({1 << card.rank for card in board}) | 1 << np.arange(13)
    straight = ((_STRAIGHTS[_RANK_BITS[:, None] | boards] > 0) & (_STRAIGHTS[boards] == 0)).any(1)
    return np.select([flush, straight], [HandKind.FLUSH_DRAW, HandKind.STRAIGHT_DRAW], 0)
