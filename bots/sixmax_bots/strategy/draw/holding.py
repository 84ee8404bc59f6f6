"""The bot's own five cards: their class, what they may become, and what they block."""

from functools import cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.draw.hands import (
    CATEGORY,
    GRADE_BY_KEY,
    GRADES,
    class_of,
    grade_of,
    unblocked,
)
from sixmax_bots.strategy.draw.tables import tables
from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import Category, strength
from sixmax_shared.cards.suit_rule import deciding_card
from sixmax_shared.odds.draw_odds import all_strengths, random_hand, strength_index
from sixmax_shared.rules.table_rules import Tiebreak

_SPADES = 3


class DrawHand(NamedTuple):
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
