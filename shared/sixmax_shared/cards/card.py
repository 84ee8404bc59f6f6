"""The 52 cards."""

from collections.abc import Iterable, Sequence
from typing import Self

from sixmax_shared.errors import InputError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight"),
    *("nine", "ten", "jack", "queen", "king", "ace"),
)
_TEXTS = [rank + suit for rank in RANKS for suit in SUITS]


class Card(int):
    """A number from 0 (2c) to 51 (As), so cards sort by rank and then by suit."""

    __slots__ = ()

    def __new__(cls, number: int | str) -> Self:
        """From its number, or from text such as "As", "10h" or "A♠"."""
        if isinstance(number, str):
            if (card := SPELLINGS.get(number.strip().lower())) is None:
                raise not_a_card(repr(number))
            number = card
        if not 0 <= number < 52:
            raise ValueError(f"cards are numbered from 0 to 51, not {number}")
        return super().__new__(cls, number)

    @property
    def rank(self) -> int:
        """From 0 for a two to 12 for an ace."""
        return self >> 2

    @property
    def suit(self) -> int:
        """From 0 to 3: clubs, diamonds, hearts, spades."""
        return self & 3

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    @property
    def symbol(self) -> str:
        return RANKS[self.rank].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    def __bool__(self) -> bool:
        return True  # The two of clubs is a card like any other.

    def __repr__(self) -> str:
        return _TEXTS[self]

    __str__ = __repr__


DECK = tuple(Card(number) for number in range(52))
_BY_TEXT = {str(card).lower(): card for card in DECK}


def _spellings(card: Card) -> list[str]:
    ranks = {RANKS[card.rank].lower(), card.symbol[:-1].lower()}
    symbols = (SUIT_SYMBOLS[card.suit], "♧♢♡♤"[card.suit])
    suit_last = [rank + suit for rank in ranks for suit in (SUITS[card.suit], *symbols)]
    return suit_last + [symbol + rank for rank in ranks for symbol in symbols]


SPELLINGS = {text: card for card in DECK for text in _spellings(card)}
"""Every way in which a person may write a card, in lower case."""

Cards = tuple[Card, ...]
Holding = tuple[Card | None, ...]
"""A player's cards, with None for each one that is face down."""


def parse_card(text: str) -> Card:
    try:
        return _BY_TEXT[text.lower()]
    except KeyError:
        raise not_a_card(repr(text)) from None


def not_a_card(what: str) -> InputError:
    return InputError(f"{what} is not a card: write a rank and a suit, like As or Td")


def check_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        card = max(cards, key=cards.count)
        times = "twice" if cards.count(card) == 2 else f"{cards.count(card)} times"
        raise InputError(f"{card} appears {times}")


def parse_holding(text: str) -> Holding:
    """Read cards written like "AsTd" or "As Td", where "??" is a card face down."""
    packed = "".join(text.split())
    pairs = (packed[at : at + 2] for at in range(0, len(packed), 2))
    return tuple(None if pair == "??" else parse_card(pair) for pair in pairs)


def parse_cards(text: str) -> Cards:
    holding = parse_holding(text)
    if None in holding:
        raise InputError(f"{text!r} holds an unknown card")
    return face_up(holding)


def face_up(holding: Iterable[Card | None]) -> Cards:
    if type(holding) is tuple and None not in holding:
        return holding
    return tuple([card for card in holding if card is not None])


def hand_class(hole: Cards) -> int:
    """Its cell in the 13 by 13 grid, by rows: aces first, and suited hands above the pairs."""
    high, low = 12 - max(hole).rank, 12 - min(hole).rank
    return 13 * high + low if hole[0].suit == hole[1].suit else 13 * low + high


def class_name(cell: int) -> str:
    """Such as "AKs", "AKo" or "QQ"."""
    row, column = divmod(cell, 13)
    kind = "" if row == column else "s" if row < column else "o"
    return RANKS[12 - min(row, column)] + RANKS[12 - max(row, column)] + kind
