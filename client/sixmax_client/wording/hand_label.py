"""The player's own hand in a few words: what it is, how much of it is theirs, and its draws."""

from collections import Counter
from functools import lru_cache

from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import Category, category_of, hand_name, ranks_of, strength
from sixmax_shared.review.draws import DrawKind, draw_before_discarding, draw_of

_DRAWS = {
    DrawKind.GUTSHOT: "inside straight draw",
    DrawKind.STRAIGHT: "straight draw",
    DrawKind.FLUSH: "flush draw",
    DrawKind.STRAIGHT_AND_FLUSH: "straight and flush draws",
}
_WITH_KICKERS = Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND


@lru_cache(maxsize=16)  # The window asks in every frame.
def hand_label(cards: Cards, board: Cards, will_draw: bool = False, joint: str = " · ") -> str:
    """Such as "Pair of sevens on the board · flush draw"."""
    draw = draw_before_discarding(cards) if will_draw else draw_of(cards, board)
    return joint.join([_made_hand(cards, board), *([_DRAWS[draw]] if draw else [])])


def _made_hand(cards: Cards, board: Cards) -> str:
    value = strength(cards + board)
    name, category = hand_name(value), category_of(value)
    if not board:
        return name
    shared = strength(board)
    has_kickers = category <= Category.TWO_PAIR or category in _WITH_KICKERS
    if value == shared or (has_kickers and name == hand_name(shared)):
        return f"{name} on the board"
    high, _, low, *_ = ranks_of(value)
    on_board = Counter(card.rank for card in board)
    if category is Category.TWO_PAIR and 2 in (on_board[high], on_board[low]):
        pairs = name.partition(", ")[2].split(" and ")
        own, everyones = pairs if on_board[low] == 2 else reversed(pairs)
        return f"Two pair, {own} and the board's {everyones}"
    return name
