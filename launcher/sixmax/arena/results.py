"""An arena's results, as JSON and as a table."""

from typing import Any

from sixmax_server.arena.standings import Standings
from sixmax_server.arena.verdict import verdicts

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
    ("mean_ms", "Mean ms", ",.2f"),
    ("max_ms", "Worst ms", ",.1f"),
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


def results(standings: Standings) -> dict[str, Any]:
    return {
        "hands": standings.hands,
        "games": standings.games,
        "seconds": round(standings.seconds, 4),
        "seed": standings.plan.seed,
        "blocks": standings.blocks,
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
        "errors": tally.exceptions + tally.exits,
        "exits": tally.exits,
        "illegal": tally.illegal,
        "printed": tally.printed,
    }
    return _rounded(figures)


def _rounded(figures: dict[str, Any]) -> dict[str, Any]:
    # Adding 0.0 turns -0.0 into 0.0.
    return {key: round(v, 3) + 0.0 if isinstance(v, float) else v for key, v in figures.items()}


def results_table(standings: Standings) -> str:
    found = results(standings)
    players = [each | {"exceptions": each["errors"] - each["exits"]} for each in found["players"]]
    winnings = _rows(players, _WINNINGS if standings.plan.is_match else _WINNINGS + _PRIZES)
    played = _counted(standings.hands, "hand")
    if not standings.plan.is_match:
        played = f"{_counted(standings.games, 'game')}, {played}"
        winnings[0] += _ORDINALS[: len(players)]
        for row, player in zip(winnings[1:], players, strict=True):
            row += map(str, player["places"])
    parts = [
        f"{played} in {standings.seconds:.1f} s, with --seed {standings.plan.seed}",
        _aligned(winnings) + "\nbb/100 and its interval leave out the luck of all-in hands.",
        _aligned(_rows(players, _PLAY)),
    ]
    if any(player[key] for player in players for key, _, _ in _FAULTS):
        parts.append(_aligned(_rows(players, _FAULTS)))
    said = "\n".join(verdict["text"] for verdict in found["verdicts"])
    return "\n\n".join(filter(None, [*parts, said]))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _rows(
    players: list[dict[str, Any]], columns: tuple[tuple[str, str, str], ...]
) -> list[list[str]]:
    rows = [["Bot", *(title for _, title, _ in columns)]]
    for player in players:
        cells = ("-" if player[key] is None else format(player[key], f) for key, _, f in columns)
        rows.append([player["bot"], *cells])
    return rows


def _aligned(rows: list[list[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )
