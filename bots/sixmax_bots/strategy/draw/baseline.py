"""A solid player's frequencies of continuing, raising and bluffing in draw, given the ranges."""

import math
from collections.abc import Hashable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid
from sixmax_bots.strategy.common.opponent_model import FACING_JAM, FREE_CHECK
from sixmax_bots.strategy.common.ranges import CoarseRange
from sixmax_bots.strategy.common.sizes import COMMITTING, SHORT_STACK
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs, acts_last, implied_gain, shares_against
from sixmax_bots.strategy.draw.hands import GRADES, tables

# By the players left to act. From kings first of six to eights on the button.
_OPENS = (0.5, 0.5, 0.31, 0.225, 0.175, 0.145)
_OPENS_IN_POSITION = 0.62  # Heads-up.
_BEST_FIRST = np.arange(GRADES)[::-1]
_ROUNDS = 60


class DrawBaseline(NamedTuple):
    spot: Hashable  # The kind of spot, for the opponent model.
    ranking: CoarseRange
    continues: float
    raise_rate: float  # Of the hands that continue.
    bluffs: float = 0.0  # Of the bets and raises.
    traps: float = 0.1  # Of the best hands, those that only check or call.


def baseline_at(betting: Betting, beliefs: DrawBeliefs) -> DrawBaseline:
    if not beliefs.drawn:
        return (_facing_raise if betting.faces_raise else _unraised)(betting, beliefs)
    return (_facing_bet if betting.to_call else _checked_to)(betting, beliefs)


def _unraised(betting: Betting, beliefs: DrawBeliefs) -> DrawBaseline:
    actor, behind, limpers = betting.actor, len(betting.waiting) - 1, len(betting.entered)
    own, stack = beliefs.ranges[actor], betting.effective_stack
    ranking = _any_hand() if own is tables().dealt else CoarseRange(_opening_order(), own)
    if not betting.to_call:
        raise_rate = 0.25 * 0.78 ** max(limpers - 1, 0) * betting.may_raise
        return DrawBaseline(FREE_CHECK, ranking, 1.0, raise_rate)
    if stack <= SHORT_STACK:
        opens = shove_frequency(behind, stack, betting.dead + limpers) * 0.8**limpers
        continues = _bounded(max(1.03 * opens, 0.6 * bool(limpers and betting.bets[actor])))
        raise_rate = min(0.97, opens / continues) * betting.may_raise
        return DrawBaseline(0, ranking, continues, raise_rate, 0.0, 0.0)
    last = len(betting.live) == 2 and acts_last(betting, betting.rivals)
    odds = logit(_OPENS_IN_POSITION if last else _OPENS[behind])
    opens = sigmoid(odds + 0.9 * math.log(1 + betting.dead / 1.5))  # Antes widen the range.
    continues = _bounded(opens * (1.25 if limpers and betting.bets[actor] else 1.1))
    return DrawBaseline(0, ranking, continues, 0.88 * 0.65**limpers * betting.may_raise, 0.05, 0.03)


def _facing_raise(betting: Betting, beliefs: DrawBeliefs) -> DrawBaseline:
    actor, own, finals = betting.actor, beliefs.ranges[betting.actor], tables().finals
    shares, rivals = _shares(betting, beliefs, 0.93)
    cost, equity = betting.to_call, finals @ shares
    stake, pot = betting.bets[actor] + cost, betting.pot + cost
    behind = min(betting.caps[actor], max(betting.caps[rival] for rival in rivals)) - stake
    realised = equity + finals @ implied_gain(shares, acts_last(betting, rivals), behind / pot)
    jam = cost >= COMMITTING * betting.caps[actor] or cost > 25 * betting.raises
    needed_equity = _needed_equity(betting, beliefs)
    least = _minimum_defence(betting) if betting.raises else _OPENS[len(betting.waiting) - 1]
    continues = _bounded(max(_share_above(realised, needed_equity, 0.012, own), least))
    committed = 3 * betting.high >= COMMITTING * betting.effective_stack
    needed = (0.55 if committed else 0.62) + 0.05 * min(betting.raises - 1, 2)
    bluffs = 0.08 if committed else 0.18
    value = _share_above(equity, needed ** len(rivals) ** 0.6, 0.02, own)
    raise_rate = _bounded(value / (1 - bluffs) / continues, 0.9) * betting.may_raise
    spot = FACING_JAM if jam else min(betting.raises, 2)
    ranking = CoarseRange(np.argsort(-realised), own)
    return DrawBaseline(spot, ranking, continues, raise_rate, bluffs)


def _minimum_defence(betting: Betting) -> float:
    """How often to continue so that raising any hand does not pay. Only the last defender must."""
    raiser, (actor, *later) = betting.aggressor, betting.waiting
    if raiser is None or any(betting.bets[player] >= betting.bets[actor] for player in later):
        return 0.0
    turns = [at for at, (player, _) in enumerate(betting.actions) if player == raiser]
    blind = max(0, raiser + 3 - len(betting.bets)) / 2
    earlier = betting.actions[turns[-2]][1] if len(turns) > 1 else blind
    stake = betting.bets[actor] + betting.to_call
    risk = max(0.0, stake - (earlier or 0))
    gain = betting.winnable(stake) - risk
    others = len(later) + len(betting.actions) - 1 - turns[-1]
    folds = 0.75 * risk / (0.75 * risk + gain)  # A bluff that is called can still draw out.
    return float(1 - folds / (0.93 if betting.raises == 1 else 0.975) ** others)


def _checked_to(betting: Betting, beliefs: DrawBeliefs) -> DrawBaseline:
    own, rivals, last = beliefs.ranges[betting.actor], betting.rivals, len(betting.waiting) == 1
    shares = math.prod([beliefs.beats[rival] for rival in rivals], start=np.ones(GRADES))
    leads = betting.aggressor in betting.waiting[1:]
    traps = 0.0 if last else 0.5 if leads else 0.25
    needed = 0.77 - 0.035 * (len(rivals) - 1)
    value = _share_above(shares, needed, 0.03, own) * (1 - traps) + 0.01
    air = 1.002 - _share_above(shares, 0.45, 0.03, own)
    bluffs = min(0.36 * value * 0.55 ** (len(rivals) - 1), air)
    raise_rate = _bounded(value + bluffs) * betting.may_raise
    spot, ranking = "last" if last else "first", CoarseRange(_BEST_FIRST, own)
    return DrawBaseline(spot, ranking, 1.0, raise_rate, bluffs / (value + bluffs), traps)


def _facing_bet(betting: Betting, beliefs: DrawBeliefs) -> DrawBaseline:
    own, needed = beliefs.ranges[betting.actor], _needed_equity(betting, beliefs)
    shares, _ = _shares(betting, beliefs, 0.85)
    # Bluff-catchers call at the minimum defence frequency, shared among all who face the bet.
    defence = 1 - min(1.0, needed / (1 - needed)) ** (1 / (len(betting.live) - 1) ** 0.7)
    sure, possible = (_share_above(shares, needed * times, 0.02, own) for times in (1.3, 0.75))
    continues = _bounded(max(sure, (defence + min(defence, possible)) / 2))
    value = _share_above(shares, 0.87 if betting.raises == 1 else 0.9, 0.02, own)
    raise_rate = _bounded(value / 0.82 / continues, 0.8) * betting.may_raise
    spot = "raised" if betting.raises > 1 else (needed > 0.24) + (needed > 0.345)
    return DrawBaseline(spot, CoarseRange(_BEST_FIRST, own), continues, raise_rate, 0.18, 0.05)


def _shares(betting: Betting, beliefs: DrawBeliefs, floor: float) -> tuple[Vector, list[int]]:
    """Equity by grade after a call, and who is in. It is `floor` or more against one to act."""
    shares, rivals = np.ones(GRADES), []
    for rival in betting.rivals:
        if rival in betting.waiting:
            shares = shares * np.maximum(beliefs.beats[rival], floor)
        else:
            shares = shares * beliefs.beats[rival]
            rivals.append(rival)
    return shares, rivals or betting.rivals[:1]


def _needed_equity(betting: Betting, beliefs: DrawBeliefs) -> float:
    """The pot odds, raised by the risk premium when there are prizes."""
    actor, pot_odds = betting.actor, betting.pot_odds
    if betting.aggressor is None or betting.aggressor == actor:
        return pot_odds
    factor = beliefs.bubble_factor(actor, betting.aggressor)
    risk_premium = (factor - 1) * betting.to_call / betting.effective_stack
    return pot_odds * (1 + risk_premium) / (1 + pot_odds * risk_premium)


def _share_above(values: Vector, line: float, softness: float, weights: Vector) -> float:
    return 0.5 + 0.5 * float(np.tanh((values - line) / (2 * softness)) @ weights)


def _bounded(frequency: float, limit: float = 0.97) -> float:
    """Never 0 or 1, so that a deviation can still move it."""
    return min(limit, max(0.02, frequency))


@cache
def _opening_order() -> Vector:
    shares = shares_against(tables().dealt) ** 1.5
    return np.argsort(-(tables().finals @ (shares + 0.3 * shares**6)))


@cache
def _any_hand() -> CoarseRange:
    return CoarseRange(_opening_order(), tables().dealt)


def shove_frequency(behind: int, depth: float, antes: float) -> float:
    """Of a short stack that is first in, with `behind` players to act. Amounts are big blinds."""
    return _solve_shoves(max(behind, 1), max(1.5, round(2 * depth) / 2), round(4 * antes) / 4)


@cache
def _matchups() -> Vector:
    """Row by column: one class's share against another, all in before the draw."""
    return np.asarray(tables().finals @ shares_against(tables().finals).T)


@lru_cache(maxsize=512)
def _solve_shoves(behind: int, depth: float, antes: float) -> float:
    """By fictitious play. The first to call is taken to be the only one."""
    dealt, equity = tables().dealt, _matchups()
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
