"""What the solver is asked: two ranges, a board, and the sizes that may be bet."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.cards.card import Cards

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

OOP, IP = 0, 1
PLAYERS = OOP, IP
STREETS = "flop", "turn", "river"


class Sizes(NamedTuple):
    """One street's, for both players. Each is a share of the pot; a raise's, after calling."""

    bets: tuple[float, ...] = ()
    raises: tuple[float, ...] = ()
    all_in: bool = False
    most_raises: int | None = None  # After the first bet. With None, only the stack limits them.
    least_bet: int = 1
    chip: int = 1  # Sizes are rounded to a multiple of it.
    all_in_from: float = 1.0  # A total of at least this share of the stack becomes all in.


class Lock(NamedTuple):
    """Fixes the play at the end of a line. `plays` has the range that takes each action.

    Any other hand takes the action `otherwise`, or without one, checks or folds.
    """

    line: str
    plays: Mapping[str, Floats]
    otherwise: str = ""


class Opening(NamedTuple):
    """Starts the play in the middle of the first street. The ranges are as they stand there."""

    before: tuple[int, ...]  # The total of each bet or raise so far, and 0 for a check.
    totals: tuple[int, ...] | None = None  # The next player's choices, in place of the usual sizes.
    real: int = 0  # One of those.
    forced: float = 0.0  # Every holding bets the real total at least so often.


class Subgame(NamedTuple):
    """From the start of a street. `stack` is each player's behind.

    A range has a weight for each of the 1,326 holdings. `sizes` runs from this street to the river.
    """

    board: Cards
    pot: int
    stack: int
    ranges: tuple[Floats, Floats]
    sizes: tuple[Sizes, ...]
    locks: tuple[Lock, ...] = ()
    opening: Opening | None = None

    @property
    def streets(self) -> tuple[str, ...]:
        return STREETS[len(self.board) - 3 :]
