"""Each action's value after the flop, in big blinds relative to folding."""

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
_FUTURE_WEIGHT = (0.0, 0.5, 0.9)
_USABLE_POTS = (1.0, 1.2, 4.0)
_THEIR_BET, _THEIR_RAISE = 0.62, 0.75  # As shares of the pot.
_OTHERS_CONTINUE = 0.35
_RARE = 1e-3  # A reply that is less likely is left out.


class _Responder(NamedTuple):
    """A rival who is still to act, and the rows of their range and of its two parts."""

    player: int
    whole: int
    passive: int
    aggressive: int


class _Branch(NamedTuple):
    after: Betting
    matched: list[int]
    to_act: list[_Responder]


class Lookahead:
    """Looks one reply ahead. Equities are by range, runout and holding."""

    def __init__(
        self,
        betting: Betting,
        board: Board,
        beliefs: HoldemBeliefs,
        pressure: float,
        totals: Sequence[float],
        holdings: Sequence[int],
    ) -> None:
        self._betting, self._board, self._beliefs = betting, board, beliefs
        self._holdings = holdings
        self._runouts = board.showdowns.boards[holdings[0] if len(holdings) == 1 else holdings]
        self._rows = {player: at for at, player in enumerate(betting.rivals)}
        ranges = [beliefs.ranges[player] for player in betting.rivals]
        self._branches = []
        for to in totals:
            after, to_act, faced = betting.after(to), [], pressure + (to > betting.high)
            for player in after.waiting:
                model, weights = beliefs.models[player], beliefs.ranges[player]

                reply = postflop_response(after.with_actor(player), board, weights, model, faced)
                to_act.append(_Responder(player, self._rows[player], len(ranges), len(ranges) + 1))
                ranges += (weights * part for part in reply.blurred(weights, model.noise(True)))
            matched = [player for player in betting.rivals if player not in after.waiting]
            self._branches.append(_Branch(after, matched, to_act))
        self._ranges = np.array(ranges)

    def evaluate(self) -> tuple[Vector, Vector]:
        """By holding and total: the value, and the equity against the best range that calls."""
        masses, equities = self._board.equities_of(self._holdings, self._ranges)
        masses += 1e-9
        means = np.add.reduce(equities, axis=1) / self._runouts
        called = []
        for _, matched, to_act in self._branches:
            rows = [self._rows[p] for p in matched] + [r.passive for r in to_act]
            called.append(reduce(np.minimum, [means[row] for row in rows]))
        if len(self._holdings) == 1:  # Sums of plain numbers are far quicker than of tiny arrays.
            masses, equities = masses[:, 0], equities[:, :, 0]
        values = [self._value(branch, masses, equities) for branch in self._branches]
        return np.array(values).reshape(len(values), -1).T, np.array(called, np.float64).T

    def _value(self, branch: _Branch, masses: Vector, equities: Vector) -> Vector:
        after, value = branch.after, masses[0] * 0
        unraised = value + 1
        outcomes = [(unraised, {player: equities[self._rows[player]] for player in branch.matched})]
        for player, whole, passive, aggressive in branch.to_act:
            calls, raises = masses[passive] / masses[whole], masses[aggressive] / masses[whole]
            if np.count_nonzero(counted := raises * (raises > _RARE)):
                if_raised = self._value_if_raised(after, player, aggressive, equities)
                value += unraised * counted * if_raised
                unraised = unraised * (1 - counted)
            calls = np.minimum(1.0, calls / (1.000001 - raises))
            continues = [(p * calls, {**who, player: equities[passive]}) for p, who in outcomes]
            folds = [(p * (1 - calls), who) for p, who in outcomes]
            outcomes = continues + [
                (p * (p > _RARE), who) for p, who in folds if np.count_nonzero(p > _RARE)
            ]
        total = sum(chance for chance, _ in outcomes)
        if_called = sum(p * self._value_if_called(after, who) for p, who in outcomes)
        in_all: Vector = value + unraised * if_called / total
        return in_all

    def _value_if_raised(self, after: Betting, raiser: int, row: int, equities: Vector) -> Vector:
        """Our value when raised: the better of folding and calling, with a bonus for monsters."""
        me, theirs = self._betting.actor, after.with_actor(raiser)
        all_in = {r: equities[at] for r, at in self._rows.items() if after.is_all_in(r)}
        others = [at for r, at in self._rows.items() if r != raiser and r not in all_in]
        against = equities[row]
        if others:
            against = against * equities[others].prod(axis=0) ** _OTHERS_CONTINUE
        to = min(theirs.pot_raise(_THEIR_RAISE if after.high else _THEIR_BET), after.caps[raiser])
        called = theirs.raised_and_called(to, me)
        more = min(called.pot, min(after.caps[me], after.caps[raiser]) - called.bets[me])
        extra = 0.25 * more * self._mean(np.square(np.square(against * against))) if more > 0 else 0
        if_called = self._value_if_called(called, {raiser: against, **all_in}) + extra
        better: Vector = np.maximum(if_called, self._betting.bets[me] - after.bets[me])
        return better

    def _value_if_called(self, after: Betting, rivals: dict[int, Vector]) -> Vector | float:
        """Our value when the round ends with these rivals in, given our equities against each."""
        before, me, caps = self._betting, self._betting.actor, after.caps
        if not rivals:
            return before.winnable(after.bets[me])
        deepest = max(rivals, key=caps.__getitem__)
        stake, pots = min(after.bets[me], caps[deepest]), side_pots(after, me, rivals)
        sizes = [pot.chips + sum(pot.owed.values()) for pot in pots]
        whole = sum(size for size, pot in zip(sizes, pots, strict=True) if pot.owed)
        behind, to_come = min(caps[me], caps[deepest]) - stake, self._board.to_come
        future = _FUTURE_WEIGHT[to_come] * min(1.0, behind / whole / _USABLE_POTS[to_come]) ** 0.6
        in_position = all(after.has_position(me, r) or after.is_all_in(r) for r in rivals)
        cost, factor = stake - before.bets[me], self._beliefs.bubble_factor(me, deepest)
        risk_premium = (factor - 1) * cost / (cost + behind + 1e-9)
        value: Vector | float = before.bets[me] - after.bets[me]
        for size, pot in zip(sizes, pots, strict=True):
            if not pot.owed:
                value += size
                continue
            equities = reduce(mul, [rivals[rival] for rival in pot.owed])
            won = self._realised(equities, future, in_position, len(pot.owed))
            value += won * size
            if risk_premium:
                risked = max(0.0, pot.high - max(pot.low, before.bets[me]))
                value -= risk_premium * risked * np.maximum(0.0, 1 - won)
        return value

    def _realised(self, equities: Vector, future: float, in_position: bool, rivals: int) -> Vector:
        """The share of the pot that a hand goes on to win, with the betting to come.

        A hand that ends up best wins more than the pot, and a middling one is often bet off it.
        """
        mean = self._mean(equities)
        if not future:
            return mean
        squares = equities * equities
        nuts, middling = self._mean(squares * squares * equities), mean - self._mean(squares)
        steals = (0.05 if in_position else 0.01) / rivals**2 * (1 - mean) ** 2
        paid_off, bet_off = (1.05, 0.85) if in_position else (0.95, 1.05)
        realised: Vector = mean + future * (nuts * paid_off - middling * bet_off + steals)
        return realised

    def _mean(self, by_runout: Vector) -> Vector:
        mean: Vector = np.add.reduce(by_runout, 0, np.float64) / self._runouts
        return mean
