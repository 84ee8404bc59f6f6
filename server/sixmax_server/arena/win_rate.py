"""A win rate and its 95% interval, kept as running sums."""

import math
from dataclasses import dataclass

_NORMAL = 1.959964
_FEW_DEGREES = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)


def student_t(degrees: int) -> float:
    """The two-sided 95% point. Past the table, Fisher's expansion is good to 0.001."""
    if degrees <= len(_FEW_DEGREES):
        return _FEW_DEGREES[degrees - 1]
    terms = (_NORMAL, 2.372271, 2.822499, 2.555850, 1.589534)
    return sum(term / degrees**power for power, term in enumerate(terms))


@dataclass(slots=True)
class WinRate:
    """Units are independent and may differ in length, so the interval is that of a ratio."""

    units: int = 0
    won: float = 0.0
    hands: int = 0
    _won_squared: float = 0.0
    _won_by_hands: float = 0.0
    _hands_squared: int = 0
    by_sitting: "WinRate | None" = None
    """The same hands with sittings as the units, for when that interval may be the wider."""
    allowance: float = 0.0
    """Added to the interval, in bb/100, for a rate that was changing."""
    least_variance: float = 0.0
    """Of one unit: the interval takes this, if the units so far have varied less."""

    def add(self, big_blinds: float, hands: int) -> None:
        self.units += 1
        self.won += big_blinds
        self.hands += hands
        self._won_squared += big_blinds**2
        self._won_by_hands += big_blinds * hands
        self._hands_squared += hands**2

    @property
    def bb_per_100(self) -> float | None:
        return 100 * self.won / self.hands if self.hands else None

    @property
    def ci95(self) -> float | None:
        """The half-width."""
        half = self._half_width()
        if self.by_sitting and self.is_limited_by_sittings:
            half = self.by_sitting.ci95
        return None if half is None else half + self.allowance

    @property
    def is_limited_by_sittings(self) -> bool:
        return bool(self.by_sitting and (self.by_sitting.ci95 or 0) > (self._half_width() or 0))

    def differs_from(self, bb_per_100: float) -> bool:
        """Whether that rate is outside the interval."""
        return self.ci95 is not None and abs((self.bb_per_100 or 0) - bb_per_100) > self.ci95

    def _half_width(self) -> float | None:
        if self.units < 2:
            return None
        error = math.sqrt(self._spread() * self.units / (self.units - 1)) / self.hands
        least = _NORMAL * math.sqrt(self.least_variance * self.units) / self.hands
        return 100 * max(student_t(self.units - 1) * error, least)

    def _spread(self) -> float:
        """The sum of the squares of what each unit won beyond the rate."""
        rate = self.won / self.hands
        spread = self._won_squared - 2 * rate * self._won_by_hands + rate**2 * self._hands_squared
        return max(spread, 0)
