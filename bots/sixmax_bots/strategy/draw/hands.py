"""Five cards as the strategy sees them.

After the draw a hand has a grade: its category and its leading rank, such as kings up. Before the
draw it has a class: its grade, and with less than two pair, any four cards to a straight or flush.
"""

from collections.abc import Iterable
from enum import IntEnum
from math import comb

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.cards.card import Card, Cards
from sixmax_shared.cards.ranking import ACE, Category, strength


class Outs(IntEnum):
    NONE = 0
    INSIDE = 1
    OPEN_ENDED = 2
    FOUR_FLUSH = 3


# By category: the lowest leading rank, and how many cards of that rank the hand needs.
_LOWEST = (5, 0, 1, 0, 3, 5, 0, 0, 3, ACE)
_NEEDS = (0, 2, 2, 3, 0, 0, 3, 4, 0, 0)
_KEYS = [
    category << 4 | rank + 1
    for category in Category
    for rank in range(_LOWEST[category], ACE + (category != Category.STRAIGHT_FLUSH))
]
GRADES = len(_KEYS)
GRADE_BY_KEY: Vector = np.zeros(_KEYS[-1] + 1, np.intp)
"""By the first two hexadecimal digits of a strength."""
GRADE_BY_KEY[_KEYS] = range(GRADES)

_DRAWING = sum(key >> 4 <= Category.PAIR for key in _KEYS)
GRADE_OF: Vector = np.concatenate([np.arange(GRADES), *[np.arange(_DRAWING)] * (len(Outs) - 1)])
"""For each class. The first classes are the grades themselves, so these vectors serve for both."""
CLASSES = len(GRADE_OF)
OUTS: Vector = np.repeat(list(Outs), [GRADES, *[_DRAWING] * (len(Outs) - 1)])
CATEGORY: Vector = np.array(_KEYS)[GRADE_OF] >> 4
RANK: Vector = (np.array(_KEYS)[GRADE_OF] & 15) - 1
PAT: Vector = (CATEGORY >= Category.STRAIGHT) & (CATEGORY != Category.FOUR_OF_A_KIND)

_RUNS = [sum(1 << (top - step) % 13 for step in range(5)) for top in range(3, 13)]
# By the cards of its rank that are gone, and class. Five cards gone make all others likelier.
_LEFT = np.array(
    [[comb(4 - gone, n) / comb(4, n) * (52 / 47) ** n for n in _NEEDS] for gone in range(5)]
)[:, CATEGORY]


def grade_of(cards: Cards) -> int:
    return int(GRADE_BY_KEY[strength(cards) >> 16])


def class_of(cards: Cards) -> int:
    grade = grade_of(cards)
    outs = _outs_of(cards) if grade < _DRAWING else Outs.NONE
    return GRADES + (outs - 1) * _DRAWING + grade if outs else grade


def longest_suit(cards: Cards) -> Cards:
    suits = [card.suit for card in cards]
    most = max(suits, key=suits.count)
    return tuple(card for card in cards if card.suit == most)


def straight_ranks(cards: Iterable[Card]) -> int:
    """How many ranks would each complete a straight."""
    held = sum({1 << card.rank for card in cards})
    return len({run & ~held for run in _RUNS if (run & held).bit_count() == 4})


def unblocked(seen: Cards) -> Vector:
    """How much likelier a rival is to hold each class, given that these cards are gone."""
    gone = np.bincount([card.rank for card in set(seen)], minlength=13)
    return np.asarray(_LEFT[gone[RANK], np.arange(CLASSES)])


def _outs_of(cards: Cards) -> Outs:
    if len(longest_suit(cards)) == 4:
        return Outs.FOUR_FLUSH
    if not straight_ranks(cards):
        return Outs.NONE
    return Outs(max(straight_ranks(set(cards) - {card}) for card in cards))
