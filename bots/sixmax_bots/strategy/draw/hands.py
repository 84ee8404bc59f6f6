"""Five cards as the strategy sees them, and what they become at the draw.

After the draw a hand has a grade: its category and its leading rank, such as kings up. Before the
draw it has a class: its grade, and with less than two pair, any four cards to a straight or flush.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.cards.card import Card, Cards
from sixmax_shared.cards.ranking import ACE, Category, deciding_card, strength
from sixmax_shared.odds.draw_odds import all_strengths, random_hand, strength_index
from sixmax_shared.rules.table_rules import Tiebreak

TABLES = Path(__file__).with_name("tables.npz")
COUNTS = 6
"""A player draws from none to five cards."""
_JACK = 9
_SPADES = 3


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


class DrawTables(NamedTuple):
    """`training.draw_tables` works out the first two."""

    dealt: Vector  # By class: its chance.
    outcomes: Vector  # By the cards drawn, class and grade: the chance, after the best such draw.
    counts: Vector  # By the cards drawn and class: the chance of that draw, bluffs apart.
    finals: Vector  # By class and grade, however many are drawn.


@cache
def tables() -> DrawTables:
    with np.load(TABLES) as stored:
        dealt, outcomes = stored["dealt"], stored["becomes"].astype(float)
    counts = np.array([_usual_counts(each) for each in range(CLASSES)], float).T + 0.002
    counts[1:, PAT] = 1e-4
    counts[0, ~PAT] = 0
    counts /= counts.sum(axis=0)
    assert outcomes.shape == (COUNTS, CLASSES, GRADES)
    finals = np.einsum("kc,kcg->cg", counts, outcomes)
    return DrawTables(dealt / dealt.sum(), outcomes, counts, finals)


def _usual_counts(hand: int) -> tuple[float, ...]:
    """What players are taken to draw. Some keep a kicker, with a pair or with three of a kind."""
    category, outs = CATEGORY[hand], OUTS[hand]
    if PAT[hand]:
        return 1, 0, 0, 0, 0, 0
    if category in (Category.TWO_PAIR, Category.FOUR_OF_A_KIND):
        return 0, 1, 0, 0, 0, 0
    if category == Category.THREE_OF_A_KIND:
        return 0, 0.35, 0.65, 0, 0, 0
    if category == Category.PAIR:
        breaks = (0, 0.03, 0.3, 0.55)[outs] * (0.25 if RANK[hand] >= _JACK else 1)
        return 0, breaks, 0.07 * (1 - breaks), 0.93 * (1 - breaks), 0, 0
    if outs >= Outs.OPEN_ENDED:
        return 0, 1, 0, 0, 0, 0
    return (0, 0.45, 0.08, 0.22, 0.2, 0.05) if outs else (0, 0, 0.12, 0.42, 0.36, 0.1)


class DrawHand(NamedTuple):
    """The bot's own cards."""

    cards: Cards
    hand: int  # Its class, or after the draw its grade.
    finals: Vector  # The chance of ending with each grade.
    tie_share: float  # Its share against a hand of the same grade.
    unblocked: Vector  # By a rival's class, or after the draw grade.


def draw_hand(cards: Cards, discards: Cards, drawn: bool, tiebreak: Tiebreak) -> DrawHand:
    hand, left = grade_of(cards) if drawn else class_of(cards), unblocked(cards + discards)
    if tiebreak == "suit":
        suit = deciding_card(cards).suit
        # Two pairs of one rank hold all four suits between them.
        paired = CATEGORY[hand] in (Category.PAIR, Category.TWO_PAIR)
        tie_share = float(suit == _SPADES) if paired else suit / _SPADES
    else:
        tie_share = float(kicker_shares()[strength_index(strength(cards))]) if drawn else 0.5
    if drawn:
        return DrawHand(cards, hand, (np.arange(GRADES) == hand) * 1.0, tie_share, left[:GRADES])
    return DrawHand(cards, hand, tables().finals[hand], tie_share, left)


@cache
def grades_by_strength() -> Vector:
    """For each of `all_strengths()`."""
    return np.asarray(GRADE_BY_KEY[all_strengths() >> 16])


@cache
def kicker_shares() -> Vector:
    """For each of `all_strengths()`: its share against the other hands of its grade."""
    grades, dealt = grades_by_strength(), random_hand()
    sizes = np.bincount(grades, dealt)
    lower_grades = (sizes.cumsum() - sizes)[grades]
    return np.asarray((dealt.cumsum() - dealt / 2 - lower_grades) / sizes[grades])
