"""What the solver's screen asks for. A solution stays in the process that made it."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sixmax_client.reviewing.analysis import JobProgress, Send
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.reviews import Place
from sixmax_shared.review.solving import (
    Node,
    OpenSolution,
    ReviewedSpot,
    Solved,
    SolverSpot,
    Steps,
)


class Order(NamedTuple):
    spot: SolverSpot
    exact: bool
    accuracy: float


class Opened(NamedTuple):
    solved: Solved
    node: Node


def solve(order: Order, line: Steps, coach: Coach, send: Send[Opened]) -> OpenSolution:
    """It opens as far along the line as its tree allows."""
    last = JobProgress("Building the tree", 0)

    def progress(share: float, exploitability: float) -> None:
        nonlocal last
        known = exploitability if math.isfinite(exploitability) else None
        if (latest := JobProgress("Solving", round(share, 2), known)) != last:
            send(last := latest)

    send(last)
    solution = coach.solver.solve(*order, progress)
    send(Opened(solution.solved, solution.node(solution.nearest(line))))
    return solution


def open_file(path: Path, coach: Coach, send: Send[Opened | SolverSpot]) -> OpenSolution | None:
    send(JobProgress("Reading the file", 0))
    if isinstance(found := coach.solver.open(path), SolverSpot):
        send(found)
        return None
    send(Opened(found.solved, found.node(())))
    return found


def carry_ranges(
    hands: Sequence[HandRecord], place: Place, coach: Coach, send: Send[ReviewedSpot]
) -> None:
    send(JobProgress("Following the ranges through the hand", 0))
    send(coach.follow(hands).spot(place))


def node(line: Steps, solution: OpenSolution, send: Send[Node]) -> None:
    send(solution.node(line))


def save(path: Path, solution: OpenSolution, send: Send[None]) -> None:
    solution.save(path)


def export(line: Steps, path: Path, solution: OpenSolution, send: Send[None]) -> None:
    solution.export(line, path)
