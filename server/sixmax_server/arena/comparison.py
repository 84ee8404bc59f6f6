"""Who beats whom, in a sentence."""

import math
from itertools import pairwise
from typing import NamedTuple

from sixmax_server.arena.standings import Side, Standings
from sixmax_server.arena.win_rate import student_t

_POWER = 1.96 + 0.84  # Standard errors of a real gap, to show it four times in five.
_NOTHING = 1e-6


class WinRateComparison(NamedTuple):
    """`gap` is in big blinds a hundred hands, or in points of the prizes."""

    ahead: str
    behind: str
    gap: float
    ci95: float | None
    clear: bool
    more: int | None  # The hands or games that would be likely to settle it.
    text: str
    faults: int  # The two sides' crashes, timeouts and illegal moves.


def verdicts(standings: Standings) -> list[WinRateComparison]:
    """Each side against the next, from the best down."""
    if not standings.blocks:
        return []

    def lead_over_first(side: int) -> float:
        return -(standings.gaps[0, side].bb_per_100 or 0) if side else 0

    ranked = sorted(range(len(standings.sides)), key=lead_over_first, reverse=True)
    return [_verdict(standings, *pair) for pair in pairwise(ranked)]


def _verdict(standings: Standings, first: int, second: int) -> WinRateComparison:
    rate = standings.gaps[min(first, second), max(first, second)]
    ahead, behind = standings.sides[first], standings.sides[second]
    gap, ci95, match = abs(rate.bb_per_100 or 0), rate.ci95, standings.plan.is_match
    unit, played = ("hands", standings.hands) if match else ("games", standings.games)
    faults = {side: _faults(standings, side) for side in (ahead, behind)}
    count = sum(sum(each.values()) for each in faults.values())
    text, clear, more = f"{ahead.name} against {behind.name} is too close to call: ", False, None
    if ci95 is None:
        units = "deals" if standings.plan.is_unbroken else "blocks" if match else unit
        text += f"an interval needs two {units}"
    elif gap < _NOTHING:
        text += "they are exactly level"
    elif clear := gap > ci95 and (match or _enough_games(standings)):
        # Chips lost or won by a broken bot do not say which plays better.
        verb = "finished ahead of" if count else "beats"
        text = f"{ahead.name} {verb} {behind.name}, {_margin(standings, ahead, gap, ci95)}"
    elif rate.is_limited_by_sittings:
        text += "it needs more sittings, which --block gives"
    else:
        error = ci95 / student_t(rate.units - 1)
        more = _rounded(max(played * ((_POWER * error / gap) ** 2 - 1), played / 2, 10))
        text += f"about {more:,} more {unit}"
    if count:
        told = (f"{side.name} had {_listed(each)}" for side, each in faults.items() if each)
        text += f", but {', and '.join(told)}"
    return WinRateComparison(ahead.name, behind.name, gap, ci95, clear, more, f"{text}.", count)


def _margin(standings: Standings, ahead: Side, gap: float, ci95: float) -> str:
    """Heads-up the gap is twice what the winner takes from its rival, so its own figure is told."""
    match = standings.plan.is_match
    if len(standings.tallies) > 2:
        measure = "bb/100" if match else "points of the prizes"
        return f"with a gap of {gap:,.1f} ± {ci95:,.1f} {measure} between their results"
    own = (standings.rates if match else standings.prizes)[ahead.bots[0]]
    measure = " bb/100" if match else "% of the prizes"
    return f"winning {own.bb_per_100:,.1f} ± {own.ci95:,.1f}{measure}"


def _faults(standings: Standings, side: Side) -> dict[tuple[str, str], int]:
    """Those that it had, by their names in the singular and the plural."""
    tallies = [standings.tallies[bot] for bot in side.bots]
    counts = {
        ("crash", "crashes"): sum(each.crashes for each in tallies),
        ("timeout", "timeouts"): sum(each.timeouts for each in tallies),
        ("illegal move", "illegal moves"): sum(each.illegal for each in tallies),
    }
    return {names: count for names, count in counts.items() if count}


def _listed(faults: dict[tuple[str, str], int]) -> str:
    *others, last = (f"{count:,} {names[count > 1]}" for names, count in faults.items())
    return f"{', '.join(others)} and {last}" if others else last


def _enough_games(standings: Standings) -> bool:
    """A few games that all go one way have no spread, and yet prove nothing."""
    return 2 * 0.5**standings.games < 0.05


def _rounded(count: float) -> int:
    step: int = 10 ** max(0, int(math.log10(count)) - 1)
    return math.ceil(count / step) * step
