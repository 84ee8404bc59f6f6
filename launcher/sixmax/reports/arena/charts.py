"""The geometry of the page's charts of winnings and places."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.standings import Standings
from sixmax_server.arena.tally import Tally
from sixmax_shared.rules.prizes import paid_places

_BAND_STEPS = 24


class WinningsChart:
    """Each bot's winnings against the hands played, all on one scale."""

    def __init__(self, standings: Standings, width: int) -> None:
        self._standings, self.width, self.height = standings, width, 120 + width // 4
        bots = range(len(standings.tallies))
        heights = [won for bot in bots for _, won in self._band_outline(bot)]
        self._low, self._high = min(*heights, -1), max(*heights, 1)
        self.x_ticks = _ticks(0, standings.hands, 5)
        self.y_ticks = _ticks(self._low, self._high, 7)
        self.left, self.right = 12 + 7 * max(map(len, self.y_ticks.values())), width - 16

    def x(self, hands: float) -> float:
        return self.left + (self.right - self.left) * hands / self._standings.hands

    def y(self, won: float) -> float:
        return 8 + (self.height - 44) * (self._high - won) / (self._high - self._low)

    def curve(self, bot: int) -> str:
        return self._svg_points((hands, won[bot]) for hands, won in self._standings.curve)

    def band(self, bot: int) -> str:
        return self._svg_points(self._band_outline(bot))

    def _svg_points(self, points: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(hands):.1f},{self.y(won):.1f}" for hands, won in points)

    def _band_outline(self, bot: int) -> list[tuple[float, float]]:
        """Along the top and back along the bottom, in finer steps at the start, where it bends."""
        _, (hands, won), *later = [(hands, won[bot]) for hands, won in self._standings.curve]
        shares = ((step / _BAND_STEPS) ** 2 for step in range(_BAND_STEPS + 1))
        points = [*((share * hands, share * won) for share in shares), *later]
        top, bottom = (
            [(hands, won + side * self._standings.margin(bot, hands)) for hands, won in points]
            for side in (1, -1)
        )
        return top + bottom[::-1]


class Bar(NamedTuple):
    place: int
    games: int
    x: float
    height: float


class PlacesChart:
    """The share of each bot's finishes in each place, all on one scale."""

    def __init__(self, plan: Plan, tallies: Sequence[Tally], width: int) -> None:
        self._places, self.paid = len(plan.specs), paid_places(plan.rules.prizes)
        self.width, self.height, self.left, self.right, self.foot = width, 112, 6, width - 6, 80
        self.step = (self.right - self.left) / self._places
        self._most = max(max(each.places) / (sum(each.places) or 1) for each in tallies) or 1
        self.even = self.foot - self._height(1 / self._places)
        self.ticks = sorted({1, *_ticks(1, self._places, 7)})

    def x(self, place: float) -> float:
        """The middle of its bar."""
        return self.left + self.step * (place - 0.5)

    def bars(self, tally: Tally) -> list[Bar]:
        finishes = sum(tally.places)
        return [
            Bar(place, games, self.x(place - 0.4), self._height(games / finishes))
            for place, games in enumerate(tally.places, 1)
            if games
        ]

    def _height(self, share: float) -> float:
        return (self.foot - 4) * share / self._most


def minus(number: str) -> str:
    """With a true minus sign, and a dash for a missing figure."""
    return "–" if number == "-" else number.replace("-", "−")


def _ticks(low: float, high: float, most: int) -> dict[int, str]:
    """Round whole numbers and their labels, with at most `most` steps between `low` and `high`."""
    least = max(1, (high - low) / most)
    power: int = 10 ** int(math.log10(least))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= least)
    size, letter = (10**6, "M") if step >= 500_000 else (1000, "k") if step >= 5000 else (1, "")
    ticks = range(math.ceil(low / step) * step, math.floor(high) + 1, step)
    return {tick: minus(f"{tick / size:,g}{letter}") if tick else "0" for tick in ticks}
