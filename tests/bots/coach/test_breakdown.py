import itertools
import random

import numpy as np
import pytest

from sixmax_bots.coach.breakdown import Rival, break_down
from sixmax_bots.coach.hand_kinds import strengths_and_kinds
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.odds.equity import HOLDINGS, holding_index
from sixmax_shared.review.advice import HandKind
from sixmax_shared.review.draws import DrawKind, draw_of
from sixmax_shared.rules.actions import Action
from tests.helpers.reviews import last

RIVER = "p2 cbr 300, p1 cc, d db Kh9h4c, p1 cc, p2 cc, d db 2s, p1 cc, p2 cc, d db 7d, p1 cc"
BET = Action("raise", 400)


def kind_of(hole, board):
    return HandKind(strengths_and_kinds(board)[1][holding_index(hole)])


def hands(*holes):
    weights = np.zeros(len(HOLDINGS))
    weights[[holding_index(parse_cards(hole)) for hole in holes]] = 1
    return weights


@pytest.mark.parametrize(
    ("board", "kinds"),
    [
        ("Kh9h4c", "AsAd overpair, KsQd top_pair, QsQd lower_pair, Ks4d two_pair, 9s9d set"),
        ("Kh9h4c", "Ah2h flush_draw, QsJd straight_draw, Ah2s no_pair, 4h2h lower_pair"),
        ("Kh9h4c2s7d", "Ah3h missed_draw, QsJd missed_draw, 8s6d no_pair, AsQd no_pair"),
        ("Kh4h4c", "KsQd top_pair, 4s2d trips, 2s2d lower_pair, AsQd no_pair, KsKd full_house"),
        ("6h6s5c5dKs", "QsQd lower_pair, Kd2d top_pair, 2s2d no_pair, AsAd overpair"),
        ("7h7s7c", "AsKd no_pair, 2s2d full_house, 7d2d four_of_a_kind"),
        ("5h6h7h8s9c", "KsKd no_pair, Ts2d straight, Ah2h flush, 8h9h straight_flush"),
    ],
)
def test_a_holding_is_named_for_what_it_adds_to_the_board(board, kinds):
    for hole, kind in map(str.split, kinds.split(",")):
        assert kind_of(parse_cards(hole), parse_cards(board)).name.lower() == kind, hole


def test_the_draws_are_those_that_the_player_is_told_of():
    rng, seen = random.Random(0), set()
    names = {None: HandKind.NO_PAIR, DrawKind.GUTSHOT: HandKind.STRAIGHT_DRAW}
    names[DrawKind.STRAIGHT] = HandKind.STRAIGHT_DRAW
    for _ in range(300):
        cards = tuple(rng.sample(DECK, rng.choice((5, 6))))
        if (kind := kind_of(cards[:2], cards[2:])) < HandKind.LOWER_PAIR:
            assert kind == names.get(draw_of(cards[:2], cards[2:]), HandKind.FLUSH_DRAW), cards
            seen.add(kind)
    assert len(seen) == 3


@pytest.fixture(scope="module")
def spot():
    return last(1, "KsQs ?", RIVER).spot


@pytest.fixture(scope="module")
def rival():
    """The player holds the king of spades, which rules out the last hand."""
    replies = hands("Ah3h", "QhJh"), hands("KdTd", "KdQd", "AdKc", "9s8s"), hands("9c9d", "4s4d")
    return Rival(3 * sum(replies) + hands("KsKd"), {BET: replies})


def test_a_range_is_split_by_reply_and_by_what_is_ahead(spot, rival):
    found = break_down(spot, rival)
    replies = found.replies_to(BET)
    assert (found.own_kind, found.whole.equity) == (HandKind.TOP_PAIR, 4.5 / 8)
    assert dict(found.whole.better) == {HandKind.TOP_PAIR: 1 / 8, HandKind.SET: 2 / 8}
    parts = replies.folds, replies.calls, replies.raises
    assert [(each.share, each.equity) for each in parts] == [(0.25, 1), (0.5, 0.625), (0.25, 0)]
    assert (replies.folds.better, replies.folds.worse) == ((), ((HandKind.MISSED_DRAW, 1),))
    assert dict(replies.calls.worse) == {HandKind.LOWER_PAIR: 0.25, HandKind.TOP_PAIR: 0.25}
    assert (replies.raises.better, replies.callers) == (((HandKind.SET, 1),), 1)


def test_several_rivals_must_all_fold_or_be_beaten(spot, rival):
    replies = break_down(spot, rival, [rival, rival]).replies_to(BET)
    called = wins = paid = 0
    for outcome in itertools.product([(0.25, 1, 0), (0.5, 0.625, 1)], repeat=3):
        chances, equities, calls = np.array(outcome).T
        called += chances.prod() * calls.any()
        wins += chances.prod() * equities.prod() * calls.any()
        paid += chances.prod() * equities.prod() * calls.sum()
    found = replies.folds.share, replies.calls.share, replies.calls.equity, replies.callers
    assert found == pytest.approx((0.25**3, called, wins / called, paid / wins), rel=0.005)


def test_the_expert_has_replies_to_each_raise_and_fewer_call_a_larger_one():
    advice = last(1, "KsQs ?", RIVER.removesuffix("cc") + "cbr 5000").advice
    raises = [each.action for each in advice.options if each.action.move == "raise"]
    assert [each.action for each in advice.breakdown.replies] == raises
    folds = [each.folds.share for each in advice.breakdown.replies]
    assert folds == sorted(set(folds))
    assert advice.breakdown.whole.equity == pytest.approx(advice.equity, abs=1e-3)
