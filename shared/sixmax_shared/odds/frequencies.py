"""How often five to seven random cards make each category, counted without dealing them all."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from math import comb, prod

from sixmax_shared.cards.card import DECK
from sixmax_shared.cards.ranking import Category, category_of, strength

_UNCONNECTED = (0, 1, 2, 3, 5, 6, 7)  # Seven ranks without a straight.


def expected_frequencies(cards: int = 7) -> dict[Category, float]:
    """From high card up. They sum to 1."""
    counts = category_counts(cards)
    return {category: counts[category] / comb(52, cards) for category in Category}


def expected_among(hands: Mapping[int, int]) -> dict[Category, float]:
    """For a sample with so many hands of each number of cards. An empty one is taken as seven."""
    sizes = {cards: count for cards, count in hands.items() if count} or {7: 1}
    parts = [(count, expected_frequencies(cards)) for cards, count in sizes.items()]
    total = sum(sizes.values())
    return {each: sum(count * rates[each] for count, rates in parts) / total for each in Category}


@cache
def category_counts(cards: int) -> tuple[int, ...]:
    """How many hands have their best five in each `Category`."""
    counts: Counter[Category] = Counter()
    straights: Counter[int] = Counter()  # Sets of ranks that hold a straight, by size.
    # Beside five cards of one suit, the other cards make no difference.
    for size in range(5, cards + 1):
        for suited in combinations(DECK[::4], size):
            category = category_of(strength(suited))
            counts[category] += 4 * comb(39, cards - size)
            straights[size] += category is not Category.FLUSH
    # A shape is how many cards each rank has, such as (1, 1, 2, 3).
    for size in range(2, cards + 1):
        for shape in combinations_with_replacement((1, 2, 3, 4), size):
            if sum(shape) == cards:
                ways = len(set(permutations(shape))) * _suitings_without_a_flush(shape)
                counts[Category.STRAIGHT] += ways * straights[size]
                counts[_category(shape)] += ways * (comb(13, size) - straights[size])
    return tuple(counts[category] for category in Category)


def _suitings_without_a_flush(shape: tuple[int, ...]) -> int:
    in_spades = sum(
        prod(comb(3, cards - (rank in spades)) for rank, cards in enumerate(shape))
        for size in (5, 6, 7)
        for spades in combinations(range(len(shape)), size)
    )
    return prod(comb(4, cards) for cards in shape) - 4 * in_spades


def _category(shape: tuple[int, ...]) -> Category:
    ranks = [rank for rank, cards in zip(_UNCONNECTED, shape, strict=False) for _ in range(cards)]
    return category_of(strength(DECK[4 * rank + at % 4] for at, rank in enumerate(ranks)))
