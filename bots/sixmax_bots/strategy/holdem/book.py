"""The solved preflop books: the betting that they allow, and a real hand's place in them.

A line has a letter for each action: `f` folds, `c` checks or calls, `r` makes the standard raise,
and `j` jams.
"""

import math
from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.sizes import COMMITTING, PUSH_OR_FOLD, standard_raise
from sixmax_bots.strategy.holdem.hand_classes import BOOKS

DEPTHS = (3, 5, 7, 10, 14, 20, 30, 50, 100, 200)
FULL_TABLE = 6
FREQUENCY_STEPS, VALUE_STEPS = 255, 64  # How a book rounds a probability, and a big blind.
_BETWEEN_DEPTHS = [math.sqrt(low * high) for low, high in pairwise(DEPTHS)]
_JAM_SHARE = 0.45
MIN_STACK = 2.0
"""No book covers a shorter stack, which can neither make a full raise nor face one."""

_JAMS_UP_TO = (30, 50, 100)  # The depths for a first, second and third raise.


@dataclass(frozen=True, eq=False)
class BookNode:
    """One decision. Values are in big blinds, relative to folding."""

    seats: int
    depth: int
    line: str
    betting: Betting  # As the book has it.
    frequencies: dict[str, Vector]  # By letter.
    values: dict[str, Vector]


def book_name(seats: int, depth: int) -> str:
    """A table of three to five is a full one at which the first players have folded."""
    return f"{2 if seats == 2 else FULL_TABLE}-seats-{depth}.npz"


def look_up(betting: Betting) -> BookNode | None:
    """The node of the nearest line, or None if a stack is too short or the line is not there.

    A limp or call that the book does not allow is read as a fold.
    """
    actor, seats = betting.actor, len(betting.bets)
    stack = betting.effective_stack
    if betting.raises and betting.aggressor is not None:
        stack = min(stack, betting.caps[betting.aggressor])
    if min(stack, betting.caps[-1]) < MIN_STACK:
        return None
    moves, high = [], 1.0
    for player, to in betting.actions:
        if to is not None and to > high:
            moves.append((player, "j" if to >= _JAM_SHARE * stack else "r"))
            high = to
        else:
            moves.append((player, "f" if to is None else "c"))
    depth = DEPTHS[bisect(_BETWEEN_DEPTHS, stack)]
    return _follow(seats, depth, tuple(moves), actor) if seats <= FULL_TABLE else None


@lru_cache(maxsize=1024)
def _follow(
    seats: int, depth: int, moves: tuple[tuple[int, str], ...], actor: int
) -> BookNode | None:
    betting, line = Betting.dealt(seats, depth), ""
    for player, letter in moves:
        if betting.over or player != betting.actor:
            if letter in "rj" or player in betting.waiting:
                return None
            continue
        allowed = options(betting)
        if letter not in allowed:
            letter = {"c": "f", "r": "j"}.get(letter, "")
        if letter not in allowed:
            return None
        betting, line = betting.after(allowed[letter]), line + letter
    if betting.over or betting.actor != actor:
        return None
    return node_at(seats, depth, line, betting)


@lru_cache(maxsize=512)
def node_at(seats: int, depth: int, line: str, betting: Betting) -> BookNode | None:
    """None for a line too rare to have been kept, or one where the book allows only a fold."""
    rows, frequencies, values = _load(book_name(seats, depth))
    folded = "f" * (0 if seats == 2 else FULL_TABLE - seats)
    found = {letter: rows.get(folded + line + letter) for letter in options(betting)}
    if len(found) < 2 or None in found.values():
        return None
    return BookNode(
        seats,
        depth,
        line,
        betting,
        {letter: frequencies[row] / np.float32(FREQUENCY_STEPS) for letter, row in found.items()},
        {letter: values[row] / np.float32(VALUE_STEPS) for letter, row in found.items()},
    )


@lru_cache(maxsize=8)
def _load(name: str) -> tuple[dict[str, int], Vector, Vector]:
    with np.load(BOOKS / name) as book:
        rows = {line: row for row, line in enumerate(book["lines"].tolist())}
        return rows, book["chances"], book["values"]


def options(betting: Betting) -> dict[str, float | None]:
    """By letter, the total that each bets; None folds."""
    actor, depth, raises = betting.actor, betting.caps[betting.actor], betting.raises
    found: dict[str, float | None] = {"f": None} if betting.to_call else {}
    if _may_call(betting, actor == len(betting.bets) - 1):
        found["c"] = betting.high
    if betting.may_raise:
        sized = raises < 3 and depth > PUSH_OR_FOLD and standard_raise(betting) < COMMITTING * depth
        if sized:
            found["r"] = standard_raise(betting)
        if not sized or depth <= _JAMS_UP_TO[raises]:
            found["j"] = depth
    return found


def _may_call(betting: Betting, big_blind: bool) -> bool:
    if not betting.may_raise:
        return betting.callers < 2
    if not betting.raises:
        return big_blind or (len(betting.live) == 2 and betting.effective_stack > PUSH_OR_FOLD)
    if betting.raises == 1:
        return betting.callers < 2
    return betting.actor in betting.entered and betting.callers < 2
