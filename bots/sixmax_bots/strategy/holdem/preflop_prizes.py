"""How ICM changes the hands with which a solid player calls, and moves in first."""

from functools import lru_cache

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import Prizes
from sixmax_bots.strategy.common.numeric import Vector, soft_step
from sixmax_bots.strategy.common.ranges import frequency_of
from sixmax_bots.strategy.holdem.hand_classes import CLASSES, COMBOS, matchups

_ITERATIONS = 16
_SOFTNESS = np.float32(0.015)  # In equity.


def gaining_calls(betting: Betting, prizes: Prizes, shares: Vector, weights: Vector) -> float:
    """The part of the actor's range whose share of the pot makes a call gain. It is never 0."""
    gains = soft_step((shares - _needed_equity(betting, prizes)) / _SOFTNESS)
    return frequency_of(gains, weights) + 1e-3


def _needed_equity(betting: Betting, prizes: Prizes) -> float:
    """For the actor's call, against those who have matched the bet or are all in."""
    actor = betting.actor
    rivals = [each for each in betting.rivals if each not in betting.waiting] or betting.rivals[-1:]
    rivals.sort(key=betting.bets.__getitem__, reverse=True)
    won, lost = (
        prizes.worth(actor, betting, each) for each in ([actor, *rivals], [*rivals, actor])
    )
    folded = betting.caps[actor] - betting.bets[actor] + prizes.fold_premium(actor, betting)
    return (folded - lost) / max(won - lost, 1e-9)


@lru_cache(maxsize=64)
def shoving_share(betting: Betting, prizes: Prizes) -> float:
    """How often the actor moves in first, where that or a fold is all that anyone does.

    It is found by fictitious play, with at most one caller.
    """
    actor, shoved = betting.actor, betting.after(betting.effective_stack)
    callers = [each for each in shoved.waiting if each != actor]
    if not callers:
        return 1.0
    needed = np.array([[_needed_equity(shoved.with_actor(each), prizes)] for each in callers])
    won = np.array([[prizes.worth(actor, shoved, (actor, each))] for each in callers])
    lost = np.array([[prizes.worth(actor, shoved, (each, actor))] for each in callers])
    folded = betting.caps[actor] - betting.bets[actor] + prizes.fold_premium(actor, betting)
    stolen = prizes.worth(actor, shoved, (actor,))
    shoves, calls = np.ones(CLASSES, np.float32), np.zeros((len(callers), CLASSES), np.float32)
    for iteration in range(_ITERATIONS):
        step = np.float32(2 / (iteration + 2))
        equities = soft_step(matchups().against(shoves)[1])
        calls += step * (soft_step((equities - needed) / _SOFTNESS) - calls)
        chances, edges, _ = matchups().against(calls)
        uncalled = np.cumprod(np.vstack([np.ones(CLASSES), 1 - chances]), axis=0)
        called = uncalled[:-1] * chances * (lost + soft_step(edges) * (won - lost))
        shoves += step * ((called.sum(axis=0) + uncalled[-1] * stolen > folded) - shoves)
    return frequency_of(shoves, COMBOS)
