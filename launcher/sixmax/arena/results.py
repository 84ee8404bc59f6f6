"""An arena's results, as JSON and as a table."""

import copy
import re
from typing import Any, NamedTuple

from rich.cells import cell_len

from sixmax_client.wording.phrases import counted
from sixmax_server.arena.comparison import WinRateComparison, verdicts
from sixmax_server.arena.plan import numbered
from sixmax_server.arena.standings import Standings
from sixmax_shared.config.names import plain
from sixmax_shared.stats.draws import DRAW_SIZES, draw_label
from sixmax_shared.stats.tendencies import Rate

_LONG_SPEC = 24
_WINNINGS = (
    ("net", "Net chips", "+,"),
    ("bb_per_100", "bb/100", "+,.1f"),
    ("ci95", "±95%", ",.1f"),
)
_PLAY = (
    ("vpip", "VPIP", ".1f"),
    ("pfr", "PFR", ".1f"),
    ("three_bet", "3-bet", ".1f"),
    ("cbet", "C-bet", ".1f"),
    ("wtsd", "WTSD", ".1f"),
    ("aggression_factor", "AF", ".1f"),
    ("mean_ms", "Mean ms", ",.3f"),
    ("max_ms", "Worst ms", ",.1f"),
)
_DRAWS = (
    *((draw_label(size), draw_label(size), ".1f") for size in DRAW_SIZES),
    ("improved", "Improved", ".1f"),
)
_PRIZES = (("prize", "Prize %", ".1f"), ("prize_ci95", "±95%", ".1f"))
_FAULTS = (
    ("exceptions", "Exceptions", ","),
    ("exits", "Exits", ","),
    ("timeouts", "Timeouts", ","),
    ("illegal", "Illegal", ","),
    ("printed", "Lines printed", ","),
)
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")

Rows = list[list[str]]
"""The headings, and then a row for each bot, which starts with its label."""


class Tables(NamedTuple):
    """One with nothing to show is empty."""

    winnings: Rows
    places: Rows
    play: Rows
    draws: Rows
    faults: Rows


def results(standings: Standings) -> dict[str, Any]:
    return {
        "hands": standings.hands,
        "games": standings.games,
        "seconds": round(standings.seconds, 4),
        "seed": standings.plan.seed,
        "blocks": standings.blocks,
        "sittings": standings.sittings,
        "sitting_hands": standings.plan.sitting_hands or None,
        "sittings_differ": standings.sittings_differ,
        "play_changed": standings.play_changed,
        "players": [_figures(standings, bot) for bot in range(len(standings.tallies))],
        "verdicts": [_rounded(verdict._asdict()) for verdict in verdicts(standings)],
    }


def _figures(standings: Standings, bot: int) -> dict[str, Any]:
    tally, rate, plan = standings.tallies[bot], standings.rates[bot], standings.plan
    play, prize = tally.tendencies, None if plan.is_match else standings.prizes[bot]
    figures = {
        "bot": plan.specs[bot],
        "net": tally.net,
        "bb_per_100": rate.bb_per_100,
        "ci95": rate.ci95,
        "places": tally.places[: len(plan.specs)],
        "prize": prize and prize.bb_per_100,
        "prize_ci95": prize and prize.ci95,
        "vpip": play.vpip.percent,
        "pfr": play.pfr.percent,
        "three_bet": play.three_bet.percent,
        "cbet": play.cbet.percent,
        "wtsd": play.wtsd.percent,
        "aggression_factor": play.aggression_factor,
        "mean_ms": 1000 * tally.seconds / tally.decisions if tally.decisions else None,
        "max_ms": 1000 * tally.slowest if tally.decisions else None,
        "timeouts": tally.timeouts,
        "errors": tally.crashes,
        "exits": tally.exits,
        "illegal": tally.illegal,
        "printed": tally.printed,
    }
    if plan.rules.game == "draw":
        improved = Rate(tally.improved, sum(tally.drew[1:]))
        figures |= {"drew": tally.drew, "improved": improved.percent}
    return _rounded(figures)


def _rounded(figures: dict[str, Any]) -> dict[str, Any]:
    # Adding 0.0 turns -0.0 into 0.0.
    return {key: round(v, 3) + 0.0 if isinstance(v, float) else v for key, v in figures.items()}


def luck_note(standings: Standings) -> str:
    if standings.plan.rules.game == "draw":
        return "In draw, bb/100 and its interval include the luck of all-in hands."
    return "bb/100 and its interval leave out the luck of all-in hands."


def sitting_notes(standings: Standings) -> list[str]:
    """How long the bots could learn for, and what that means for the intervals."""
    plan = standings.plan
    if not (plan.is_match and standings.hands):
        return []
    even = plan.sitting_hands * standings.sittings == standings.hands
    hands = "up to " * (not even) + counted(plan.sitting_hands, "hand")
    sittings = counted(standings.sittings, "sitting")
    notes = [f"{sittings} of {hands}. A bot keeps its memory through a sitting."]
    if standings.sittings_differ:
        notes.append("The sittings differed by more than chance, and the intervals allow for that.")
    if standings.play_changed:
        notes.append("Play changed as the sittings went on, and the intervals allow for that.")
    return notes


def results_table(standings: Standings) -> str:
    winnings, *others = tables(standings)
    seed = standings.plan.seed
    heading = f"{played(standings)} in {standings.seconds:z,.1f} s, with --seed {seed}"
    parts = [
        "\n".join([heading, *sitting_notes(standings)]),
        f"{_aligned(winnings)}\n{luck_note(standings)}",
        *(_aligned(rows) for rows in others if rows),
        "\n".join(verdict.text for verdict in labelled_verdicts(standings)),
    ]
    return "\n\n".join(filter(None, parts))


def tables(standings: Standings) -> Tables:
    players = results(standings)["players"]
    for player, label in zip(players, labels(standings.plan.specs), strict=True):
        player |= {"bot": label, "exceptions": player["errors"] - player["exits"]}
        player |= zip(_ORDINALS, player["places"], strict=False)
        for size, count in enumerate(player.get("drew", ())):
            player[draw_label(size)] = Rate(count, sum(player["drew"])).percent
    places = tuple((place, place, ",") for place in _ORDINALS[: len(players)])
    faulty = any(player[key] for player in players for key, _, _ in _FAULTS)
    return Tables(
        _rows(players, _WINNINGS),
        [] if standings.plan.is_match else _rows(players, _PRIZES + places),
        _rows(players, _PLAY),
        _rows(players, _DRAWS) if standings.plan.rules.game == "draw" else [],
        _rows(players, _FAULTS) if faulty else [],
    )


def labels(specs: tuple[str, ...]) -> list[str]:
    return numbered([_short(spec, specs) for spec in specs])


def labelled_verdicts(standings: Standings) -> list[WinRateComparison]:
    """With the bots called as the tables call them."""
    specs, named = standings.plan.specs, copy.copy(standings)
    named.sides = [
        side._replace(
            name=labels(specs)[side.bots[0]]
            if len(side.bots) == 1
            else _short(specs[side.bots[0]], specs)
        )
        for side in standings.sides
    ]
    return verdicts(named)


def played(standings: Standings) -> str:
    hands = counted(standings.hands, "hand")
    return hands if standings.plan.is_match else f"{counted(standings.games, 'game')}, {hands}"


def spelt(figure: float | None, form: str) -> str:
    """What rounds to zero has no sign."""
    if figure is None:
        return "-"
    text = format(figure, form)
    return text if text.strip("+-0.") else text.lstrip("+-")


def _short(spec: str, specs: tuple[str, ...]) -> str:
    """A long path loses the folders that are not needed to tell it from the others."""
    ends = [spec[slash.end() :] for slash in re.finditer(r"[/\\]", spec)]
    for end in reversed(ends if len(spec) > _LONG_SPEC else []):
        rivals = (f"/{other}".replace("\\", "/") for other in specs if other != spec)
        shared = any(rival.endswith(f"/{end}".replace("\\", "/")) for rival in rivals)
        if end not in ("", "bot.py", "main.py") and not shared:
            return _one_line(end)
    return _one_line(spec)


def _one_line(text: str) -> str:
    return plain(text).replace("\n", " ")


def _rows(players: list[dict[str, Any]], columns: tuple[tuple[str, str, str], ...]) -> Rows:
    rows = [["Bot", *(title for _, title, _ in columns)]]
    for player in players:
        cells = (spelt(player[key], form) for key, _, form in columns)
        rows.append([player["bot"], *cells])
    return rows


def _aligned(rows: Rows) -> str:
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name + " " * (first - cell_len(name)), *map(str.rjust, cells, widths)])
        for name, *cells in rows
    )
