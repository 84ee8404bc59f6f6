"""Solves a preflop tree by discounted CFR, over every line and hand class at once."""

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.hand_classes import CLASSES, COMBOS, Matchups, odds_against
from sixmax_bots.training.preflop_tree import Indices, PreflopTree

_EXPLORATION = 2e-4  # Every move is made now and then, so that every line gets an answer.


class PreflopSolver:
    """Card removal is counted between a player and each rival, but not among the rivals."""

    def __init__(self, tree: PreflopTree, matchups: Matchups) -> None:
        self.tree, self._matchups, self.iterations = tree, matchups, 0
        self._regrets = np.zeros((len(tree.lines), CLASSES), np.float32)
        self._strategy_sum = np.zeros_like(self._regrets)

    def iterate(self) -> None:
        self.iterations = t = self.iterations + 1
        tree, strategy = self.tree, self._normalised(np.maximum(self._regrets, 0))
        reach = self._reach(strategy + np.float32(_EXPLORATION))
        values, _ = self._values(reach, strategy)
        expected = np.add.reduceat(strategy * values, tree.starts)[tree.decision_of]
        self._regrets *= np.where(
            self._regrets > 0, np.float32(1 - 1 / (t**1.5 + 1)), np.float32(0.5)
        )
        self._regrets += values - expected
        self._strategy_sum *= np.float32((t / (t + 1)) ** 2)
        self._strategy_sum += reach[tree.earlier] * strategy

    @property
    def strategy(self) -> Vector:
        return self._normalised(self._strategy_sum)

    def evaluate(self) -> tuple[Vector, Vector, float]:
        """For each move: its values with the best play after it, and how often its decision is
        reached. Also the exploitability: the most that one player gains, in big blinds a hand."""
        tree, strategy = self.tree, self.strategy
        reach = self._reach(strategy + np.float32(_EXPLORATION))
        best, masses = self._values(reach, None)
        actual, _ = self._values(reach, strategy)
        others = masses[tree.before].prod(axis=1) / masses[tree.earlier]
        node_reach = (reach @ COMBOS / COMBOS.sum())[tree.before].prod(axis=1)
        firsts = tree.earlier[tree.starts[1:]] == 0
        gains = np.maximum.reduceat(best, tree.starts) - np.add.reduceat(
            strategy * actual, tree.starts
        )
        by_player = np.bincount(tree.actors[tree.starts[1:]][firsts], gains[1:][firsts] @ COMBOS)
        values = best / np.maximum(others, np.float32(1e-30)) + tree.paid[:, None]
        return values, node_reach, float(by_player.max() / COMBOS.sum())

    def _normalised(self, weights: Vector) -> Vector:
        weights = weights + np.float32(1e-24)
        return np.asarray(
            weights / np.add.reduceat(weights, self.tree.starts)[self.tree.decision_of]
        )

    def _reach(self, strategy: Vector) -> Vector:
        reach = np.ones_like(strategy)
        for layer in self.tree.layers:
            reach[layer.moves] = reach[self.tree.earlier[layer.moves]] * strategy[layer.moves]
        return reach

    def _values(self, reach: Vector, strategy: Vector | None) -> tuple[Vector, Vector]:
        """Counterfactual values. With no strategy, each player makes a best response."""
        tree = self.tree
        masses, edges, playability = self._matchups.against(reach)
        payoffs = np.repeat(-tree.end_bets[..., None], CLASSES, axis=2)
        for each in tree.terminal_pots:
            odds = odds_against(
                edges[each.rivals],
                playability[each.rivals],
                each.position[..., None],
                each.weight[:, None, None],
            )
            payoffs[each.ends, each.players] += each.pots[:, None] / (1 + odds.sum(axis=1))
        terminal = masses[tree.end_moves]
        payoffs *= terminal.prod(axis=1, keepdims=True) / terminal
        values = np.zeros_like(reach)
        _add_rows(values, tree.end_moves.ravel(), payoffs.reshape(-1, CLASSES))
        for moves, starts in reversed(tree.layers):
            if strategy is None:
                node_values = np.maximum.reduceat(values[moves], starts)
            else:
                node_values = np.add.reduceat(values[moves] * strategy[moves], starts)
            _add_rows(values, tree.earlier[moves][starts], node_values)
        return values, masses


def _add_rows(totals: Vector, indices: Indices, rows: Vector) -> None:
    """`np.add.at`, several times quicker."""
    order = np.argsort(indices, kind="stable")
    distinct, starts = np.unique(indices[order], return_index=True)
    totals[distinct] += np.add.reduceat(rows[order], starts)
