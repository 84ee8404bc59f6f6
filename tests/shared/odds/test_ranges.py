import re

import pytest

from sixmax_shared.cards.card import Card, class_name, hand_class
from sixmax_shared.errors import InputError
from sixmax_shared.odds.ranges import read_range


@pytest.mark.parametrize(
    ("text", "classes", "combos"),
    [
        ("QQ+", "QQ KK AA", 18),
        ("AKs", "AKs", 4),
        ("kaO", "AKo", 12),
        ("AK", "AKs AKo", 16),
        ("A2s-A5s", "A2s A3s A4s A5s", 16),
        ("A5s – A2s", "A2s A3s A4s A5s", 16),
        ("22-55", "22 33 44 55", 24),
        ("KTo+", "KTo KJo KQo", 36),
        ("K10+", "KTo KJo KQo KTs KJs KQs", 48),
        ("1010", "TT", 6),
        ("76s+", "76s", 4),
        ("T9s-76s", "T9s 98s 87s 76s", 16),
        ("4xs", "43s 42s", 8),
        ("QQ+,KK AA, AsAh", "QQ KK AA", 18),
        ("7♥ 6♥, JJ, 10s9s", "76s JJ T9s", 8),
        ("As,Kd", "AKo", 1),
        ("As Kd, Qs Js", "AKo QJs", 2),
    ],
)
def test_a_range_holds_each_of_its_hands_once(text, classes, combos):
    holdings = read_range(text)
    assert {class_name(hand_class(each)) for each in holdings} == set(classes.split())
    assert len(holdings) == len(set(map(frozenset, holdings))) == combos


def test_random_is_every_hand():
    everything = "22+," + ",".join(f"{rank}2+" for rank in "3456789TJQKA")
    assert read_range("Random") == read_range(everything)
    assert len(read_range("any")) == 1326


def test_cards_are_a_range_of_one_hand():
    assert read_range([Card("2c"), "As"]) == [(Card("As"), Card("2c"))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" , ", "this has none"),
        ("As", "this has 1: As"),
        ("As QQ", "this has 1: As"),
        ("AsKsQs", "this has 3"),
        ("As Ks Qs Js", "this has 4"),
        ("As Ks Qs Js 2d", "this has 5"),
        ("AsAs", "As appears twice"),
        ("AAs", "a pair cannot be suited"),
        ("2xs", "no kicker is below"),
        ("AsKx", "'Kx' in 'AsKx' is not a card"),
        ("Kx", "'Kx' is not a card"),
        ("QQ++", "or a range"),
        ("A2s-A5o", "'A2s-A5o' is not a range"),
        ("A2s-K5s", "is not a range"),
        ("22-AK", "is not a range"),
        ("A2-AA", "is not a range"),
    ],
)
def test_what_is_no_range_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_range(text)
