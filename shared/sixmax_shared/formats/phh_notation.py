"""The notation of one PHH action, such as "p3 cbr 225"."""

import re
from decimal import Decimal
from functools import lru_cache

from sixmax_shared.cards.card import Holding, parse_holding
from sixmax_shared.errors import InputError
from sixmax_shared.hands.amounts import exact
from sixmax_shared.hands.parsed_hand import ParsedAction, Verb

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


@lru_cache(maxsize=2**15)
def action_text(action: ParsedAction) -> str:
    """In the standard's own spelling, without commentary. Empty for one that does nothing."""
    player = f"p{action.player + 1}"
    match action.verb:
        case Verb.DEAL_HOLE:
            return f"d dh {player} {cards_text(action.cards)}"
        case Verb.DEAL_BOARD:
            return f"d db {cards_text(action.cards)}"
        case Verb.FOLD:
            return f"{player} f"
        case Verb.CALL:
            return f"{player} cc"
        case Verb.RAISE:
            return f"{player} cbr {action.amount.normalize():f}"
        case Verb.DISCARD:
            return f"{player} sd {cards_text(action.cards)}".rstrip()
        case Verb.SHOW:
            return f"{player} sm {cards_text(action.cards) or '-'}"
        case Verb.MUCK:
            return f"{player} sm"
    return ""


def cards_text(cards: Holding) -> str:
    return "".join(["??" if card is None else str(card) for card in cards])


@lru_cache(maxsize=2**15)  # Room for every deal of two cards to six seats, and the bets.
def parse_action(text: str, players: int) -> ParsedAction:
    try:
        return _parse(text.partition("#")[0].lower().split(), players)._replace(text=text)
    except InputError as error:
        return ParsedAction(Verb.MALFORMED, text=text, problem=str(error))


def _parse(words: list[str], players: int) -> ParsedAction:
    match words:
        case []:
            return ParsedAction(Verb.NOTHING)
        case ["d", "dh", player, *cards] if cards:
            return ParsedAction(Verb.DEAL_HOLE, _player(player, players), _cards(cards))
        case ["d", "db", *cards] if cards:
            return ParsedAction(Verb.DEAL_BOARD, cards=_cards(cards))
        case [player, "f"]:
            return ParsedAction(Verb.FOLD, _player(player, players))
        case [player, "cc"]:
            return ParsedAction(Verb.CALL, _player(player, players))
        case [player, "cbr", amount]:
            return ParsedAction(Verb.RAISE, _player(player, players), amount=_amount(amount))
        case [player, "sd", *cards]:
            return ParsedAction(Verb.DISCARD, _player(player, players), _cards(cards))
        case [player, "sm"]:
            return ParsedAction(Verb.MUCK, _player(player, players))
        case [player, "sm", "-"]:
            return ParsedAction(Verb.SHOW, _player(player, players))
        case [player, "sm", *cards]:
            return ParsedAction(Verb.SHOW, _player(player, players), _cards(cards))
        case [_, verb, *_] if verb in _USAGE:
            raise InputError(f"write it like {_USAGE[verb]!r}")
        case [_, "pb", *_]:
            raise InputError("only stud has a bring-in")
    raise InputError("write a player and f, cc, cbr, sd or sm, or else d and dh or db")


def _player(word: str, players: int) -> int:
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
