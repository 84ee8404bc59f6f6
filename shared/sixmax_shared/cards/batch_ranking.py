"""Ranks whole arrays of hands, with lookup tables that are built at first use.

A set of cards is a 64-bit mask: sixteen bits for each suit, and in them a bit for each rank.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.cards.card import DECK, Card
from sixmax_shared.cards.ranking import FLUSHES, KICKERS, STRAIGHTS, Category

Masks = NDArray[np.int64]
Numbers = NDArray[np.int64]
Strengths = NDArray[np.int32]

_BITS = [1 << 16 * card.suit + card.rank for card in DECK]
CARD_MASKS: Masks = np.array(_BITS, np.int64)
RANK_PAIRS: Numbers = np.array(np.tril_indices(13))
"""The higher and the lower rank of two cards, as two rows."""
SUITED_RANKS: Numbers = np.flatnonzero(np.bitwise_count(np.arange(1 << 13)) <= 2)
"""What two cards can hold of one suit, with a bit for each rank."""

# Without a flush only the count of each rank matters. The counts are written as two base-5
# numbers, for the low and the high ranks, so the four suits' keys simply add up.
_MOST_CARDS = 7
_LOW_RANKS, _HIGH_RANKS = 7, 6
_HIGH_SHIFT = 17
_FLUSH_BIT = 1 << 31


class _RankLookup(NamedTuple):
    key: NDArray[np.uint32]  # By the ranks held in one suit.
    flush: Strengths  # Likewise; 0 for fewer than five.
    row: NDArray[np.int32]  # By the low ranks' counts.
    column: NDArray[np.int32]  # By the high ranks' counts.
    unsuited: Strengths  # By row plus column.
    pair_key: Numbers  # Of each of `RANK_PAIRS`.


def mask_of(cards: Iterable[Card]) -> int:
    return sum([_BITS[card] for card in cards])


def strengths(hands: Masks) -> Strengths:
    """`ranking.strength` of each mask in a flat array. A mask holds at most seven cards."""
    tables = _tables()
    suits = np.ascontiguousarray(hands, np.int64).view(np.uint16).reshape(-1, 4)
    keys = tables.key.take(suits)
    key = keys[:, 0] + keys[:, 1] + keys[:, 2] + keys[:, 3]
    low, high = key & (1 << _HIGH_SHIFT) - 1, (key & _FLUSH_BIT - 1) >> _HIGH_SHIFT
    values = tables.unsuited.take(tables.row.take(low) + tables.column.take(high))
    [flushes] = (key >= _FLUSH_BIT).nonzero()
    suited = tables.flush.take(suits.take(flushes, axis=0))
    values[flushes] = suited[:, 0] | suited[:, 1] | suited[:, 2] | suited[:, 3]
    return values


def strengths_by_kind(boards: Masks) -> tuple[Strengths, NDArray[np.intp]]:
    """For each board, the strength of each kind of hole cards, and the suit that can make a flush.

    The kinds are `RANK_PAIRS`, with no flush, and then `SUITED_RANKS` in that suit, which is -1
    if there is none. A holding has the greater of its two. A kind that the board leaves impossible
    has a meaningless strength.
    """
    tables = _tables()
    suits = boards.view(np.uint16).reshape(-1, 4)
    key = (tables.key.take(suits).sum(axis=1, keepdims=True) & _FLUSH_BIT - 1).astype(np.intp)
    key = key + tables.pair_key
    row = tables.row.take(key & (1 << _HIGH_SHIFT) - 1, mode="clip")
    row += tables.column.take(key >> _HIGH_SHIFT, mode="clip")
    suit = np.bitwise_count(suits).argmax(axis=1)
    held = suits[np.arange(len(suits)), suit]
    flushes = tables.flush.take(held[:, None] | SUITED_RANKS)
    values = np.concatenate([tables.unsuited.take(row, mode="clip"), flushes], axis=1)
    return values, np.where(np.bitwise_count(held) >= 3, suit, -1)


@cache
def _tables() -> _RankLookup:
    ranks = np.arange(1 << 13)
    weights = [5**rank for rank in range(_LOW_RANKS)]
    weights += [5**rank << _HIGH_SHIFT for rank in range(_HIGH_RANKS)]
    key = (ranks[:, None] >> np.arange(13) & 1) @ weights
    flush = np.array(FLUSHES, np.int32)

    # Highs are sorted by size, so those that fit beside a given low are the first so many.
    lows, low_sizes, low_sets = _rank_counts(_LOW_RANKS)
    highs, high_sizes, high_sets = _rank_counts(_HIGH_RANKS)
    widths = np.searchsorted(high_sizes, _MOST_CARDS - low_sizes, side="right")
    starts = np.cumsum(widths) - widths
    row, column = np.zeros(5**_LOW_RANKS, np.int32), np.zeros(5**_HIGH_RANKS, np.int32)
    row[lows], column[highs] = starts, np.arange(len(highs))
    columns = np.arange(widths.sum()) - starts.repeat(widths)
    sets = low_sets.repeat(widths, axis=1) | high_sets[:, columns] << _LOW_RANKS
    key += (flush > 0) * _FLUSH_BIT
    pair_key = key[1 << RANK_PAIRS].sum(axis=0)
    return _RankLookup(key.astype(np.uint32), flush, row, column, _unsuited(sets), pair_key)


def _rank_counts(ranks: int) -> tuple[Numbers, Numbers, Numbers]:
    """Every way to hold up to seven cards of so many ranks, fewest cards first.

    Gives the base-5 numbers, the sizes, and the sets of ranks held at least one to four times.
    """
    counts = np.indices((5,) * ranks, np.int8).reshape(ranks, -1)[::-1]
    sizes = counts.sum(axis=0)
    numbers = np.flatnonzero(sizes <= _MOST_CARDS)
    numbers = numbers[np.argsort(sizes[numbers], kind="stable")]
    bits = 1 << np.arange(ranks)
    sets = np.array([bits @ (counts[:, numbers] >= times) for times in (1, 2, 3, 4)])
    return numbers, sizes[numbers], sets


def _unsuited(sets: Numbers) -> Strengths:
    kickers, straight = np.array(KICKERS), np.array(STRAIGHTS)

    def highest(ranks: Numbers) -> tuple[Numbers, Numbers]:
        """Its digit and its bit."""
        digit = kickers[ranks] >> 16
        return digit, 1 << digit >> 1

    held, twice, thrice, quads = sets
    top, top_bit = highest(np.where(quads, quads, np.where(thrice, thrice, twice)))
    second, second_bit = highest(twice ^ top_bit)
    rest, last = kickers[held ^ top_bit], kickers[held ^ top_bit ^ second_bit] >> 16
    values = kickers[held]
    for found, category, digits in (
        (twice, Category.PAIR, top * 0x11000 | rest >> 8),
        (second, Category.TWO_PAIR, top * 0x11000 | second * 0x110 | last),
        (thrice, Category.THREE_OF_A_KIND, top * 0x11100 | rest >> 12),
        (straight[held], Category.STRAIGHT, straight[held] & 0xFFFFF),
        (thrice * second, Category.FULL_HOUSE, top * 0x11100 | second * 0x11),
        (quads, Category.FOUR_OF_A_KIND, top * 0x11110 | rest >> 16),
    ):
        values = np.where(found, category << 20 | digits, values)
    return np.asarray(values, np.int32)
