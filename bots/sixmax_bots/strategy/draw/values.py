"""Each action's value for one hand of draw, in big blinds relative to folding."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, sigmoid
from sixmax_bots.strategy.common.ranges import blur
from sixmax_bots.strategy.common.sizes import ALL_IN_SHARE, COMMITTING, standard_raise
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs, acts_last, implied_gain, shares_against
from sixmax_bots.strategy.draw.hands import DrawHand
from sixmax_bots.strategy.draw.model import STANDARD_BET, ActionModel, noise_of

_OWN_NOISE = 0.06  # The share of our actions that rivals are assumed to put down to any hand.


class _Opponent(NamedTuple):
    player: int
    chance: float  # Of being in for the bet.
    shares: Vector  # Ours against them if they are, by our grade.


class Evaluation(NamedTuple):
    value: float
    called_equity: float  # The share of the pot against the toughest range that would stay.

    @property
    def weakness(self) -> float:
        """Near 1 for a hand that is behind if it is called, and near 0 for one that is ahead."""
        return sigmoid((0.45 - self.called_equity) / 0.04)


def evaluate(
    betting: Betting, beliefs: DrawBeliefs, own: DrawHand, to: float, likelihood: Vector
) -> Evaluation:
    """Looks ahead to one reply from each rival, and to ours if that is a raise.

    `likelihood` is of this action, with each hand that we might have held.
    """
    me, after, weights = betting.actor, betting.after(to), beliefs.ranges[betting.actor]
    to_act = after.waiting if not after.over else ()
    matched = [rival for rival in betting.rivals if rival not in to_act]
    rows = [beliefs.ranges[rival] for rival in matched]
    if to_act:
        beliefs = beliefs.with_range(me, weights * blur(likelihood + 1e-6, weights, _OWN_NOISE))
    for player in to_act:
        theirs, noise = beliefs.ranges[player], noise_of(beliefs.models[player], beliefs.drawn)
        reply = ActionModel(after.with_actor(player), beliefs).response().blurred(theirs, noise)
        rows += [theirs, theirs * reply.passive, theirs * reply.aggressive]
    ranges = np.array(rows) * own.unblocked
    masses, shares = (ranges.sum(axis=1) + 1e-12).tolist(), shares_against(ranges, own.tie_share)
    rivals = [_Opponent(player, 1.0, shares[at]) for at, player in enumerate(matched)]
    raisers, unraised = [], 1.0
    for at, player in zip(range(len(matched), len(rows), 3), to_act, strict=True):
        calls, raises = masses[at + 1] / masses[at], masses[at + 2] / masses[at]
        rivals.append(_Opponent(player, min(1.0, calls / (1.000001 - raises)), shares[at + 1]))
        raisers.append(_Opponent(player, unraised * raises, shares[at + 2]))
        unraised *= 1 - raises
    value = unraised * _value_if_called(betting, after, beliefs, own, rivals)
    if unraised < 0.9999:
        # The raisers are taken as one: the likeliest of them, with all of their ranges.
        pooled = np.array([each.chance for each in raisers]) @ shares[len(matched) + 2 :: 3]
        likeliest = max(raisers, key=lambda each: each.chance).player
        raiser = _Opponent(likeliest, 1.0, pooled / (1 - unraised))
        value += (1 - unraised) * _value_if_raised(betting, after, beliefs, own, raiser, rivals)
    return Evaluation(value, min(float(each.shares @ own.finals) for each in rivals))


def _value_if_raised(
    before: Betting,
    after: Betting,
    beliefs: DrawBeliefs,
    own: DrawHand,
    raiser: _Opponent,
    rivals: list[_Opponent],
) -> float:
    """Our value when raised: the better of folding and calling, with a bonus for monsters."""
    me, theirs = before.actor, after.with_actor(raiser.player)
    to = theirs.pot_raise(STANDARD_BET) if beliefs.drawn else standard_raise(theirs)
    if to >= (ALL_IN_SHARE if beliefs.drawn else COMMITTING) * theirs.effective_stack:
        to = theirs.effective_stack
    called = theirs.raised_and_called(to, me)
    all_in = [r for r in rivals if after.is_all_in(r.player)]
    more = min(called.pot, min(after.caps[me], after.caps[raiser.player]) - called.bets[me])
    extra = 0.25 * max(more, 0) * float(raiser.shares @ own.finals) ** 8
    value = _value_if_called(before, called, beliefs, own, [raiser, *all_in]) + extra
    return max(value, before.bets[me] - after.bets[me])


def _value_if_called(
    before: Betting, after: Betting, beliefs: DrawBeliefs, own: DrawHand, rivals: list[_Opponent]
) -> float:
    """The round is over. Each side pot is won by beating those who are in it."""
    me, predraw_bets = before.actor, beliefs.predraw_bets or (0.0,) * len(after.bets)
    paid = [earlier + bet for earlier, bet in zip(predraw_bets, after.bets, strict=True)]
    most = {p: min(paid[me], predraw_bets[p] + after.caps[p]) for p, _, _ in rivals}
    # By our grade: the chance that each rival folds or is beaten.
    beaten = {p: shares * chance + (1 - chance + 1e-12) for p, chance, shares in rivals}
    won, dead = np.zeros_like(own.finals), max(0.0, after.dead - sum(predraw_bets))
    for low, high in pairwise([0.0, *sorted({paid[me], *most.values()})]):
        wins = np.ones_like(won)
        pot = wins * (dead + sum([min(max(each, low), high) - low for each in paid]))
        for player, chance, shares in rivals:
            if most[player] >= high:
                wins = wins * beaten[player]
                if (owed := high - max(low, paid[player])) > 0:
                    pot += owed * chance * shares / beaten[player]
        won, dead = won + wins * pot, 0.0
    value, cost = float(won @ own.finals), after.bets[me] - before.bets[me]
    wins = np.prod(list(beaten.values()), axis=0)
    value -= _risk_premium(before, after, beliefs, rivals) * (1 - float(wins @ own.finals))
    if not beliefs.drawn:
        value += _implied_value(before, after, own, rivals, wins)
    return value - cost


def _risk_premium(
    before: Betting, after: Betting, beliefs: DrawBeliefs, rivals: list[_Opponent]
) -> float:
    """What a loss costs in prizes beyond its chips: in full only when a whole stack is at stake."""
    me, caps = before.actor, after.caps
    rival = max(rivals, key=lambda each: each.chance * min(caps[each.player], caps[me])).player
    most = min(caps[me], caps[rival])
    stake = min(after.bets[me], most)
    if stake <= before.bets[me]:
        return 0.0
    return (beliefs.bubble_factor(me, rival) - 1) * (stake - before.bets[me]) * stake / most


def _implied_value(
    before: Betting, after: Betting, own: DrawHand, rivals: list[_Opponent], wins: Vector
) -> float:
    me, stake = before.actor, after.bets[before.actor]
    alone = float(np.prod([1 - each.chance for each in rivals]))
    if alone > 0.9999:
        return 0.0
    calls = [
        r.chance * max(0, min(stake, after.caps[r.player]) - after.bets[r.player]) for r in rivals
    ]
    pot = after.winnable(stake) + sum(calls) / (1 - alone)
    behind = min(after.caps[me], max(after.caps[each.player] for each in rivals)) - stake
    likeliest = max(each.chance for each in rivals)
    likely = [each.player for each in rivals if each.chance >= 0.6 * likeliest]
    gain = implied_gain((wins - alone) / (1 - alone), acts_last(before, likely), behind / pot)
    return (1 - alone) * pot * float(gain @ own.finals)
