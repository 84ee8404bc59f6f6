"""The independent chip model over a field of many tables, as an integral.

Give each player an alarm that rings after an exponential time, at a rate equal to their chips.
The order of ringing then has just the model's chances for each order of finishing. So a player's
equity is the prize after those who rang earlier, averaged over the time of their own alarm.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.rules.prizes import prize_for

_FIRST, _LAST = -3.0, 19.0  # The log of the time, where all the chips together ring at a rate of 1.
_NO_CHIPS = 1e-12  # Of all the chips. Less is an error of rounding.


class _Grid(NamedTuple):
    times: Vector
    weights: Vector
    prizes: Vector  # The mean prize, by how many at this table have rung, and by time.


def field_equities(
    stacks: Sequence[float], prizes: tuple[float, ...], field: tuple[float, ...]
) -> Vector:
    """Of each of this table's `stacks`, where the other players left have those in `field`."""
    chips, total = np.array(stacks, float), sum(stacks) + sum(field)
    # The total is rounded, so that every end of a hand has the same grid.
    grid = _grid(prizes, field, len(stacks), 2.0 ** round(math.log2(total)))
    silent = np.exp(-chips[:, None] * grid.times)
    # For each player, those at the table are taken in turn, and fold the count of who has rung.
    rung = (1 - silent)[:, None] * (1 - np.eye(len(stacks)))[:, :, None]
    prize = grid.prizes[:, None]
    for chance in rung:
        prize = prize[:-1] + chance * (prize[1:] - prize[:-1])
    out = chips <= _NO_CHIPS * total
    left = len(stacks) + len(field) - int(out.sum())
    last = prize_for(left, 1, prizes)  # It is certain, so the integral is of the rest.
    equities = last + chips * ((silent * (prize[0] - last)) @ grid.weights)
    if out.any():
        equities[out] = prize_for(left + 1, int(out.sum()), prizes)
    return np.asarray(equities)


@lru_cache(maxsize=16)
def _grid(prizes: tuple[float, ...], field: tuple[float, ...], seats: int, chips: float) -> _Grid:
    """The trapezoid rule, in a variable that crosses the earliest times in a few steps."""
    step = min(0.3, 0.8 / math.sqrt(len(prizes)))  # The later a place, the sharper its time.
    nodes = np.arange(_FIRST, _LAST, step)
    times = np.exp(nodes - np.exp(-nodes)) / chips
    prize = np.zeros((len(field) + seats + 1, len(times)))
    paid = prizes[: len(prize)]
    prize[: len(paid)] = np.array(paid)[:, None]
    for stack in field:
        prize = prize[:-1] - np.expm1(-stack * times) * (prize[1:] - prize[:-1])
    return _Grid(times, step * times * (1 + np.exp(-nodes)), prize)
