"""Solves and opens spots for the window, which knows only `sixmax_shared.review.solving`."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from sixmax_bots.solver import saved
from sixmax_bots.solver.figures import as_csv
from sixmax_bots.solver.lines import Line, nearest_line, steps_of
from sixmax_bots.solver.progress import estimated
from sixmax_bots.solver.solution import Solution, SolvedDecision
from sixmax_bots.solver.spot_file import MAX_BYTES, plain_spot, read_spot
from sixmax_bots.solver.subgame import OOP, Floats
from sixmax_bots.solver.tree import Decision, Fold, Move, RoundEnd
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.errors import InputError
from sixmax_shared.files.out_file import FileKind, out_file
from sixmax_shared.files.text_files import read_text
from sixmax_shared.odds.equity import HOLDINGS
from sixmax_shared.review.solving import (
    Node,
    Solved,
    SolvedAction,
    SolveProgress,
    SolverSpot,
    Steps,
)

_RARE = 0.02
_REMEMBERED = 200  # Decisions. In quick mode, one on a later street is a solve of its own.


class WalkedSolution:
    """A `sixmax_shared.review.solving.OpenSolution`. `text` is its spot file."""

    def __init__(self, solution: Solution, text: str) -> None:
        self._solution, self._text = solution, text
        self._decision = lru_cache(_REMEMBERED)(lambda line: solution.decision(self._line(line)))
        self._wins = lru_cache(4)(solution.solver.matchups.wins)
        self._locked = [solution.line(lock.line) for lock in solution.subgame.locks]

    @property
    def solved(self) -> Solved:
        solution, solver = self._solution, self._solution.solver
        spot = plain_spot(solution.subgame)
        return Solved(spot, not solver.quick, float(solution.exploitability), solver.iterations)

    def node(self, line: Steps) -> Node:
        path, decision = self._line(line), self._decision(line)
        steps, here = list(steps_of(path)), path.end.decision
        locks = (number for number, locked in enumerate(self._locked) if locked == path)
        return Node(
            tuple(step for step, _ in steps),
            tuple(actor for _, actor in steps),
            decision.board,
            decision.player,
            decision.pot,
            decision.to_call,
            tuple(self._action(here, decision, move) for move in decision.moves),
            _by_holding(decision, decision.reach, 0),
            _by_holding(decision, decision.frequencies, 0),
            _by_holding(decision, decision.values, np.nan),
            self._equities(decision),
            decision.rival_range,
            self._is_rare(path, decision),
            max(locks, default=None),
        )

    def nearest(self, line: Steps) -> Steps:
        found = nearest_line(line, self._line(()).end.decision)
        for length in range(len(found), 0, -1):
            with suppress(InputError):  # It stops before a card, or where no hand comes.
                self._decision(found[:length])
                return found[:length]
        return ()

    def save(self, path: Path) -> None:
        with out_file(path, FileKind.SOLUTION, ()) as write:
            write(saved.save_solution(self._solution, self._text))

    def export(self, line: Steps, path: Path) -> None:
        with out_file(path, FileKind.STRATEGY, ()) as write:
            write(as_csv(self._decision(line)))

    def _line(self, line: Steps) -> Line:
        return self._solution.line(", ".join(line))

    def _equities(self, decision: SolvedDecision) -> Floats:
        matchups, player = self._solution.solver.matchups, decision.player
        wins, apart = self._wins(mask_of(decision.board)), matchups.apart
        wins, apart = (wins, apart) if player == OOP else (-wins.T, apart.T)
        rival = decision.rival_range[matchups.holdings[1 - player]]
        equities = np.full(len(HOLDINGS), np.nan, np.float32)
        with np.errstate(invalid="ignore"):
            equities[matchups.holdings[player]] = (1 + wins @ rival / (apart @ rival)) / 2
        return _by_holding(decision, equities[decision.holdings].clip(0, 1), np.nan)

    def _is_rare(self, line: Line, decision: SolvedDecision) -> bool:
        """In quick mode a later street has a solve of its own, however rare it is."""
        if self._solution.solver.quick and line.end.decision.street:
            return False
        oop, ip = self._solution.ranges((), decision.board).sum(axis=1)
        return bool(decision.reach.sum() * decision.rival_range.sum() < _RARE * oop * ip)

    def _action(self, here: Decision, decision: SolvedDecision, move: Move) -> SolvedAction:
        child, high = here.children[move], max(here.put_in) - here.before
        deals = isinstance(child, RoundEnd) and child.next is not None
        return SolvedAction(
            str(move),
            move.kind,
            move.to,
            (move.to - high) / (decision.pot + decision.to_call) if move.to else 0.0,
            all_in=move.to == self._solution.subgame.stack - here.before,
            deals=deals,
            ends=isinstance(child, Fold | RoundEnd) and not deals,
        )


class FileSolver:
    """A `sixmax_shared.review.solving.SpotSolver`. Every spot is read as its file would be."""

    def solve(
        self, spot: SolverSpot, exact: bool, accuracy: float, progress: SolveProgress
    ) -> WalkedSolution:
        if len((text := spot.text).encode()) > MAX_BYTES:
            raise InputError(f"the ranges and locks are over the limit of {MAX_BYTES >> 20} MB")
        solution = Solution(read_spot(text), quick=not exact)
        solution.solve(accuracy, estimated(accuracy, progress))
        return WalkedSolution(solution, text)

    def open(self, path: Path) -> WalkedSolution | SolverSpot:
        text = None if saved.is_solution(path) else read_text(path, MAX_BYTES)
        try:
            if text is None:
                return WalkedSolution(*saved.open_solution(path.read_bytes()))
            return plain_spot(read_spot(text))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None


def _by_holding(decision: SolvedDecision, figures: Floats, missing: float) -> Floats:
    spread = np.full((*figures.shape[:-1], len(HOLDINGS)), missing, np.float32)
    spread[..., decision.holdings] = figures
    return spread
