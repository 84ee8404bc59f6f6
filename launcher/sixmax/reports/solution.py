"""A solved decision as grids, as JSON and as CSV."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from sixmax.reports.columns import columns, printable
from sixmax.reports.progress import progress_bar
from sixmax_bots.solver.figures import holding_rows, rounded
from sixmax_bots.solver.lines import Line
from sixmax_bots.solver.progress import estimated
from sixmax_bots.solver.solution import Progress, Solution, SolvedDecision
from sixmax_bots.solver.subgame import Floats
from sixmax_bots.solver.tree import decisions
from sixmax_shared.cards.card import RANKS

_PLAYERS = "OOP", "IP"
_KEY = "Suited hands are above the pairs. A dot is a hand that does not come here."


@contextmanager
def progress(accuracy: float) -> Iterator[Progress | None]:
    with progress_bar("Solving") as update:
        yield estimated(accuracy, lambda share, _: update(share)) if update else None


def short_of(solution: Solution, accuracy: float) -> str:
    return (
        f"this solution's exploitability is {solution.exploitability:.2g}% of the pot, after "
        f"{solution.solver.iterations:,} iterations, and not the {accuracy:g}% asked for"
    )


def fields(solution: Solution, line: Line, decision: SolvedDecision) -> dict[str, object]:
    solver, moves = solution.solver, list(map(str, decision.moves))
    hands = {
        hand: {
            "reach": rounded(reach),
            "frequencies": dict(zip(moves, map(rounded, frequencies), strict=True)),
            "values": dict(zip(moves, map(rounded, values), strict=True)),
        }
        for hand, reach, frequencies, values in holding_rows(decision)
    }
    return {
        "value": [round(value := solver.value(), 3), round(solution.subgame.pot - value, 3)],
        "exploitability": round(solution.bounds.exploitability, 3),
        "value_bounds": [round(each, 3) for each in solution.bounds],
        "holdings": [len(each) for each in solver.matchups.holdings],
        "decision_nodes": sum(1 for _ in decisions(solver.root)),
        "exact": not solver.quick,
        "iterations": solver.iterations,
        "decision": {
            "line": [str(move) for _, move in line.before],
            "board": list(map(str, decision.board)),
            "player": _PLAYERS[decision.player].lower(),
            "pot": decision.pot,
            "to_call": decision.to_call,
            "actions": dict(zip(moves, map(rounded, decision.overall), strict=True)),
            "hands": hands,
        },
    }


def as_text(solution: Solution, line: Line, decision: SolvedDecision, listed: bool) -> str:
    parts = [_summary(solution), _heading(line, decision)]
    if not decision.holdings.size:
        parts.append("None of those hands is in this player's range.")
    elif listed:
        parts.append(_list(decision))
    elif not decision.reach.any():
        parts.append(
            "The solution never plays this line. To see what each hand would do: --hands any"
        )
    else:
        shares = zip(decision.moves, decision.overall, strict=True)
        parts.append(columns([[str(move), f"{share:.1%}"] for move, share in shares], "<>"))
        grids = decision.by_class(decision.frequencies), decision.by_class(decision.values)
        for move, frequencies, values in zip(decision.moves, *grids, strict=True):
            parts.append(f"{move}: how often, in percent\n{_grid(100 * frequencies)}")
            if move.kind != "fold":
                parts.append(f"{move}: its value, in chips\n{_grid(values)}")
        parts.append(_KEY)
    return "\n\n".join(parts)


def _summary(solution: Solution) -> str:
    solver, pot = solution.solver, solution.subgame.pot
    value = solver.value()
    how = "Quick solution, with the river in bands" if solver.quick else "Exact solution"
    where = "in that simpler game " if solver.quick else ""
    return (
        f"{how}, after {solver.iterations:,} iterations.\n"
        f"Exploitability {where}is {solution.exploitability:.2f}% of the pot.\n"
        f"Of the pot of {pot:,}, OOP expects {value:,.1f} and IP {pot - value:,.1f}."
    )


def _heading(line: Line, decision: SolvedDecision) -> str:
    board = decision.board
    cards = printable(" ".join(card.symbol for card in board), " ".join(map(str, board)))
    after = f", after {', '.join(str(move) for _, move in line.before)}" if line.before else ""
    facing = f", with {decision.to_call:,} to call" if decision.to_call else ""
    player = _PLAYERS[decision.player]
    return f"{cards}{after}\n{player} is to act. The pot is {decision.pot:,}{facing}."


def _grid(cells: Floats) -> str:
    ranks = RANKS[::-1]
    rows = [
        [rank, *map(_cell, row)] for rank, row in zip(ranks, cells.reshape(13, 13), strict=True)
    ]
    width = max(3, *(len(cell) for row in rows for cell in row))
    lines = [[" ", *ranks], *rows]
    return "\n".join(rank + "".join(cell.rjust(width + 1) for cell in row) for rank, *row in lines)


def _cell(figure: float) -> str:
    return "." if math.isnan(figure) else f"{figure:z.0f}"


def _list(decision: SolvedDecision) -> str:
    rows = [["Hand", "Reach", *map(str, decision.moves)]]
    for hand, reach, frequencies, values in holding_rows(decision):
        cells = (f"{f:4.0%} {_cell(v):>6}" for f, v in zip(frequencies, values, strict=True))
        rows.append([hand, f"{reach:.0%}", *cells])
    table = columns(rows, "<" + ">" * (len(rows[0]) - 1), width=1000)
    return f"{table}\n\nUnder each action: how often it is taken, and its value in chips."
