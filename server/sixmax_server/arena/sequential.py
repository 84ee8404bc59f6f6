"""When --until-clear looks at the results, and how wide its intervals are at each look.

It is a group sequential test with an error spending function (Lan and DeMets, 1983). The chance
that an interval misses at any look at all is at most 5%, so it holds wherever the match stops.
The limits take no credit for giving up early: that is the margin for results that are not normal.
"""

import math
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.win_rate import WinRate

ERROR = 0.05
FIRST_LOOK = 10  # Blocks.
_GROWTH = 1.07  # Of the hands or games played, from one look to the next.
_EARLY_ERROR = 0.01  # The part that is spent fast, to show a large gap early.
_FIRST_FUTILITY = 0.25  # The share of the limit before which it never gives up.
_FUTILITY_ERRORS = 1.28  # It gives up when the leader's chance of a clear lead is under a tenth.
_POINTS = 161
_HALVINGS = 30
_MAX_LIMIT = 8.0
_ROUNDING = 1e-9


@dataclass(slots=True, kw_only=True)
class SequentialRate(WinRate):
    """A rate whose interval holds at every look, and allows for rare big pots."""

    limits: Mapping[int, float]
    swing: float
    """What one lost all-in, or one lost game, takes from the total."""
    _limit: float = math.inf  # The last look's. Ctrl-C can end a match between looks.
    _cubes: tuple[float, ...] = (0.0,) * 4  # Sums of won³, won² × hands, and so on.

    def add(self, big_blinds: float, hands: int) -> None:
        WinRate.add(self, big_blinds, hands)
        self._limit = self.limits.get(self.units, self._limit)
        self._cubes = tuple(
            [cube + big_blinds ** (3 - n) * hands**n for n, cube in enumerate(self._cubes)]
        )

    def is_futile(self, share: float) -> bool:
        """Whether, after this share of the limit, the rest is unlikely to tell the rate from 0.

        The forecast of the last total allows for luck to come, and for doubt about the rate.
        """
        if not _FIRST_FUTILITY <= share < 1:
            return False
        last, spread = self.limits[max(self.limits)], self._spread()
        best = (abs(self.won) + _FUTILITY_ERRORS * math.sqrt(spread * (1 - share))) / share
        return best < max(last * math.sqrt(spread / share), self._unseen(last))

    def _half_width(self) -> float | None:
        """The totals that a score test would accept lie within `half` of the one that was seen.

        Under a total that is `half` away, the variance is spread + half² / units + skew × half.
        """
        squared = self._limit**2
        if self._even_units <= squared:
            return None
        room, tilt = 1 - squared / self._even_units, squared * self._skew() / 2
        half = (tilt + math.sqrt(tilt**2 + room * squared * self._spread())) / room
        return 100 * max(half, self._unseen(self._limit)) / self.hands

    @property
    def _even_units(self) -> float:
        """How many units of one length would tell as much about the variance."""
        return self.hands**2 / self._hands_squared if self.hands else 0

    def _unseen(self, limit: float) -> float:
        """Chance may not yet have shown a rare loss at all. It is the "rule of three" for that."""
        return -math.log(NormalDist().cdf(-limit)) * self.swing

    def _skew(self) -> float:
        """The third moment over the second, less what chance gives to normal results.

        A bot that wins little and often, and loses much and seldom, looks steadiest when lucky.
        """
        rate, spread = self.won / self.hands, self._spread()
        if spread <= _ROUNDING * self._won_squared:
            return 0.0
        weights = 1, -3 * rate, 3 * rate**2, -(rate**3)
        third = sum(weight * cube for weight, cube in zip(weights, self._cubes, strict=True))
        chance = math.sqrt(6 * spread**3) / self._even_units
        return max(0, abs(third) - chance) / spread


@lru_cache(maxsize=1)
def limits(plan: Plan, comparisons: int) -> dict[int, float]:
    """By the blocks played at each look: the standard errors that make a gap clear.

    The comparisons share the error equally.
    """
    looks = _looks(plan)
    return dict(zip(looks, _limits(tuple(map(plan.share, looks)), comparisons), strict=True))


def _limits(shares: tuple[float, ...], comparisons: int) -> list[float]:
    import numpy as np  # The command starts without it.

    # The values that the score of equal bots can have while no look has stopped it, and their odds.
    scores, odds, before, spent, found = np.zeros(1), np.ones(1), 0.0, 0.0, []
    for share in shares:
        centres, spread = scores * math.sqrt(before / share), math.sqrt(1 - before / share)
        allowed = _error_by(share) / comparisons - spent
        found.append(limit := _limit(centres.tolist(), odds.tolist(), spread, allowed))
        edges = np.linspace(-limit, limit, _POINTS + 1)
        scores = (edges[1:] + edges[:-1]) / 2
        density = np.exp(-(((scores[:, None] - centres) / spread) ** 2) / 2) @ odds
        before, spent = share, spent + allowed
        odds = density * (1 - spent) / density.sum()
    return found


def _error_by(share: float) -> float:
    """Most is spent late, so that the last look is near a fixed match's test."""
    return _EARLY_ERROR * math.sqrt(share) + (ERROR - _EARLY_ERROR) * share**2


def _looks(plan: Plan) -> list[int]:
    looks = [plan.blocks]
    while True:
        share = plan.share(looks[-1]) / _GROWTH
        earlier = bisect_right(range(looks[-1]), share, key=plan.share) - 1
        if earlier < FIRST_LOOK:
            return looks[::-1]
        looks.append(earlier)


def _limit(centres: list[float], odds: list[float], spread: float, allowed: float) -> float:
    """The score that is passed, in either direction, with the `allowed` chance."""
    low, high, below = 0.0, _MAX_LIMIT, NormalDist(sigma=spread).cdf
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        chance = 2 * sum(odd * below(at - middle) for at, odd in zip(centres, odds, strict=True))
        low, high = (middle, high) if chance > allowed else (low, middle)
    return high
