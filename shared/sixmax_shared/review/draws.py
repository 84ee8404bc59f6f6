"""The draws that a hand has."""

from enum import Enum, auto
from functools import lru_cache
from itertools import combinations

from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.cards.ranking import Category, category_of, strength

_FLUSHES = Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH


class DrawKind(Enum):
    """From the weakest."""

    GUTSHOT = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    STRAIGHT_AND_FLUSH = auto()


@lru_cache(maxsize=64)  # The window asks in every frame.
def draw_of(cards: Cards, board: Cards) -> DrawKind | None:
    """To a straight or a flush that one more card would give the player, and not the board."""
    if len(board) not in (3, 4) or _category(cards + board) >= Category.STRAIGHT:
        return None
    straight_ranks, flush = set(), False
    for card in set(DECK) - {*cards, *board}:
        if (made := _category((*cards, *board, card))) > _category((*board, card)):
            flush |= made in _FLUSHES
            if made is Category.STRAIGHT:
                straight_ranks.add(card.rank)
    return _kind(straight_ranks, flush)


def draw_before_discarding(five: Cards) -> DrawKind | None:
    """In five-card draw: to a straight or a flush, for one card."""
    if _category(five) > Category.PAIR:
        return None
    kinds = []
    for kept in combinations(five, 4):
        made = {card: _category((*kept, card)) for card in set(DECK) - set(five)}
        straight_ranks = {card.rank for card in made if made[card] is Category.STRAIGHT}
        kinds.append(_kind(straight_ranks, any(each in _FLUSHES for each in made.values())))
    return max(filter(None, kinds), key=lambda kind: kind.value, default=None)


def _kind(straight_ranks: set[int], flush: bool) -> DrawKind | None:
    if flush:
        return DrawKind.STRAIGHT_AND_FLUSH if straight_ranks else DrawKind.FLUSH
    return (None, DrawKind.GUTSHOT, DrawKind.STRAIGHT)[min(len(straight_ranks), 2)]


def _category(cards: Cards) -> Category:
    return category_of(strength(cards))
