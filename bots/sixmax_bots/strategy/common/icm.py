"""The independent chip model: what a stack is worth in prizes, and so each end of a hand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.field_icm import field_equities
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_shared.rules.prizes import prize_for

_LEAST_CHIP_VALUE = 0.25  # Of what the player's chips are worth on average.
_PRICED_IN = 0.3  # Pot odds at which anyone calls a player who is all in.
_MAX_BUBBLE_FACTOR = 10.0


@lru_cache(maxsize=4096)
def prize_equity(
    stacks: tuple[float, ...], prizes: tuple[float, ...], player: int, field: tuple[float, ...] = ()
) -> float:
    """Each place in turn goes to one of those left, with a chance in proportion to their chips.

    `field` has the stacks of those who are left and not in this hand.
    """
    if not prizes:
        return 0.0
    if field:
        return float(field_equities(stacks, prizes, field)[player])
    if not (total := sum(stacks)):
        return sum(prizes[: len(stacks)]) / len(stacks)
    equity = prizes[0] * stacks[player] / total
    for winner, chips in enumerate(stacks):
        if chips and winner != player and len(prizes) > 1:
            rest = stacks[:winner] + stacks[winner + 1 :]
            equity += chips / total * prize_equity(rest, prizes[1:], player - (winner < player))
    return equity


def prize_equities(
    stacks: Sequence[float], prizes: tuple[float, ...], field: tuple[float, ...] = ()
) -> Vector:
    """Everyone's `prize_equity` at once, which is far quicker at a large table."""
    if field:
        return field_equities(stacks, prizes, field)
    bits, groups = 1 << np.arange(len(stacks)), np.arange(1 << len(stacks))[:, None]
    unplaced = groups & bits == 0  # A row for each group that may hold the places so far.
    chips = unplaced * np.array(stacks)
    chips = np.where(chips.any(axis=1, keepdims=True), chips, unplaced)[:-1]
    takes_next = chips / chips.sum(axis=1, keepdims=True)
    chances, equities = groups[:, 0] == 0, np.zeros(len(stacks))
    for prize in prizes[: len(stacks)]:
        takes = chances[:-1, None] * takes_next
        equities += prize * takes.sum(axis=0)
        chances = np.bincount((groups[:-1] | bits).ravel(), takes.ravel())
    return equities


@lru_cache(maxsize=64)
def chip_value(
    stacks: tuple[float, ...], prizes: tuple[float, ...], player: int, field: tuple[float, ...] = ()
) -> float:
    """The prize money in one chip more or less, which the rivals lose or win in proportion."""
    own, others = stacks[player], sum(stacks) - stacks[player]

    def equity(won: float) -> float:
        moved = [stack * (1 - won / others) for stack in stacks]
        moved[player] = own + won
        return prize_equity(tuple(moved), prizes, player, field)

    certain = prize_for(len(stacks) + len(field), 1, prizes)
    average, step = (equity(0) - certain) / own, min(own, others) / 10
    return max((equity(step) - equity(-step)) / (2 * step), _LEAST_CHIP_VALUE * average, 1e-12)


def stacks_after(betting: Betting, order: Sequence[int]) -> tuple[float, ...]:
    """These players match the bet and show down, the best first. The rest fold."""
    bets = list(betting.bets)
    for player in order:
        bets[player] = min(max(betting.high, bets[player]), betting.caps[player])
    stacks = [cap - bet for cap, bet in zip(betting.caps, bets, strict=True)]
    claims, taken = betting.claims or (betting.dead,) * len(bets), 0.0
    for player in order:
        won = [min(bet, bets[player]) for bet in bets]
        stacks[player] += sum(won) + max(claims[player] - taken, 0)
        bets = [bet - part for bet, part in zip(bets, won, strict=True)]
        taken = max(taken, claims[player])
    return tuple(stack + bet for stack, bet in zip(stacks, bets, strict=True))


class Prizes(NamedTuple):
    """Those of one hand. Players are numbered as in the betting, and chips are big blinds."""

    amounts: tuple[float, ...]
    stacks: tuple[float, ...]  # As the hand began.
    weight: float = 1.0  # From 0 to 1: how far the prizes are heeded.
    field: tuple[float, ...] = ()  # The stacks of those who are left and not in this hand.

    def chip_value(self, player: int) -> float:
        return chip_value(self.stacks, self.amounts, player, self.field)

    def worth(self, player: int, betting: Betting, order: Sequence[int]) -> float:
        """The player's stack after this showdown, by its prize equity, in chips."""
        return stacks_after(betting, order)[player] + self.premium(player, betting, order)

    def premium(self, player: int, betting: Betting, order: Sequence[int]) -> float:
        """What `worth` adds to the chips themselves. Only its differences mean anything."""
        stacks, chip = stacks_after(betting, order), self.chip_value(player)
        equity = prize_equity(stacks, self.amounts, player, self.field) / chip
        start = prize_equity(self.stacks, self.amounts, player, self.field) / chip
        return self.weight * (equity - start - stacks[player] + self.stacks[player])

    def fold_premium(self, player: int, betting: Betting) -> float:
        """Each of those who are left in the pot is as likely to take it."""
        others = [each for each in betting.live if each != player]
        all_in = any(betting.is_all_in(each) for each in others)
        staying = [
            each
            for each in others
            if each not in betting.waiting
            or (all_in and betting.with_actor(each).pot_odds < _PRICED_IN)
        ] or others[-1:]
        orders = [staying[at:] + staying[:at] for at in range(len(staying))]
        return sum(self.premium(player, betting, order) for order in orders) / len(orders)

    def bubble_factor(self, player: int, rival: int, betting: Betting) -> float:
        """How many times more a chip lost is worth than a chip won, if these two go all in from
        here. With it, a last call of an all-in gains exactly when ICM says so."""
        all_in = betting._replace(high=min(betting.caps[player], betting.caps[rival]))
        ends = (betting, (rival,)), (all_in, (player, rival)), (all_in, (rival, player))
        folds, wins, loses = (stacks_after(*end)[player] for end in ends)
        folded, won, lost = (self.worth(player, *end) for end in ends)
        if min(wins - folds, folds - loses, won - folded) < 1e-9:
            return 1.0
        factor = (folded - lost) / (folds - loses) * (wins - folds) / (won - folded)
        return max(1.0, min(_MAX_BUBBLE_FACTOR, factor))
