"""Each action's value before the flop, by class, in big blinds relative to folding."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting, SidePot, side_pots
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_bots.strategy.common.ranges import blur, narrowed
from sixmax_bots.strategy.common.sizes import COMMITTING, is_huge, standard_raise
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.book import options
from sixmax_bots.strategy.holdem.hand_classes import (
    CLASSES,
    matchups,
    odds_against,
    position_edge,
    postflop_weight,
)
from sixmax_bots.strategy.holdem.preflop_model import ANY_HAND, preflop_response

_OWN_NOISE = 0.2  # The share of our actions that rivals are assumed to put down to any hand.


class _Contender(NamedTuple):
    """A rival who may be in the pot, with one range. The vectors are by our class.

    `chance` is `ANY_HAND` itself, all ones, for a rival who is certainly in.
    """

    player: int
    chance: Vector
    edge: Vector
    playability: Vector


def _range_after(betting: Betting, to: float, beliefs: HoldemBeliefs, noise: float) -> Vector:
    baseline, (likelihood, raising) = preflop_response(betting, beliefs)
    if to > betting.high:
        likelihood = baseline.jamming(raising, NEUTRAL) if is_huge(betting, to) else raising
    likelihood = blur(likelihood, baseline.ranking.weights, noise)
    return narrowed(beliefs.ranges[betting.actor], likelihood)


def value_of(betting: Betting, to: float, beliefs: HoldemBeliefs) -> Vector:
    """Looks ahead to one reply from each rival, and to ours if that is a raise."""
    me, after, ranges = betting.actor, betting.after(to), list(beliefs.ranges)
    ranges[me] = _range_after(betting, to, beliefs, _OWN_NOISE)
    beliefs = beliefs._replace(ranges=ranges)
    matched = [player for player in after.live if player != me and player not in after.waiting]
    rows, to_act = [ranges[player] for player in matched], list(after.waiting)
    for player in to_act:
        baseline, reply = preflop_response(after.with_actor(player), beliefs)
        noise = beliefs.models[player].noise(False)
        passive, aggressive = reply.blurred(baseline.ranking.weights, noise)
        rows += [ranges[player], ranges[player] * passive, ranges[player] * aggressive]
    chances, edges, playability = matchups().against(np.array(rows))

    def contender(player: int, row: int, chance: Vector = ANY_HAND) -> _Contender:
        return _Contender(player, chance, edges[row], playability[row])

    in_pot = [contender(player, row) for row, player in enumerate(matched)]
    callers, value, unraised = [], np.zeros(CLASSES, np.float32), ANY_HAND
    for at, player in zip(range(len(matched), len(rows), 3), to_act, strict=True):
        calls, raises = chances[at + 1] / chances[at], chances[at + 2] / chances[at]
        if after.with_actor(player).may_raise:
            raiser = contender(player, at + 2)
            value += unraised * raises * _value_if_raised(betting, after, raiser, in_pot, beliefs)
            unraised = unraised * (1 - raises)
        callers.append(contender(player, at + 1, np.minimum(calls / (1.001 - raises), 1)))
    if in_pot:
        if_called = _value_at_flop(betting, after, in_pot + callers, beliefs)
        return np.asarray(value + unraised * if_called)
    for at, caller in enumerate(callers):
        rivals = [caller._replace(chance=ANY_HAND), *callers[at + 1 :]]
        value += unraised * caller.chance * _value_at_flop(betting, after, rivals, beliefs)
        unraised = unraised * (1 - caller.chance)
    return value + unraised * np.float32(betting.winnable(after.bets[me]))


def _value_if_raised(
    before: Betting,
    after: Betting,
    raiser: _Contender,
    others: list[_Contender],
    beliefs: HoldemBeliefs,
) -> Vector:
    """Our value when raised: the better of folding and calling."""
    theirs = after.with_actor(raiser.player)
    to = standard_raise(theirs)
    to = theirs.effective_stack if to >= COMMITTING * theirs.effective_stack else to
    called = theirs.raised_and_called(to, before.actor)
    all_in = [each for each in others if after.is_all_in(each.player)]
    maybe = [
        each._replace(chance=each.chance * np.float32(0.35))
        for each in others
        if not after.is_all_in(each.player)
    ]
    lost = np.float32(before.bets[before.actor] - after.bets[before.actor])
    return np.maximum(_value_at_flop(before, called, [raiser, *all_in, *maybe], beliefs), lost)


def _value_at_flop(
    before: Betting, after: Betting, rivals: list[_Contender], beliefs: HoldemBeliefs
) -> Vector:
    """Each side pot is won by beating those who are in it."""
    me, caps, raiser = before.actor, after.caps, after.aggressor
    pots = side_pots(after, me, [each.player for each in rivals])
    whole = sum(
        pot.chips + sum(float(each.chance[0]) * pot.owed.get(each.player, 0) for each in rivals)
        for pot in pots
    )
    odds = {
        player: odds_against(
            edge,
            playability,
            position_edge(after.has_position(me, player), raiser == me, raiser == player),
            postflop_weight(min(caps[me], caps[player]) - after.bets[me], whole),
        )
        for player, _, edge, playability in rivals
    }

    def won(pot: SidePot, inside: list[_Contender]) -> Vector:
        if not inside:
            return pot.chips * ANY_HAND
        if not (sure := [each.player for each in inside if each.chance is ANY_HAND]):
            first, *rest = inside
            called = won(pot, [first._replace(chance=ANY_HAND), *rest])
            return np.asarray(first.chance * called + (1 - first.chance) * won(pot, rest))
        shares = 1 / (1 + sum(each.chance * odds[each.player] for each in inside))
        chips = pot.chips + sum(each.chance * pot.owed[each.player] for each in inside)
        deepest = max(sure, key=caps.__getitem__)
        # The risk premium grows with the share of the stack at stake. Folding also loses chips, so
        # its premium is taken off.
        stake, folded = min(after.bets[me], caps[deepest]), before.bets[me]
        swing = (1 - shares) * stake * (pot.high - pot.low)
        swing -= min(folded, stake) * (min(max(folded, pot.low), pot.high) - pot.low)
        factor = beliefs.bubble_factor(me, deepest)
        risk_premium = stake and (factor - 1) / min(caps[me], caps[deepest])
        return np.asarray(shares * chips - risk_premium * swing)

    total = sum(won(pot, [each for each in rivals if each.player in pot.owed]) for pot in pots)
    return np.asarray(total - (after.bets[me] - before.bets[me]), np.float32)


@lru_cache(maxsize=512)
def corrections(seats: int, depth: int, line: str) -> dict[str, Vector]:
    """By letter: the book's value minus `value_of`, in the book's own spot.

    Adding it makes a spot that matches the book play by the book. In any other spot, the lookahead
    gives only the difference that the sizes, stacks, antes and rivals make.
    """
    betting, ranges = Betting.dealt(seats, depth), [ANY_HAND] * seats
    beliefs = HoldemBeliefs(ranges, [NEUTRAL] * seats)
    for letter in line:
        if (to := options(betting)[letter]) is not None:
            ranges[betting.actor] = _range_after(betting, to, beliefs, NEUTRAL.noise(False))
        betting = betting.after(to)
    node = book.node_at(seats, depth, line, betting)
    assert node
    return {
        letter: node.values[letter] - value_of(betting, to, beliefs)
        for letter, to in options(betting).items()
        if to is not None
    }
