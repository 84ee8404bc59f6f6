"""Which of two ranges' holdings can meet on a board, and which wins."""

import math
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Indices, Subgame
from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, mask_of, strengths
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS

Ranks = NDArray[np.uint8]
"""By board and holding: 1 for the weakest on that board, and 0 for one that the board blocks."""

DECK_SIZE, HOLE_CARDS = 52, 4
_BOARDS_AT_ONCE = 127  # The sum of so many signs fits a byte.


class Matchups:
    """The two players' holdings that have any weight, and which pairs of them share no card."""

    def __init__(self, subgame: Subgame) -> None:
        self.board = mask_of(subgame.board)
        possible = (HOLDING_MASKS & self.board) == 0
        self.holdings = [np.flatnonzero(possible & (each > 0)) for each in subgame.ranges]
        self.weights = [subgame.ranges[p][self.holdings[p]].astype(np.float32) for p in PLAYERS]
        self.masks = [HOLDING_MASKS[each] for each in self.holdings]
        self.apart = (self.masks[OOP][:, None] & self.masks[IP]) == 0
        self.either = np.union1d(*self.holdings)
        """The holdings in either range."""
        self.places = [self.either.searchsorted(each) for each in self.holdings]
        """Where each player's are among them."""
        self._cards = [_card_columns(each) for each in self.holdings]
        signs = np.array([-1] * DECK_SIZE + [1], np.float32)
        self._less_cards = [(each * signs).T for each in self._cards]
        # Where each holding is among the rival's, and whether it is there at all.
        pairs = [(self.holdings[p], self.holdings[1 - p]) for p in PLAYERS]
        self._twins = [rival.searchsorted(own) for own, rival in pairs]
        self._has_twin = [np.isin(own, rival).astype(np.float32) for own, rival in pairs]

    def against(self, player: int, reach: Floats) -> Floats:
        """For each of the player's holdings, the rival's reach that shares no card with it.

        That is the total less each card's, plus the same holding, which was taken off twice.
        """
        flat = reach.reshape(-1, reach.shape[-1])
        total: Floats = flat @ self._cards[1 - player] @ self._less_cards[player]
        twins = flat.take(self._twins[player], axis=1, mode="clip")
        twins *= self._has_twin[player]
        total += twins
        return total.reshape(*reach.shape[:-1], -1)

    def possible(self, player: int, boards: Masks) -> Floats:
        return np.asarray((boards[..., None] & self.masks[player]) == 0, np.float32)

    @cached_property
    def rivers(self) -> Masks:
        """Every five-card board that can come, in ascending order."""
        return np.sort(_completions(self.board))

    def ranks(self, rivers: Masks) -> Ranks:
        """Of the holdings in either range."""
        return self._ranks[self.rivers.searchsorted(rivers)]

    def wins(self, board: int) -> Floats:
        """OOP's holdings by IP's: the chance to win less the chance to lose, by the river."""
        return self._first_wins if board == self.board else self._wins(board)

    @cached_property
    def _first_wins(self) -> Floats:
        return self._wins(self.board)

    @cached_property
    def _ranks(self) -> Ranks:
        masks, parts = HOLDING_MASKS[self.either], []
        for boards in np.array_split(self.rivers[:, None], len(self.rivers) // 64 + 1):
            free = (boards & masks) == 0
            values = strengths(((boards | masks) * free).ravel()).reshape(free.shape) * free
            order = values.argsort(axis=1)
            steps = np.diff(np.take_along_axis(values, order, axis=1), axis=1, prepend=0) > 0
            parts.append(ranks := np.empty(values.shape, np.uint8))
            np.put_along_axis(ranks, order, steps.cumsum(axis=1, dtype=np.uint8), axis=1)
        return np.concatenate(parts)

    def _wins(self, board: int) -> Floats:
        ranks = self.ranks(_completions(board))
        oop, ip = (ranks[:, each] for each in self.places)
        steps = np.arange(int(ranks.max()) + 1)
        signs = (np.sign(steps[:, None] - steps) * np.outer(steps > 0, steps > 0)).astype(np.int8)
        total = np.zeros(self.apart.shape, np.float32)
        for first in range(0, len(ranks), _BOARDS_AT_ONCE):
            some, part = slice(first, first + _BOARDS_AT_ONCE), np.zeros(total.shape, np.int8)
            for own, rival in zip(oop[some], ip[some], strict=True):
                part += signs.take(rival, axis=1).take(own, axis=0)
            total += part
        cards = board.bit_count()
        total *= self.apart / np.float32(math.comb(DECK_SIZE - HOLE_CARDS - cards, 5 - cards))
        return total


def next_boards(boards: Masks) -> Masks:
    """For each board, every way to add a card to it."""
    dealt = boards[:, None] | CARD_MASKS
    return np.asarray(dealt[dealt != boards[:, None]]).reshape(len(boards), -1)


def card_chance(boards: Masks) -> float:
    """Of the last card of these boards: it is one of those that neither player holds."""
    return 1 / (DECK_SIZE - HOLE_CARDS + 1 - int(boards.flat[0]).bit_count())


def _completions(board: int) -> Masks:
    left = [card for card in CARD_MASKS.tolist() if not card & board]
    return np.array([board + sum(cards) for cards in combinations(left, 5 - board.bit_count())])


def _card_columns(holdings: Indices) -> Floats:
    """A row for each holding: 1 for each of its cards, and 1 in a last column."""
    columns = np.zeros((len(holdings), DECK_SIZE + 1), np.float32)
    np.put_along_axis(columns, HOLDINGS[holdings], 1, axis=1)
    columns[:, DECK_SIZE] = 1
    return columns
