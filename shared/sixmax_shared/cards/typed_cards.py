"""Reads cards as people type them. Files and the protocol keep to `card.parse_cards`."""

import re
import unicodedata
from collections.abc import Iterable

from sixmax_shared.cards.card import SPELLINGS, Card, Cards, check_distinct, not_a_card

TypedCards = str | Iterable[Card | str]
"""Text such as "As Td", or cards one by one."""

_WORD = re.compile(r"""[^\s,;\[\]()'"]+""")
_PIECE = re.compile(r"[♠♥♦♣♤♡♢♧]\d+|\d+.?|..?")
_EMOJI_STYLES = dict.fromkeys((0xFE0E, 0xFE0F))  # A phone puts one after a suit.


def read_cards(typed: TypedCards) -> Cards:
    """Such as "As 10h", "as,th" or "A♠♥10". An unknown or repeated card is named in the error."""
    cards: list[Card] = []
    for each in [typed] if isinstance(typed, str | Card) else typed:
        if isinstance(each, str):
            cards += [card for word in words_of(each) for card in cards_in(word)]
        elif isinstance(each, Card):
            cards.append(each)
        else:
            raise not_a_card(repr(each))
    check_distinct(cards)
    return tuple(cards)


def words_of(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).translate(_EMOJI_STYLES))


def cards_in(word: str) -> list[Card]:
    """The cards in a word such as "AsTd"."""
    cards, at = [], 0
    while at < len(word):
        for piece in (word[at : at + 2], word[at : at + 3]):
            if card := SPELLINGS.get(piece.lower()):
                break
        else:
            piece = _PIECE.findall(word[at:])[0]
            raise not_a_card(repr(word) if piece == word else f"{piece!r} in {word!r}")
        cards.append(card)
        at += len(piece)
    return cards
