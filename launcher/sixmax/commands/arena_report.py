"""An arena's results, as JSON and as a table."""

from typing import Any

from sixmax_server.arena.scoreboard import Score, Scoreboard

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
    ("mean_ms", "ms", ".1f"),
    ("timeouts", "Timeouts", ","),
    ("errors", "Errors", ","),
    ("illegal", "Illegal", ","),
)
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def results(board: Scoreboard) -> dict[str, Any]:
    return {
        "hands": board.hands,
        "games": board.games,
        "seconds": round(board.seconds, 4),
        "seed": board.plan.seed,
        "players": [_figures(score) for score in board.scores],
    }


def _figures(score: Score) -> dict[str, Any]:
    play = score.tendencies
    figures = {
        "bot": score.bot,
        "net": score.net,
        "bb_per_100": score.win_rate.bb_per_100,
        "ci95": score.win_rate.ci95,
        "places": score.places,
        "vpip": play.vpip.percent,
        "pfr": play.pfr.percent,
        "three_bet": play.three_bet.percent,
        "cbet": play.cbet.percent,
        "wtsd": play.wtsd.percent,
        "aggression_factor": play.aggression_factor,
        "mean_ms": score.mean_ms,
        "timeouts": score.timeouts,
        "errors": score.errors,
        "illegal": score.illegal,
    }
    return {key: round(v, 3) if isinstance(v, float) else v for key, v in figures.items()}


def results_table(board: Scoreboard) -> str:
    players = [_figures(score) for score in board.scores]
    winnings = _rows(players, _WINNINGS)
    played = _counted(board.hands, "hand")
    if not board.plan.is_match:
        played = f"{_counted(board.games, 'game')}, {played}"
        winnings[0] += _ORDINALS[: len(players)]
        for row, player in zip(winnings[1:], players, strict=True):
            row += map(str, player["places"])
    return "\n\n".join(
        [
            f"{played} in {board.seconds:.1f} s, with --seed {board.plan.seed}",
            _aligned(winnings),
            _aligned(_rows(players, _PLAY)),
            "bb/100 and its interval leave out the luck of all-in hands.",
        ]
    )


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
