"""An arena's results, as JSON and as text."""

import re
import sys
from typing import Any, NamedTuple

from sixmax.reports.arena.verdicts import verdicts
from sixmax.reports.columns import columns, ordinal
from sixmax_client.wording.draws import draw_label
from sixmax_server.arena.plan import numbered
from sixmax_server.arena.standings import Side, Standings
from sixmax_server.arena.tally import Tally
from sixmax_shared.config.names import plain
from sixmax_shared.plurals import counted
from sixmax_shared.stats.draws import DRAW_SIZES

_LONG_SPEC = 24
# Each column's key, heading and format.
WINNINGS = (
    ("net", "Net chips", "+,"),
    ("bb_per_100", "bb/100", "+,.1f"),
    ("ci95", "±95%", ",.1f"),
)
PLAY = (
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
FAULTS = (
    ("exceptions", "Exceptions", ","),
    ("exits", "Exits", ","),
    ("timeouts", "Timeouts", ","),
    ("illegal", "Illegal", ","),
    ("printed", "Lines printed", ","),
)

Rows = list[list[str]]
"""The headings, and then a row for each bot, which starts with its label."""


class Tables(NamedTuple):
    """A table with nothing to show is empty."""

    winnings: Rows
    places: Rows
    play: Rows
    draws: Rows
    faults: Rows


def as_json(standings: Standings) -> dict[str, Any]:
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
        "verdicts": [rounded(verdict._asdict()) for verdict in verdicts(standings)],
    }


def _figures(standings: Standings, bot: int) -> dict[str, Any]:
    tally, rate, plan = standings.tallies[bot], standings.rates[bot], standings.plan
    prize = None if plan.is_match else standings.prizes[bot]
    figures = {
        "bot": plan.specs[bot],
        "net": tally.net,
        "bb_per_100": rate.bb_per_100,
        "ci95": rate.ci95,
        "places": tally.places[: len(plan.specs)],
        "prize": prize and prize.bb_per_100,
        "prize_ci95": prize and prize.ci95,
    }
    return rounded(figures | play_figures(tally, plan.rules.game))


def play_figures(tally: Tally, game: str) -> dict[str, Any]:
    """A bot's style, speed and faults."""
    play = tally.tendencies
    figures: dict[str, Any] = {
        "vpip": play.vpip.percent,
        "pfr": play.pfr.percent,
        "three_bet": play.three_bet.percent,
        "cbet": play.cbet.percent,
        "wtsd": play.wtsd.percent,
        "aggression_factor": play.aggression_factor,
        "mean_ms": tally.mean_ms,
        "max_ms": 1000 * tally.slowest if tally.decisions else None,
        "timeouts": tally.timeouts,
        "errors": tally.crashes,
        "exits": tally.exits,
        "illegal": tally.illegal,
        "printed": tally.printed,
    }
    if game == "draw":
        figures |= {"drew": tally.drew, "improved": tally.improved_rate.percent}
    return figures


def rounded(figures: dict[str, Any]) -> dict[str, Any]:
    # Adding 0.0 turns -0.0 into 0.0.
    return {key: round(v, 3) + 0.0 if isinstance(v, float) else v for key, v in figures.items()}


def luck_note(game: str) -> str:
    if game == "draw":
        return "In draw, bb/100 and its interval include the luck of all-in hands."
    return "bb/100 and its interval leave out the luck of all-in hands."


def sitting_notes(standings: Standings) -> list[str]:
    """How long the bots could learn for, and what that means for the intervals."""
    plan = standings.plan
    if not (plan.is_match and standings.hands):
        return []
    even = plan.sitting_hands * standings.sittings == standings.hands
    sittings, hands = counted(standings.sittings, "sitting"), counted(plan.sitting_hands, "hand")
    length = f"{sittings} of {hands}." if even else f"{sittings} of up to {hands}."
    notes = [f"{length} A bot keeps its memory through a sitting."]
    if standings.sittings_differ:
        notes.append("The sittings differed by more than chance, and the intervals allow for that.")
    if standings.play_changed:
        notes.append("Play changed as the sittings went on, and the intervals allow for that.")
    return notes


def as_text(standings: Standings) -> str:
    winnings, *others = tables(standings)
    seed = standings.plan.seed
    heading = f"{played(standings)} in {standings.seconds:z,.1f} s, with --seed {seed}"
    parts = [
        "\n".join([heading, *sitting_notes(standings)]),
        f"{aligned(winnings)}\n{luck_note(standings.plan.rules.game)}",
        *(aligned(rows) for rows in others if rows),
        "\n".join(verdict.text for verdict in verdicts(standings, side_labels(standings))),
    ]
    return "\n\n".join(filter(None, parts))


def tables(standings: Standings) -> Tables:
    players = as_json(standings)["players"]
    names, ordinals = labels(standings.plan.specs), [ordinal(n + 1) for n in range(len(players))]
    for player, name, tally in zip(players, names, standings.tallies, strict=True):
        player |= {"bot": name, "exceptions": tally.exceptions}
        player |= zip(ordinals, player["places"], strict=True)
        player |= {draw_label(size): rate.percent for size, rate in enumerate(tally.draw_rates)}
    places = tuple((place, place, ",") for place in ordinals)
    faulty = any(player[key] for player in players for key, _, _ in FAULTS)
    return Tables(
        rows_of(players, WINNINGS),
        [] if standings.plan.is_match else rows_of(players, _PRIZES + places),
        rows_of(players, PLAY),
        rows_of(players, _DRAWS) if standings.plan.rules.game == "draw" else [],
        rows_of(players, FAULTS) if faulty else [],
    )


def labels(specs: tuple[str, ...]) -> list[str]:
    return numbered([_short(spec, specs) for spec in specs])


def side_labels(standings: Standings) -> dict[Side, str]:
    """The sides' names as the tables have them. Copies that count together are not numbered."""
    specs = standings.plan.specs
    return {
        side: labels(specs)[bot] if len(side.bots) == 1 else _short(specs[bot], specs)
        for side in standings.sides
        for bot in side.bots[:1]
    }


def played(standings: Standings) -> str:
    hands = counted(standings.hands, "hand")
    return hands if standings.plan.is_match else f"{counted(standings.games, 'game')}, {hands}"


def number(figure: float | None, form: str) -> str:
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


def rows_of(players: list[dict[str, Any]], fields: tuple[tuple[str, str, str], ...]) -> Rows:
    rows = [["Bot", *(title for _, title, _ in fields)]]
    for player in players:
        cells = (number(player[key], form) for key, _, form in fields)
        rows.append([player["bot"], *cells])
    return rows


def aligned(rows: Rows) -> str:
    return columns(rows, "<".ljust(len(rows[0]), ">"), width=sys.maxsize)
