"""Turns whatever a bot returned into a legal decision, or says what is wrong with it."""

import inspect
import operator
import reprlib
from collections.abc import Iterable
from itertools import islice
from typing import get_args

from sixmax_shared.cards.card import DECK, Card, Cards
from sixmax_shared.errors import IllegalError
from sixmax_shared.rules.actions import CALL, FOLD, Action, Draw, Legal, Move
from sixmax_shared.rules.draw import kept

_MOVES: dict[str, Move] = {move: move for move in get_args(Move)}


def checked_action(reply: object, legal: Legal) -> Action:
    """An `Action` of a plain string and integer, so that it holds no bot's code."""
    if reply is CALL:
        return CALL
    if reply is FOLD:
        return FOLD
    if not (isinstance(reply, Action) and isinstance(reply.move, str) and reply.move in _MOVES):
        raise _no_action(reply)
    move = _MOVES[reply.move]
    try:
        action = Action(move, operator.index(reply.to) if move == "raise" else 0)
    except Exception:
        hint = "A raise is to a whole number of chips: Action.raise_to rounds."
        raise IllegalError("no_integer", hint) from None
    legal.check(action)
    return action


def as_list(reply: object) -> object:
    """A generator is the bot's own code, so it must be run while the bot's clock does."""
    if isinstance(reply, Iterable) and not isinstance(reply, str | bytes):
        return list(islice(reply, len(DECK)))
    return reply


def checked_draw(reply: object, held: Cards) -> Draw:
    """`reply` has been through `as_list`."""
    if inspect.iscoroutine(reply):
        reply.close()
        raise IllegalError("coroutine_discard", "Write `def discard`, without `async`.")
    if type(reply) is not list or not all(type(card) is Card for card in reply):
        hint = "Return a list of cards from turn.cards, or an empty one to stand pat."
        raise IllegalError("no_cards", hint)
    kept(held, discards := tuple(reply))
    return Draw(discards)


def short_repr(reply: object) -> str:
    shortener = reprlib.Repr()
    shortener.maxother = 80
    return shortener.repr(reply)


def _no_action(reply: object) -> IllegalError:
    if inspect.iscoroutine(reply):
        reply.close()
        return IllegalError("coroutine", "Write `def decide`, without `async`.")
    if inspect.isroutine(reply):
        return IllegalError("uncalled", "Call it, with brackets: Action.fold(), for example.")
    return IllegalError("no_action", "Return an Action, such as Action.call().")
