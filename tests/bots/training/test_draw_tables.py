from math import comb

import numpy as np
import pytest

from sixmax_bots.strategy.common.ranges import CoarseRange
from sixmax_bots.strategy.draw.baseline import shove_frequency
from sixmax_bots.strategy.draw.hands import (
    CATEGORY,
    GRADES,
    OUTS,
    Outs,
    class_of,
    grade_of,
    tables,
    unblocked,
)
from sixmax_bots.training.draw_tables import hands_by_class, outcomes
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.cards.ranking import Category
from sixmax_shared.odds.frequencies import category_counts


@pytest.mark.parametrize(
    ("cards", "outs"),
    [
        ("9s 8h 7d 6c Ks", Outs.OPEN_ENDED),
        ("9s 8h 7d 6c 6s", Outs.OPEN_ENDED),
        ("As Kh Qd Jc 3s", Outs.INSIDE),
        ("As 2h 3d 4c 9s", Outs.INSIDE),
        ("Js 9h 8d 7c 5s", Outs.INSIDE),  # Two ways, but only one can be kept.
        ("Qs Kh Ad 2c 3s", Outs.NONE),
        ("Qs Qh 9s 7s 2s", Outs.FOUR_FLUSH),
    ],
)
def test_a_class_knows_its_outs(cards, outs):
    assert OUTS[class_of(parse_cards(cards))] == outs


def test_the_classes_add_up_to_every_hand():
    counts = np.bincount(CATEGORY, tables().dealt) * comb(52, 5)
    assert counts == pytest.approx(category_counts(5))


def test_the_tables_that_ship_are_what_training_gives():
    classes = hands_by_class()
    dealt = np.array([sum(hands.values()) for hands in classes])
    assert tables().dealt == pytest.approx(dealt / comb(52, 5))
    hand = class_of(parse_cards("Qs Qh 9s 7s 2s"))
    assert tables().outcomes[:, hand] == pytest.approx(outcomes(classes[hand]), abs=1e-6)


def test_two_pair_fills_up_four_times_in_47():
    finals = tables().outcomes[1, class_of(parse_cards("Qs Qh 5d 5c 9s"))]
    assert finals @ (CATEGORY[:GRADES] == Category.FULL_HOUSE) == pytest.approx(4 / 47)


def test_three_aces_leave_nobody_a_pair_of_them():
    left = unblocked(parse_cards("As Ah Ad 5c 9s"))
    assert left[grade_of(parse_cards("Ac As 2d 3c 9h"))] == 0
    assert left[grade_of(parse_cards("Kc Ks 2d 3c 9h"))] > 1


@pytest.mark.parametrize("frequency", [0, 0.05, 0.4, 0.9, 1])
def test_a_part_of_a_coarse_range_has_its_frequency(frequency):
    weights = np.array([0.1, 0, 0.7, 0.2])
    ranking = CoarseRange(np.arange(4), weights)
    for part in (ranking.top(frequency), ranking.bottom(frequency)):
        assert part @ weights == pytest.approx(frequency, abs=1e-6)


def test_a_shove_is_wider_when_shorter_later_or_with_antes():
    usual = shove_frequency(2, 10, 0)
    assert (
        shove_frequency(5, 10, 0)
        < usual
        < min(shove_frequency(1, 10, 0), shove_frequency(2, 4, 0), shove_frequency(2, 10, 1))
    )
