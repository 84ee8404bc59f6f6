"""Solves a preflop tree by predictive, discounted CFR+, over every line and hand class at once.

Two things make the rare lines converge as the common ones do. Every move is made now and then, by a
tremble, with hands that might plausibly make it. And a regret is weighted by how likely its
decision is now against lately, so that the first iterations, which reach every line, do not
outweigh the rest.
"""

from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.ranges import SortedRange
from sixmax_bots.strategy.holdem.hand_classes import (
    CLASSES,
    COMBOS,
    Matchups,
    odds_against,
    pot_share,
)
from sixmax_bots.strategy.holdem.preflop_model import opening_order
from sixmax_bots.training.preflop_tree import Block, Indices, PreflopTree

_MOST_TREMBLE, _LEAST_TREMBLE = 0.03, 0.002  # How often a hand that goes on makes another move.
_COMMON = 0.08  # A move that the range makes this often has the least.
_ANY_HAND = np.float32(1e-6)
_MEMORY = 0.05  # The share of the iterations so far that counts as lately.
_PREDICTION = 1.5  # The next regrets are taken to be the last ones, times this.
_REGRET_POWER, _AVERAGE_POWER = 2, 5
_SHARES = COMBOS / COMBOS.sum()


class Evaluation(NamedTuple):
    """A row for each move."""

    frequencies: Vector  # For a mistake, the likelihood that each class makes it.
    values: Vector  # Over folding, with the best play after it.
    rates: Vector  # How often the range makes it.
    regrets: Vector  # What the range loses at the decision by not playing best, in pots.
    exploitability: float  # The most that one player gains by deviating, in big blinds a hand.


class _Values(NamedTuple):
    """A row for each move."""

    values: Vector  # Net of the whole hand, given the decision, and times `removal`.
    removal: Vector  # How much likelier each class makes the rivals' moves so far.
    chance: Vector  # Of those moves.
    ranges: Vector  # The player's, after the move.
    rates: Vector  # How often the range before it makes it.


class PreflopSolver:
    """Card removal is counted between a player and each rival, but not among the rivals."""

    def __init__(self, tree: PreflopTree, matchups: Matchups) -> None:
        self.tree, self._matchups, self.iterations = tree, matchups, 0
        self._regrets = np.zeros((len(tree.lines), CLASSES), np.float32)
        self._strategy_sum = np.zeros_like(self._regrets)
        self._last_regrets = np.zeros_like(self._regrets)
        self._usual_chance, self._usual_rates = np.zeros((2, len(tree.lines)))
        self._folds = tree.letters == "f"
        self._limps, self._jams = (
            np.flatnonzero(tree.mistakes & (tree.letters == x)) for x in "cj"
        )
        self._allowed = np.asarray(~tree.mistakes[:, None], np.float32)
        self._ending_sums = [_RowSums(each.own) for each in tree.endings]
        self._block_sums = [_RowSums(block.of(tree.earlier)[:, 0]) for block in tree.blocks]
        ranking = SortedRange(opening_order(False), COMBOS, soft=True)
        self._limping = ranking.top(0.5) * (1 - 0.75 * ranking.top(0.14))
        self._jamming = 0.15 + 0.85 * SortedRange(opening_order(True), COMBOS, soft=True).top(0.08)

    def iterate(self) -> None:
        self.iterations = t = self.iterations + 1
        tree, predicted = self.tree, _PREDICTION * self._last_regrets + self._regrets
        strategy = self._normalised(np.maximum(predicted, 0, out=predicted))
        values, _, chance, _, rates = self._values(self._with_trembles(strategy), strategy)
        step = 1 / max(1, _MEMORY * t)
        self._usual_chance = step * chance + (1 - step) * self._usual_chance
        self._usual_rates = step * rates + (1 - step) * self._usual_rates
        weights = (chance / self._usual_chance).astype(np.float32)[:, None]
        self._strategy_sum *= np.float32((1 - 1 / t) ** _AVERAGE_POWER)
        own_reach = np.ones_like(strategy)
        for block in tree.blocks:
            own, regrets = block.of(values), block.of(self._regrets)
            own -= (own * block.of(strategy)).sum(axis=1, keepdims=True)
            own *= block.of(weights)
            regrets *= np.float32(1 - 1 / (t**_REGRET_POWER + 1))
            np.maximum(regrets + own, 0, out=regrets)
            before = own_reach[block.of(tree.earlier)[:, :1]]
            moved = block.of(strategy) * before
            block.of(self._strategy_sum)[:] += moved
            block.of(own_reach)[:] = moved + _MOST_TREMBLE * before
        self._last_regrets = values

    @property
    def strategy(self) -> Vector:
        return self._normalised(self._strategy_sum.copy())

    def evaluate(self) -> Evaluation:
        tree, strategy = self.tree, self.strategy
        played = self._with_trembles(strategy)
        best, removal, chance, ranges, rates = self._values(played, None)
        actual = self._values(played, strategy).values
        regrets, gains = np.zeros(len(tree.lines)), np.zeros(len(tree.lines))
        for block in tree.blocks:
            expected = (block.of(actual) * block.of(strategy)).sum(axis=1)
            held = ranges[block.of(tree.earlier)[:, 0]] * _SHARES
            lost = ((self._best(block, actual) - expected) * held).sum(axis=1, keepdims=True)
            block.of(regrets)[:] = lost / block.of(tree.pots)
            block.of(gains)[:, 0] = (self._best(block, best) - expected) @ _SHARES
            # A mistake seems to gain only because the answers to it expect other hands.
            np.minimum(block.of(best), self._best(block, best)[:, None], out=block.of(best))
        by_player = np.bincount(tree.actors, gains * chance * (tree.earlier == 0))
        frequencies = np.where(tree.mistakes[:, None], self._tremblers(strategy), strategy)
        values = best / removal + tree.paid[:, None]
        return Evaluation(frequencies.clip(0, 1), values, rates, regrets, float(by_player.max()))

    def _best(self, block: Block, values: Vector) -> Vector:
        """By decision: the highest value of an option that is no mistake."""
        barred = np.where(block.of(self.tree.mistakes), -np.inf, 0)[..., None]
        return np.asarray((block.of(values) + barred).max(axis=1), np.float32)

    def _normalised(self, weights: Vector) -> Vector:
        """In place, and without the mistakes."""
        weights += np.float32(1e-12)
        weights *= self._allowed
        return self._summing_to_one(weights)

    def _summing_to_one(self, weights: Vector) -> Vector:
        for block in self.tree.blocks:
            block.of(weights)[:] /= block.of(weights).sum(axis=1, keepdims=True)
        return weights

    def _tremblers(self, strategy: Vector) -> Vector:
        """The hands that make each move by a tremble: any that go on, except that an open limp is
        a middling hand's, and a jam that is too large mostly a good hand's that would raise."""
        tree, hands = self.tree, np.ones_like(strategy)
        for block in tree.blocks:
            if (folds := block.of(self._folds)[:, :1, None]).any():
                block.of(hands)[:] -= block.of(strategy)[:, :1] * folds
        hands[self._limps] = self._limping
        raising = 0.9 * strategy[self._jams - 1] + 0.1 * hands[self._jams]
        hands[self._jams] = raising * self._jamming
        return hands

    def _with_trembles(self, strategy: Vector) -> Vector:
        rare = (1 - self._usual_rates / _COMMON) * ~(self.tree.mistakes | self._folds)
        played = self._tremblers(strategy)
        played *= np.maximum(_MOST_TREMBLE * rare, _LEAST_TREMBLE).astype(np.float32)[:, None]
        played += _ANY_HAND
        played += strategy
        return self._summing_to_one(played)

    def _values(self, played: Vector, strategy: Vector | None) -> _Values:
        """With no strategy, each player makes a best response."""
        tree = self.tree
        # Ranges have a mean of 1, and chances are kept apart, so that nothing rare underflows.
        ranges, (own_chance, chance, rates) = np.ones_like(played), np.ones((3, len(played)))
        for block in tree.blocks:
            moves, earlier = block.moves, tree.earlier[block.moves]
            np.multiply(ranges[earlier], played[moves], out=ranges[moves])
            rates[moves] = rate = ranges[moves] @ _SHARES
            ranges[moves] /= rate[:, None]
            own_chance[moves] = own_chance[earlier] * rate
            chance[moves] = chance[tree.previous[moves]] * rate
        masses, edges, playability = self._matchups.against(ranges)
        everyone, removal = np.ones_like(played), np.ones_like(played)
        for block in tree.blocks:
            previous, earlier = block.of(tree.previous)[:, :1], block.of(tree.earlier)[:, :1]
            block.of(removal)[:] = everyone[previous] / masses[earlier]
            everyone[block.moves] = removal[block.moves] * masses[block.moves]
        values = removal * (-tree.paid * self._folds)[:, None]
        for each, sums in zip(tree.endings, self._ending_sums, strict=True):
            position, weight = each.position[..., None], each.weight[:, None, None]
            odds = odds_against(edges[each.rivals], playability[each.rivals], position, weight)
            shares = pot_share(odds.sum(axis=1), weight[:, 0] * bool(each.rivals.size))
            payoffs = each.pots[:, None] * shares - each.bets[:, None]
            payoffs *= everyone[each.last]
            payoffs /= masses[each.own]
            sums.add(values, payoffs, chance[each.last] / chance[each.own])
        for block, sums in zip(tree.blocks[::-1], self._block_sums[::-1], strict=True):
            if strategy is None:
                decisions = self._best(block, values)
            else:
                decisions = (block.of(values) * block.of(strategy)).sum(axis=1)
            previous, earlier = block.of(tree.previous)[:, 0], block.of(tree.earlier)[:, 0]
            sums.add(values, decisions, chance[previous] / chance[earlier])
        return _Values(values, removal, chance / own_chance, ranges, rates)


class _RowSums:
    """`np.add.at` for indices that never change, many times quicker."""

    def __init__(self, indices: Indices) -> None:
        order = np.argsort(indices, kind="stable")
        targets, starts, counts = np.unique(indices[order], return_index=True, return_counts=True)
        self._groups = [
            (targets[counts == count], order[starts[counts == count, None] + np.arange(count)])
            for count in np.unique(counts)
        ]

    def add(self, totals: Vector, rows: Vector, weights: Vector) -> None:
        rows *= weights.astype(np.float32)[:, None]
        for targets, sources in self._groups:
            totals[targets] += rows[sources].sum(axis=1)
