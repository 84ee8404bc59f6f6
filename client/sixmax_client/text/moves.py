"""Reads a typed move, and says which moves are open."""

import re

from sixmax_client.text.discards import is_draw, open_draws, read_draw
from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import InputError
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action, Decision, Legal
from sixmax_shared.rules.events import TurnStarted
from sixmax_shared.view.table_view import TableView

_PLAIN = {"fold": FOLD, "f": FOLD, "check": CHECK, "k": CHECK, "call": CALL, "c": CALL}
_ALL_IN = ("allin", "all in", "all-in")
_RAISE = re.compile(r"(?:raise|bet|[rb](?= ?[0-9]))(?![a-z])\s*(?:to)?\s*(.*)")
_CHIPS = re.compile(r"[0-9]{1,15}|[0-9]{1,3}([, ][0-9]{3}){1,4}")


def is_move(line: str) -> bool:
    return line in _PLAIN or line in _ALL_IN or bool(_RAISE.match(line)) or is_draw(line)


def read_chips(typed: str) -> int | None:
    return int(re.sub(r"[, ]", "", typed)) if _CHIPS.fullmatch(typed) else None


def read_move(line: str, view: TableView, turn: TurnStarted) -> Decision:
    """`line` is a move, in lower case. Raises InputError or IllegalError with the reason."""
    if turn.draw:
        return read_draw(line, face_up(view.seats[turn.seat].cards))
    if not is_draw(line):
        return _read_bet(line, turn.legal)
    if not view.game.draws:
        raise InputError("There is no draw in hold'em.")
    early = view.street == view.game.first_street
    raise InputError(f"The draw {'comes after this round of betting' if early else 'is over'}.")


def _read_bet(line: str, legal: Legal) -> Action:
    if line in _ALL_IN:
        if legal.no_raise == "not_reopened":
            legal.check(Action("raise"))
        return legal.all_in
    if match := _RAISE.match(line):
        total = read_chips(match[1])
        if legal.raise_range and total is None:
            raise InputError(
                f"Give the total in whole chips, such as raise {legal.raise_range[0]}."
            )
        action = Action("raise", total or 0)
    else:
        action = _PLAIN[line]
    legal.check(action)
    return action


def open_moves(view: TableView, turn: TurnStarted) -> str:
    legal, stack = turn.legal, view.seats[turn.seat].stack
    if turn.draw:
        return open_draws(face_up(view.seats[turn.seat].cards))
    call = f"call {legal.to_call:,}" + (" all in" if legal.to_call == stack else "")
    passive = f"fold, {call}" if legal.to_call else "check"
    if not legal.raise_range:
        return f"You can {passive.replace(', ', ' or ', 1)}."
    least, most = legal.raise_range
    verb = "raise to" if legal.high_bet else "bet"
    size = f"go all in for {most:,}" if least == most else f"{verb} between {least:,} and {most:,}"
    return f"You can {passive}, or {size}."
