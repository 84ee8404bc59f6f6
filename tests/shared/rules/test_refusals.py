import pickle

import pytest

from sixmax_shared.cards.card import parse_holding as cards
from sixmax_shared.errors import Code, IllegalError
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action
from sixmax_shared.rules.hand import Hand
from tests.helpers.hands import BOARD, by_hand, undealt


def dealing():
    hand = undealt([100, 100])
    hand.deal_hole(0, cards("AcAd"))
    return hand


def betting():
    return by_hand([100, 100, 100], "AcAd Kc?? QcQd")


def before_the_flop():
    hand = betting()
    for seat, action in ((2, FOLD), (0, CALL), (1, CALL)):
        hand.act(seat, action)
    return hand


def all_in():
    hand = betting()
    for seat, action in ((2, FOLD), (0, Action("raise", 100)), (1, CALL)):
        hand.act(seat, action)
    return hand


def one_shown():
    hand = before_the_flop()
    for street in BOARD.split():
        hand.deal_board(cards(street))
        hand.act(0, CHECK)
        hand.act(1, CHECK)
    hand.show(0)
    return hand


def over():
    hand = one_shown()
    hand.muck(1)
    return hand


@pytest.mark.parametrize(
    ("moment", "call", "arguments", "code"),
    [
        (dealing, Hand.deal_hole, (0, cards("2c2d")), Code.OUT_OF_TURN),
        (dealing, Hand.deal_hole, (1, cards("2cAd")), Code.BAD_CARDS),
        (dealing, Hand.deal_hole, (1, cards("2c2c")), Code.BAD_CARDS),
        (dealing, Hand.deal_hole, (1, cards("2c2d2h")), Code.BAD_CARDS),
        (dealing, Hand.act, (1, CALL), Code.OUT_OF_TURN),
        (betting, Hand.act, (0, CALL), Code.OUT_OF_TURN),
        (betting, Hand.act, (2, CHECK), Code.CANNOT_CHECK),
        (betting, Hand.act, (2, Action("raise", 19)), Code.RAISE_TOO_SMALL),
        (betting, Hand.act, (2, Action("raise", -5)), Code.RAISE_TOO_SMALL),
        (betting, Hand.act, (2, Action("raise", 101)), Code.RAISE_TOO_LARGE),
        (betting, Hand.deal_board, (cards("2h7s9h"),), Code.OUT_OF_TURN),
        (betting, Hand.show, (2,), Code.OUT_OF_TURN),
        (betting, Hand.muck, (2,), Code.OUT_OF_TURN),
        (betting, Hand.settle, (), Code.OUT_OF_TURN),
        (before_the_flop, Hand.deal_board, (cards("2h7s"),), Code.BAD_CARDS),
        (before_the_flop, Hand.deal_board, (cards("2h7sQd"),), Code.BAD_CARDS),
        (before_the_flop, Hand.show, (0,), Code.OUT_OF_TURN),
        (all_in, Hand.muck, (1,), Code.MUST_SHOW),
        (all_in, Hand.show, (2,), Code.OUT_OF_TURN),
        (all_in, Hand.show, (1, cards("2c2d")), Code.BAD_CARDS),
        (all_in, Hand.show, (1, cards("KcAd")), Code.BAD_CARDS),
        (all_in, Hand.show, (1, cards("KcKc")), Code.BAD_CARDS),
        (all_in, Hand.settle, (), Code.OUT_OF_TURN),
        (one_shown, Hand.muck, (0,), Code.MUST_SHOW),
        (one_shown, Hand.deal_board, (cards("4h"),), Code.OUT_OF_TURN),
        (over, Hand.act, (0, CALL), Code.OUT_OF_TURN),
        (over, Hand.settle, (), Code.OUT_OF_TURN),
    ],
)
def test_a_refused_call_has_its_code_and_changes_nothing(moment, call, arguments, code):
    hand = moment()
    before = pickle.dumps(hand)
    with pytest.raises(IllegalError) as refusal:
        call(hand, *arguments)
    assert refusal.value.code == code
    assert pickle.dumps(hand) == before
