"""Solves one street of a real hand, with the sizes that were really bet."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from sixmax_bots.solver.lines import Line, Position, Steps
from sixmax_bots.solver.solution import Solution, SolvedDecision
from sixmax_bots.solver.subgame import Floats, Sizes, Subgame
from sixmax_bots.solver.tree import Decision, Move
from sixmax_shared.cards.card import Cards

# By the cards on the board: the bets on the street that is solved, and its accuracy.
_BETS = {3: (0.5,), 4: (0.5, 1.0), 5: (0.35, 0.7, 1.2)}
_ACCURACY = {3: 1.0, 4: 0.6, 5: 0.3}
_RAISE = 0.75
_LATER_STREET = Sizes((0.7,), (_RAISE,), most_raises=1)
_ALL_IN_POTS = 2  # With a stack of at most this, all in is one of the sizes.
_SAME_SIZE = 1.3  # Times a size in the tree, either way.


class StreetStart(NamedTuple):
    board: Cards
    pot: int
    stack: int  # The smaller one.
    ranges: tuple[Floats, Floats]


class StreetSolver:
    """It solves again only where the last tree has no size near enough to the real ones."""

    def __init__(self, start: StreetStart) -> None:
        self.start = start
        self._solution: Solution | None = None

    def decision(self, played: Sequence[Move]) -> SolvedDecision:
        """After these moves. The price of a call is exact."""
        solution, steps = self._follow(played, exact=True)
        following = steps[-1][0].decision.children[steps[-1][1]] if steps else solution.solver.root
        assert isinstance(following, Decision)
        return solution.decision(Line(steps, Position(following, self.start.board)))

    def last_choice(self, played: Sequence[Move]) -> tuple[SolvedDecision, Move]:
        """The decision that led to the last of these moves, and the tree's move for it."""
        solution, (*before, (position, move)) = self._follow(played, exact=False)
        return solution.decision(Line(tuple(before), position)), move

    def ranges_after(self, played: Sequence[Move]) -> Floats:
        """By player and holding: the start's weights, times the frequency of each move."""
        solution, steps = self._follow(played, exact=False)
        return solution.ranges(steps, self.start.board)

    def subgame(self, played: Sequence[Move]) -> tuple[Subgame, str]:
        """With a tree that has these moves, and their line in it."""
        board, pot, stack, ranges = self.start
        played = self._within_stack(played)
        sizes = (self._sizes(played), *[_LATER_STREET] * (5 - len(board)))
        return Subgame(board, pot, stack, ranges, sizes), ", ".join(map(str, played))

    def _within_stack(self, played: Sequence[Move]) -> list[Move]:
        return [move._replace(to=min(move.to, self.start.stack)) for move in played]

    def _follow(self, played: Sequence[Move], exact: bool) -> tuple[Solution, Steps]:
        played = self._within_stack(played)
        if self._solution and (steps := self._steps(self._solution, played, exact)) is not None:
            return self._solution, steps
        self._solution = None  # Its memory is needed for the next.
        self._solution = Solution(self.subgame(played)[0], quick=True)
        self._solution.solve(_ACCURACY[len(self.start.board)])
        steps = self._steps(self._solution, played, exact=False)
        assert steps is not None
        return self._solution, steps

    def _steps(self, solution: Solution, played: Sequence[Move], exact: bool) -> Steps | None:
        """None unless the tree has each move, or a size near it."""
        node: object = solution.solver.root
        steps = []
        for real in played:
            if not isinstance(node, Decision):
                return None
            alike = [move for move in node.children if move.kind == real.kind]
            move = min(alike, key=lambda each: _distance(each, real), default=None)
            if move is None or _distance(move, real) > (0 if exact else math.log(_SAME_SIZE)):
                return None
            if (move.to == self.start.stack) != (real.to == self.start.stack):
                return None
            steps.append((Position(node, self.start.board), move))
            node = node.children[move]
        return tuple(steps)

    def _sizes(self, played: Sequence[Move]) -> Sizes:
        """A real size takes the place of a usual one that is near it."""
        board, pot, stack, _ = self.start
        totals = [0, *(move.to for move in played if move.to)]
        shares = [(to - high) / (pot + 2 * high) for high, to in pairwise(totals)]
        return Sizes(
            _with_real(_BETS[len(board)], shares[:1]),
            _with_real((_RAISE,), shares[1:]),
            all_in=stack <= _ALL_IN_POTS * pot,
            most_raises=max(2, len(shares)),
        )


def _with_real(usual: Sequence[float], real: Sequence[float]) -> tuple[float, ...]:
    far = [
        size for size in usual if all(abs(math.log(size / r)) > math.log(_SAME_SIZE) for r in real)
    ]
    return (*far, *real)


def _distance(move: Move, real: Move) -> float:
    return abs(math.log(move.to / real.to)) if real.to else 0.0
