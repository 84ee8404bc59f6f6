"""What each action is worth before the flop, by class, in big blinds counted from folding."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.habits import SOUND, Habits
from sixmax_bots.strategy.common.hand_classes import (
    CLASSES,
    Vector,
    matchups,
    odds_against,
    play_left,
    standing,
)
from sixmax_bots.strategy.common.response import Response, blur, narrowed
from sixmax_bots.strategy.common.side_pots import SidePot, side_pots
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.book_lines import COMMITTING, options, usual_raise
from sixmax_bots.strategy.holdem.preflop_model import ANY_HAND, FACING_A_JAM, Norm, is_huge, norm_at

_SUSPICION = 0.2  # The share of our actions that rivals are taken not to believe.


class PreflopBeliefs(NamedTuple):
    """What is believed of everyone, by their number in the betting."""

    ranges: Sequence[Vector]
    habits: Sequence[Habits]
    wariness: Callable[[int, int], float] = lambda player, rival: 1.0
    """The bubble factor."""


class _Rival(NamedTuple):
    """One way in which a rival may be in the pot. The vectors are by our class."""

    player: int
    chance: Vector
    edge: Vector
    plays: Vector


def expected_of(betting: Betting, beliefs: PreflopBeliefs) -> tuple[Norm, Response]:
    norm, wariness = norm_at(betting, beliefs.ranges), 1.0
    if norm.spot == FACING_A_JAM and betting.aggressor is not None:
        wariness = beliefs.wariness(betting.actor, betting.aggressor)
    return norm, norm.expect(beliefs.habits[betting.actor], wariness)


def _range_after(betting: Betting, to: float, beliefs: PreflopBeliefs, noise: float) -> Vector:
    norm, (fit, raising) = expected_of(betting, beliefs)
    if to > betting.high:
        fit = norm.jamming(raising, SOUND) if is_huge(betting, to) else raising
    return narrowed(beliefs.ranges[betting.actor], blur(fit, norm.ranking.weights, noise))


def value_of(betting: Betting, to: float, beliefs: PreflopBeliefs) -> Vector:
    """One reply from each rival is looked at, and then ours to a raise."""
    me, after, ranges = betting.actor, betting.after(to), list(beliefs.ranges)
    ranges[me] = _range_after(betting, to, beliefs, _SUSPICION)
    beliefs = beliefs._replace(ranges=ranges)
    settled = [player for player in after.live if player != me and player not in after.waiting]
    rows, asked = [ranges[player] for player in settled], list(after.waiting)
    for player in asked:
        norm, reply = expected_of(after.asking(player), beliefs)
        noise = beliefs.habits[player].noise(False)
        passive, aggressive = reply.blurred(norm.ranking.weights, noise)
        rows += [ranges[player], ranges[player] * passive, ranges[player] * aggressive]
    chances, edges, plays = matchups().against(np.array(rows))
    staying = [_Rival(p, ANY_HAND, edges[at], plays[at]) for at, p in enumerate(settled)]
    callers, value, unraised = [], np.zeros(CLASSES, np.float32), ANY_HAND
    for at, player in zip(range(len(settled), len(rows), 3), asked, strict=True):
        calls, raises = chances[at + 1] / chances[at], chances[at + 2] / chances[at]
        if after.asking(player).may_raise:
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
    before: Betting, after: Betting, raiser: _Rival, others: list[_Rival], beliefs: PreflopBeliefs
) -> Vector:
    """We fold, or call."""
    theirs = after.asking(raiser.player)
    to = usual_raise(theirs)
    to = theirs.reach if to >= COMMITTING * theirs.reach else to
    called = theirs.after(to)._replace(waiting=(before.actor,)).after(to)
    all_in = [each for each in others if after.is_all_in(each.player)]
    maybe = [
        each._replace(chance=each.chance * np.float32(0.35))
        for each in others
        if not after.is_all_in(each.player)
    ]
    lost = np.float32(before.bets[before.actor] - after.bets[before.actor])
    return np.maximum(_flop(before, called, [raiser, *all_in, *maybe], beliefs), lost)


def _flop(before: Betting, after: Betting, rivals: list[_Rival], beliefs: PreflopBeliefs) -> Vector:
    """Each side pot is won by beating those who are in it."""
    me, caps, ranks = before.actor, after.caps, after.ranks
    pots = side_pots(after, me, [each.player for each in rivals])
    whole = sum(
        pot.chips + sum(float(each.chance[0]) * pot.owed.get(each.player, 0) for each in rivals)
        for pot in pots
    )
    odds = {
        player: odds_against(
            edge,
            plays,
            standing(ranks[me] > ranks[player], after.aggressor == me, after.aggressor == player),
            play_left(min(caps[me], caps[player]) - after.bets[me], whole),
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
        dearer = stake and (beliefs.wariness(me, deepest) - 1) / min(caps[me], caps[deepest])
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
    beliefs = PreflopBeliefs(ranges, [SOUND] * seats)
    for letter in line:
        if (to := options(betting)[letter]) is not None:
            ranges[betting.actor] = _range_after(betting, to, beliefs, SOUND.noise(False))
        betting = betting.after(to)
    page = book.page_at(seats, depth, line, betting)
    assert page
    return {
        letter: page.values[letter] - value_of(betting, to, beliefs)
        for letter, to in options(betting).items()
        if to is not None
    }
