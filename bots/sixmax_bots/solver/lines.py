"""A line is the actions and cards that lead to one decision, such as "check, bet 275, call, 9c"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixmax_bots.solver.subgame import Subgame
from sixmax_bots.solver.tree import Decision, Fold, Move, RoundEnd
from sixmax_shared.cards.card import Card, Cards
from sixmax_shared.cards.typed_cards import read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown

_STEP = re.compile(r"(?i)all[ -]?in|(?:bet|raise)s?(?: +to)?(?: +\d+(?:,\d{3})*\b)?|[^\s,;]+")


class Position(NamedTuple):
    """A decision on one board."""

    decision: Decision
    board: Cards


Steps = tuple[tuple[Position, Move], ...]
"""Decisions in order, each with what was done there."""


class Line(NamedTuple):
    before: Steps
    end: Position


def read_line(text: str, subgame: Subgame, root: Decision) -> Line:
    """Raises InputError unless it leads to a decision."""
    steps, before = iter(split_line(text)), []
    position = Position(root, subgame.board)
    for step in steps:
        before.append((position, move := read_move(step, position.decision, subgame)))
        child, board = position.decision.children[move], position.board
        if isinstance(child, RoundEnd) and child.next:
            child, board = child.next, (*board, _read_card(next(steps, None), board))
        if isinstance(child, Fold | RoundEnd):
            raise InputError(f"nobody acts after {shown(step)}: the betting is over")
        position = Position(child, board)
    return Line(tuple(before), position)


def read_move(text: str, decision: Decision, subgame: Subgame) -> Move:
    """The amount may be left out where there is only one."""
    words = text.lower().replace(",", "").replace("-", " ").split() or [""]
    moves = list(decision.children)
    if "".join(words) == "allin":
        everything = subgame.stack - decision.before
        found = [move for move in moves if move.to == everything]
    else:
        amount = words[-1] if words[-1].isdecimal() else None
        kind = words[0].removesuffix("s")
        found = [move for move in moves if move.kind == kind and amount in (None, str(move.to))]
    if len(found) != 1:
        raise InputError(
            f"{shown(text)} is not one of the actions there: {', '.join(map(str, moves))}"
        )
    return found[0]


def split_line(text: str) -> tuple[str, ...]:
    return tuple(match[0] for match in _STEP.finditer(text))


def steps_of(line: Line) -> Iterator[tuple[str, int | None]]:
    """Each action with its player, and each card with None."""
    boards = [*(position.board for position, _ in line.before), line.end.board]
    for (position, move), board in zip(line.before, boards[1:], strict=True):
        yield str(move), position.decision.player
        yield from ((str(card), None) for card in board[len(position.board) :])


def nearest_line(steps: Sequence[str], root: Decision) -> tuple[str, ...]:
    """The steps of another tree's line, as far as this one has such actions, in its own sizes."""
    found: list[str] = []
    here: Decision | Fold | RoundEnd | None = root
    for step in steps:
        kind, _, amount = step.partition(" ")
        if isinstance(here, RoundEnd):
            found.append(step)
            here = here.next
        elif isinstance(here, Decision) and (alike := [m for m in here.children if m.kind == kind]):
            move = min((abs(each.to - int(amount or 0)), each) for each in alike)[1]
            found.append(str(move))
            here = here.children[move]
        else:
            break
    return tuple(found)


def _read_card(step: str | None, board: Cards) -> Card:
    street = "turn" if len(board) == 3 else "river"
    try:
        [card] = read_cards(step or "")
    except (InputError, ValueError):
        given = f", not {shown(step)}" if step else ""
        raise InputError(f"the {street} card comes next, such as 9c{given}") from None
    if card in board:
        raise InputError(f"the {card.name} is on the board already")
    return card
