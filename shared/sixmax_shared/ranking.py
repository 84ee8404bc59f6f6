"""Ranks poker hands of one to seven cards."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache

from sixmax_shared.cards import RANK_NAMES, Card, Cards

ACE = 12


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


def strength(cards: Iterable[Card]) -> int:
    """A number that is larger for the better hand, and equal for hands that split.

    Its hexadecimal digits are the category and then the five ranks that play, in the order in
    which they count, each plus one so that a missing card is 0.
    """
    suits = [0, 0, 0, 0]
    for card in cards:
        suits[card & 3] |= 1 << (card >> 2)
    # Seven cards that hold a flush cannot also hold a full house or four of a kind.
    for suited in suits:
        if suited.bit_count() >= 5:
            if run := _straight(suited):
                royal = run[0] == ACE
                return _pack(Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, run)
            return _pack(Category.FLUSH, _highest(suited, 5))
    c, d, h, s = suits
    twice = (c & d) | (h & s) | ((c | d) & (h | s))
    thrice = (c & d & (h | s)) | (h & s & (c | d))
    return _unsuited_strength(c | d | h | s, twice, thrice, c & d & h & s)


@lru_cache(maxsize=8192)  # Room for every five-card hand's ranks.
def _unsuited_strength(held: int, twice: int, thrice: int, quads: int) -> int:
    """The ranks held at least once, twice, three times and four times, a bit for each rank."""
    if quads:
        return _pack(Category.FOUR_OF_A_KIND, _highest(quads, 1) * 4 + _highest(held ^ quads, 1))
    if thrice and twice.bit_count() > 1:
        three = _highest(thrice, 1)
        return _pack(Category.FULL_HOUSE, three * 3 + _highest(twice ^ 1 << three[0], 1) * 2)
    if run := _straight(held):
        return _pack(Category.STRAIGHT, run)
    if thrice:
        return _pack(Category.THREE_OF_A_KIND, _highest(thrice, 1) * 3 + _highest(held ^ thrice, 2))
    if twice.bit_count() > 1:
        high, low = _highest(twice, 2)
        kicker = _highest(held ^ 1 << high ^ 1 << low, 1)
        return _pack(Category.TWO_PAIR, [high, high, low, low, *kicker])
    if twice:
        return _pack(Category.PAIR, _highest(twice, 1) * 2 + _highest(held ^ twice, 3))
    return _pack(Category.HIGH_CARD, _highest(held, 5))


def _highest(ranks: int, count: int) -> list[int]:
    found: list[int] = []
    while ranks and len(found) < count:
        found.append(top := ranks.bit_length() - 1)
        ranks ^= 1 << top
    return found


def _straight(ranks: int) -> list[int]:
    """The best straight's ranks from the top down, if any. The ace is also low; nothing wraps."""
    line = ranks << 1 | ranks >> ACE
    starts = line & line >> 1 & line >> 2 & line >> 3 & line >> 4
    if not starts:
        return []
    top = starts.bit_length() + 2
    return [(top - step) % 13 for step in range(5)]


def _pack(category: Category, ranks: list[int]) -> int:
    value = int(category)
    for rank in ranks:
        value = value << 4 | rank + 1
    return value << 4 * (5 - len(ranks))


def category_of(value: int) -> Category:
    return Category(value >> 20)


def ranks_of(value: int) -> list[int]:
    """The ranks that play in a hand of this strength, in the order in which they count."""
    digits = (value >> shift & 15 for shift in (16, 12, 8, 4, 0))
    return [digit - 1 for digit in digits if digit]


def best_five(cards: Sequence[Card]) -> Cards:
    """The cards that play, in the order in which they count. Of equals, the earlier is taken."""
    value = strength(cards)
    pool = list(cards)
    if category_of(value) in _SUITED:
        suits = [card.suit for card in pool]
        pool = [card for card in pool if suits.count(card.suit) >= 5]
    best = []
    for rank in ranks_of(value):
        best.append(card := next(card for card in pool if card.rank == rank))
        pool.remove(card)
    return tuple(best)


def hand_name(value: int) -> str:
    """Such as "Full house, nines over fours"."""
    ranks = ranks_of(value)
    top = RANK_NAMES[ranks[0]]
    match category := category_of(value):
        case Category.HIGH_CARD:
            return f"{top.capitalize()} high"
        case Category.PAIR:
            return f"Pair of {_plural(ranks[0])}"
        case Category.TWO_PAIR:
            detail = f"{_plural(ranks[0])} and {_plural(ranks[2])}"
        case Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            detail = _plural(ranks[0])
        case Category.FULL_HOUSE:
            detail = f"{_plural(ranks[0])} over {_plural(ranks[3])}"
        case Category.ROYAL_FLUSH:
            return "Royal flush"
        case _:
            detail = f"{top} high"
    return f"{category.label.capitalize()}, {detail}"


def deciding_kicker(winner: int, loser: int) -> str | None:
    """The rank that parts two hands of the same name, such as "king"."""
    if winner == loser or hand_name(winner) != hand_name(loser):
        return None
    pairs = zip(ranks_of(winner), ranks_of(loser), strict=True)
    return next(RANK_NAMES[high] for high, low in pairs if high != low)


def _plural(rank: int) -> str:
    return "sixes" if RANK_NAMES[rank] == "six" else f"{RANK_NAMES[rank]}s"
