"""Whether one bot beats another by more than chance."""

import math
from itertools import pairwise
from typing import Literal, NamedTuple

from sixmax_server.arena.standings import Side, Standings
from sixmax_server.arena.win_rate import WinRate, student_t

_POWER = 1.96 + 0.84  # Standard errors of a real gap, to show it four times in five.
_EPSILON = 1e-6


class WinRateComparison(NamedTuple):
    """`gap` is in big blinds a hundred hands, or in points of the prizes."""

    ahead: Side
    behind: Side
    gap: float
    ci95: float | None
    result: Literal["no_interval", "level", "clear", "few_sittings", "close"]
    more: int | None = None  # If it is close: the hands or games that would be likely to settle it.


def ranked_sides(standings: Standings) -> list[int]:
    """Their places in `sides`, from the best down. At many tables, average place breaks a tie."""

    def order(side: int) -> tuple[float, float]:
        behind_first = (standings.gaps[0, side].bb_per_100 or 0) if side else 0
        if not standings.plan.has_many_tables:
            return behind_first, 0
        place = standings.side_tally(standings.sides[side]).average_place
        return round(behind_first / _EPSILON), place or 0

    return sorted(range(len(standings.sides)), key=order)


def compare_sides(standings: Standings) -> list[WinRateComparison]:
    """Each side against the next, from the best down."""
    if not standings.blocks:
        return []
    sides, gaps = standings.sides, standings.gaps
    return [
        compare(standings, sides[a], sides[b], gaps[min(a, b), max(a, b)])
        for a, b in pairwise(ranked_sides(standings))
    ]


def compare(standings: Standings, ahead: Side, behind: Side, rate: WinRate) -> WinRateComparison:
    """`rate` is the gap between them, with either sign."""
    gap, ci95 = abs(rate.bb_per_100 or 0), rate.ci95
    pair = ahead, behind, gap, ci95
    if ci95 is None:
        return WinRateComparison(*pair, "no_interval")
    if gap < _EPSILON:
        return WinRateComparison(*pair, "level")
    if gap > ci95 and (standings.plan.is_match or _enough_games(standings)):
        return WinRateComparison(*pair, "clear")
    if rate.is_limited_by_sittings:
        return WinRateComparison(*pair, "few_sittings")
    error, played = ci95 / student_t(rate.units - 1), standings.played
    more = max(played * ((_POWER * error / gap) ** 2 - 1), played / 2, 10)
    return WinRateComparison(*pair, "close", _round_up(more))


def _enough_games(standings: Standings) -> bool:
    """A few games that all go one way have no spread, and yet prove nothing."""
    return 2 * 0.5**standings.games < 0.05


def _round_up(count: float) -> int:
    """To two significant figures."""
    step: int = 10 ** max(0, int(math.log10(count)) - 1)
    return math.ceil(count / step) * step
