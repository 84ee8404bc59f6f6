"""The range in which a sound player's statistics lie, and whether a sample can tell."""

import math
from typing import Literal, NamedTuple

from sixmax_shared.stats.tendencies import Rate

Verdict = Literal["too few", "low", "sound", "high"]
AGGRESSION = "aggression_factor"
_Z = 1.96
_FEWEST = 20  # Chances, below which not even an extreme figure is judged.
_SIZES = 2, 3, 6
_MOST_SEATS = 10

# For each figure, sound play's percentage at each table size, and the share of that by which good
# players differ. Aggression is the bets and raises among those and the calls. Six-seat hold'em is
# the professionals' of the Pluribus hands, and the rest is from tables of experts.
_SOUND: dict[str, dict[str, tuple[tuple[float, float, float], float]]] = {
    "holdem": {
        "vpip": ((77, 48, 26), 0.18),
        "pfr": ((47, 30, 18), 0.24),
        "three_bet": ((24, 14, 8), 0.38),
        "fold_to_three_bet": ((60, 57, 48), 0.22),
        "cbet": ((57, 58, 55), 0.22),
        "fold_to_cbet": ((41, 41, 45), 0.22),
        "wtsd": ((32, 33, 30), 0.18),
        "won_at_showdown": ((52, 52, 52), 0.12),
        AGGRESSION: ((70, 70, 70), 0.12),
    },
    "draw": {
        "vpip": ((65, 41, 24), 0.2),
        "pfr": ((49, 32, 18), 0.24),
        "three_bet": ((22, 15, 8), 0.38),
        "fold_to_three_bet": ((70, 67, 70), 0.22),
        "cbet": ((63, 50, 50), 0.25),
        "fold_to_cbet": ((44, 51, 55), 0.25),
        "wtsd": ((67, 66, 60), 0.15),
        "won_at_showdown": ((50, 50, 50), 0.12),
        AGGRESSION: ((68, 69, 71), 0.14),
    },
}


class SoundRange(NamedTuple):
    """In whole percent, or for the aggression factor in tenths."""

    low: float
    high: float
    verdict: Verdict


def sound_range(variant: str, figure: str, rate: Rate, seats: float) -> SoundRange:
    """`seats` is the harmonic mean of the table sizes at which the hands were played."""
    by_size, spread = _SOUND[variant][figure]
    middle = _at_size(by_size, seats)
    low, high = middle * (1 - spread), min(middle * (1 + spread), 95)
    if figure == AGGRESSION:
        least, most = (round(each / (100 - each), 1) for each in (low, high))
        return SoundRange(least, most, _judge(rate, least / (1 + least), most / (1 + most)))
    return SoundRange(round(low), round(high), _judge(rate, round(low) / 100, round(high) / 100))


def _at_size(by_size: tuple[float, float, float], seats: float) -> float:
    """Linear in the share of hands spent in the big blind, as the mean of mixed tables is."""
    share = 1 / min(max(seats, _SIZES[0]), _MOST_SEATS)
    at = 0 if share > 1 / _SIZES[1] else 1
    near, far = 1 / _SIZES[at], 1 / _SIZES[at + 1]
    return by_size[at] + (by_size[at + 1] - by_size[at]) * (share - near) / (far - near)


def _judge(rate: Rate, low: float, high: float) -> Verdict:
    """By Wilson's 95% interval, which must miss the range or be no wider than it."""
    if (count := rate.chances) < _FEWEST:
        return "too few"
    share, weight = rate.taken / count, 1 + _Z**2 / count
    middle = (share + _Z**2 / (2 * count)) / weight
    margin = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2)) / weight
    if 2 * margin > high - low and middle + margin > low and middle - margin < high:
        return "too few"
    return "low" if share < low - 0.005 else "high" if share > high + 0.005 else "sound"
