"""Cards for many hands, shuffled and ranked ahead: a few hands at a time would cost far more."""

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.envs.observation import STREETS
from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, Strengths, strengths
from sixmax_shared.cards.ranking import Category

Indices = NDArray[np.intp]
Bytes = NDArray[np.uint8]

_BOARD_CARDS = (3, 4, 5)
_LEAST_AHEAD = 256


class Deals:
    """`rows` has a column of bytes for each deal, and the attributes are views of it.

    A hand is the top byte of a strength: the category, and the rank that counts first.
    """

    def __init__(self, rows: Bytes, seats: int) -> None:
        self._rows = rows = np.ascontiguousarray(rows)
        self._starts = np.arange(0, rows.size, rows.shape[1])[:, None]
        sizes = np.cumsum([seats, seats, 5, len(STREETS)])
        # By player; by card; by street; and by street and player.
        self.high, self.low, self.board, self.board_hands, self.hands = np.split(rows, sizes)
        self._showdown = rows[-3 * seats :]  # The river's hands are followed by two more bytes.

    def __reduce__(self) -> tuple[type["Deals"], tuple[Bytes, int]]:
        """A copy needs views of its own rows."""
        return Deals, (self._rows, len(self.high))

    def put(self, deals: Indices, rows: Bytes) -> None:
        self._rows.ravel()[self._starts + deals] = np.ascontiguousarray(rows)

    def strengths(self, deals: Indices) -> Strengths:
        """At the showdown, by player and deal."""
        top, middle, last = self._showdown.take(deals, axis=1).reshape(3, -1, len(deals))
        return top.astype(np.int32) << 16 | middle.astype(np.int32) << 8 | last


def ranked(cards: Bytes) -> Bytes:
    """The rows of `Deals`, from those of two rounds of hole cards and then the board."""
    (first, second), board = np.split(cards[:-5], 2), cards[-5:]
    high, low = np.maximum(first, second), np.minimum(first, second)
    holes, masks = CARD_MASKS.take(high) | CARD_MASKS.take(low), CARD_MASKS.take(board)
    boards = np.array([masks[:count].sum(axis=0) for count in _BOARD_CARDS])
    flop, turn, river = (_strengths(each | holes) for each in boards)
    preflop = (high >> 2 == low >> 2) * np.uint8(Category.PAIR << 4) + (high >> 2) + 1
    no_board = np.zeros_like(board[:1])
    parts = [high, low, board, no_board, _strengths(boards) >> 16, preflop, flop >> 16, turn >> 16]
    parts += [river >> 16, river >> 8 & 255, river & 255]
    return np.vstack(parts, dtype=np.uint8, casting="unsafe")


def _strengths(hands: Masks) -> Strengths:
    return strengths(hands.ravel()).reshape(hands.shape)


class DealQueue:
    def __init__(self, tables: int, seats: int, rng: np.random.Generator) -> None:
        self._ahead, self._cards, self._rng = max(tables, _LEAST_AHEAD), 2 * seats + 5, rng
        self._ready: Bytes = np.empty((0, 0), np.uint8)

    def take(self, count: int) -> Bytes:
        """At most one for each table. If too few are left, they are dropped unseen."""
        if self._ready.shape[1] < count:
            self._ready = self._shuffle(self._ahead)
        taken, self._ready = self._ready[:, :count], self._ready[:, count:]
        return taken

    def _shuffle(self, count: int) -> Bytes:
        """Fisher and Yates's shuffle, stopped when it has enough cards."""
        decks, columns = np.arange(52, dtype=np.uint8).repeat(count), np.arange(count)
        top = np.empty((self._cards, count), np.uint8)
        for place in range(self._cards):
            picked = self._rng.integers(place, 52, count) * count + columns
            top[place] = decks.take(picked)
            decks[picked] = decks[place * count : (place + 1) * count].copy()
        return ranked(top)
