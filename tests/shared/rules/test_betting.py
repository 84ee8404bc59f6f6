import pytest

from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action
from sixmax_shared.rules.events import Acted, BetReturned, PotAwarded
from tests.helpers.hands import Deal

DEEP = [1000, 1000, 1000]
LIMPS = ("p3 cc", "p1 cc", "p2 cc")


def test_the_seat_after_the_big_blind_opens_and_the_small_blind_leads_the_flop():
    hand = Deal(DEEP)
    assert hand.to_act == "p3"
    assert hand.play(*LIMPS).to_act == "p1"


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after_it():
    hand = Deal([1000, 1000])
    assert (hand.to_act, hand.stacks) == ("p2", [990, 995])
    assert hand.play("p2 cc", "p1 cc").to_act == "p1"


def test_with_a_dead_small_blind_only_the_big_blind_is_posted():
    hand = Deal(DEEP, dead_small_blind=True)
    assert (hand.to_act, hand.stacks) == ("p2", [990, 1000, 1000])


def test_the_big_blind_has_the_option_in_a_limped_pot():
    hand = Deal(DEEP).play("p3 cc", "p1 cc")
    assert (hand.to_act, hand.turn.to_call, hand.turn.raise_range) == ("p2", 0, (20, 1000))


def test_the_minimum_raise_is_the_largest_raise_of_the_street():
    hand = Deal(DEEP).play("p3 cbr 40")
    assert hand.turn.raise_range == (70, 1000)
    assert hand.play("p1 cbr 70").turn.raise_range == (100, 1000)


def test_the_minimum_returns_to_the_big_blind_on_the_next_street():
    assert Deal(DEEP).play("p3 cbr 200", "p1 cc", "p2 cc").turn.raise_range == (10, 800)


def test_all_in_is_legal_for_less_than_the_minimum():
    assert Deal([130, 1000, 1000]).play("p3 cbr 100").turn.raise_range == (130, 130)


def test_a_short_rival_does_not_lower_the_minimum():
    assert Deal([200, 1000]).play("p2 cbr 90", "p1 cbr 170").turn.raise_range == (250, 1000)


def test_short_all_in_does_not_reopen_the_betting():
    hand = Deal([130, 1000, 1000]).play("p3 cbr 100", "p1 cbr 130", "p2 cc")
    assert (hand.turn.raise_range, hand.turn.no_raise) == (None, "not_reopened")


def test_a_player_yet_to_act_may_raise_a_short_all_in():
    hand = Deal([130, 1000, 1000]).play("p3 cbr 100", "p1 cbr 130")
    assert hand.turn.raise_range == (220, 1000)


def test_a_limper_cannot_raise_a_short_all_in():
    assert Deal([17, 1000, 1000]).play("p3 cc", "p1 cbr 17", "p2 cc").turn.raise_range is None


def test_a_player_who_checked_cannot_raise_an_all_in_below_the_minimum_bet():
    hand = Deal([1000, 14, 1000]).play(*LIMPS, "p1 cc", "p2 cbr 4")
    assert hand.turn.raise_range == (14, 990)
    assert hand.play("p3 cc").turn.raise_range is None


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_the_betting():
    hand = Deal([1000, 160, 210, 230, 1000]).play("p3 cc", "p4 cc", "p5 cc", "p1 cc", "p2 cc")
    hand.play("p1 cbr 100", "p2 cbr 150", "p3 cbr 200", "p4 cbr 220", "p5 cc")
    assert hand.turn.raise_range == (320, 990)


def test_all_ins_add_up_only_from_where_each_player_last_acted():
    hand = Deal([1000, 160, 1000, 210]).play("p3 cc", "p4 cc", "p1 cc", "p2 cc")
    hand.play("p1 cbr 100", "p2 cbr 150", "p3 cc", "p4 cbr 200")
    assert hand.turn.raise_range == (300, 990)
    assert hand.play("p1 cc").turn.raise_range is None


def test_a_short_big_blind_still_costs_the_full_blind():
    hand = Deal([1000, 7, 1000])
    assert (hand.turn.to_call, hand.turn.raise_range) == (10, (20, 1000))


def test_a_stack_that_only_covers_the_call_cannot_raise():
    turn = Deal([60, 1000, 1000]).play("p3 cbr 100").turn
    assert (turn.to_call, turn.no_raise, turn.all_in) == (55, "short_stack", CALL)


def test_nobody_raises_when_no_rival_can_answer():
    assert Deal([1000, 300]).play("p2 cbr 300").turn.no_raise == "no_rival"


@pytest.mark.parametrize(
    ("stacks", "actions"),
    [([1000, 1000, 8], ["p3 cc", "p1 f"]), ([3, 1000], []), ([1000, 5], []), ([10, 5], [])],
)
def test_nobody_is_asked_when_no_one_can_respond_and_nothing_is_owed(stacks, actions):
    hand = Deal(stacks).play(*actions)
    assert hand.to_act is None
    assert (len(hand.hand.board), sum(hand.stacks)) == (5, sum(stacks))


def test_an_uncalled_bet_is_returned_and_is_not_winnings():
    hand = Deal(DEEP).play("p3 cbr 300", "p1 f", "p2 f")
    assert hand.events(BetReturned) == [BetReturned(2, 290)]
    assert [award.amount for award in hand.events(PotAwarded)] == [25]


def test_each_action_is_reported_by_its_name_with_what_it_cost():
    hand = Deal([1000, 1000, 50]).play("p3 cbr 20", "p1 f", "p2 cc", "p2 cc", "p3 cbr 30")
    assert hand.events(Acted) == [
        Acted(2, "raise", 20, 20, False),
        Acted(0, "fold", 0, 5, False),
        Acted(1, "call", 10, 20, False),
        Acted(1, "check", 0, 0, False),
        Acted(2, "bet", 30, 30, True),
    ]


def test_a_player_who_does_not_act_checks_if_that_is_free_and_folds_otherwise():
    hand = Deal(DEEP)
    assert (hand.turn.default, hand.turn.all_in) == (FOLD, Action("raise", 1000))
    assert hand.play("p3 cc", "p1 cc").turn.default == CHECK
