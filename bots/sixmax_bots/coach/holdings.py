"""The player's cards in words."""

from sixmax_shared.cards.card import DECK, RANK_NAMES, Cards
from sixmax_shared.cards.ranking import Category, category_of, hand_name, ranks_of, strength

_MADE = {
    Category.TWO_PAIR: "two pair",
    Category.THREE_OF_A_KIND: "three of a kind",
    Category.FOUR_OF_A_KIND: "four of a kind",
}


def describe(cards: Cards, board: Cards) -> str:
    """Such as "king-nine offsuit", "top pair" or "ace high and a flush draw"."""
    low, high = sorted(cards)
    if not board:
        if low.rank == high.rank:
            return _pair_of(high.rank)
        suited = "suited" if low.suit == high.suit else "offsuit"
        return f"{RANK_NAMES[high.rank]}-{RANK_NAMES[low.rank]} {suited}"
    made, draw = _made(cards, board) or f"{RANK_NAMES[high.rank]} high", draw_of(cards, board)
    return f"{made} and {draw}" if draw else made


def draw_of(cards: Cards, board: Cards) -> str | None:
    """To a straight or a flush that one more card would give the player, and not the board."""
    if len(board) not in (3, 4) or _category(cards + board) >= Category.STRAIGHT:
        return None
    straights, flushes = set(), set()
    for card in DECK:
        made = _category((*cards, *board, card)) if card not in cards + board else None
        if made is not None and made > _category((*board, card)):
            if made is Category.STRAIGHT:
                straights.add(card.rank)
            elif made in (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH):
                flushes.add(card)
    if flushes:
        return "draws to a straight and a flush" if straights else "a flush draw"
    return (None, "an inside straight draw", "a straight draw")[min(len(straights), 2)]


def _made(cards: Cards, board: Cards) -> str | None:
    """None if the player's own cards add at most a kicker."""
    value, shared = strength(cards + board), _category(board)
    if len(board) == 5 and value == strength(board):
        return "only the board"
    category = category_of(value)
    if category == shared and category < Category.STRAIGHT:
        return None
    if category is Category.PAIR or (category is Category.TWO_PAIR and shared is Category.PAIR):
        held = {card.rank for card in cards}
        pair = next((rank for rank in ranks_of(value)[:4] if rank in held), max(held))
        top = max(board).rank
        if pair >= top:
            return "an overpair" if pair > top else "top pair"
        return _pair_of(pair)
    return _MADE.get(category, f"a {category.label}")


def _pair_of(rank: int) -> str:
    return f"a {hand_name(strength(DECK[4 * rank : 4 * rank + 2])).lower()}"


def _category(cards: Cards) -> Category:
    return category_of(strength(cards))
