"""What each action is worth after the flop, in big blinds counted from folding."""

from collections.abc import Sequence
from functools import reduce
from operator import mul
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting, side_pots
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.board import Board
from sixmax_bots.strategy.holdem.postflop_model import postflop_response

# By the cards to come: how much later betting is worth, and the stack in pots that it can use.
_LATER_PLAY = (0.0, 0.5, 0.9)
_USABLE = (1.0, 1.2, 4.0)
_THEIR_BET, _THEIR_RAISE = 0.62, 0.75  # As shares of the pot.
_OTHERS_STAY = 0.35


class _Asked(NamedTuple):
    """Rows of the prospect's ranges."""

    player: int
    whole: int
    passive: int
    aggressive: int


class _Plan(NamedTuple):
    after: Betting
    settled: list[int]
    asked: list[_Asked]


class Lookahead:
    """Works the rivals' replies out once, and then values the actions for any holding."""

    def __init__(
        self,
        betting: Betting,
        board: Board,
        beliefs: HoldemBeliefs,
        pressure: float,
        totals: Sequence[float],
    ) -> None:
        self._betting, self._board, self._beliefs = betting, board, beliefs
        self._rows = {player: at for at, player in enumerate(betting.rivals)}
        ranges = [beliefs.ranges[player] for player in betting.rivals]
        self._plans = []
        for to in totals:
            after, asked = betting.after(to), []
            for player in after.waiting:
                habits, weights = beliefs.models[player], beliefs.ranges[player]
                strain = pressure + (to > betting.high)
                reply = postflop_response(after.with_actor(player), board, weights, habits, strain)
                asked.append(_Asked(player, self._rows[player], len(ranges), len(ranges) + 1))
                ranges += (weights * part for part in reply.blurred(weights, habits.noise(True)))
            settled = [player for player in betting.rivals if player not in after.waiting]
            self._plans.append(_Plan(after, settled, asked))
        self._ranges = np.array(ranges)

    def appraise(self, holding: int) -> tuple[list[float], list[float]]:
        """For each total: its value, and the equity against the toughest range that would call."""
        masses, equities = self._board.equities(holding, self._ranges)
        chances, means = (masses + 1e-9).tolist(), equities.mean(axis=1).tolist()
        called = [
            min(
                [means[self._rows[p]] for p in plan.settled]
                + [means[a.passive] for a in plan.asked]
            )
            for plan in self._plans
        ]
        return [self._value(plan, chances, equities) for plan in self._plans], called

    def _value(self, plan: _Plan, masses: list[float], equities: Vector) -> float:
        after, value, unraised = plan.after, 0.0, 1.0
        outcomes = [(1.0, {player: equities[self._rows[player]] for player in plan.settled})]
        for player, whole, passive, aggressive in plan.asked:
            calls, raises = masses[passive] / masses[whole], masses[aggressive] / masses[whole]
            if raises > 1e-3:
                value += unraised * raises * self._raised(after, player, aggressive, equities)
                unraised *= 1 - raises
            calls = min(1.0, calls / (1.000001 - raises))
            stays = [(p * calls, {**who, player: equities[passive]}) for p, who in outcomes]
            outcomes = stays + [
                (p * (1 - calls), who) for p, who in outcomes if p * (1 - calls) > 1e-3
            ]
        total = sum(chance for chance, _ in outcomes)
        return value + unraised * sum(p * self._settled(after, who) for p, who in outcomes) / total

    def _raised(self, after: Betting, raiser: int, row: int, equities: Vector) -> float:
        """We fold, or call. With a monster we will get more in, which is worth a little extra."""
        me, theirs = self._betting.actor, after.with_actor(raiser)
        all_in = {r: equities[at] for r, at in self._rows.items() if after.is_all_in(r)}
        others = [at for r, at in self._rows.items() if r != raiser and r not in all_in]
        against = equities[row] * equities[others].prod(axis=0) ** _OTHERS_STAY
        to = min(theirs.pot_raise(_THEIR_RAISE if after.high else _THEIR_BET), after.caps[raiser])
        called = theirs.after(to)._replace(waiting=(me,)).after(to)
        more = min(called.pot, min(after.caps[me], after.caps[raiser]) - called.bets[me])
        extra = 0.25 * max(more, 0) * float((against**8).mean())
        return max(
            self._settled(called, {raiser: against, **all_in}) + extra,
            self._betting.bets[me] - after.bets[me],
        )

    def _settled(self, after: Betting, rivals: dict[int, Vector]) -> float:
        """The round is over, with these rivals in for the bet, and our equities against each.

        Each side pot is won by beating those who are in it.
        """
        before, me, caps = self._betting, self._betting.actor, after.caps
        if not rivals:
            return before.winnable(after.bets[me])
        deepest = max(rivals, key=caps.__getitem__)
        stake, pots = min(after.bets[me], caps[deepest]), side_pots(after, me, rivals)
        sizes = [pot.chips + sum(pot.owed.values()) for pot in pots]
        whole = sum(size for size, pot in zip(sizes, pots, strict=True) if pot.owed)
        behind, to_come = min(caps[me], caps[deepest]) - stake, self._board.to_come
        later = _LATER_PLAY[to_come] * min(1.0, behind / whole / _USABLE[to_come]) ** 0.6
        last = all(after.positions[me] > after.positions[r] or after.is_all_in(r) for r in rivals)
        cost = stake - before.bets[me]
        dearer = (self._beliefs.bubble_factor(me, deepest) - 1) * cost / (cost + behind + 1e-9)
        value = before.bets[me] - after.bets[me]
        for size, pot in zip(sizes, pots, strict=True):
            won = 1.0
            if pot.owed:
                equities = reduce(mul, [rivals[rival] for rival in pot.owed])
                won = _realised(equities, later, last, len(pot.owed))
            risked = max(0.0, pot.high - max(pot.low, before.bets[me]))
            value += won * size - dearer * risked * max(0.0, 1 - won)
        return value


def _realised(equities: Vector, later: float, last: bool, rivals: int) -> float:
    """The share of the pot that a hand goes on to win, with the betting to come.

    A hand that ends up the best wins more than the pot, and a middling one is often bet off it.
    """
    mean = float(equities.mean())
    if not later:
        return mean
    squares = equities * equities
    nuts, middling = float((squares * squares * equities).mean()), mean - float(squares.mean())
    steals = (0.05 if last else 0.01) * (1 - mean) ** 2 / rivals**2
    return mean + later * (
        nuts * (1.05 if last else 0.95) - middling * (0.85 if last else 1.05) + steals
    )
