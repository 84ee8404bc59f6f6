"""Reads a hold'em range, such as "QQ+, AKs, A2s-A5s, 7h6h"."""

import re
from itertools import combinations
from typing import NamedTuple

from sixmax_shared.cards.card import DECK, RANKS, SPELLINGS, Card, Cards, check_distinct
from sixmax_shared.cards.typed_cards import TypedCards, cards_in, read_cards, words_of
from sixmax_shared.errors import InputError

HOLE_SIZE = 2
_ANY = ("random", "any")
_CLASS = "([2-9tjqka])([2-9tjqkax])([so]?)"
_TERM = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_DASH = re.compile(r"\s*[-–−]\s*")


class _Class(NamedTuple):
    high: int
    low: int
    kind: str  # "s" for suited, "o" for offsuit, or empty for both.


def read_range(typed: TypedCards) -> list[Cards]:
    """Its holdings in order, each once and with the higher card first."""
    if not isinstance(typed, str):
        return [_holding(read_cards(typed))]
    for part in map(words_of, typed.split(",")):
        if len(part) > HOLE_SIZE and all(word.lower() in SPELLINGS for word in part):
            _holding(read_cards(part))  # Refused: a hand of another game is not a list of hands.
    holdings: set[Cards] = set()
    cards: list[Card] = []  # Of an exact hand, which may be written as two words.
    for word in words_of(_DASH.sub("-", typed)):
        if (named := _term(word)) is None:
            cards += _exact(word)
            if len(cards) < HOLE_SIZE:
                continue
        holdings.update([_holding(tuple(cards))] if cards else named or ())
        cards = []
    if cards or not holdings:
        holdings.add(_holding(tuple(cards)))
    return sorted(holdings)


def _exact(word: str) -> list[Card]:
    try:
        return cards_in(word)
    except InputError as error:
        raise InputError(f"{error}, or a range, like QQ+, AKs, A2s-A5s or random") from None


def _holding(cards: Cards) -> Cards:
    check_distinct(cards)
    if len(cards) != HOLE_SIZE:
        given = f"{len(cards)}: {' '.join(map(str, cards))}" if cards else "none"
        raise InputError(f"a hold'em hand has {HOLE_SIZE} cards, and this has {given}")
    return max(cards), min(cards)


def _term(word: str) -> list[Cards] | None:
    """None if the word is not written like a part of a range."""
    if word.lower() in _ANY:
        return list(combinations(reversed(DECK), HOLE_SIZE))
    if not (match := _TERM.fullmatch(word.lower().replace("10", "t"))):
        return None
    first, second, kind, plus, *end = match.groups()
    if "x" in (second, end[1]):
        if not kind or plus or end[0]:
            return None  # A bare "Kx" is as likely to be a card with its suit mistyped.
        high = RANKS.index(first.upper())
        if not high:
            raise InputError(f"{word!r} holds no hand: no kicker is below a two")
        classes = [_Class(high, low, kind) for low in range(high)]
    else:
        start = _class(word, first, second, kind)
        classes = _span(word, start, _class(word, *end) if end[0] else _top(start, bool(plus)))
    return [holding for each in classes for holding in _holdings(each)]


def _class(word: str, first: str, second: str, kind: str) -> _Class:
    low, high = sorted(RANKS.index(rank.upper()) for rank in (first, second))
    if low == high and kind == "s":
        raise InputError(f"{word!r} holds no hand: a pair cannot be suited")
    return _Class(high, low, "" if low == high else kind)


def _top(start: _Class, plus: bool) -> _Class:
    """A plus raises a pair to aces, and a kicker to just below the high card."""
    if not plus:
        return start
    return _Class(12, 12, "") if start.high == start.low else start._replace(low=start.high - 1)


def _span(word: str, *ends: _Class) -> list[_Class]:
    start, end = sorted(ends)
    steps = range(end.low - start.low + 1)
    if start.kind == end.kind:
        if end.high - end.low == start.high - start.low:
            return [_Class(start.high + step, start.low + step, start.kind) for step in steps]
        if start.high == end.high != end.low:
            return [start._replace(low=start.low + step) for step in steps]
    raise InputError(f"{word!r} is not a range: its ends must match, as in 22-55, A2s-A5s, 65s-T9s")


def _holdings(named: _Class) -> list[Cards]:
    highs, lows = (DECK[4 * rank : 4 * rank + 4] for rank in (named.high, named.low))
    return [
        (high, low)
        for high in highs
        for low in lows
        if high > low and named.kind in ("", "s" if high.suit == low.suit else "o")
    ]
