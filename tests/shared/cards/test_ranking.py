import os
import random
from collections import Counter
from itertools import combinations, pairwise

import pytest
from pokerkit import StandardHighHand

from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import best_five, category_of, deciding_kicker, hand_name, strength

SAMPLE = int(os.environ.get("SIXMAX_RANKING_SAMPLE", "1500"))
PUBLISHED = {  # Hands, and distinct ranks.
    "high card": (1_302_540, 1277),
    "pair": (1_098_240, 2860),
    "two pair": (123_552, 858),
    "three of a kind": (54_912, 858),
    "straight": (10_200, 10),
    "flush": (5108, 1277),
    "full house": (3744, 156),
    "four of a kind": (624, 156),
    "straight flush": (36, 9),
    "royal flush": (4, 1),
}


def value(text):
    return strength(parse_cards(text))


@pytest.mark.slow
def test_every_five_card_hand_falls_into_the_published_counts():
    by_strength = Counter(map(strength, combinations(DECK, 5)))
    hands, ranks = Counter(), Counter()
    for each, count in by_strength.items():
        hands[category_of(each).label] += count
        ranks[category_of(each).label] += 1
    assert (hands.total(), len(by_strength)) == (2_598_960, 7462)
    assert {label: (hands[label], ranks[label]) for label in hands} == PUBLISHED


@pytest.mark.slow
def test_seven_card_hands_rank_as_in_pokerkit():
    rng = random.Random(7)
    # The short decks make the rare categories common.
    decks = [DECK, DECK, DECK[:20] + DECK[48:], DECK[28:], DECK[::2]]
    pairs = set()
    for number in range(SAMPLE):
        cards = rng.sample(decks[number % len(decks)], 7)
        theirs = StandardHighHand.from_game("".join(map(str, cards)))
        pairs.add((strength(cards), theirs.entry.index))
    assert len({category_of(ours) for ours, _ in pairs}) == len(PUBLISHED)
    for low, high in pairwise(sorted(pairs)):
        assert low[0] < high[0]
        assert low[1] < high[1]


def test_the_best_five_are_five_of_the_seven_and_none_are_better():
    rng = random.Random(5)
    for _ in range(1000):
        cards = rng.sample(rng.choice([DECK, DECK[28:], DECK[::2]]), 7)
        best = best_five(cards)
        assert len(set(best) & set(cards)) == 5
        assert strength(best) == strength(cards) == max(map(strength, combinations(cards, 5)))


@pytest.mark.parametrize(
    ("cards", "best", "name"),
    [
        ("2c 4d 7h 9s Jc Kd Ah", "Ah Kd Jc 9s 7h", "Ace high"),
        ("Qc Kd Ah 2s 3c 8d 9h", "Ah Kd Qc 9h 8d", "Ace high"),
        ("6c 6d 2h 9s Jc Kd 3h", "6c 6d Kd Jc 9s", "Pair of sixes"),
        ("4c 4d 9h 9s Jc Jd 2h", "Jc Jd 9h 9s 4c", "Two pair, jacks and nines"),
        ("7c 7d 7h 2s Jc Kd 3h", "7c 7d 7h Kd Jc", "Three of a kind, sevens"),
        ("Ac 2d 3h 4s 5c Kd Kh", "5c 4s 3h 2d Ac", "Straight, five high"),
        ("Ac 2d 3h 4s 5c 6d Kh", "6d 5c 4s 3h 2d", "Straight, six high"),
        ("Kc 2h 5h 7h 9h Jh Kh", "Kh Jh 9h 7h 5h", "Flush, king high"),
        ("4c 4d 4h 9s 9c 9d Ah", "9s 9c 9d 4c 4d", "Full house, nines over fours"),
        ("7c 7d 7h 7s Kc Kd Ah", "7c 7d 7h 7s Ah", "Four of a kind, sevens"),
        ("6d As 2s 3s 4s 5s Ks", "5s 4s 3s 2s As", "Straight flush, five high"),
        ("Ah 9s Ts Js Qs Ks As", "As Ks Qs Js Ts", "Royal flush"),
        ("2c 2d", "2c 2d", "Pair of twos"),
        ("2c Kd", "Kd 2c", "King high"),
    ],
)
def test_a_hand_has_its_best_five_and_its_name(cards, best, name):
    assert best_five(parse_cards(cards)) == parse_cards(best)
    assert hand_name(value(cards)) == name


@pytest.mark.parametrize(
    ("winner", "loser", "kicker"),
    [
        ("Ac Ad Kh 7s 2c", "Ah As Qh 7d 2d", "king"),
        ("Ac Ad Kh 7s 3c", "Ah As Kd 7d 2d", "three"),
        ("Ac Ad 9h 9s 5c", "Ah As 9d 9c 4d", "five"),
        ("Ac Ad Kh 7s 2c", "Kc Ks Qh 7d 2d", None),
        ("Ac Ad Kh 7s 2c", "Ah As Kd 7d 2d", None),
    ],
)
def test_a_kicker_is_named_only_where_it_decides(winner, loser, kicker):
    assert deciding_kicker(value(winner), value(loser)) == kicker
