"""The solved preflop books, and a real hand's place in them.

A line has the letter of each action so far, as `book_rules` gives them.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.book_rules import FULL_TABLE, Table, mistakes, options
from sixmax_bots.strategy.holdem.full_ring import Moves, at_book_table, best_part, continuing_share
from sixmax_bots.strategy.holdem.hand_classes import BOOKS, COMBOS

FREQUENCY_STEPS = 100
MIN_STACK = 2.0
"""No book covers a shorter stack, which can neither make a full raise nor face one."""
_JAM_SHARE = 0.45
_FEWEST_RAISES = 3  # In combinations: half of the aces.
_ACES = 0  # The class.


@dataclass(frozen=True, eq=False)
class BookNode:
    """One decision. Vectors are by class, and values are in big blinds, relative to folding."""

    table: Table
    line: str
    betting: Betting  # As the book has it.
    frequencies: dict[str, Vector]  # By letter.
    values: dict[str, Vector]
    mistakes: dict[str, Vector]  # For each that has no frequency: who is taken to make it.
    source: "BookNode | None" = None  # At a table of more than six: the node that it follows from.


def value_step(pot: float) -> float:
    """How a book rounds the values of a decision with this pot after a call."""
    return float(0.015 * pot**0.75)


def look_up(betting: Betting) -> BookNode | None:
    """The node of the nearest line, or None if a stack is too short or the line is not there."""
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
    return _follow(Table.nearest(betting, stack), tuple(moves), betting.actor)


@lru_cache(maxsize=1024)
def _follow(table: Table, moves: Moves, actor: int) -> BookNode | None:
    """Of more callers than the book allows, the last are read as folds, but never the actor or a
    raiser. Where the line is too rare to have been kept, so are the others, one by one."""
    needed = {actor, *(player for player, letter in moves if letter in "rj")}
    callers = [player for player, letter in moves if letter == "c" and player not in needed]
    line = _line_of(table, moves, actor)
    node = None if line is None else node_at(table, line)
    if callers and (node is None or "c" not in node.values):
        fewer = tuple((player, "f" if player == callers[-1] else each) for player, each in moves)
        other = _follow(table, fewer, actor)
        return other if node is None or (other and "c" in other.values) else node
    return node


def _line_of(table: Table, moves: Moves, actor: int) -> str | None:
    betting, line = table.dealt(), ""
    for player, letter in moves:
        if betting.over or player != betting.actor:
            if letter in "rj" or player in betting.waiting:
                return None
            continue
        allowed = options(betting)
        if letter not in allowed:
            letter = {"c": "f", "r": "j", "f": "c"}.get(letter, "")
        if letter not in allowed:
            return None
        betting, line = betting.after(allowed[letter]), line + letter
    return None if betting.over or betting.actor != actor else line


@lru_cache(maxsize=512)
def node_at(table: Table, line: str) -> BookNode | None:
    """None for a line that the book does not allow, or that is too rare to have been kept."""
    if table.seats > FULL_TABLE:
        return _full_ring_node(table, line)
    rows, frequencies, values = _load(table.file_name)
    first = rows.get("f" * (table.solved_as.seats - table.seats) + line)
    if first is None:
        return None
    betting = table.dealt()
    for letter in line:
        betting = betting.after(options(betting)[letter])
    letters = [letter for letter in options(betting) if letter != "f"]
    own, step = slice(first, first + len(letters)), value_step(betting.pot + betting.to_call)
    played = dict(zip(letters, frequencies[own] / np.float32(FREQUENCY_STEPS), strict=True))
    worth = dict(zip(letters, values[own].cumsum(axis=1, dtype=np.float32) * step, strict=True))
    never, wrong = np.zeros_like(worth[letters[0]]), mistakes(betting)
    likely = {letter: played[letter] for letter in wrong}
    played |= dict.fromkeys(wrong, never)
    if _is_unsolved(played, worth, wrong):
        return None
    if betting.to_call:
        played = {"f": np.maximum(1 - sum(played.values(), never), 0), **played}
        worth = {"f": never, **worth}
    return BookNode(table, line, betting, played, worth, likely)


def _is_unsolved(played: dict[str, Vector], worth: dict[str, Vector], wrong: list[str]) -> bool:
    """In a few rare multiway lines, the play after a raise was never learnt. Aces then lose by
    raising, or no hand raises at all."""
    raises = worth.keys() - {"c", *wrong}
    if not raises:
        return False
    raised = sum(float(played[letter] @ COMBOS) for letter in raises)
    aces = max(float(worth[letter][_ACES]) for letter in raises)
    return raised < _FEWEST_RAISES or aces <= 0


def _full_ring_node(table: Table, line: str) -> BookNode | None:
    """The nearest decision in a book, with the weakest hands folded and every value that much
    lower. Once the early seats have folded, it is the book's own."""
    betting, moves = table.dealt(), list[tuple[int, str]]()
    for letter in line:
        moves.append((betting.actor, letter))
        betting = betting.after(options(betting)[letter])
    fewer = at_book_table(tuple(moves), betting.actor, table.seats, table.solved_as.seats)
    source = fewer and _follow(table.solved_as, *fewer)
    if not source or source.values.keys() != options(betting).keys():
        return None
    played, worth = source.frequencies, source.values
    if (share := continuing_share(betting, source.betting)) < 1 and (played["f"] < 1).any():
        best = np.max([worth[each] for each in worth.keys() - {"f", *source.mistakes}], axis=0)
        kept, cost = best_part(1 - played["f"], best, share)
        played = {
            letter: kept * each + (1 - kept) * (letter == "f") for letter, each in played.items()
        }
        worth = {letter: each - cost * (letter != "f") for letter, each in worth.items()}
    return BookNode(table, line, betting, played, worth, source.mistakes, source)


@lru_cache(maxsize=8)
def _load(name: str) -> tuple[dict[str, int], Vector, Vector]:
    """By line, the decision's first row. It has one for each option but a fold. A value is stored
    as the difference from that of the class before."""
    with np.load(BOOKS / name) as book:
        lines, starts = book["lines"].tobytes().decode().split(","), book["starts"].tolist()
        return dict(zip(lines, starts, strict=True)), book["frequencies"], book["values"]
