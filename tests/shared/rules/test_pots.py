from sixmax_shared.rules.events import Posted, PotAwarded
from sixmax_shared.rules.pots import Pot
from tests.helpers.hands import ROYAL_BOARD, Deal

ALL_TIE = {"holes": "2c3d 2d3c 4c5d 4d5c 6c7d", "board": ROYAL_BOARD}


def test_each_all_in_level_makes_a_side_pot():
    hand = Deal([100, 250, 1000, 1000]).play("p3 cbr 600", "p4 cc", "p1 cc", "p2 cc")
    assert hand.hand.pots == (Pot(400, (0, 1, 2, 3)), Pot(450, (1, 2, 3)), Pot(700, (2, 3)))
    assert hand.check_down().stacks == [400, 450, 1100, 400]


def test_side_pots_are_awarded_before_the_main_pot():
    hand = Deal([100, 250, 600]).play("p3 cbr 600", "p1 cc", "p2 cc")
    assert [(award.pot, award.amount) for award in hand.events(PotAwarded)] == [(1, 300), (0, 300)]


def test_folded_money_makes_no_side_pot():
    hand = Deal([1000] * 4).play("p3 cbr 100", "p4 cc", "p1 f", "p2 f")
    assert hand.hand.pots == (Pot(215, (2, 3)),)


def test_a_side_pot_that_all_others_fold_out_of_is_won_without_the_best_hand():
    hand = Deal([50, 1000, 1000]).play("p3 cbr 200", "p1 cc", "p2 cc", "p2 f")
    assert hand.stacks == [150, 800, 1100]
    names = [award.hand_name for award in hand.events(PotAwarded)]
    assert names == ["Pair of queens", "Pair of aces"]  # With a player all in, both are shown.


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    hand = Deal([1000] * 4, **ALL_TIE).play("p3 cc", "p4 cc", "p1 f").check_down()
    (award,) = hand.events(PotAwarded)
    assert [(share.seat, share.amount) for share in award.shares] == [(1, 12), (2, 12), (3, 11)]


def test_each_pot_is_split_by_itself():
    hand = Deal([1000, 1000, 21, 1000, 1000], holes="AcKd AdKc 4c5d 4d5c Jc4h")
    hand.play("p3 cbr 21", "p4 cc", "p5 cc", "p1 cc", "p2 cc")
    hand.play("p1 cbr 15", "p2 cc", "p4 cc", "p5 f").check_down()
    shares = [[share.amount for share in award.shares] for award in hand.events(PotAwarded)]
    assert shares == [[23, 22], [53, 52]]


def test_antes_are_dead_money():
    hand = Deal([1000] * 3, ante=2)
    assert (hand.hand.pots, hand.turn.to_call) == ((Pot(6, (0, 1, 2)),), 10)


def test_all_in_for_part_of_the_ante_wins_that_much_of_each():
    hand = Deal([1000, 1000, 2], holes="KcKd QcQd AcAd", ante=5).check_down()
    assert hand.stacks == [1011, 985, 6]


def test_an_ante_that_nobody_can_match_is_not_put_in():
    assert Deal([2, 1000], ante=5).stacks == [4, 998]


def test_a_short_all_in_can_win_the_whole_big_blind_ante():
    hand = Deal([1000, 1000, 4], holes="KcKd QcQd AcAd", ante=10, kind="big_blind")
    assert hand.play("p3 cc", "p1 f").stacks == [995, 987, 22]


def test_the_big_blind_is_posted_before_its_ante():
    hand = Deal([1000, 14, 1000], ante=10, kind="big_blind")
    posted = {event.kind: event.amount for event in hand.events(Posted) if event.seat == 1}
    assert posted == {"big_blind": 10, "ante": 4}


def test_a_big_blind_too_short_for_the_blind_pays_no_ante():
    hand = Deal([1000, 7, 1000], ante=10, kind="big_blind")
    assert hand.events(Posted)[1:] == [Posted(1, "big_blind", 7, True)]
