"""Reads a tournament's prizes from the command line, as percentages."""

import math

from sixmax_shared.errors import InputError
from sixmax_shared.rules.table_rules import MAX_ENTRANTS


def read_prizes(typed: str) -> tuple[float, ...]:
    try:
        prizes = tuple(
            map(float, typed.replace("%", "").replace("/", ",").replace(",", " ").split())
        )
    except ValueError:
        prizes = ()
    if not prizes or not all(0 < each < math.inf for each in prizes):
        raise InputError(f"--prizes: give amounts above 0, such as 50,30,20, not {typed!r}")
    if len(prizes) > MAX_ENTRANTS:
        raise InputError(f"--prizes: at most {MAX_ENTRANTS} places are paid, not {len(prizes)}")
    if list(prizes) != sorted(prizes, reverse=True):
        raise InputError("--prizes: they run from first place, so none is above the one before")
    return tuple(100 * (each / prizes[0]) / sum(p / prizes[0] for p in prizes) for each in prizes)
