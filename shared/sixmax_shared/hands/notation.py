"""The notation of one PHH action, such as "p3 cbr 225"."""

import re
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sixmax_shared.cards.card import Holding, parse_holding
from sixmax_shared.errors import InputError
from sixmax_shared.hands.amounts import exact

_AMOUNT = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]{1,3})?")
_PLAYER = re.compile(r"p([0-9]{1,9})")
_HALF_KNOWN = re.compile(r"[2-9tjqka]\?|\?[cdhs]")
_USAGE = {
    "f": "p1 f",
    "cc": "p1 cc",
    "cbr": "p1 cbr 225",
    "sd": "p1 sd 2c7d",
    "sm": "p1 sm AcKd",
    "dh": "d dh p1 AcKd",
    "db": "d db 2h7s9h",
}


class Verb(Enum):
    NOTHING = auto()
    DEAL_HOLE = auto()
    DEAL_BOARD = auto()
    FOLD = auto()
    CALL = auto()
    RAISE = auto()
    DISCARD = auto()
    SHOW = auto()
    MUCK = auto()
    MALFORMED = auto()


class Step(NamedTuple):
    """`seat` counts from 0. Without cards, a show shows what is held and a discard stands pat."""

    verb: Verb
    seat: int = -1
    cards: Holding = ()
    amount: Decimal = Decimal(0)
    problem: str = ""


@lru_cache(maxsize=2**15)
def written(step: Step) -> str:
    """The step in the standard's own spelling."""
    player = f"p{step.seat + 1}"
    match step.verb:
        case Verb.DEAL_HOLE:
            return f"d dh {player} {written_cards(step.cards)}"
        case Verb.DEAL_BOARD:
            return f"d db {written_cards(step.cards)}"
        case Verb.FOLD:
            return f"{player} f"
        case Verb.CALL:
            return f"{player} cc"
        case Verb.RAISE:
            return f"{player} cbr {step.amount:f}"
        case Verb.DISCARD:
            return f"{player} sd {written_cards(step.cards)}".rstrip()
        case Verb.SHOW:
            return f"{player} sm {written_cards(step.cards) or '-'}"
        case Verb.MUCK:
            return f"{player} sm"
    return ""


def written_cards(cards: Holding) -> str:
    return "".join(["??" if card is None else str(card) for card in cards])


@lru_cache(maxsize=2**15)  # Every deal of two cards to each of six seats, and the bets.
def parse_step(text: str, players: int) -> Step:
    """A malformed action is a step too, because an illegal one may come before it."""
    try:
        return _parse(text.partition("#")[0].lower().split(), players)
    except InputError as error:
        return Step(Verb.MALFORMED, problem=str(error))


def _parse(words: list[str], players: int) -> Step:
    match words:
        case []:
            return Step(Verb.NOTHING)
        case ["d", "dh", player, *cards] if cards:
            return Step(Verb.DEAL_HOLE, _seat(player, players), _cards(cards))
        case ["d", "db", *cards] if cards:
            return Step(Verb.DEAL_BOARD, cards=_cards(cards))
        case [player, "f"]:
            return Step(Verb.FOLD, _seat(player, players))
        case [player, "cc"]:
            return Step(Verb.CALL, _seat(player, players))
        case [player, "cbr", amount]:
            return Step(Verb.RAISE, _seat(player, players), amount=_amount(amount))
        case [player, "sd", *cards]:
            return Step(Verb.DISCARD, _seat(player, players), _cards(cards))
        case [player, "sm"]:
            return Step(Verb.MUCK, _seat(player, players))
        case [player, "sm", "-"]:
            return Step(Verb.SHOW, _seat(player, players))
        case [player, "sm", *cards]:
            return Step(Verb.SHOW, _seat(player, players), _cards(cards))
        case [_, verb, *_] if verb in _USAGE:
            raise InputError(f"write it like {_USAGE[verb]!r}")
        case [_, "pb", *_]:
            raise InputError("only stud has a bring-in")
    raise InputError("write a player and f, cc, cbr, sd or sm, or else d and dh or db")


def _seat(word: str, players: int) -> int:
    match = _PLAYER.fullmatch(word)
    if not match or not 1 <= int(match[1]) <= players:
        raise InputError(f"the players of this hand are p1 to p{players}")
    return int(match[1]) - 1


def _amount(word: str) -> Decimal:
    if not _AMOUNT.fullmatch(word):
        raise InputError("write the amount as a plain number, like 225 or 2.25")
    return exact(Decimal(word))


def _cards(words: list[str]) -> Holding:
    """A card of which only the rank or the suit is known counts as unknown."""
    text = "".join(words).replace("10", "t")
    if "?" not in text:
        return parse_holding(text)
    pairs = re.findall("..?", text)
    return parse_holding("".join("??" if _HALF_KNOWN.fullmatch(pair) else pair for pair in pairs))
