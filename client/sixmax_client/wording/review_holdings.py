"""A hold'em player's cards in words."""

from sixmax_shared.cards.card import DECK, RANK_NAMES, Cards
from sixmax_shared.cards.ranking import Category, category_of, hand_name, ranks_of, strength
from sixmax_shared.review.draws import DrawKind, draw_of

_WITHOUT_ARTICLE = Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND
_DRAWS = {
    DrawKind.GUTSHOT: "an inside straight draw",
    DrawKind.STRAIGHT: "a straight draw",
    DrawKind.FLUSH: "a flush draw",
    DrawKind.STRAIGHT_AND_FLUSH: "draws to a straight and a flush",
}


def describe(cards: Cards, board: Cards) -> str:
    """Such as "king-nine offsuit", "top pair" or "ace high and a flush draw"."""
    low, high = sorted(cards)
    if not board:
        if low.rank == high.rank:
            return _pair_of(high.rank)
        suited = "suited" if low.suit == high.suit else "offsuit"
        return f"{RANK_NAMES[high.rank]}-{RANK_NAMES[low.rank]} {suited}"
    made, draw = _made_hand(cards, board) or f"{RANK_NAMES[high.rank]} high", draw_of(cards, board)
    return f"{made} and {_DRAWS[draw]}" if draw else made


def _made_hand(cards: Cards, board: Cards) -> str | None:
    """None if the player's own cards add at most a kicker."""
    value, of_board = strength(cards + board), strength(board)
    if len(board) == 5 and value == of_board:
        return "only the board"
    category, shared = category_of(value), category_of(of_board)
    if category == shared and category < Category.STRAIGHT:
        return None
    if category is Category.PAIR or (category is Category.TWO_PAIR and shared is Category.PAIR):
        held = {card.rank for card in cards}
        pair = next((rank for rank in ranks_of(value)[:4] if rank in held), max(held))
        top = max(board).rank
        if pair >= top:
            return "an overpair" if pair > top else "top pair"
        return _pair_of(pair)
    return category.label if category in _WITHOUT_ARTICLE else f"a {category.label}"


def _pair_of(rank: int) -> str:
    return f"a {hand_name(strength(DECK[4 * rank : 4 * rank + 2])).lower()}"
