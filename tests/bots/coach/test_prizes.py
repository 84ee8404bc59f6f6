import pytest

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.strategy.common.icm import prize_equities, prize_equity
from sixmax_client.wording.review_reasons import why
from sixmax_shared.review.driver import with_prizes
from sixmax_shared.review.reviews import Leak
from tests.helpers.reviews import last, phh, read

BUBBLE, PRIZES = [3000, 1200, 100, 1500], (50.0, 30.0, 20.0)
SHOVE = "p3 f, p4 f, p1 cbr 3000"


def test_a_call_that_wins_chips_is_wrong_on_the_bubble_and_the_reason_says_so():
    for_chips = last(2, "? AcTd ? ?", f"{SHOVE}, p2 cc", BUBBLE)
    called = last(2, "? AcTd ? ?", f"{SHOVE}, p2 cc", BUBBLE, PRIZES)
    folded = last(2, "? AcTd ? ?", f"{SHOVE}, p2 f", BUBBLE, PRIZES)
    assert (for_chips.grade, for_chips.spot.prizes, folded.grade) == ("good", (), "good")
    assert called.grade in ("mistake", "blunder")
    assert called.leak is Leak.IGNORING_PRIZES
    assert "the prizes raise that to" in why(called)
    assert "the prizes raise that to" in why(folded)


def test_the_equity_that_the_prizes_ask_for_is_icms_own():
    folds = prize_equity((3100, 1100, 100, 1500), PRIZES, 1)
    wins = prize_equity((1800, 2400, 100, 1500), PRIZES, 1)
    called = last(2, "? AcTd ? ?", f"{SHOVE}, p2 cc", BUBBLE, PRIZES)
    assert f"raise that to {folds / wins:.0%}" in why(called)


def test_a_shove_is_worth_less_into_a_stack_that_covers_it():
    def value(stacks, prizes):
        return last(1, "Qc7d ? ? ?", "p3 f, p4 f, p1 cbr 900", stacks, prizes).played.value_bb

    covered, covering = [900, 5000, 150, 2000], [900, 850, 150, 6150]
    assert value(covered, PRIZES) < value(covered, ()) - 0.3
    assert value(covered, PRIZES) < value(covering, PRIZES)


@pytest.mark.parametrize("prizes", [(100.0,), (65.0, 35.0)])
def test_heads_up_the_prizes_change_nothing(prizes):
    play = "Kc9d ?", "p2 cbr 1000, p1 cc", [1000, 5000]
    assert last(*(1, *play), prizes) == last(1, *play)


def test_kings_may_be_folded_for_a_seat_that_is_all_but_won():
    stacks, seats = [6000, 3000, 100, 3000], (1.0, 1.0, 1.0)
    assert last(2, "? KcKd ? ?", "p3 f, p4 f, p1 cbr 6000, p2 f", stacks, seats).grade == "good"
    assert last(2, "? KcKd ? ?", "p3 f, p4 f, p1 cbr 6000, p2 cc", stacks, seats).grade == "blunder"


def test_a_big_blinds_ante_is_lost_with_the_hand():
    stacks, antes = [3000, 1300, 100, 1500], [0, 100, 0, 0]
    called = last(2, "? AcTd ? ?", f"{SHOVE}, p2 cc", stacks, PRIZES, antes=antes)
    folds = prize_equity((3200, 1100, 100, 1500), PRIZES, 1)
    wins = prize_equity((1800, 2500, 100, 1500), PRIZES, 1)
    assert f"raise that to {folds / wins:.0%}" in why(called)


@pytest.mark.parametrize("stack", [1000, 1800])
def test_a_short_stack_first_in_does_not_shove_trash_on_the_bubble(stack):
    def first_in(cards):
        text = phh(f"? ? {cards} ?", "p3 f, p4 f, p1 f", [stack] * 4)
        hand = with_prizes(read(text)[0]._replace(player=2), (50, 30, 20))
        return StrategyCoach().review([hand]).decisions[0]

    trash, aces = first_in("7c2d"), first_in("AcAd")
    assert trash.advice.frequency("fold") > 0.9
    assert trash.advice.options[-1].value_bb < 0 < 1 < aces.advice.options[-1].value_bb


@pytest.mark.parametrize("stacks", [(5.0, 9.0, 2.0, 30.0, 7.0), (5.0, 0.0, 0.0, 30.0)])
def test_everyones_prize_equity_at_once(stacks):
    each = [prize_equity(stacks, PRIZES, player) for player in range(len(stacks))]
    assert prize_equities(stacks, PRIZES) == pytest.approx(each)


def test_a_shove_that_loses_in_a_cash_game_is_not_said_to_win_chips():
    stacks, prizes = [4000, 4000, 400, 400, 700], (40.0, 30.0, 20.0, 10.0)
    folded = last(4, "? ? ? 9s4d ?", "p3 f, p4 f", stacks, prizes)
    assert folded.advice.options[-1].icm.in_chips < 0
    assert "in chips" not in why(folded)


def test_a_right_call_is_explained_by_the_price_with_prizes():
    called = last(2, "? KcKd ? ?", f"{SHOVE}, p2 cc", [3000, 1200, 1500, 1500], PRIZES)
    assert f"with the prizes {called.played.icm.needed:.0%}" in why(called)
