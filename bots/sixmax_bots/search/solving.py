"""The solver in Python. docs/reference/state.md describes each name.

The solver and NumPy are imported on first use, as `from sixmax import *` loads this module.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.typed_cards import TypedCards, read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.odds.public_range import Range
from sixmax_shared.review.solving import LEAST_ACCURACY, USUAL_ACCURACY
from sixmax_shared.rules.actions import Action

if TYPE_CHECKING:
    from sixmax_bots.solver import solution as solver
    from sixmax_bots.solver.subgame import Floats

Sizes = Sequence[float] | Mapping[str, Sequence[float]]
"""In pots: for every street, or by street."""


class Strategy:
    """One decision of a `Solution`, for every holding of the player to act."""

    def __init__(self, decision: solver.SolvedDecision) -> None:
        from sixmax_shared.odds.weighted_ranges import HOLES

        self._decision, self._holes = decision, [HOLES[at] for at in decision.holdings]
        self.player: Literal["oop", "ip"] = "ip" if decision.player else "oop"
        self.board: Cards = decision.board
        self.pot: int = decision.pot
        self.to_call: int = decision.to_call
        self.actions: dict[str, Action] = {
            str(move): Action("raise" if move.kind == "bet" else move.kind, move.to)
            for move in decision.moves
        }
        """By the name that a line has for it, such as "bet 550"."""
        self.range: Range = _range_of(self._holes, decision.reach)
        self.rival_range: Range = _range_of(HOLES, decision.rival_range)

    def frequencies(self, hands: Range | TypedCards | None = None) -> dict[str, float]:
        """How often a holding, some hands or the whole range takes each action."""
        return self._mean(self._decision.frequencies, hands)

    def values(self, hands: Range | TypedCards | None = None) -> dict[str, float]:
        """The chips that each action is expected to collect, less those that it puts in."""
        return self._mean(self._decision.values, hands)

    def __repr__(self) -> str:
        return f"<Strategy: {self.player} to act, pot {self.pot}: {', '.join(self.actions)}>"

    def _mean(self, figures: Floats, hands: Range | TypedCards | None) -> dict[str, float]:
        """By how often each holding comes here, or evenly if none of them does."""
        import numpy as np

        asked = Range("random" if hands is None else hands)
        weights = np.array([asked.get(hole, 0.0) for hole in self._holes])
        if not (weights := weights * np.isfinite(figures[0])).any():
            raise InputError(f"{self.player} cannot hold {asked} here")
        if (reached := weights * self._decision.reach).any():
            weights = reached
        means = np.nan_to_num(figures) @ weights / weights.sum()
        return dict(zip(self.actions, means.tolist(), strict=True))


class Solution:
    """What `solve` returns. Amounts are in chips."""

    def __init__(self, solution: solver.Solution, accuracy: float) -> None:
        if not LEAST_ACCURACY <= accuracy <= 100:
            raise InputError(f"accuracy: give a percentage from 0.01 to 100, not {accuracy:g}")
        if not solution.solver.iterations:
            solution.solve(accuracy)
        self._solution, oop = solution, float(solution.solver.value())
        self.value: tuple[float, float] = oop, solution.subgame.pot - oop
        """OOP's and IP's."""
        self.exploitability: float = float(solution.bounds.exploitability)
        self.exact: bool = not solution.solver.quick
        self.iterations: int = solution.solver.iterations

    @classmethod
    def from_file(
        cls, path: str | os.PathLike[str], *, exact: bool = False, accuracy: float = USUAL_ACCURACY
    ) -> Solution:
        """Solves a spot file, with its locks, or opens a solution that was saved."""
        from sixmax_bots.solver.saved import open_spot

        return cls(open_spot(Path(path), quick=not exact)[0], accuracy)

    def at(self, line: str = "") -> Strategy:
        """The decision after a line such as "check, bet 550, call, 9c"."""
        if not isinstance(line, str):
            raise InputError(f"a line is text, such as 'check, bet 550', not {line!r}")
        return Strategy(self._solution.decision(self._solution.line(line)))

    def __repr__(self) -> str:
        oop, ip = self.value
        return f"<Solution: OOP {oop:.1f}, IP {ip:.1f}, exploitability {self.exploitability:.2f}>"


def solve(
    board: TypedCards,
    oop: Range | str,
    ip: Range | str,
    *,
    pot: int,
    stack: int,
    bets: Sizes = (0.5, 1.0),
    raises: Sizes = (1.0,),
    all_in: bool = False,
    most_raises: int | None = None,
    exact: bool = False,
    accuracy: float = USUAL_ACCURACY,
) -> Solution:
    """A heads-up hold'em spot from the start of the flop, turn or river, range against range.

    It stops at an exploitability of `accuracy` percent of the pot, or after 5,000 iterations.
    """
    from sixmax_bots.solver import solution as solver
    from sixmax_bots.solver.spot_file import spot_of
    from sixmax_bots.solver.subgame import STREETS

    fields: dict[str, object] = {"pot": pot, "stack": stack}
    for name, hands in (("oop", oop), ("ip", ip)):
        fields[name] = hands if isinstance(hands, str) else str(Range(hands))
    fields["board"] = " ".join(map(str, read_cards(board)))
    limit = {} if most_raises is None else {"most_raises": most_raises}
    for street in STREETS:
        sizes = {"bets": _on(street, bets), "raises": _on(street, raises)}
        fields[street] = {**sizes, "all_in": all_in, **limit}
    return Solution(solver.Solution(spot_of(fields), quick=not exact), accuracy)


def _on(street: str, sizes: Sizes) -> object:
    from sixmax_bots.solver.subgame import STREETS

    if isinstance(sizes, Mapping):
        if unknown := sizes.keys() - STREETS:
            raise InputError(f"sizes are for the flop, turn or river, not {unknown.pop()!r}")
        sizes = sizes.get(street, ())
    return list(sizes) if isinstance(sizes, Sequence) else sizes


def _range_of(holes: Sequence[Cards], weights: Floats) -> Range:
    return Range(dict(zip(holes, weights.clip(0, 1).tolist(), strict=True)))
