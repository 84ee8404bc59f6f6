"""Five cards, and a draw to them, as a player would name them."""

from functools import lru_cache
from itertools import combinations

from sixmax_shared.cards.card import DECK, RANK_NAMES, SUIT_NAMES, Cards
from sixmax_shared.cards.ranking import Category, category_of, hand_name, strength

_NUMBERS = "no", "one", "two", "three", "four", "five"
_WITHOUT_ARTICLE = Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND
_FOUR_CARD_DRAWS = "straight flush", "flush", "open-ended straight", "inside straight"


def category_name(category: Category) -> str:
    """Such as "a flush" or "two pair"."""
    return category.label if category in _WITHOUT_ARTICLE else f"a {category.label}"


def after_drawing(drew: int | None) -> str:
    """With a space before it. Empty for one who has yet to draw."""
    if drew is None:
        return ""
    return f" after drawing {_NUMBERS[drew]}" if drew else " after standing pat"


def describe_five(cards: Cards, with_draw: bool = False) -> str:
    """Such as "kings and fives", or "a pair of fours and a flush draw"."""
    made = _made(cards)
    if not with_draw or category_of(strength(cards)) > Category.PAIR:
        return made
    found = {_four_card_draw(four) for four in combinations(cards, 4)}
    draw = next((each for each in _FOUR_CARD_DRAWS if each in found), None)
    return f"{made} and {_with_article(draw)} draw" if draw else made


def describe_draw(cards: Cards, discards: Cards) -> str:
    """Such as "drawing three to the kings" or "standing pat on a flush"."""
    kept = tuple(sorted(set(cards) - set(discards), reverse=True))
    if not discards:
        return f"standing pat on {_made(cards)}"
    if not kept:
        return "drawing five new cards"
    return f"drawing {_NUMBERS[len(discards)]} to {_kept(kept)}"


def _kept(kept: Cards) -> str:
    ranks, category = [card.rank for card in kept], category_of(strength(kept))
    if category is Category.PAIR or category is Category.THREE_OF_A_KIND:
        kickers = [RANK_NAMES[rank] for rank in ranks if ranks.count(rank) == 1]
        if len(kickers) == 1:
            return f"{_made(kept)} with {_with_article(kickers[0])} kicker"
        return f"{_made(kept)} with two kickers" if kickers else _made(kept)
    if category is not Category.HIGH_CARD:
        return _made(kept)
    if len(kept) == 4 and (draw := _four_card_draw(kept)):
        return _with_article(draw)
    if len(kept) == 3 and len({card.suit for card in kept}) == 1:
        return f"three {SUIT_NAMES[kept[0].suit]}"
    names = "-".join(RANK_NAMES[rank] for rank in ranks)
    return _with_article(names) if len(kept) == 1 else names


def _made(cards: Cards) -> str:
    category, name = category_of(strength(cards)), hand_name(strength(cards)).lower()
    detail = name.partition(", ")[2]
    match category:
        case Category.HIGH_CARD:
            return name
        case Category.PAIR:
            return f"a {name}"
        case Category.TWO_PAIR:
            return detail
        case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return f"{name.split()[0]} {detail}"
    return category_name(category)


@lru_cache(maxsize=256)  # The window asks in every frame.
def _four_card_draw(four: Cards) -> str | None:
    made = [category_of(strength((*four, card))) for card in DECK if card not in four]
    if max(made) >= Category.STRAIGHT_FLUSH:
        return "straight flush"
    if Category.FLUSH in made:
        return "flush"
    return {8: "open-ended straight", 4: "inside straight"}.get(made.count(Category.STRAIGHT))


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeio' else 'a'} {noun}"
