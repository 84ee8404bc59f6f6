"""The 169 classes of hole cards, and a model of each one's share of the pot before the flop."""

from functools import cache
from pathlib import Path

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.cards.card import DECK, hand_class
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS

BOOKS = Path(__file__).with_name("books")
CLASSES = 169
CLASS_OF = np.array([hand_class((DECK[high], DECK[low])) for high, low in HOLDINGS.tolist()])
"""For each of the 1,326 holdings."""
COMBOS: Vector = np.bincount(CLASS_OF).astype(np.float32)
EXAMPLES = np.unique(CLASS_OF, return_index=True)[1]
"""One holding of each class."""

_ROW, _COLUMN = np.divmod(np.arange(CLASSES), 13)
HIGH, LOW = 14 - np.minimum(_ROW, _COLUMN), 14 - np.maximum(_ROW, _COLUMN)
SUITED, PAIRED = _ROW < _COLUMN, _ROW == _COLUMN

# What betting after the flop adds to a hand's equity, as a logit, with deep stacks. These
# constants were fitted to solved flops and then adjusted by judgement, for pairs, high cards and
# the initiative. `tests.benchmarks.pot_shares` compares them with solved flops.
_POSITION, _INITIATIVE, _FAVOURITE = 0.18, 0.09, 0.6
_PAID_OFF, _BET_OFF = 0.75, 0.07  # In pots: what a sure winner gains, and a middling hand loses.
_HALF_WEIGHT = 0.35  # The pots behind at which all this counts half.
_STRAIGHTS = [{14, 2, 3, 4, 5}] + [set(range(low, low + 5)) for low in range(2, 11)]
_RUNS = np.array([sum({h, k} <= run for run in _STRAIGHTS) for h, k in zip(HIGH, LOW, strict=True)])
_UNPAIRED = 0.185 * SUITED + 0.057 * _RUNS - 0.034 * (HIGH + LOW - 16) + 0.06 * (LOW >= 10)
PLAYABILITY: Vector = np.where(PAIRED, 0.06, _UNPAIRED - 0.2 * (HIGH == 14)).astype(np.float32)
"""High cards owe much of their equity to weak pairs and to no pair, which seldom see a showdown."""


@cache
def availability() -> Vector:
    """Row by column: the chance of each class for a rival, given the hand in the row."""
    free = (HOLDING_MASKS[EXAMPLES, None] & HOLDING_MASKS) == 0
    counts = np.array([np.bincount(CLASS_OF, row, CLASSES) for row in free])
    return np.asarray(counts / counts.sum(axis=1, keepdims=True), np.float32)


@cache
def all_in_equities(folder: Path = BOOKS) -> Vector:
    return np.asarray(np.load(folder / "equities.npy"), np.float32)


class Matchups:
    """Every class against a range, which has a weight for each class."""

    def __init__(self, equities: Vector) -> None:
        available = availability()
        tables = available, available * equities, available * PLAYABILITY
        self._tables = np.concatenate([table.T for table in tables], axis=1)

    def against(self, ranges: Vector) -> tuple[Vector, Vector, Vector]:
        """For each class: the range's weight after card removal, the logit of the class's equity
        against it, and the class's advantage in playability."""
        sums = (ranges + np.float32(1e-9)) @ self._tables
        weight, won, playability = (sums[..., n * CLASSES : (n + 1) * CLASSES] for n in range(3))
        return weight, np.log(won / (weight - won)), PLAYABILITY - playability / weight


@cache
def matchups() -> Matchups:
    return Matchups(all_in_equities())


def postflop_weight(behind: float, pot: float) -> float:
    """From 0, all in, towards 1: how much the betting after the flop matters."""
    return max(behind, 0) / (max(behind, 0) + _HALF_WEIGHT * pot)


def position_edge(in_position: bool, has_initiative: bool, rival_has_it: bool) -> float:
    """The logit that position and the initiative are worth against one rival."""
    position = _POSITION if in_position else -_POSITION
    return position + _INITIATIVE * (has_initiative - rival_has_it)


def odds_against(
    edge: Vector, playability: Vector, position: float | Vector, weight: float | Vector
) -> Vector:
    """Against one rival. `pot_share` takes the sum of these."""
    logits = edge + weight * (_FAVOURITE * edge + playability + position)
    return np.asarray(np.exp(-logits), np.float32)


def pot_share(odds: Vector, weight: float | Vector) -> Vector:
    """What a hand goes on to win, in pots. For a great favourite that is more than one."""
    share = 1 / (1 + odds)
    squared = share * share
    fourth = squared * squared
    later = _PAID_OFF * fourth * fourth - _BET_OFF * (share - squared)
    return np.asarray(share + weight**3 * later, np.float32)
