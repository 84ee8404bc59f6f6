"""Solves a real heads-up hand street by street, with the sizes that were really bet."""

import copy
import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from sixmax_bots.solver.buckets import Abstraction
from sixmax_bots.solver.lines import Line, Position, Steps
from sixmax_bots.solver.solution import Budget, Solution, SolvedDecision
from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Opening, Sizes, Subgame
from sixmax_bots.solver.tree import Decision, Move, build_tree
from sixmax_shared.cards.card import Cards

# By the cards on the board: the bets on the street that is solved, and its accuracy.
_BETS = {3: (0.5,), 4: (0.5, 1.0), 5: (0.35, 0.7, 1.2)}
_ACCURACY = {3: 1.0, 4: 0.6, 5: 0.3}
_RAISE = 0.75
_LATER_STREET = Sizes((0.7,), (_RAISE,), most_raises=1)
_ALL_IN_POTS = 2  # With a stack of at most this, all in is one of the sizes.
_SAME_SIZE = 1.3  # Times a size in the tree, either way.
_CHIPS = 1, 5, 25, 100, 500, 1000, 5000
_LEAST_FREQUENCY = 0.01
_MOST_TRUST = 0.95
_FORCED, _MOST_FORCED = 0.01, 0.04
"""Every holding makes a real bet of the pot this often, so that it gets a considered answer."""
RARE = 0.02
"""A line that a range takes this seldom says little of the hands that take it."""

Moves = tuple[Move, ...]


class StreetStart(NamedTuple):
    board: Cards
    pot: int
    stack: int  # The smaller one.
    ranges: tuple[Floats, Floats]
    big_blind: int


class _Tree:
    """A street from one of its decisions on. It is solved only when an answer is needed."""

    def __init__(self, subgame: Subgame, shared: Abstraction) -> None:
        self.subgame, self._shared, self._root = subgame, shared, build_tree(subgame)
        self._solution: Solution | None = None
        self.decisions: dict[Moves, SolvedDecision] = {}

    def after(self, moves: Moves) -> Decision:
        return _walk(self._root, moves)[-1]

    def solved(self, moves: Moves, budget: Budget) -> tuple[Solution, Steps, Position]:
        """With the steps of these moves, and the last decision that they reach."""
        board = self.subgame.board
        if self._solution is None:
            solution = Solution(self.subgame, quick=True, shared=self._shared)
            solution.solve(_ACCURACY[len(board)], budget=budget)
            solution.settle(_LEAST_FREQUENCY)
            self._solution = solution
        positions = [Position(node, board) for node in _walk(self._solution.solver.root, moves)]
        return self._solution, tuple(zip(positions, moves, strict=False)), positions[-1]


class StreetSolver:
    """A size that the tree lacks is added, and the street is solved again from that decision.

    The answer for a line does not depend on which others were asked about. No move may be for
    more than the stack. `known` is the player who really plays the solutions, if either does.
    Every bet by that player's rival counts as new, since the tree may never have made it.
    `any_cards` has the share of a real bet, and of a raise, that is made whatever is held.
    """

    def __init__(
        self,
        start: StreetStart,
        budget: Budget,
        known: int | None = None,
        any_cards: Mapping[str, float] = {},
    ) -> None:
        self.start, self._budget, self._known, self._any_cards = start, budget, known, any_cards
        subgame = self._subgame(start.ranges)
        self._shared = Abstraction(subgame)
        self._first: Moves = ()  # It knows only what follows these.
        self._trees: dict[Moves, _Tree] = {(): _Tree(subgame, self._shared)}

    def __deepcopy__(self, memo: object) -> Self:
        return self  # It only keeps answers.

    def decision(self, played: Moves) -> SolvedDecision:
        """The one after these moves."""
        return self._decision(*self._follow(played))

    def last_choice(self, played: Moves) -> SolvedDecision:
        """The decision that led to the last of these moves, in a tree that has that move."""
        tree, moves = self._follow(played)
        return self._decision(tree, moves[:-1])

    def branch(self, played: Moves, ranges: tuple[Floats, Floats]) -> Self:
        """A solver for what follows these moves, with these ranges there in place of its own."""
        subgame = self._subgame(ranges, Opening(tuple(move.to for move in played)))
        branch = copy.copy(self)
        branch._first, branch._trees = played, {played: _Tree(subgame, self._shared)}
        return branch

    def frequencies(self, played: Moves) -> dict[Move, Floats]:
        """Of each move after these, for each of the 1,326 holdings."""
        tree, moves = self._follow(played)
        solution, _, position = tree.solved(moves, self._budget)
        return dict(zip(position.decision.children, solution.frequencies(position), strict=True))

    def ranges_after(self, played: Moves) -> Floats:
        """By player and holding: the start's weights, times the frequency of each move."""
        if played == self._first:
            return np.array(self._trees[played].subgame.ranges)
        tree, moves = self._follow(played)
        solution, steps, _ = tree.solved(moves, self._budget)
        return solution.ranges(steps, self.start.board)

    def whole_street(self, played: Moves) -> Subgame:
        """One subgame from the street's start that has all these moves."""
        subgame = self._subgame(self.start.ranges)
        totals = [0, *(move.to for move in played if move.to)]
        shares = [(to - high) / (subgame.pot + 2 * high) for high, to in pairwise(totals)]
        usual, *later = subgame.sizes
        sizes = usual._replace(
            bets=_with_real(usual.bets, shares[:1]),
            raises=_with_real(usual.raises, shares[1:]),
            most_raises=max(2, len(shares)),
            least_bet=1,
            chip=1,
        )
        return subgame._replace(sizes=(sizes, *later))

    def _decision(self, tree: _Tree, moves: Moves) -> SolvedDecision:
        if moves not in tree.decisions:
            solution, steps, position = tree.solved(moves, self._budget)
            tree.decisions[moves] = solution.decision(Line(steps, position))
        return tree.decisions[moves]

    def _follow(self, played: Moves) -> tuple[_Tree, Moves]:
        """The tree that has the last of these moves, and those of them that are in it."""
        if played == self._first:
            return self._trees[played], ()
        before, real = played[:-1], played[-1]
        tree, moves = self._follow(before)
        node = tree.after(moves)
        if real in node.children and not (real.to and self._known == 1 - node.player):
            return tree, (*moves, real)
        if played not in self._trees:
            high, usual = max(node.put_in), {move.to for move in node.children if move.to}
            raises = _with_real([to - high for to in usual], [real.to - high])
            totals = {high + round(each) for each in raises} | (usual & {self.start.stack})
            pots = (real.to - high) / (self.start.pot + 2 * high)
            forced = max(min(_FORCED / pots, _MOST_FORCED), self._any_cards.get(real.kind, 0))
            earlier = tuple(move.to for move in before)
            opening = Opening(earlier, tuple(sorted(totals)), real.to, forced)
            subgame = self._subgame(self._ranges_at(before), opening)
            self._trees[played] = _Tree(subgame, self._shared)
        return self._trees[played], (real,)

    def _ranges_at(self, played: Moves) -> tuple[Floats, Floats]:
        """A player who may not be playing the solution, or has left it, keeps every holding."""
        starts, ranges = self.ranges_after(self._first), self.ranges_after(played)
        for player in PLAYERS:
            if player == self._known and ranges[player].any():
                continue
            start = starts[player]
            share = max(float(ranges[player].sum()), RARE * float(start.sum()))
            ranges[player] = share * carried(start, ranges[player], start, _MOST_TRUST)
        return ranges[OOP], ranges[IP]

    def _subgame(self, ranges: tuple[Floats, Floats], opening: Opening | None = None) -> Subgame:
        board, pot, stack, _, big_blind = self.start
        high = max((0, *opening.before)) if opening else 0
        all_in = stack - high <= _ALL_IN_POTS * (pot + 2 * high)
        chip = max(each for each in _CHIPS if each == 1 or 4 * each <= big_blind)
        first = Sizes(_BETS[len(board)], (_RAISE,), all_in, 2, big_blind, chip)
        sizes = (first, *[_LATER_STREET] * (5 - len(board)))
        return Subgame(board, pot, stack, ranges, sizes, opening=opening)


def _walk(root: Decision, moves: Moves) -> list[Decision]:
    """The root, and the street's decisions after each of these moves."""
    nodes = [root]
    for move in moves:
        if isinstance(child := nodes[-1].children[move], Decision):
            nodes.append(child)
    return nodes


def carried(before: Floats, after: Floats, otherwise: Floats, most_trust: float) -> Floats:
    """`after`, mixed with `otherwise` as far as its line was a rare one. It adds up to 1."""
    share = float(after.sum() / before.sum())
    trust = most_trust * share / (share + RARE)
    solved = after / max(float(after.sum()), 1e-30)
    return np.asarray(trust * solved + (1 - trust) * otherwise / otherwise.sum(), np.float32)


def _with_real(usual: Sequence[float], real: Sequence[float]) -> tuple[float, ...]:
    """A real size takes the place of a usual one that is near it."""
    far = [
        size for size in usual if all(abs(math.log(size / r)) > math.log(_SAME_SIZE) for r in real)
    ]
    return (*far, *real)
