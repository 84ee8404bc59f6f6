"""A league's results, as JSON and as text."""

import os
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from msgspec.structs import replace
from rich.cells import cell_len

from sixmax.reports.arena import results as arena
from sixmax.reports.arena.results import Rows
from sixmax.reports.columns import WIDTH, columns, plain
from sixmax_bots.roster.specs import file_of
from sixmax_server.arena.plan import numbered
from sixmax_server.league.entrant import Entrant
from sixmax_server.league.schedule import Schedule, meetings
from sixmax_server.league.standings import Place, undecided_runs
from sixmax_shared.config import names
from sixmax_shared.plurals import counted

CROSS_NOTE = (
    "A cell is how far the row finished ahead of the column, in bb/100, at the tables that they "
    "shared. Heads-up, that is twice its win rate. Each rests on a small part of the hands."
)
_FAULTS = (*arena.FAULTS[:-1], ("forfeits", "Forfeits", ","), arena.FAULTS[-1])
_SKIPPED_SHOWN = 10
_PLAY_WIDTH = 100


class Outcome(NamedTuple):
    schedule: Schedule
    places: list[Place]
    entrants: list[Entrant]
    refused: list[Entrant]
    skipped: list[str]
    withdrawn: Mapping[int, str]
    seconds: float


class Tables(NamedTuple):
    """A table with nothing to show is empty."""

    ranking: Rows
    cross: Rows
    play: Rows
    faults: Rows


def named(entrants: Sequence[Entrant]) -> tuple[list[Entrant], list[Entrant]]:
    """Those that play and those refused, each with a short name of its own, on one line."""
    given = [each.name for each in entrants]
    ends = [PurePath(each).name if _is_path(each) else each for each in given]
    is_clear = [
        end not in ("", "..", "bot.py", "main.py")
        and all(other == name for other, its in zip(given, ends, strict=True) if its == end)
        for name, end in zip(given, ends, strict=True)
    ]
    short = [plain(e if clear else n) for n, e, clear in zip(given, ends, is_clear, strict=True)]
    renamed = [replace(e, name=name) for e, name in zip(entrants, numbered(short), strict=True)]
    return [e for e in renamed if not e.refusal], [e for e in renamed if e.refusal]


def _is_path(name: str) -> bool:
    return os.path.lexists(name) or bool(file_of(name))


def opening_refusals(refused: Sequence[Entrant]) -> list[str]:
    return [
        f"{e.name} is refused:\n{textwrap.indent(names.plain(e.refusal), '  ')}" for e in refused
    ]


def opening(schedule: Schedule, refused: Sequence[Entrant], skipped: Sequence[str]) -> list[str]:
    """What is said before play."""
    return [*opening_refusals(refused), *skipped_note(skipped), f"{size(schedule)}."]


def size(schedule: Schedule) -> str:
    seats = schedule.plan.rules.seats
    return f"{schedule.entrants} entrants, {schedule.hands_each:,} hands each at tables of {seats}"


def skipped_note(skipped: Sequence[str]) -> list[str]:
    shown = ", ".join(plain(PurePath(each).name) for each in skipped[:_SKIPPED_SHOWN])
    more = f", and {len(skipped) - _SKIPPED_SHOWN:,} more" if skipped[_SKIPPED_SHOWN:] else ""
    return [f"Skipped, since they are not bots: {shown}{more}."] if skipped else []


def schedule_note(schedule: Schedule) -> str:
    met = meetings(schedule.entrants, schedule.tables).tolist()
    counts = [count for one, row in enumerate(met) for count in row[:one]]
    least = f"{min(counts)} to " if min(counts) < max(counts) else ""
    return (
        f"Each played {schedule.tables_each} tables, and met each rival at {least}{max(counts)}. "
        f"A bot keeps its memory for a sitting of {counted(schedule.plan.sitting_hands, 'hand')}."
    )


def rate_note(outcome: Outcome) -> str:
    luck = arena.luck_note(outcome.schedule.plan.rules.game)
    return f"Rates are corrected for the strength of the rivals met. {luck}"


def verdict(outcome: Outcome) -> str:
    runs = undecided_runs(outcome.places)
    if not runs:
        return "Every place is told apart from the next."
    if runs == [(1, len(outcome.places))]:
        return "No places are told apart: this order could be chance. More --hands may settle it."
    listed = "; ".join(f"{a} {'and' if b == a + 1 else 'to'} {b}" for a, b in runs)
    return f"These places are not told apart, so their order could be chance: {listed}."


def withdrawal(name: str, reason: str) -> str:
    return f"{name} is withdrawn, and its seat checks or folds from then on: {reason}."


def withdrawn_note(outcome: Outcome) -> list[str]:
    reasons = sorted(outcome.withdrawn.items())
    return [withdrawal(outcome.entrants[each].name, reason) for each, reason in reasons]


def as_json(outcome: Outcome) -> dict[str, Any]:
    plan = outcome.schedule.plan
    return {
        "hands": plan.length,
        "hands_each": outcome.schedule.hands_each,
        "seats": plan.rules.seats,
        "tables": plan.blocks,
        "sittings": plan.sittings,
        "sitting_hands": plan.sitting_hands,
        "seconds": round(outcome.seconds, 4),
        "seed": plan.seed,
        "players": [_figures(outcome, at, each) for at, each in enumerate(outcome.places, 1)],
        "not_told_apart": undecided_runs(outcome.places),
        "cross_table": [
            [cell and arena.rounded(cell._asdict()) for cell in place.meetings]
            for place in outcome.places
        ],
        "refused": [{"bot": e.spec, "name": e.name, "reason": e.refusal} for e in outcome.refused],
        "skipped": outcome.skipped,
    }


def _figures(outcome: Outcome, number: int, place: Place) -> dict[str, Any]:
    entrant, tally, rules = (
        outcome.entrants[place.entrant],
        place.tally,
        outcome.schedule.plan.rules,
    )
    figures = {
        "bot": entrant.spec,
        "name": entrant.name,
        "place": number,
        "place_range": [place.best, place.worst],
        "not_told_apart": place.level_with,
        "hands": tally.hands,
        "net": tally.net,
        **place.rate._asdict(),
        "raw_bb_per_100": 100 * tally.big_blinds / tally.hands,
        "places": tally.places[: rules.seats],
        "prize": None,
        "prize_ci95": None,
        **arena.play_figures(tally, rules.game),
        "forfeits": tally.late + tally.unasked,
        "withdrawn": outcome.withdrawn.get(place.entrant),
    }
    return arena.rounded(figures)


def tables(outcome: Outcome) -> Tables:
    places = outcome.places
    players = [_figures(outcome, at, each) for at, each in enumerate(places, 1)]
    digits = len(str(len(places)))
    for player, place in zip(players, places, strict=True):
        label = f"{player['place']:>{digits}}. {player['name']}"
        player |= {"bot": label, "exceptions": place.tally.exceptions}
    ranking = arena.rows_of(players, arena.WINNINGS)
    ranges = (f"{p.best} to {p.worst}" if p.best < p.worst else str(p.best) for p in places)
    for row, last in zip(ranking, ["Could be", *ranges], strict=True):
        row.append(last)
    cross = [["Bot", *(str(each["place"]) for each in players)]]
    for player, place in zip(players, places, strict=True):
        gaps = (arena.number(cell.gap if cell else None, "+.0f") for cell in place.meetings)
        cross.append([player["bot"], *gaps])
    faulty = [each for each in players if any(each[key] for key, _, _ in _FAULTS)]
    faults = arena.rows_of(faulty, _FAULTS) if faulty else []
    return Tables(ranking, cross, arena.rows_of(players, arena.PLAY), faults)


def as_text(outcome: Outcome) -> str:
    ranking, cross, play, faults = tables(outcome)
    schedule, crossed = outcome.schedule, _aligned(cross)
    heading = f"{size(schedule)}, in {outcome.seconds:,.1f} s, with --seed {schedule.plan.seed}"
    fits = max(map(cell_len, crossed.split("\n"))) <= WIDTH
    too_wide = "The cross-table is too wide to show here: --report and --json have it."
    parts = [
        f"{heading}\n{_wrapped(schedule_note(schedule))}",
        f"{_aligned(ranking)}\n{_wrapped(rate_note(outcome))}",
        _wrapped(verdict(outcome)),
        f"{crossed}\n{_wrapped(CROSS_NOTE)}" if fits else too_wide,
        _aligned(play, _PLAY_WIDTH),
        "\n".join([_aligned(faults), *map(_wrapped, withdrawn_note(outcome))]) if faults else "",
        "\n".join(f"{each.name} is refused: {_gist(each.refusal)}" for each in outcome.refused),
    ]
    return "\n\n".join(filter(None, parts))


def _gist(text: str) -> str:
    """Without the middle of a traceback."""
    first, *rest = text.split("\n")
    return plain(" ".join([first, *map(str.strip, rest[-1:])]))


def _wrapped(text: str) -> str:
    return textwrap.fill(text, WIDTH, break_on_hyphens=False)


def _aligned(rows: Rows, width: int = WIDTH) -> str:
    return columns(rows, "<".ljust(len(rows[0]), ">"), width=width)
