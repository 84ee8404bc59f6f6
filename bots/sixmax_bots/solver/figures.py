"""A solved decision's figures, holding by holding."""

import csv
import io
import math
from collections.abc import Iterator

import numpy as np

from sixmax_bots.solver.solution import SolvedDecision
from sixmax_bots.solver.subgame import Floats
from sixmax_shared.odds.weighted_ranges import HOLES


def as_csv(decision: SolvedDecision) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    kinds = "frequency", "value"
    writer.writerow(["hand", "reach", *(f"{move} {k}" for k in kinds for move in decision.moves)])
    for hand, reach, frequencies, values in holding_rows(decision):
        writer.writerow([hand, *map(rounded, (reach, *frequencies, *values))])
    return text.getvalue()


def holding_rows(decision: SolvedDecision) -> Iterator[tuple[str, float, Floats, Floats]]:
    """Each holding with its reach, frequencies and values, the highest cards first."""
    for at in np.argsort(-decision.holdings):
        hand = "".join(map(str, HOLES[decision.holdings[at]]))
        yield hand, float(decision.reach[at]), decision.frequencies[:, at], decision.values[:, at]


def rounded(figure: float) -> float | None:
    return None if math.isnan(figure) else round(float(figure), 4) + 0.0
