"""Each bot's winnings as the hands go by, all on one scale."""

import math
from collections.abc import Iterator

from sixmax.arena.page_markup import Markup, figure, minus, picture, tag
from sixmax.arena.results import spelt
from sixmax_server.arena.standings import Standings

_BAND_STEPS = 24


def band(standings: Standings, bot: int, hands: float) -> float:
    """The half-width in big blinds: `ci95` at the end, and before it as chance grows."""
    rate = standings.rates[bot]
    return (rate.ci95 or 0) / 100 * rate.hands * math.sqrt(hands / standings.hands)


def curves(standings: Standings, names: list[str], width: int) -> Iterator[Markup]:
    points, bots = _points(standings), range(len(names))
    reach = [
        won[bot] + side * band(standings, bot, hands)
        for hands, won in points
        for bot in bots
        for side in (-1, 1)
    ]
    plot = _Plot(width, standings.hands, min(*reach, -1), max(*reach, 1))
    for bot in bots:
        line = [(hands, won[bot]) for hands, won in standings.curve]
        total, shapes = minus(spelt(line[-1][1], "+,.0f")), []
        if standings.rates[bot].ci95 is not None:
            total += f" ± {band(standings, bot, standings.hands):,.0f}"
            upper, lower = (
                [(hands, won[bot] + side * band(standings, bot, hands)) for hands, won in points]
                for side in (1, -1)
            )
            shapes.append(tag("polygon", points=plot.path(upper + lower[::-1]), class_="band"))
        shapes.append(tag("polyline", points=plot.path(line), class_="curve"))
        about = f"{names[bot]} ends on {total} big blinds"
        yield figure(
            names[bot], f"{total} bb", picture(width, plot.height, about, plot.axes(), shapes)
        )


def _points(standings: Standings) -> list[tuple[float, tuple[float, ...]]]:
    """The curve's points. Its first stretch, where the band bends most, is cut finer."""
    _, (hands, won), *later = standings.curve
    shares = ((step / _BAND_STEPS) ** 2 for step in range(_BAND_STEPS + 1))
    first = [(share * hands, tuple(share * each for each in won)) for share in shares]
    return [*first, *later]


class _Plot:
    def __init__(self, width: int, hands: int, low: float, high: float) -> None:
        self.height = 120 + width // 4
        self._hands, self._low, self._high = hands, low, high
        self._levels = _ticks(low, high, 7)
        self._left, self._right = 12 + 7 * max(map(len, self._levels.values())), width - 16

    def path(self, points: list[tuple[float, float]] | list[tuple[int, float]]) -> str:
        return " ".join(f"{self._x(hands):.1f},{self._y(won):.1f}" for hands, won in points)

    def axes(self) -> Iterator[Markup]:
        for level, label in self._levels.items():
            y, kind = self._y(level), "rule" if level else "zero"
            yield tag("line", x1=self._left, x2=self._right, y1=y, y2=y, class_=kind)
            yield tag("text", label, x=self._left - 6, y=y + 4, class_="end")
        for hands, label in _ticks(0, self._hands, 5).items():
            yield tag("text", label, x=self._x(hands), y=self.height - 18)
        yield tag("text", "hands", x=(self._left + self._right) / 2, y=self.height - 3)

    def _x(self, hands: float) -> float:
        return self._left + (self._right - self._left) * hands / self._hands

    def _y(self, won: float) -> float:
        return 8 + (self.height - 44) * (self._high - won) / (self._high - self._low)


def _ticks(low: float, high: float, most: int) -> dict[int, str]:
    """Round whole numbers and their labels, with at most `most` steps between `low` and `high`."""
    least = max(1, (high - low) / most)
    power: int = 10 ** int(math.log10(least))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= least)
    size, letter = (10**6, "M") if step >= 500_000 else (1000, "k") if step >= 5000 else (1, "")
    ticks = range(math.ceil(low / step) * step, math.floor(high) + 1, step)
    return {tick: minus(f"{tick / size:,g}{letter}") if tick else "0" for tick in ticks}
