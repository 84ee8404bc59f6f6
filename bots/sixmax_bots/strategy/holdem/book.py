"""Finds a real hand's place in the solved preflop books."""

import math
from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.sizes import COMMITTING, PUSH_OR_FOLD, usual_raise
from sixmax_bots.strategy.holdem.hand_classes import BOOKS

DEPTHS = (3, 5, 7, 10, 14, 20, 30, 50, 100, 200)
FULL_TABLE = 6
FREQUENCY_STEPS, VALUE_STEPS = 255, 64  # How a book rounds a probability, and a big blind.
_BETWEEN_DEPTHS = [math.sqrt(low * high) for low, high in pairwise(DEPTHS)]
_AS_GOOD_AS_ALL_IN = 0.45
SHORTEST = 2.0
"""The books know no shorter stack, which can neither make a full raise nor be bluffed by one."""

_JAMS_UP_TO = (30, 50, 100)  # The depths for a first, second and third raise.


@dataclass(frozen=True, eq=False)
class BookNode:
    """One decision. Values are in big blinds, counted from folding."""

    seats: int
    depth: int
    line: str
    betting: Betting  # As the book has it.
    chances: dict[str, Vector]  # By letter.
    values: dict[str, Vector]


def book_name(seats: int, depth: int) -> str:
    """A table of three to five is a full one at which the first players have folded."""
    return f"{2 if seats == 2 else FULL_TABLE}-seats-{depth}.npz"


def look_up(betting: Betting) -> BookNode | None:
    """The nearest line. One who limps or calls where the book would not is taken to have folded.

    There is none if the stack at stake, or the big blind's, is too short.
    """
    actor, seats = betting.actor, len(betting.bets)
    stack = betting.effective_stack
    if betting.raises and betting.aggressor is not None:
        stack = min(stack, betting.caps[betting.aggressor])
    if min(stack, betting.caps[-1]) < SHORTEST:
        return None
    moves, high = [], 1.0
    for player, to in betting.actions:
        if to is not None and to > high:
            moves.append((player, "j" if to >= _AS_GOOD_AS_ALL_IN * stack else "r"))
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
    rows, chances, values = _open(book_name(seats, depth))
    folded = "f" * (0 if seats == 2 else FULL_TABLE - seats)
    found = {letter: rows.get(folded + line + letter) for letter in options(betting)}
    if len(found) < 2 or None in found.values():
        return None
    return BookNode(
        seats,
        depth,
        line,
        betting,
        {letter: chances[row] / np.float32(FREQUENCY_STEPS) for letter, row in found.items()},
        {letter: values[row] / np.float32(VALUE_STEPS) for letter, row in found.items()},
    )


@lru_cache(maxsize=8)
def _open(name: str) -> tuple[dict[str, int], Vector, Vector]:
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
        sized = raises < 3 and depth > PUSH_OR_FOLD and usual_raise(betting) < COMMITTING * depth
        if sized:
            found["r"] = usual_raise(betting)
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
