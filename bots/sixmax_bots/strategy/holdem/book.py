"""Finds a real hand's place in the solved preflop books."""

import math
from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_classes import BOOKS, Vector
from sixmax_bots.strategy.holdem.book_lines import DEPTHS, options

FULL_TABLE = 6
CHANCE_STEPS, VALUE_STEPS = 255, 64  # How a book rounds a probability, and a big blind.
_BETWEEN_DEPTHS = [math.sqrt(low * high) for low, high in pairwise(DEPTHS)]
_AS_GOOD_AS_ALL_IN = 0.45
SHORTEST = 2.0
"""The books know no shorter stack, which can neither make a full raise nor be bluffed by one."""


@dataclass(frozen=True, eq=False)
class Page:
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


def look_up(betting: Betting) -> Page | None:
    """The nearest line. One who limps or calls where the book would not is taken to have folded.

    There is none if the stack at stake, or the big blind's, is too short.
    """
    actor, seats = betting.actor, len(betting.bets)
    stack = betting.reach
    if betting.raises and betting.aggressor is not None:
        stack = min(stack, betting.caps[betting.aggressor])
    if min(stack, betting.caps[-1]) < SHORTEST:
        return None
    moves, high = [], 1.0
    for player, to in betting.path:
        if to is not None and to > high:
            moves.append((player, "j" if to >= _AS_GOOD_AS_ALL_IN * stack else "r"))
            high = to
        else:
            moves.append((player, "f" if to is None else "c"))
    depth = DEPTHS[bisect(_BETWEEN_DEPTHS, stack)]
    return _follow(seats, depth, tuple(moves), actor) if seats <= FULL_TABLE else None


@lru_cache(maxsize=1024)
def _follow(seats: int, depth: int, moves: tuple[tuple[int, str], ...], actor: int) -> Page | None:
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
    return page_at(seats, depth, line, betting)


@lru_cache(maxsize=512)
def page_at(seats: int, depth: int, line: str, betting: Betting) -> Page | None:
    """None for a line too rare to have been kept, or one where the book allows only a fold."""
    rows, chances, values = _open(book_name(seats, depth))
    folded = "f" * (0 if seats == 2 else FULL_TABLE - seats)
    found = {letter: rows.get(folded + line + letter) for letter in options(betting)}
    if len(found) < 2 or None in found.values():
        return None
    return Page(
        seats,
        depth,
        line,
        betting,
        {letter: chances[row] / np.float32(CHANCE_STEPS) for letter, row in found.items()},
        {letter: values[row] / np.float32(VALUE_STEPS) for letter, row in found.items()},
    )


@lru_cache(maxsize=8)
def _open(name: str) -> tuple[dict[str, int], Vector, Vector]:
    with np.load(BOOKS / name) as book:
        rows = {line: row for row, line in enumerate(book["lines"].tolist())}
        return rows, book["chances"], book["values"]
