"""Hole cards in order of merit, and how far down that order sound players go."""

import numpy as np

from sixmax_shared.equity import HOLDINGS, Weights

PUSH_DEPTH = 12
"""With this many big blinds or fewer, a raise is all in."""

_OPENS = (0.42, 0.42, 0.42, 0.28, 0.21, 0.17)  # By the number of players still to act.
_HEADS_UP_OPENS = 0.75
_STRAIGHTS = [{14, 2, 3, 4, 5}] + [set(range(low, low + 5)) for low in range(2, 11)]


def _merit(high: int, low: int, suited: bool) -> float:
    """Ranks run from 2 to 14. High cards make the best pairs; the rest is for draws."""
    if high == low:
        return 29 + 2 * high
    straights = sum(high in run and low in run for run in _STRAIGHTS)
    pairs = 1.7 * high + low + 3 * (high == 14) + 1.5 * max(0, low - 9)
    return pairs + (4.5 + 1.6 * straights if suited else 0.7 * straights)


def _places() -> Weights:
    merits = np.array(
        [_merit(a // 4 + 2, b // 4 + 2, a % 4 == b % 4) for a, b in HOLDINGS.tolist()]
    )
    return np.searchsorted(np.sort(-merits), -merits) / len(merits)


PLACES = _places()
"""For each holding, the share of all holdings that are better: 0 for aces."""


def open_width(behind: int, dealt_in: int) -> float:
    """The share of hands to raise with when nobody has."""
    return _HEADS_UP_OPENS if dealt_in == 2 and behind else _OPENS[behind]


def push_width(depth: float, behind: int) -> float:
    """The share of hands to move all in with, first in, for `depth` big blinds."""
    width: float = 1.55 / depth**0.42 / max(behind, 1) ** 0.8
    if depth > PUSH_DEPTH:
        width *= (PUSH_DEPTH / depth) ** 0.6  # A smaller raise would do, so this means strength.
    return min(max(width, 0.035), 1.0)
