"""An arena's results, as JSON and as text."""

import re
import sys
import textwrap
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from sixmax.reports.arena.verdicts import main_verdicts, stop_note, verdicts
from sixmax.reports.columns import WIDTH, columns
from sixmax_client.wording.draws import draw_label
from sixmax_server.arena.baseline import Baseline
from sixmax_server.arena.comparison import ranked_sides
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import Plan, baseline_name, numbered
from sixmax_server.arena.standings import Side, Standings
from sixmax_server.arena.tally import Tally
from sixmax_server.arena.win_rate import WinRate
from sixmax_shared.config.names import plain
from sixmax_shared.plurals import counted, ordinal
from sixmax_shared.rules.prizes import paid_places
from sixmax_shared.rules.table_rules import MAX_SEATS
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
_FINISHES = (("average_place", "Avg place", ".1f"), ("in_the_money", "ITM %", ".1f"))
_REENTRIES = (("reentries", "Re-entries", ","),)
FAULTS = (
    ("exceptions", "Exceptions", ","),
    ("exits", "Exits", ","),
    ("timeouts", "Timeouts", ","),
    ("illegal", "Illegal", ","),
    ("printed", "Lines printed", ","),
)

Rows = list[list[str]]
"""The headings, and then a row for each bot, which starts with its label."""


class Line(NamedTuple):
    """What a row of each table is about: a bot, or at many tables all the copies of one."""

    name: str
    tally: Tally
    rate: WinRate
    prize: WinRate


class Tables(NamedTuple):
    """A table with nothing to show is empty."""

    winnings: Rows
    places: Rows
    play: Rows
    draws: Rows
    faults: Rows
    most_changed: Rows


def as_json(standings: Outcome) -> dict[str, Any]:
    plan = standings.plan
    return {
        "hands": standings.hands,
        "games": standings.games,
        "seconds": round(standings.seconds, 4),
        "seed": standings.plan.seed,
        "blocks": standings.blocks,
        "sittings": standings.sittings,
        "sitting_hands": standings.sitting_hands or None,
        "sittings_differ": any(each.sittings_differ for each in standings.parts),
        "play_changed": any(each.play_changed for each in standings.parts),
        "stopped": standings.stopped,
        "prizes": None if plan.is_match else plan.rules.prizes,
        "players": [_figures(plan, line) for line in _bot_lines(standings, plan.specs)],
        "ranking": _ranking(standings) if plan.has_many_tables else None,
        "verdicts": [rounded(verdict._asdict()) for verdict in verdicts(standings)],
        "baseline": standings.baseline and _baseline_figures(standings.baseline),
    }


def _ranking(standings: Standings) -> list[dict[str, Any]]:
    copies = {side.name: len(side.bots) for side in standings.sides}
    ranked = _ranked(standings, {side: side.name for side in standings.sides})
    return [_results(standings.plan, line) | {"copies": copies[line.name]} for line in ranked]


def _baseline_figures(baseline: Baseline) -> dict[str, Any]:
    figures = {
        "difference": baseline.difference.bb_per_100,
        "difference_ci95": baseline.difference.ci95,
        "changed_hands": baseline.changed_hands if baseline.plan.is_match else None,
        "most_changed": [each._asdict() for each in baseline.most_changed],
    }
    [line] = _bot_lines(baseline.standings, [baseline.plan.baseline or ""])
    return _figures(baseline.plan, line) | rounded(figures)


def _bot_lines(standings: Standings, names: Sequence[str]) -> list[Line]:
    """Of as many bots as there are names."""
    return list(map(Line, names, standings.tallies, standings.rates, standings.prizes))


def _ranked(standings: Standings, names: Mapping[Side, str]) -> list[Line]:
    """The sides at many tables, by their prizes."""
    sides, rates, prizes = standings.sides, standings.side_rates, standings.side_prizes
    return [
        Line(names[sides[at]], standings.side_tally(sides[at]), rates[at], prizes[at])
        for at in ranked_sides(standings)
    ]


def lines(standings: Outcome) -> list[Line]:
    """A baseline has the last."""
    specs = standings.plan.specs
    if standings.plan.has_many_tables:
        names = _own_side_labels(standings).items()
        copies = {side: f"{name} ({len(side.bots)})" for side, name in names if side.bots[1:]}
        found = _ranked(standings, dict(names) | copies)
    else:
        found = _bot_lines(standings, labels(specs))
    if baseline := standings.baseline:
        found += _bot_lines(baseline.standings, [side_labels(standings)[baseline.sides[1]]])
    return found


def _figures(plan: Plan, line: Line) -> dict[str, Any]:
    return _results(plan, line) | rounded(play_figures(line.tally, plan.rules.game))


def _results(plan: Plan, line: Line) -> dict[str, Any]:
    tally, rate, prize = line.tally, line.rate, None if plan.is_match else line.prize
    figures = {
        "bot": line.name,
        "net": tally.net,
        "bb_per_100": rate.bb_per_100,
        "ci95": rate.ci95,
        "places": tally.places[: len(plan.specs)],
        "prize": prize and prize.bb_per_100,
        "prize_ci95": prize and prize.ci95,
        "average_place": tally.average_place,
        "in_the_money": tally.in_the_money(plan.rules.prizes).percent,
        "reentries": tally.reentries,
    }
    return rounded(figures)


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


def sitting_notes(standings: Outcome) -> list[str]:
    """How long the bots could learn for, and what that means for the intervals."""
    plan = standings.plan
    if not (plan.is_match and standings.hands):
        return []
    even = standings.sitting_hands * standings.sittings == standings.hands
    sittings, hands = (
        counted(standings.sittings, "sitting"),
        counted(standings.sitting_hands, "hand"),
    )
    length = f"{sittings} of {hands}." if even else f"{sittings} of up to {hands}."
    notes = [f"{length} A bot keeps its memory through a sitting."]
    if plan.until_clear:
        notes.append("For a bot that takes longer than that to learn, raise --block.")
    if any(each.sittings_differ for each in standings.parts):
        notes.append("The sittings differed by more than chance, and the intervals allow for that.")
    if any(each.play_changed for each in standings.parts):
        notes.append("Play changed as the sittings went on, and the intervals allow for that.")
    return notes


def field_notes(standings: Outcome) -> list[str]:
    """What the places at many tables are to be read against."""
    plan, bots = standings.plan, len(standings.plan.specs)
    prizes = plan.rules.prizes[: paid_places(plan.rules.prizes)]
    notes = [
        f"Paid, from first place down: {', '.join(f'{prize:g}%' for prize in prizes)}.",
        "Prize % is the mean share of a game's prizes, and ITM % the games finished in the money.",
        f"Equal bots would average {plan.even_prize:.1f}% of the prizes, place "
        f"{(bots + 1) / 2:g} and {100 * len(prizes) / bots:.1f}% in the money.",
    ]
    if len(standings.sides) < bots:
        notes.append(
            "A bot's copies, counted in brackets, share a row: its rates are those of the "
            "average copy, and its counts are of them all."
        )
    if plan.rules.reentries:
        notes.append("Prize % takes nothing off for re-entries.")
    return notes


def difference_notes(standings: Outcome) -> list[str]:
    baseline, plan = standings.baseline, standings.plan
    if not (baseline and baseline.difference.hands):
        return []
    new, old = side_labels(standings).values()
    gap, ci95 = baseline.difference.bb_per_100, baseline.difference.ci95
    figure = number(gap, "+,.1f") + ("" if ci95 is None else f" ± {ci95:,.1f}")
    measure = "bb/100" if plan.is_match else "points of the prizes"
    notes = [f"{new} minus {old}, with the same seats, cards and seeds: {figure} {measure}."]
    if plan.is_match:
        hands = counted(baseline.difference.hands, "hand")
        notes.append(f"Their chips differed in {baseline.changed_hands:,} of {hands}.")
    return notes


def _most_changed(standings: Outcome) -> Rows:
    if not (standings.baseline and standings.baseline.most_changed):
        return []
    return [
        ["Differed most", "Chips", "Baseline's hand", "Baseline's chips"],
        *(
            [f"hand {hand:,}", number(net, "+,"), f"{old_hand:,}", number(old_net, "+,")]
            for hand, net, old_hand, old_net in standings.baseline.most_changed
        ),
    ]


def as_text(standings: Outcome) -> str:
    winnings, places, *others = tables(standings)
    seed = standings.plan.seed
    heading = f"{played(standings)} in {standings.seconds:z,.1f} s, with --seed {seed}"
    shown, rest = main_verdicts(standings, side_labels(standings))
    conclusions = [*(verdict.text for verdict in shown), rest]
    chips = f"{aligned(winnings)}\n{luck_note(standings.plan.rules.game)}"
    if standings.plan.has_many_tables:
        notes = textwrap.fill(" ".join(field_notes(standings)), WIDTH)
        outcomes = [f"{aligned(places)}\n{notes}", chips]
    else:
        outcomes = [chips, aligned(places) if places else ""]
    parts = [
        "\n".join([heading, *sitting_notes(standings)]),
        *outcomes,
        *(aligned(rows) for rows in others if rows),
        "\n".join(difference_notes(standings)),
        "\n".join(filter(None, [stop_note(standings), *conclusions])),
    ]
    return "\n\n".join(filter(None, parts))


def tables(standings: Outcome) -> Tables:
    plan, bands, players = standings.plan, _place_bands(len(standings.plan.specs)), []
    for line in lines(standings):
        tally = line.tally
        player = _figures(plan, line) | {"exceptions": tally.exceptions}
        player |= {title: sum(tally.places[band]) for title, band in bands.items()}
        player |= {draw_label(size): rate.percent for size, rate in enumerate(tally.draw_rates)}
        players.append(player)
    places = tuple((title, title, ",") for title in bands)
    places = _FINISHES + places if plan.has_many_tables else places
    faulty = any(player[key] for player in players for key, _, _ in FAULTS)
    return Tables(
        rows_of(players, WINNINGS + (_REENTRIES if plan.rules.reentries else ())),
        [] if standings.plan.is_match else rows_of(players, _PRIZES + places),
        rows_of(players, PLAY),
        rows_of(players, _DRAWS) if standings.plan.rules.game == "draw" else [],
        rows_of(players, FAULTS) if faulty else [],
        _most_changed(standings),
    )


def _place_bands(bots: int) -> dict[str, slice]:
    """At many tables: the first three, the rest of the final table, and a large field's halves."""
    if bots <= MAX_SEATS:
        ends = list(range(bots + 1))
    else:
        half = [bots // 2] if bots >= 3 * MAX_SEATS else []
        ends = [0, 1, 2, 3, MAX_SEATS, *half, bots]
    return {
        ordinal(last) if last == before + 1 else f"{before + 1}-{last}": slice(before, last)
        for before, last in pairwise(ends)
    }


def labels(specs: tuple[str, ...]) -> list[str]:
    return numbered([_short(spec, specs) for spec in specs])


def side_labels(standings: Outcome) -> dict[Side, str]:
    """The sides' names as the tables have them. Copies that count together are not numbered."""
    specs, old = standings.plan.specs, standings.plan.baseline
    if standings.baseline and old:
        names = labels(specs)[0], baseline_name(_short(old, (*specs, old)))
        return dict(zip(standings.baseline.sides, names, strict=True))
    return _own_side_labels(standings)


def _own_side_labels(standings: Standings) -> dict[Side, str]:
    specs, names = standings.plan.specs, labels(standings.plan.specs)
    return {
        side: names[bot] if len(side.bots) == 1 else _short(specs[bot], specs)
        for side in standings.sides
        for bot in side.bots[:1]
    }


def played(standings: Standings) -> str:
    plan, hands = standings.plan, counted(standings.hands, "hand")
    games = counted(standings.games, "game")
    if plan.has_many_tables:
        games += f" of {plan.rules.entrants} entrants"
    if plan.baseline:
        return f"{hands if plan.is_match else games} for each version"
    return hands if plan.is_match else f"{games}, {hands}"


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
