"""Who beats whom, in a sentence."""

from collections.abc import Mapping
from typing import NamedTuple

from sixmax_server.arena.comparison import WinRateComparison
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.standings import Side, Standings
from sixmax_shared.plurals import counted
from sixmax_shared.rules.table_rules import MAX_SEATS


class Verdict(NamedTuple):
    """As it is in the JSON."""

    ahead: str
    behind: str
    gap: float
    ci95: float | None
    clear: bool
    more: int | None
    text: str
    faults: int  # The two sides' crashes, timeouts and illegal moves.


def verdicts(standings: Outcome, names: Mapping[Side, str] | None = None) -> list[Verdict]:
    """Without `names`, the sides are called by their whole specs."""
    sides = standings.baseline.sides if standings.baseline else standings.sides
    names = names or {side: side.name for side in sides}
    return [_verdict(standings, each, names) for each in standings.comparisons()]


def main_verdicts(standings: Outcome, names: Mapping[Side, str]) -> tuple[list[Verdict], str]:
    """Of a long ranking, only the leader's and the clear ones, and a sentence for the rest."""
    every = verdicts(standings, names)
    shown = [each for at, each in enumerate(every) if not at or each.clear]
    if len(every) < MAX_SEATS or len(every) - len(shown) < 2:
        return every, ""
    return shown, f"The other {len(every) - len(shown)} gaps in the ranking are too close to call."


def stop_note(standings: Outcome) -> str:
    """Why --until-clear stopped. It is empty for a match of fixed length."""
    plan = standings.plan
    if not plan.until_clear:
        return ""
    count = f"{standings.played:,} of at most {plan.length:,} {plan.length_unit}"
    several = len(standings.comparisons()) > 1
    what = "every bot's place" if several else "the answer"
    reason = {
        "clear": f"Stopped because {what} was clear, after {count}.",
        "too_close": f"Stopped after {count}: "
        + ("some places are" if several else "it is")
        + f" too close to call within the limit. To look further, raise --{plan.length_unit}.",
        "limit": f"Ran out of {plan.length_unit}: after {plan.length:,}, "
        + ("not every bot's place is clear." if several else "the answer is not clear."),
        "interrupted": f"Interrupted after {count}.",
    }[standings.stopped]
    allowed = "stopping early, and for every pair of bots" if several else "stopping early"
    return f"{reason} The intervals allow for {allowed}."


def _verdict(standings: Outcome, pair: WinRateComparison, names: Mapping[Side, str]) -> Verdict:
    ahead, behind, clear = names[pair.ahead], names[pair.behind], pair.result == "clear"
    faults = {side: standings.faults(side) for side in (pair.ahead, pair.behind)}
    if baseline := standings.baseline:
        faults[baseline.sides[1]] = baseline.standings.faults(baseline.sides[1])
    count = sum(map(sum, faults.values()))
    if not clear:
        text = f"{ahead} against {behind} is too close to call: {_why_unclear(standings, pair)}"
    elif count:  # Chips lost or won by a broken bot do not say which plays better.
        text = f"{ahead} finished ahead of {behind}, {_margin(standings, pair)}"
    else:
        text = f"{ahead} beats {behind}, {_margin(standings, pair)}"
    if count:
        had = (f"{names[side]} had {_faults(*each)}" for side, each in faults.items() if any(each))
        text += f", but {', and '.join(had)}"
    return Verdict(ahead, behind, pair.gap, pair.ci95, clear, pair.more, f"{text}.", count)


def _why_unclear(standings: Standings, pair: WinRateComparison) -> str:
    match pair.result:
        case "no_interval":
            return f"an interval needs {standings.plan.interval_needs}"
        case "level":
            return "they are exactly level"
        case "few_sittings":
            return "it needs more sittings, which --block gives"
    return f"about {pair.more:,} more {standings.plan.length_unit}"


def _margin(standings: Standings, pair: WinRateComparison) -> str:
    """Heads-up the gap is twice what the winner takes from its rival, so its own rate is given."""
    match = standings.plan.is_match
    measure = "bb/100" if match else "points of the prizes"
    if standings.plan.baseline:
        return f"by {pair.gap:,.1f} ± {pair.ci95:,.1f} {measure} against the same field"
    if len(standings.tallies) > 2:
        return f"with a gap of {pair.gap:,.1f} ± {pair.ci95:,.1f} {measure} between their results"
    own = (standings.rates if match else standings.prizes)[pair.ahead.bots[0]]
    measure = " bb/100" if match else "% of the prizes"
    return f"winning {own.bb_per_100:,.1f} ± {own.ci95:,.1f}{measure}"


def _faults(crashes: int, timeouts: int, illegal: int) -> str:
    phrases = (
        (crashes, "1 crash" if crashes == 1 else f"{crashes:,} crashes"),
        (timeouts, counted(timeouts, "timeout")),
        (illegal, counted(illegal, "illegal move")),
    )
    *others, last = (phrase for count, phrase in phrases if count)
    return f"{', '.join(others)} and {last}" if others else last
