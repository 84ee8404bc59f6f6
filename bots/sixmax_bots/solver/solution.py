"""Solves a subgame to an accuracy, and answers questions about any decision in it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import psutil
from numpy.typing import NDArray

from sixmax_bots.solver.buckets import Abstraction
from sixmax_bots.solver.lines import Line, Position, Steps, read_line, read_move
from sixmax_bots.solver.solver import Block, Bounds, Solver, Street
from sixmax_bots.solver.strategy import Goal
from sixmax_bots.solver.subgame import OOP, PLAYERS, Floats, Indices, Lock, Subgame
from sixmax_bots.solver.tree import Decision, Move
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.cards.card import DECK, Cards, hand_class
from sixmax_shared.errors import InputError
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS

MAX_ITERATIONS = 5000
_FIRST_CHECK = 20
_RARE = 1e-3  # Of the highest reach. Less than that is left over from the first iterations.

Progress = Callable[[int, float], object]
"""Is told the iterations so far, and the latest exploitability in percent of the pot."""


class Budget(NamedTuple):
    """`work` is in the units of `Solver.work`, so that a result does not depend on the machine."""

    work: int
    is_late: Callable[[], bool] = lambda: False


_NO_LIMIT = Budget(10**18)


class SolvedDecision(NamedTuple):
    """`frequencies` and `values` are by action and holding.

    A value is the chips that the player expects to collect with the best play from here on, less
    those put in, so a fold is worth 0. It is NaN for a holding that none of the rival's can meet.
    """

    board: Cards
    player: int
    pot: int
    to_call: int
    moves: tuple[Move, ...]
    holdings: Indices  # In `HOLDINGS`.
    reach: Floats  # Each holding's weight in the player's range here.
    frequencies: Floats
    values: Floats
    rival_range: Floats  # The weight of each of `HOLDINGS` here.

    def of_holding(self, holding: int) -> tuple[Floats, Floats]:
        """Its frequencies and values."""
        at = int(self.holdings.searchsorted(holding))
        return self.frequencies[:, at], self.values[:, at]

    @property
    def overall(self) -> Floats:
        """How often the whole range takes each action. NaN if no holding comes here."""
        with np.errstate(invalid="ignore"):
            return np.asarray(self.frequencies @ self.reach / self.reach.sum())

    def only(self, kept: NDArray[np.bool_]) -> "SolvedDecision":
        return self._replace(
            holdings=self.holdings[kept],
            reach=self.reach[kept],
            frequencies=self.frequencies[:, kept],
            values=self.values[:, kept],
        )

    def by_class(self, figures: Floats) -> Floats:
        """The means by reach over the 169 cells of the grid. NaN for a cell that hardly comes."""
        cells = [hand_class(tuple(DECK[card] for card in hole)) for hole in HOLDINGS[self.holdings]]
        weights = self.reach * (self.reach > _RARE * self.reach.max()) * np.isfinite(figures[0])
        members = (np.array(cells)[:, None] == np.arange(169)) * weights[:, None]
        with np.errstate(invalid="ignore"):
            return np.asarray(np.nan_to_num(figures) @ members / members.sum(axis=0))


class Solution:
    """Raises InputError for a subgame that is too large, or whose locks do not fit its tree."""

    def __init__(
        self, subgame: Subgame, quick: bool = False, shared: Abstraction | None = None
    ) -> None:
        self.subgame, self.solver = subgame, Solver(subgame, quick, shared)
        self.accuracy = 0.5
        self.bounds = Bounds(-np.inf, np.inf)
        needed, free = self.solver.bytes_needed, psutil.virtual_memory().available
        if needed > free:
            remedy = "give fewer sizes or narrower ranges" if quick else "try it without --exact"
            raise InputError(
                f"solving this takes about {needed / 2**30:,.1f} GB, and {free / 2**30:,.1f} GB "
                f"is free: {remedy}"
            )
        self.solver.allocate()
        for number, lock in enumerate(subgame.locks, 1):
            try:
                self._lock(lock)
            except InputError as error:
                raise InputError(f"lock {number}: {error}") from None

    @property
    def exploitability(self) -> float:
        """In percent of the pot. In quick mode it is that of the game with buckets."""
        return 100 * self.bounds.exploitability / self.subgame.pot

    def solve(
        self, accuracy: float, progress: Progress | None = None, budget: Budget = _NO_LIMIT
    ) -> None:
        """Until the exploitability is at most `accuracy`, within the budget and MAX_ITERATIONS."""
        solver, self.accuracy = self.solver, accuracy
        most = min(MAX_ITERATIONS, max(_FIRST_CHECK, budget.work // solver.work))
        next_check = max(_FIRST_CHECK, solver.iterations + 1)
        while self.exploitability > accuracy and solver.iterations < most:
            if solver.iterations >= _FIRST_CHECK and budget.is_late():
                break
            solver.iterate()
            if solver.iterations in (next_check, most):
                self.bounds = solver.bounds()
                # A check costs an iteration. The error falls about as the iterations squared.
                growth = min(2, max(1.05, (self.exploitability / accuracy) ** 0.5))
                next_check = int(solver.iterations * growth) + 1
            if progress:
                progress(solver.iterations, self.exploitability)

    def settle(self, least: float) -> None:
        """For play: see `Strategy.settle`."""
        for strategy in self.solver.streets[0].blocks[0].strategies:
            strategy.settle(least)

    def line(self, text: str) -> Line:
        return read_line(text, self.subgame, self.solver.root)

    def decision(self, line: Line) -> SolvedDecision:
        """In quick mode a later street is solved again, from the ranges that reach it."""
        decision = line.end.decision
        if self.solver.quick and decision.street:
            return self._solve_next_street(line)
        return self._decision(line, self._values(decision.player, *self._block(line.end)))

    def first_street(self) -> Iterator[tuple[Line, SolvedDecision]]:
        """All its decisions, in about the time of two."""
        root = Position(self.solver.root, self.subgame.board)
        values = [self._values(player, *self._block(root)) for player in PLAYERS]
        waiting = [Line((), root)]
        while waiting:
            before, end = line = waiting.pop()
            yield line, self._decision(line, values[end.decision.player])
            for move, child in end.decision.children.items():
                if isinstance(child, Decision):
                    waiting.append(Line((*before, (end, move)), Position(child, end.board)))

    def _values(self, player: int, block: Block, run_out: int) -> Floats:
        """Of each of the player's sequences on one board."""
        found: list[Floats] = []

        def visit(visited: Block, values: Floats) -> None:
            if visited is block:
                found.append(values[:, run_out])

        self.solver.walk(player, Goal.BEST_RESPONSE, visit=visit)
        return found[0]

    def _decision(self, line: Line, of_sequences: Floats) -> SolvedDecision:
        decision, board = line.end
        player, matchups = decision.player, self.solver.matchups
        sequences = self._street(line.end).sequences
        rows = [sequences.row(player, (decision, each)) for each in range(len(decision.children))]
        found = of_sequences[rows]
        reach = self._reach(line.before, board)
        met = matchups.against(player, reach[1 - player])
        values = np.full_like(found, np.nan)
        np.divide(found, met, out=values, where=met > 1e-5 * reach[1 - player].sum())
        holdings = matchups.holdings[player]
        possible = (HOLDING_MASKS[holdings] & mask_of(board)) == 0
        return SolvedDecision(
            board,
            player,
            self.subgame.pot + sum(decision.put_in),
            max(decision.put_in) - decision.put_in[player],
            tuple(decision.children),
            holdings[possible],
            reach[player][possible],
            self._frequencies(line.end)[:, possible],
            values[:, possible] + np.float32(self.subgame.pot / 2 + decision.put_in[player]),
            self.ranges(line.before, board)[1 - player],
        )

    def frequencies(self, position: Position) -> Floats:
        """By action, for each of `HOLDINGS`. They are 0 for those outside the player's range."""
        found = np.zeros((len(position.decision.children), len(HOLDINGS)), np.float32)
        holdings = self.solver.matchups.holdings[position.decision.player]
        found[:, holdings] = self._frequencies(position)
        return found

    def ranges(self, before: Steps, board: Cards) -> Floats:
        """By player and holding, after these steps and with this board."""
        ranges = np.zeros((len(PLAYERS), len(HOLDINGS)), np.float32)
        for player, reach in enumerate(self._reach(before, board)):
            ranges[player, self.solver.matchups.holdings[player]] = reach
        return ranges

    def _solve_next_street(self, line: Line) -> SolvedDecision:
        subgame = self.subgame
        first = [step for step in line.before if step[0].decision.street == 0]
        later = line.before[len(first) :]
        decision, board = later[0][0] if later else line.end
        ranges = self.ranges(tuple(first), board)
        if not ranges.any(axis=1).all():
            raise InputError("the solution never plays that line, so it has no ranges")
        ranges /= (top := ranges.max(axis=1, keepdims=True))
        each = decision.put_in[OOP]
        pot, stack, sizes = subgame.pot + 2 * each, subgame.stack - each, subgame.sizes[1:]
        rest = Solution(Subgame(board, pot, stack, (ranges[0], ranges[1]), sizes), quick=True)
        rest.solve(self.accuracy)
        steps = [(position.board, str(move)) for position, move in later]
        boards = [*(board for board, _ in steps[1:]), line.end.board]
        text = " ".join(
            " ".join([move, *map(str, after[len(before) :])])
            for (before, move), after in zip(steps, boards, strict=False)
        )
        found = rest.decision(rest.line(text))
        own, rival = top[found.player], top[1 - found.player]
        return found._replace(reach=found.reach * own, rival_range=found.rival_range * rival)

    def _reach(self, before: Steps, board: Cards) -> list[Floats]:
        matchups, mask = self.solver.matchups, np.array(mask_of(board))
        reach = [
            self.solver.weights[player] * matchups.possible(player, mask) for player in PLAYERS
        ]
        for position, move in before:
            taken = list(position.decision.children).index(move)
            reach[position.decision.player] *= self._frequencies(position)[taken]
        return reach

    def _frequencies(self, position: Position) -> Floats:
        (block, run_out), decision = self._block(position), position.decision
        group, place = self._street(position).sequences.places[decision]
        return block.strategies[decision.player].frequencies(group, place)[:, run_out]

    def _street(self, position: Position) -> Street:
        return self.solver.streets[position.decision.street]

    def _block(self, position: Position) -> tuple[Block, int]:
        """And the board's number in it. The order of a turn and a river matters."""
        street, board = self._street(position), position.board
        parent = 0
        if position.decision.street > 1:
            parent = self.solver.streets[1].boards.ravel().tolist().index(mask_of(board[:-1]))
        for block in street.blocks:
            boards, row = block.runouts.boards, parent - block.runouts.parents.start
            if 0 <= row < len(boards) and mask_of(board) in (cards := boards[row].tolist()):
                return block, row * len(cards) + cards.index(mask_of(board))
        raise LookupError(board)

    def _lock(self, lock: Lock) -> None:
        position = self.line(lock.line).end
        decision, moves = position.decision, list(position.decision.children)
        if self.solver.quick and decision.street:
            raise InputError("a lock on a later street needs --exact")
        holdings = self.solver.matchups.holdings[decision.player]
        frequencies = np.zeros((len(moves), len(holdings)), np.float32)
        for typed, hands in lock.plays.items():
            frequencies[moves.index(read_move(typed, decision, self.subgame))] += hands[holdings]
        if (total := frequencies.sum(axis=0)).max() > 1.001:
            hand = "".join(str(DECK[card]) for card in HOLDINGS[holdings[total.argmax()]])
            raise InputError(f"the weights of {hand} add up to more than 1")
        rest = read_move(lock.otherwise, decision, self.subgame) if lock.otherwise else moves[0]
        frequencies[moves.index(rest)] += np.maximum(0, 1 - total)
        block, run_out = self._block(position)
        place = self._street(position).sequences.places[decision]
        block.strategies[decision.player].lock(place, run_out, frequencies)
