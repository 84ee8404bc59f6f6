"""Turns whatever a bot returned into a legal decision, or says what is wrong with it."""

import inspect
import operator
import reprlib
from collections.abc import Iterable
from itertools import islice
from typing import get_args

from sixmax_shared.cards.card import DECK, Card, Cards
from sixmax_shared.errors import IllegalError
from sixmax_shared.rules.actions import Action, Draw, Legal, Move
from sixmax_shared.rules.draw import kept

_MOVES: dict[str, Move] = {move: move for move in get_args(Move)}


def checked(answer: object, legal: Legal) -> Action:
    """It is made anew, from a plain string and a plain integer."""
    if not (isinstance(answer, Action) and isinstance(answer.move, str) and answer.move in _MOVES):
        raise _no_action(answer)
    move = _MOVES[answer.move]
    try:
        action = Action(move, operator.index(answer.to) if move == "raise" else 0)
    except Exception:
        advice = "A raise is to a whole number of chips: Action.raise_to rounds."
        raise IllegalError("no_integer", advice) from None
    legal.check(action)
    return action


def listed(answer: object) -> object:
    """A generator is the bot's own code, so it must be run while the bot's clock does."""
    if isinstance(answer, Iterable) and not isinstance(answer, str | bytes):
        return list(islice(answer, len(DECK)))
    return answer


def checked_draw(answer: object, held: Cards) -> Draw:
    """`answer` has been `listed`."""
    if inspect.iscoroutine(answer):
        answer.close()
        raise IllegalError("coroutine_discard", "Write `def discard`, without `async`.")
    if type(answer) is not list or not all(type(card) is Card for card in answer):
        advice = "Return a list of cards from turn.cards, or an empty one to stand pat."
        raise IllegalError("no_cards", advice)
    kept(held, discards := tuple(answer))
    return Draw(discards)


def shown(answer: object) -> str:
    shortener = reprlib.Repr()
    shortener.maxother = 80
    return shortener.repr(answer)


def _no_action(answer: object) -> IllegalError:
    if inspect.iscoroutine(answer):
        answer.close()
        return IllegalError("coroutine", "Write `def decide`, without `async`.")
    if inspect.isroutine(answer):
        return IllegalError("uncalled", "Call it, with brackets: Action.fold(), for example.")
    return IllegalError("no_action", "Return an Action, such as Action.call().")
