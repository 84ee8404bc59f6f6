"""The solver as the window knows it: a spot in plain values, and the answers at one decision."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

import tomli_w

from sixmax_shared.cards.card import Cards

if TYPE_CHECKING:
    from sixmax_shared.odds.weighted_ranges import Floats

STREETS = "flop", "turn", "river"
MAX_SIZES, MAX_POTS = 8, 10  # In one list, and in one size.
LEAST_ACCURACY, USUAL_ACCURACY = 0.01, 0.5

Steps = tuple[str, ...]
"""A line: actions and cards in order, such as "check", "bet 550", "call", "9c"."""


class StreetSizes(NamedTuple):
    """As in a spot file, in pots."""

    bets: tuple[float, ...] = ()
    raises: tuple[float, ...] = ()
    all_in: bool = False
    most_raises: int | None = None


class LockedPlay(NamedTuple):
    line: str
    plays: Mapping[str, str]  # The range that takes each action.
    otherwise: str = ""


class SolverSpot(NamedTuple):
    """What a spot file says. `sizes` runs from the board's street to the river."""

    board: Cards
    pot: int
    stack: int
    ranges: tuple[str, str]  # Out of position first.
    sizes: tuple[StreetSizes, ...]
    locks: tuple[LockedPlay, ...] = ()

    @property
    def text(self) -> str:
        """The spot file."""
        oop, ip = self.ranges
        board = "".join(map(str, self.board))
        fields: dict[str, object] = {"board": board, "pot": self.pot, "stack": self.stack}
        fields |= {"oop": oop, "ip": ip}
        for street, sizes in zip(STREETS[-len(self.sizes) :], self.sizes, strict=True):
            fields[street] = {key: v for key, v in sizes._asdict().items() if v is not None}
        if self.locks:
            fields["lock"] = [lock._asdict() for lock in self.locks]
        return tomli_w.dumps(fields)


class ReviewedSpot(NamedTuple):
    """A reviewed decision as a spot."""

    spot: SolverSpot  # Its board is empty if no flop was dealt.
    player: int  # 0 is out of position.
    opponent: str
    line: (
        Steps | None
    )  # To the decision. None if that is beyond the solver, and the spot is not it.
    left_out: tuple[str, ...] = ()  # The other players who were in the pot.
    played: Steps = ()  # The line, and then the player's action.


class Solved(NamedTuple):
    spot: SolverSpot
    exact: bool
    exploitability: float  # In percent of the pot.
    iterations: int


class SolvedAction(NamedTuple):
    step: str
    kind: str  # Fold, check, call, bet or raise.
    to: int  # For a bet or a raise: the player's total on this street.
    pots: float  # Its size, as a spot file counts it.
    all_in: bool
    deals: bool  # A card comes next.
    ends: bool  # Nobody acts again.


class Node(NamedTuple):
    """One decision of a solution. The arrays have a column for each of the 1,326 holdings."""

    line: Steps
    actors: tuple[int | None, ...]  # Of each step. None deals a card.
    board: Cards
    player: int
    pot: int
    to_call: int
    actions: tuple[SolvedAction, ...]
    reach: "Floats"  # The player's range here.
    frequencies: "Floats"  # By action. All 0 for a holding that is not in the spot.
    values: "Floats"  # By action, in chips over folding. NaN where there is none.
    equities: "Floats"  # At a showdown, against the rival's range here. NaN where there is none.
    rival_range: "Floats"
    is_rare: bool  # So seldom reached that the solution's accuracy says little of it.
    lock: int | None  # Which of the spot's locks fixes it.


class OpenSolution(Protocol):
    """Each method raises InputError."""

    @property
    def solved(self) -> Solved: ...

    def node(self, line: Steps) -> Node: ...

    def nearest(self, line: Steps) -> Steps:
        """As much of another tree's line as this one has, with the nearest sizes."""

    def save(self, path: Path) -> None:
        """For an exact solution."""

    def export(self, line: Steps, path: Path) -> None: ...


SolveProgress = Callable[[float, float], object]
"""Is told about what share is done, and the exploitability so far, which is at first infinite."""


class SpotSolver(Protocol):
    """Each method raises InputError."""

    def solve(
        self, spot: SolverSpot, exact: bool, accuracy: float, progress: SolveProgress
    ) -> OpenSolution: ...

    def open(self, path: Path) -> OpenSolution | SolverSpot:
        """A saved solution or a spot file."""
