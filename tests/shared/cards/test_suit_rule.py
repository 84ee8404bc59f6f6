import random
from itertools import combinations

import pytest

from sixmax_shared.cards.card import DECK, Card, parse_cards
from sixmax_shared.cards.ranking import category_of, deciding_card, strength, suit_strength


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("9s 7d Kc 4h 2s", "Kc"),
        ("4c 4h As Kd 9c", "4h"),
        ("3s 3h Jc Jd As", "Jd"),
        ("6c 6d 6h As Ks", "6h"),
        ("As 2h 3h 4h 5c", "5c"),
        ("Ts Js Qs Ks Ad", "Ad"),
        ("2d 5d 9d Jd Qd", "Qd"),
        ("As Ah 2c 2d 2h", "2h"),
        ("7c 7d 7h 7s As", "7s"),
        ("Ah 2h 3h 4h 5h", "5h"),
        ("Tc Jc Qc Kc Ac", "Ac"),
    ],
)
def test_the_deciding_card_is_the_strongest_of_the_combination(hand, card):
    assert deciding_card(parse_cards(hand)) == Card(card)


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("Ks Kc 4d 3d 2d", "Kh Kd As Qs Js"),
        ("Ad Ac 4d 3d 2d", "Ks Kh As Qs Js"),
        ("Js Jc 2c 2d 3c", "Jh Jd Ts Th As"),
        ("2c 3d 4d 5d 6c", "As 2s 3s 4h 5s"),
        ("Ah 2h 3h 4h 6h", "Ad Kd Qd Jd 9d"),
        ("3c 3d 3h 4c 4d", "2s 2h 2d As Ah"),
        ("Ts Js Qs Ks As", "Th Jh Qh Kh Ah"),
        ("Tc Jc Qc Kc Ac", "9s Ts Js Qs Ks"),
        ("2c 2d 3c 4c 5c", "As Ks Qs Js 9h"),
    ],
)
def test_category_then_rank_then_suit_decide_and_kickers_do_not(winner, loser):
    assert suit_strength(parse_cards(winner)) > suit_strength(parse_cards(loser))


def test_pots_never_split_and_the_category_is_the_usual_one():
    rng = random.Random(1)
    for _ in range(500):
        deck = rng.sample(DECK, 50)
        hands = [deck[at : at + 5] for at in range(0, 50, 5)]
        assert len({suit_strength(hand) for hand in hands}) == len(hands)
        assert category_of(suit_strength(hands[0])) == category_of(strength(hands[0]))


def test_of_seven_cards_the_five_that_are_best_by_this_rule_play():
    rng = random.Random(2)
    for _ in range(300):
        cards = rng.sample(DECK[:28], 7)
        assert suit_strength(cards) == max(map(suit_strength, combinations(cards, 5)))
