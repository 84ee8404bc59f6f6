"""How often a short stack moves in first, found by fictitious play."""

from functools import cache, lru_cache

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.draw.beliefs import shares_against
from sixmax_bots.strategy.draw.tables import tables

_ROUNDS = 60


def shove_frequency(behind: int, depth: float, antes: float) -> float:
    """With so many left to act, all as deep. Stacks and antes are in big blinds."""
    return _solved(max(behind, 1), max(1.5, round(2 * depth) / 2), round(4 * antes) / 4)


@cache
def matchups() -> Vector:
    """Row by column: one class's share against another, all in before the draw."""
    return np.asarray(tables().finals @ shares_against(tables().finals).T)


@lru_cache(maxsize=512)
def _solved(behind: int, depth: float, antes: float) -> float:
    """The first to call is taken to be the only one."""
    dealt, equity = tables().dealt, matchups()
    posted = np.array([0, 0, 0, 0, 0, 0.5, 1])[-behind - 1 :]
    own, theirs = posted[0], posted[1:]
    pots = 2 * depth + antes + 1.5 - own - theirs
    shoving, calling = np.ones_like(dealt), np.zeros((behind, len(dealt)))
    for step in range(1, _ROUNDS + 1):
        weights, step_size = dealt * shoving, 2 / (step + 1)
        shares = equity @ weights / weights.sum()
        calling += step_size * ((np.outer(pots, shares) > (depth - theirs)[:, None]) - calling)
        calls = calling @ dealt
        reached = np.cumprod([1, *(1 - calls)])
        won = pots[:, None] * (calling * dealt) @ equity.T - (calls * (depth - own))[:, None]
        shoving += step_size * ((reached[:-1] @ won + reached[-1] * (1.5 + antes) > 0) - shoving)
    return float(shoving @ dealt)
