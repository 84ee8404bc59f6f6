"""Cards for many hands, shuffled and ranked ahead: a few hands at a time would cost far more."""

from itertools import chain

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.cards.batch_ranking import CARD_MASKS, Strengths, strengths

Indices = NDArray[np.intp]
Bytes = NDArray[np.uint8]

BOARD_CARDS = (0, 3, 4, 5)  # By street.
_LEAST_AHEAD = 256


class Deals:
    """`rows` has a column of bytes for each deal, and the attributes are views of it.

    A hand is the top byte of a strength: the category, and the rank that counts first.
    """

    def __init__(self, rows: Bytes, seats: int) -> None:
        self._rows = rows = np.ascontiguousarray(rows)
        self._starts = np.arange(0, rows.size, rows.shape[1])[:, None]
        sizes = np.cumsum([seats, seats, 5, len(BOARD_CARDS)])
        # By player; by card; by street; and by street and player.
        self.high, self.low, self.board, self.board_hands, self.hands = np.split(rows, sizes)

    def __reduce__(self) -> tuple[type["Deals"], tuple[Bytes, int]]:
        """A copy needs views of its own rows."""
        return Deals, (self._rows, len(self.high))

    def put(self, deals: Indices, rows: Bytes) -> None:
        self._rows.ravel()[self._starts + deals] = np.ascontiguousarray(rows)

    def strengths(self, deals: Indices) -> Strengths:
        """At the showdown, by player and deal."""
        seats = len(self.high)
        cards = CARD_MASKS.take(self._rows[: 2 * seats + 5].take(deals, axis=1))
        held = cards[:seats] | cards[seats:-5] | cards[-5:].sum(axis=0)
        return strengths(held.ravel()).reshape(held.shape)


def ranked(cards: Bytes) -> Bytes:
    """The rows of `Deals`, from those of two rounds of hole cards and then the board."""
    (first, second), board = np.split(cards[:-5], 2), cards[-5:]
    holes, masks = CARD_MASKS.take(first) | CARD_MASKS.take(second), CARD_MASKS.take(board)
    boards = [masks[:count].sum(axis=0) for count in BOARD_CARDS]
    held = chain(boards, (each | hole for each in boards for hole in holes))
    hands = [(strengths(each) >> 16).astype(np.uint8) for each in held]
    return np.vstack([np.maximum(first, second), np.minimum(first, second), board, hands])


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
