"""How ICM changes the hands with which a solid player calls, and moves in first."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import Prizes, prize_equities, stacks_after
from sixmax_bots.strategy.common.numeric import Vector, soft_step
from sixmax_bots.strategy.common.ranges import frequency_of
from sixmax_bots.strategy.common.sizes import HOLDEM_ALL_IN_UP_TO, all_in_is_usual
from sixmax_bots.strategy.holdem.hand_classes import CLASSES, COMBOS, matchups

_ITERATIONS = 16
_PRICED_IN = 0.3  # Pot odds at which nobody who has entered folds.
_SHARES = COMBOS / COMBOS.sum()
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


def may_open_shove(betting: Betting) -> bool:
    """Whether the actor is first in and short enough to move in, with nobody all in yet."""
    players = len(betting.bets)
    unopened = not betting.entered and betting.waiting == tuple(range(betting.actor, players))
    unopened = unopened and betting.waiting == betting.live
    short = betting.may_raise and all_in_is_usual(betting, HOLDEM_ALL_IN_UP_TO)
    return unopened and short


def may_shove_over(betting: Betting) -> bool:
    """Whether the actor can move in over limps or raises, and expect at most one caller."""
    if not (betting.entered and betting.may_raise) or any(map(betting.is_all_in, betting.live)):
        return False
    shoved = betting.after(betting.effective_stack)
    entrants = (each for each in shoved.waiting if each in betting.entered)
    return sum(shoved.with_actor(each).pot_odds < _PRICED_IN for each in entrants) < 2


def shove_over(
    betting: Betting, prizes: Prizes, ranges: Sequence[Vector], otherwise: Vector
) -> Vector:
    """By class, a shove's gain over folding, once the rivals know which hands make it.

    `otherwise` is the gain of the best other play. At most one rival calls.
    """
    actor, shoved = betting.actor, betting.after(betting.effective_stack)
    # The largest stacks and bets first, since another's call would not keep them out.
    callers = sorted(
        shoved.waiting, key=lambda each: (-min(shoved.caps[each], shoved.high), -shoved.bets[each])
    )
    alone = (shoved._replace(live=(actor, each), waiting=(each,)) for each in callers)
    needed = np.array([[_needed_equity(each, prizes)] for each in alone])
    won = np.array([[prizes.worth(actor, shoved, (actor, each))] for each in callers])
    lost = np.array([[prizes.worth(actor, shoved, (each, actor))] for each in callers])
    folded = betting.caps[actor] - betting.bets[actor] + prizes.fold_premium(actor, betting)
    stolen, held = prizes.worth(actor, shoved, (actor,)), np.array([ranges[p] for p in callers])
    possible = matchups().against(held)[0]
    shoves, calls, gains = np.ones(CLASSES, np.float32), np.zeros_like(held), otherwise
    for iteration in range(4 * _ITERATIONS):
        equities = soft_step(matchups().against(ranges[actor] * shoves)[1])
        calls += 2 / (iteration + 2) * (soft_step((equities - needed) / _SOFTNESS) - calls)
        weights, edges, _ = matchups().against(held * calls)
        chances = weights / possible
        uncalled = np.cumprod(np.vstack([np.ones(CLASSES), 1 - chances]), axis=0)
        called = uncalled[:-1] * chances * (lost + soft_step(edges) * (won - lost))
        gains = called.sum(axis=0) + uncalled[-1] * stolen - folded
        shoves += np.float32(2 / (iteration + 3)) * ((gains > otherwise) - shoves)
    return np.asarray(gains, np.float32)


class Equilibrium(NamedTuple):
    """The actor's gains, in big blinds."""

    all_in: Vector  # By class, over folding: of a shove, or of a call if someone has moved in.
    fold: float  # First in, over a walk: the players behind may knock each other out.
    shoves: float  # How often the first in moves in.


@lru_cache(maxsize=64)
def equilibrium(betting: Betting, prizes: Prizes) -> Equilibrium:
    """Each player in turn moves in or folds, with at most one caller."""
    actor, shover = betting.actor, betting.aggressor
    first = actor if shover is None else shover
    players = range(first, len(betting.bets))
    blinds = betting.bets if shover is None else Betting.dealt(len(betting.bets), 0).bets
    unopened = betting._replace(bets=blinds, high=1.0, live=tuple(players), waiting=tuple(players))

    @cache
    def worths(shover: int, *order: int) -> Vector:
        """Everyone's, once these have shown down, the best first."""
        stacks = stacks_after(unopened._replace(high=betting.caps[shover]), order)
        return prize_equities(stacks, prizes.amounts, prizes.field)

    walk = behind = reached = worths(players[-1], players[-1])
    for player in reversed(players[:-1]):
        callers = range(player + 1, players.stop)
        won = np.array([worths(player, player, each) for each in callers])
        lost = np.array([worths(player, each, player) for each in callers])
        behind = reached
        reached, gains, shoves = _solved(player, worths(player, player), won, lost, behind)
    chip = prizes.chip_value(actor)
    fold = float(behind[actor] - walk[actor]) / chip
    return Equilibrium(gains[actor - first] / chip, fold, shoves)


def without_icm(prizes: Prizes) -> Prizes:
    """With a single prize, a stack is worth its chips."""
    return Prizes((1.0,), prizes.stacks)


def _solved(
    shover: int, stolen: Vector, won: Vector, lost: Vector, folded: Vector
) -> tuple[Vector, Vector, float]:
    """The arguments are everyone's worths after each ending: `won` and `lost` by caller.

    Returns their worths as the shover's turn comes, by class the gains over folding of the
    shover and then of each caller, and how often the shover moves in.
    """
    played = np.full((len(won) + 1, CLASSES), 0.3, np.float32)
    gains = np.zeros_like(played)
    for iteration in range(2 * _ITERATIONS):
        chances, edges, _ = matchups().against(played)
        equities, shoved, own = soft_step(edges), stolen, np.full(CLASSES, stolen[shover])
        for at in reversed(range(len(won))):
            caller, swing = shover + 1 + at, lost[at] - won[at]
            gains[at + 1] = won[at, caller] + equities[0] * swing[caller] - shoved[caller]
            calls = played[at + 1] * chances[0] * _SHARES / (chances[0] @ _SHARES)
            shoved = shoved + calls.sum() * (won[at] - shoved) + (calls @ equities[0]) * swing
            own += chances[at + 1] * (lost[at, shover] - equities[at + 1] * swing[shover] - own)
        gains[0] = own - folded[shover]
        played += np.float32(2 / (iteration + 3)) * ((gains > 0) - played)
    shoves = float(played[0] @ _SHARES)
    return folded + shoves * (shoved - folded), gains, shoves
