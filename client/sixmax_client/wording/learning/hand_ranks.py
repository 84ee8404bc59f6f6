"""The hands from the best down, each with an example and what makes it."""

from typing import NamedTuple

from sixmax_client.wording.phrases import capitalised
from sixmax_shared.cards.card import Cards, parse_cards
from sixmax_shared.cards.ranking import Category, category_of, strength
from sixmax_shared.view.table_view import TableView


class HandRank(NamedTuple):
    cards: Cards
    used: int  # How many of the cards, from the first, make the hand.
    meaning: str

    @property
    def category(self) -> Category:
        return category_of(strength(self.cards))

    @property
    def name(self) -> str:
        return capitalised(self.category.label)


HAND_RANKS = tuple(
    HandRank(parse_cards(cards), used, meaning)
    for cards, used, meaning in (
        ("As Ks Qs Js Ts", 5, "Ten to ace, all of one suit"),
        ("9h 8h 7h 6h 5h", 5, "Five in a row, all of one suit"),
        ("Qc Qd Qh Qs 4d", 4, "Four of one rank"),
        ("9c 9d 9s 4h 4c", 5, "Three of one rank, two of another"),
        ("Kd Td 8d 5d 2d", 5, "Five of one suit"),
        ("8c 7d 6s 5h 4c", 5, "Five in a row; an ace is high or low"),
        ("7c 7h 7s Kd 2c", 3, "Three of one rank"),
        ("Jc Jh 5d 5s Ac", 4, "Two of one rank, two of another"),
        ("Tc Th Ks 6d 3c", 2, "Two of one rank"),
        ("Ad Js 8c 6h 2s", 1, "None of these"),
    )
)
TITLE = "Hands, best first"


def ties(view: TableView) -> str:
    if view.rules.tiebreak == "suit":
        return (
            "Between two hands of the same kind, the top card decides here: by rank, and "
            "then spades, hearts, diamonds, clubs."
        )
    return (
        "Between two hands of the same kind, the higher ranks win, and then the higher side cards. "
        "Aces are high, and suits do not count."
    )


def own_category(view: TableView) -> Category | None:
    """None unless the player is in a hand."""
    me = view.me
    value = view.strength_of(me) if me and me.live and view.in_hand else None
    return None if value is None else category_of(value)
