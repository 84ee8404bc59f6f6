"""CFR+ for two ranges, from one decision after the flop to the showdown. Many games at once.

Every game has the same tree, with amounts of its own. An array's axes are the game, the runout,
the holding, and the line by which the street was reached. Player 1 acts last.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.sizes import ALL_IN_SHARE

_EXPLORATION = np.float32(0.004)  # So that the replies to unused bets, and their values, converge.
_LATER_BET, _LATER_RAISE = 0.72, 0.8


class BetSizes(NamedTuple):
    """As shares of the pot after calling. Infinity is all in."""

    bets: Sequence[Vector | float]
    raises: Sequence[Sequence[Vector | float]]  # The first, the second...


@dataclass
class StreetNode:
    kind: Literal["turn", "fold", "called", "all in"]
    actor: int  # Or the one who folded.
    bets: tuple[Vector, Vector]
    children: list["StreetNode"] = field(default_factory=list)
    regrets: Vector = field(default_factory=lambda: np.zeros(0))
    # The rest is summed over the iterations, for each player, and on the first street only.
    reach: list[Vector | float] = field(default_factory=lambda: [0.0, 0.0])
    value: list[Vector | float] = field(default_factory=lambda: [0.0, 0.0])


class StreetSolver:
    """`wins` has, for each street from this one on, player 0's edge with each holding over each of
    player 1's, from -1 to 1. `pot` and `behind` are as the street begins."""

    def __init__(
        self,
        wins: Sequence[Vector],
        pot: Vector,
        behind: Vector,
        sizes: BetSizes,
        actor: int = 0,
        owed: Vector | None = None,
    ) -> None:
        self.pot, self.behind, self._sizes = pot, behind, sizes
        self._wins = wins[0], np.ascontiguousarray(-wins[0].swapaxes(2, 3))
        self._shape = *wins[0].shape[:3], pot.shape[3]
        self.nodes: list[StreetNode] = []
        nothing = np.zeros_like(pot)
        faced = nothing if owed is None else owed
        self._build(actor, (faced, nothing) if actor else (nothing, faced), int(owed is not None))
        self._continuing = [node for node in self.nodes if node.kind == "called" and len(wins) > 1]
        if self._continuing:
            staked = [node.bets[0] for node in self._continuing]
            self._cards = wins[1].shape[1] // wins[0].shape[1]
            self._next = StreetSolver(
                wins[1:],
                np.concatenate([pot + 2 * each for each in staked], axis=3),
                np.concatenate([behind - each for each in staked], axis=3),
                BetSizes([_LATER_BET], [[_LATER_RAISE]]),
            )

    def solve(self, ranges: Sequence[Vector], iterations: int) -> None:
        for iteration in range(1, iterations + 1):
            for hero in (0, 1):
                self._walk(hero, ranges[1 - hero], (iteration / iterations) ** 3)

    def _add(self, node: StreetNode) -> StreetNode:
        self.nodes.append(node)
        return node

    def _build(
        self, actor: int, bets: tuple[Vector, Vector], raises: int, all_in: bool = False
    ) -> StreetNode:
        node, high = self._add(StreetNode("turn", actor, bets)), bets[1 - actor]
        if raises:
            node.children.append(self._add(StreetNode("fold", actor, bets)))
        if raises or actor:
            node.children.append(
                self._add(StreetNode("all in" if all_in else "called", actor, (high, high)))
            )
        else:
            node.children.append(self._build(1, bets, 0))
        by_raise = [self._sizes.bets, *self._sizes.raises]
        for size in by_raise[raises] if raises < len(by_raise) and not all_in else ():
            to = high + size * (self.pot + 2 * high)
            to = np.where(to < ALL_IN_SHARE * self.behind, to, self.behind).astype(np.float32)
            raised = (high, to) if actor else (to, high)
            node.children.append(
                self._build(1 - actor, raised, raises + 1, bool(np.isinf(size).all()))
            )
        node.regrets = np.full((len(node.children), *self._shape), 1e-12, np.float32)
        return node

    def _walk(self, hero: int, theirs: Vector, weight: float = 0) -> Vector:
        """The hero's counterfactual values, with half of the pot counted as each player's own."""
        reach, strategies, values = {id(self.nodes[0]): theirs}, {}, {}
        for node in self.nodes:
            if node.children:
                strategy = node.regrets * (1 / node.regrets.sum(axis=0))
                if weight:
                    strategy += _EXPLORATION * (1 - len(strategy) * strategy)
                strategies[id(node)] = strategy
                for child, frequency in zip(node.children, strategy, strict=True):
                    here = reach[id(node)]
                    reach[id(child)] = here if node.actor == hero else here * frequency
        if self._continuing:
            continuing = np.concatenate([reach[id(node)] for node in self._continuing], axis=3)
            dealt = self._next._walk(
                hero, (continuing + np.float32(1e-9)).repeat(self._cards, axis=1)
            )
            later = dealt.reshape(*self._shape[:2], self._cards, *dealt.shape[2:]).mean(axis=2)
            parts = np.split(later, len(self._continuing), axis=3)
            values = {id(node): part for node, part in zip(self._continuing, parts, strict=True)}
        for node in reversed(self.nodes):
            key = id(node)
            if node.children:
                below = [values.pop(id(child)) for child in node.children]
                values[key] = self._update(node, hero, strategies[key], below)
            elif key not in values:
                values[key] = self._terminal_values(node, hero, reach[key])
            if weight:
                node.reach[1 - hero] += weight * reach[key]
                node.value[hero] += weight * values[key]
        return values[id(self.nodes[0])]

    def _terminal_values(self, node: StreetNode, hero: int, theirs: Vector) -> Vector:
        stake = self.pot / 2 + node.bets[node.actor]
        if node.kind != "fold":
            return np.asarray((self._wins[hero] @ theirs) * stake)
        everyone = np.ones((1, self._shape[2]), np.float32)
        return np.asarray((everyone @ theirs) * (-stake if node.actor == hero else stake))

    @staticmethod
    def _update(node: StreetNode, hero: int, strategy: Vector, below: list[Vector]) -> Vector:
        if node.actor != hero:
            return np.asarray(sum(below[1:], below[0]))
        expected = strategy[0] * below[0]
        for frequency, value in zip(strategy[1:], below[1:], strict=True):
            expected += frequency * value
        for regret, value in zip(node.regrets, below, strict=True):
            regret += value
            regret -= expected
        np.maximum(node.regrets, np.float32(1e-12), out=node.regrets)
        return np.asarray(expected)
