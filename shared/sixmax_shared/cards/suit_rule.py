"""The house rule `tiebreak = "suit"`: one card decides in each category, so no pot splits."""

from collections.abc import Iterable

from sixmax_shared.cards.card import Card
from sixmax_shared.cards.ranking import best_five, strength


def deciding_card(cards: Iterable[Card]) -> Card:
    """The strongest card of the combination itself, by rank and then by suit.

    It comes from the higher pair of two pair and from the three of a full house, and it is the
    five of A-2-3-4-5.
    """
    return best_five(sorted(cards, reverse=True))[0]


def suit_strength(cards: Iterable[Card]) -> int:
    """A number that is larger for the better hand: the category, and then the deciding card.

    Hands that share no card are never equal. `category_of` reads this number as it reads a
    `strength`; `hand_name` does not, because kickers are not in it.
    """
    held = tuple(cards)
    return strength(held) >> 20 << 20 | deciding_card(held)
