"""Who beats whom, in a sentence."""

import math
from itertools import pairwise
from typing import NamedTuple

from sixmax_server.arena.standings import Standings
from sixmax_server.arena.win_rate import student_t

_POWER = 1.96 + 0.84  # Standard errors of a real gap, to show it four times in five.
_NOTHING = 1e-6


class Verdict(NamedTuple):
    """`gap` is in big blinds a hundred hands, or in points of the prizes."""

    ahead: str
    behind: str
    gap: float
    ci95: float | None
    clear: bool
    more: int | None  # The hands or games that would be likely to settle it.
    text: str


def verdicts(standings: Standings) -> list[Verdict]:
    """Each side against the next, from the best down."""
    if not standings.blocks:
        return []

    def lead_over_first(side: int) -> float:
        return -(standings.gaps[0, side].bb_per_100 or 0) if side else 0

    ranked = sorted(range(len(standings.sides)), key=lead_over_first, reverse=True)
    return [_verdict(standings, *pair) for pair in pairwise(ranked)]


def _verdict(standings: Standings, first: int, second: int) -> Verdict:
    rate = standings.gaps[min(first, second), max(first, second)]
    ahead, behind = standings.sides[first].name, standings.sides[second].name
    gap, ci95, match = abs(rate.bb_per_100 or 0), rate.ci95, standings.plan.is_match
    unit, played = ("hands", standings.hands) if match else ("games", standings.games)
    both, clear, more = f"{ahead} against {behind}", False, None
    if ci95 is None:
        text = f"{both} is too close to call: an interval needs two {'blocks' if match else unit}."
    elif gap < _NOTHING:
        text = f"{both} is too close to call: they are exactly level."
    elif clear := gap > ci95 and (match or _enough_games(standings)):
        measure = "bb/100" if match else "points of the prizes"
        text = f"{ahead} beats {behind}, and is ahead by {gap:,.1f} ± {ci95:,.1f} {measure}."
    else:
        error = ci95 / student_t(rate.units - 1)
        more = _rounded(max(played * ((_POWER * error / gap) ** 2 - 1), played / 2, 10))
        text = f"{both} is too close to call: about {more:,} more {unit}."
    return Verdict(ahead, behind, gap, ci95, clear, more, text)


def _enough_games(standings: Standings) -> bool:
    """A few games that all go one way have no spread, and yet prove nothing."""
    return 2 * 0.5**standings.games < 0.05


def _rounded(count: float) -> int:
    step: int = 10 ** max(0, int(math.log10(count)) - 1)
    return math.ceil(count / step) * step
