"""What each action is worth before the flop, by class, in big blinds counted from folding."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting, SidePot, side_pots
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_bots.strategy.common.ranges import blur, narrowed
from sixmax_bots.strategy.common.sizes import COMMITTING, is_huge, usual_raise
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

_SUSPICION = 0.2  # The share of our actions that rivals are taken not to believe.


class _Rival(NamedTuple):
    """One way in which a rival may be in the pot. The vectors are by our class."""

    player: int
    chance: Vector
    edge: Vector
    plays: Vector


def _range_after(betting: Betting, to: float, beliefs: HoldemBeliefs, noise: float) -> Vector:
    norm, (fit, raising) = preflop_response(betting, beliefs)
    if to > betting.high:
        fit = norm.jamming(raising, NEUTRAL) if is_huge(betting, to) else raising
    return narrowed(beliefs.ranges[betting.actor], blur(fit, norm.ranking.weights, noise))


def value_of(betting: Betting, to: float, beliefs: HoldemBeliefs) -> Vector:
    """One reply from each rival is looked at, and then ours to a raise."""
    me, after, ranges = betting.actor, betting.after(to), list(beliefs.ranges)
    ranges[me] = _range_after(betting, to, beliefs, _SUSPICION)
    beliefs = beliefs._replace(ranges=ranges)
    settled = [player for player in after.live if player != me and player not in after.waiting]
    rows, asked = [ranges[player] for player in settled], list(after.waiting)
    for player in asked:
        norm, reply = preflop_response(after.with_actor(player), beliefs)
        noise = beliefs.models[player].noise(False)
        passive, aggressive = reply.blurred(norm.ranking.weights, noise)
        rows += [ranges[player], ranges[player] * passive, ranges[player] * aggressive]
    chances, edges, plays = matchups().against(np.array(rows))
    staying = [_Rival(p, ANY_HAND, edges[at], plays[at]) for at, p in enumerate(settled)]
    callers, value, unraised = [], np.zeros(CLASSES, np.float32), ANY_HAND
    for at, player in zip(range(len(settled), len(rows), 3), asked, strict=True):
        calls, raises = chances[at + 1] / chances[at], chances[at + 2] / chances[at]
        if after.with_actor(player).may_raise:
            raiser = _Rival(player, ANY_HAND, edges[at + 2], plays[at + 2])
            value += unraised * raises * _raised(betting, after, raiser, staying, beliefs)
            unraised = unraised * (1 - raises)
        callers.append(
            _Rival(player, np.minimum(calls / (1.001 - raises), 1), edges[at + 1], plays[at + 1])
        )
    if staying:
        return np.asarray(value + unraised * _flop(betting, after, staying + callers, beliefs))
    for at, caller in enumerate(callers):
        first = caller._replace(chance=ANY_HAND)
        value += (
            unraised * caller.chance * _flop(betting, after, [first, *callers[at + 1 :]], beliefs)
        )
        unraised = unraised * (1 - caller.chance)
    return value + unraised * np.float32(betting.winnable(after.bets[me]))


def _raised(
    before: Betting, after: Betting, raiser: _Rival, others: list[_Rival], beliefs: HoldemBeliefs
) -> Vector:
    """We fold, or call."""
    theirs = after.with_actor(raiser.player)
    to = usual_raise(theirs)
    to = theirs.effective_stack if to >= COMMITTING * theirs.effective_stack else to
    called = theirs.after(to)._replace(waiting=(before.actor,)).after(to)
    all_in = [each for each in others if after.is_all_in(each.player)]
    maybe = [
        each._replace(chance=each.chance * np.float32(0.35))
        for each in others
        if not after.is_all_in(each.player)
    ]
    lost = np.float32(before.bets[before.actor] - after.bets[before.actor])
    return np.maximum(_flop(before, called, [raiser, *all_in, *maybe], beliefs), lost)


def _flop(before: Betting, after: Betting, rivals: list[_Rival], beliefs: HoldemBeliefs) -> Vector:
    """Each side pot is won by beating those who are in it."""
    me, caps, ranks = before.actor, after.caps, after.positions
    pots = side_pots(after, me, [each.player for each in rivals])
    whole = sum(
        pot.chips + sum(float(each.chance[0]) * pot.owed.get(each.player, 0) for each in rivals)
        for pot in pots
    )
    odds = {
        player: odds_against(
            edge,
            plays,
            position_edge(
                ranks[me] > ranks[player], after.aggressor == me, after.aggressor == player
            ),
            postflop_weight(min(caps[me], caps[player]) - after.bets[me], whole),
        )
        for player, _, edge, plays in rivals
    }

    def won(pot: SidePot, inside: list[_Rival]) -> Vector:
        if not inside:
            return pot.chips * ANY_HAND
        if not (sure := [each.player for each in inside if each.chance is ANY_HAND]):
            first, *rest = inside
            called = won(pot, [first._replace(chance=ANY_HAND), *rest])
            return np.asarray(first.chance * called + (1 - first.chance) * won(pot, rest))
        shares = 1 / (1 + sum(each.chance * odds[each.player] for each in inside))
        chips = pot.chips + sum(each.chance * pot.owed[each.player] for each in inside)
        deepest = max(sure, key=caps.__getitem__)
        # The more of the stack is at stake, the nearer a loss comes to its full price in prizes.
        # Folding is not level with the start of the hand either, so the whole swing is weighed.
        stake, folded = min(after.bets[me], caps[deepest]), before.bets[me]
        swing = (1 - shares) * stake * (pot.high - pot.low)
        swing -= min(folded, stake) * (min(max(folded, pot.low), pot.high) - pot.low)
        dearer = stake and (beliefs.bubble_factor(me, deepest) - 1) / min(caps[me], caps[deepest])
        return np.asarray(shares * chips - dearer * swing)

    total = sum(won(pot, [each for each in rivals if each.player in pot.owed]) for pot in pots)
    return np.asarray(total - (after.bets[me] - before.bets[me]), np.float32)


@lru_cache(maxsize=512)
def corrections(seats: int, depth: int, line: str) -> dict[str, Vector]:
    """By letter: how far the book's own values lie from `value_of`, in the book's own spot.

    With these added, a spot that is just as the book has it is played by the book, and any other
    is moved from there by what differs: the sizes, the stacks, the antes and the rivals.
    """
    betting, ranges = Betting.dealt(seats, depth), [ANY_HAND] * seats
    beliefs = HoldemBeliefs(ranges, [NEUTRAL] * seats)
    for letter in line:
        if (to := options(betting)[letter]) is not None:
            ranges[betting.actor] = _range_after(betting, to, beliefs, NEUTRAL.noise(False))
        betting = betting.after(to)
    page = book.node_at(seats, depth, line, betting)
    assert page
    return {
        letter: page.values[letter] - value_of(betting, to, beliefs)
        for letter, to in options(betting).items()
        if to is not None
    }
