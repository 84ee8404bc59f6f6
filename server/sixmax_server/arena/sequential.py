"""When --until-clear looks at the results, and how wide its intervals are at each look.

It is a group sequential test with an error spending function (Lan and DeMets, 1983). The chance
that an interval misses at any look at all is under 5%, so it holds wherever the match stops.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

from sixmax_server.arena.win_rate import WinRate

ERROR = (
    0.045  # The limits are for normal results. The rest of the 5% is for poker's, which are not.
)
FIRST_LOOK = 10  # Blocks.
_GROWTH = 1.07  # Of the blocks played, from one look to the next.
_SPENDING_POWER = 3  # Little is spent early, so that the last look is near a fixed match's test.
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

    def _half_width(self) -> float | None:
        """The totals that a score test would accept lie within `half` of the one that was seen.

        Under a total that is `half` away, the variance is spread + half² / units + skew × half.
        """
        squared = self._limit**2
        if self.units <= squared:
            return None
        room, tilt = 1 - squared / self.units, squared * self._skew() / 2
        half = (tilt + math.sqrt(tilt**2 + room * squared * self._spread())) / room
        # Chance may not yet have shown a rare loss at all. This is the "rule of three" for that.
        unseen = -math.log(NormalDist().cdf(-self._limit))
        return 100 * max(half, unseen * self.swing) / self.hands

    def _skew(self) -> float:
        """The third moment over the second, less what chance gives to normal results.

        A bot that wins little and often, and loses much and seldom, looks steadiest when lucky.
        """
        rate, spread = self.won / self.hands, self._spread()
        if spread <= _ROUNDING * self._won_squared:
            return 0.0
        weights = 1, -3 * rate, 3 * rate**2, -(rate**3)
        third = sum(weight * cube for weight, cube in zip(weights, self._cubes, strict=True))
        chance = math.sqrt(6 * spread**3) / self.units
        return max(0, abs(third) - chance) / spread


@cache
def limits(blocks: int, comparisons: int) -> dict[int, float]:
    """By the blocks played at each look: the standard errors that make a gap clear.

    The comparisons share the error equally.
    """
    import numpy as np  # The command starts without it.

    looks, error = _looks(blocks), ERROR / comparisons
    # The values that the score of equal bots can have while no look has stopped it, and their odds.
    scores, odds, before, spent, found = np.zeros(1), np.ones(1), 0, 0.0, {}
    for look in looks:
        centres, spread = scores * math.sqrt(before / look), math.sqrt(1 - before / look)
        allowed = error * (look / blocks) ** _SPENDING_POWER - spent
        limit = _limit(centres.tolist(), odds.tolist(), spread, allowed)
        edges = np.linspace(-limit, limit, _POINTS + 1)
        scores = (edges[1:] + edges[:-1]) / 2
        density = np.exp(-(((scores[:, None] - centres) / spread) ** 2) / 2) @ odds
        found[look], before, spent = limit, look, spent + allowed
        odds = density * (1 - spent) / density.sum()
    return found


def _looks(blocks: int) -> list[int]:
    looks = [blocks]
    while (earlier := int(looks[-1] / _GROWTH)) >= FIRST_LOOK:
        looks.append(earlier)
    return looks[::-1]


def _limit(centres: list[float], odds: list[float], spread: float, allowed: float) -> float:
    """The score that is passed, in either direction, with the `allowed` chance."""
    low, high, below = 0.0, _MAX_LIMIT, NormalDist(sigma=spread).cdf
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        chance = 2 * sum(odd * below(at - middle) for at, odd in zip(centres, odds, strict=True))
        low, high = (middle, high) if chance > allowed else (low, middle)
    return high
