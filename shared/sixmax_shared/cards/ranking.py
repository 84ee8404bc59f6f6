"""Ranks poker hands of one to seven cards."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache

from sixmax_shared.cards.card import RANK_NAMES, Card, Cards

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
_PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH, _ROYAL = (
    category << 20 for category in range(Category.PAIR, len(Category))
)
_BITS = [1 << 13 * (card & 3) + (card >> 2) for card in range(52)]


def _by_ranks_held() -> tuple[list[int], list[int], list[int]]:
    """For each set of ranks, a bit for each: its five highest, its straight and its flush, or 0."""
    kickers = [0]
    for rank in range(13):
        kickers += [rank + 1 << 16 | lower >> 4 for lower in kickers]
    straights, flushes = [0] * 8192, [five & 15 and _FLUSH | five for five in kickers]
    for top in range(3, 13):  # The ace is also low; nothing wraps.
        run = [(top - step) % 13 for step in range(5)]
        digits = sum(rank + 1 << 4 * place for place, rank in enumerate(reversed(run)))
        supersets = [sum(1 << rank for rank in run)]
        for other in set(range(13)) - set(run):
            supersets += [ranks | 1 << other for ranks in supersets]
        for ranks in supersets:
            straights[ranks] = _STRAIGHT | digits
            flushes[ranks] = (_ROYAL if top == ACE else _STRAIGHT_FLUSH) | digits
    return kickers, straights, flushes


KICKERS, STRAIGHTS, FLUSHES = _by_ranks_held()


def strength(cards: Iterable[Card]) -> int:
    """A number that is larger for the better hand, and equal for hands that split.

    Its hexadecimal digits are the category and then the five ranks that play, in the order in
    which they count, each plus one so that a missing card is 0.
    """
    mask = 0
    for card in cards:
        mask |= _BITS[card]
    c, d, h, s = mask & 8191, mask >> 13 & 8191, mask >> 26 & 8191, mask >> 39
    # Seven cards that hold a flush cannot also hold a full house or four of a kind.
    if flush := FLUSHES[c] or FLUSHES[d] or FLUSHES[h] or FLUSHES[s]:
        return flush
    held, twice = c | d | h | s, (c & d) | (h & s) | ((c | d) & (h | s))
    if not twice:
        return STRAIGHTS[held] or KICKERS[held]
    if thrice := (c & d & (h | s)) | (h & s & (c | d)):
        if quads := c & d & h & s:
            return _QUADS | quads.bit_length() * 0x11110 | (held ^ quads).bit_length()
        top = thrice.bit_length()
        if pairs := twice ^ 1 << top - 1:
            return _FULL_HOUSE | top * 0x11100 | pairs.bit_length() * 0x11
        return STRAIGHTS[held] or _TRIPS | top * 0x11100 | KICKERS[held ^ thrice] >> 12
    if straight := STRAIGHTS[held]:
        return straight
    top = twice.bit_length()
    if second := (twice ^ 1 << top - 1).bit_length():
        kicker = (held ^ 1 << top - 1 ^ 1 << second - 1).bit_length()
        return _TWO_PAIR | top * 0x11000 | second * 0x110 | kicker
    return _PAIR | top * 0x11000 | KICKERS[held ^ twice] >> 8


def category_of(value: int) -> Category:
    return Category(value >> 20)


def ranks_of(value: int) -> list[int]:
    """The ranks that play in a hand of this strength, in the order in which they count."""
    digits = (value >> shift & 15 for shift in (16, 12, 8, 4, 0))
    return [digit - 1 for digit in digits if digit]


def best_five(cards: Sequence[Card], value: int = 0) -> Cards:
    """The cards that play, in the order in which they count. Of equals, the earlier is taken.

    `value` is their strength, if it is already known.
    """
    value, pool = value or strength(cards), list(cards)
    if value >> 20 in _SUITED:
        suits = [card & 3 for card in pool]
        pool = [card for card in pool if suits.count(card & 3) >= 5]
    digits, best = [(card >> 2) + 1 for card in pool], []
    for shift in (16, 12, 8, 4, 0):
        if digit := value >> shift & 15:
            at = digits.index(digit)
            digits[at] = 0
            best.append(pool[at])
    return tuple(best)


@lru_cache(maxsize=4096)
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
    """The rank that decides between two hands of the same name, such as "king"."""
    if winner == loser or hand_name(winner) != hand_name(loser):
        return None
    pairs = zip(ranks_of(winner), ranks_of(loser), strict=True)
    return next(RANK_NAMES[high] for high, low in pairs if high != low)


def deciding_card(cards: Iterable[Card]) -> Card:
    """Under the suit rule: the strongest card of the combination, by rank and then by suit.

    It comes from the higher pair of two pair and from the three of a full house, and it is the
    five of A-2-3-4-5.
    """
    return best_five(sorted(cards, reverse=True))[0]


def suit_strength(cards: Iterable[Card]) -> int:
    """Under the house rule `tiebreak = "suit"`: the category, and then the deciding card.

    Hands that share no card are never equal. `category_of` reads this number as it reads a
    `strength`; `hand_name` does not, because kickers are not in it.
    """
    held = tuple(cards)
    return strength(held) >> 20 << 20 | deciding_card(held)


def _plural(rank: int) -> str:
    return "sixes" if RANK_NAMES[rank] == "six" else f"{RANK_NAMES[rank]}s"
