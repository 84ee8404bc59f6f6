"""What only a poker site's hands have is graded soundly, or left out with a reason."""

import pytest

from sixmax_bots.coach.hand_walk import decisions_in
from sixmax_bots.coach.hero_view import HeroView
from sixmax_client.wording.review_reasons import why
from sixmax_shared.errors import InputError
from sixmax_shared.review.past_decisions import past_decision
from sixmax_shared.review.reviews import SkipReason
from tests.helpers.full_tables import folds, holding
from tests.helpers.reviews import read, reviewed
from tests.helpers.site_files import at_a_site, bomb_pot, two_board_bomb_pot

ALL_IN = "p3 cbr 10000, p1 cc, p2 f, d db 2h3s4h, d db Ks, d db Qs"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (bomb_pot("AcAd ? ?", "d db 2h3s4h, p1 cbr 300, p2 f, p3 f"), SkipReason.BOMB_POT),
        (two_board_bomb_pot(), SkipReason.SEVERAL_BOARDS),
    ],
    ids=["bomb pot", "two boards"],
)
def test_games_that_the_coach_does_not_know_are_left_out(text, reason):
    review = reviewed(1, text)
    assert ([each.reason for each in review.skipped], review.decisions) == ([reason], ())


def test_running_it_twice_changes_no_grade():
    once = at_a_site("AcAd ? KcKd", ALL_IN)
    twice = at_a_site("AcAd ? KcKd", ALL_IN, _other_boards=["2h3s4hAh9s"])
    assert reviewed(1, twice).decisions == reviewed(1, once).decisions != ()


def test_the_sites_money_is_in_the_pot():
    text = at_a_site("? ? 9c8d", "p3 f, p1 f", owner=3, _added_to_pot=1000)
    (decision,) = reviewed(3, text).decisions
    assert (decision.spot.pot, decision.leak) == (1150, "tight_opens")


def test_a_fold_out_of_turn_is_nobody_elses_fold_and_no_decision():
    text = at_a_site("AcAd 7c2d ? ?", "p3 cbr 300, p2 f, p4 cc, p1 cbr 1200, p3 f, p4 f")
    (decision,) = reviewed(1, text).decisions
    spot = decision.spot
    assert (spot.players, spot.callers, spot.opponent.seat, spot.yet_to_act) == (3, 1, 2, 0)
    assert reviewed(2, text).decisions == ()
    next(decisions_in(hero := HeroView(), read(text)[0], 0))
    assert sorted(hero.tracker.betting.live) == [hero.tracker.number_of(n) for n in (2, 3, 0)]


def test_an_all_in_player_who_folds_leaves_the_others_to_play_on():
    play = "p3 cbr 400, p1 cc, p2 cc, d db 2h3s9h, p1 cbr 500, p3 f, p2 f"
    spot = reviewed(2, at_a_site("? Kc7d ?", play, [9000, 9000, 400], 2)).decisions[-1].spot
    assert (spot.players, spot.to_call, spot.pot, spot.opponent.seat) == (2, 500, 1700, 0)


def test_amounts_are_in_the_hands_money():
    (decision,) = reviewed(3, at_a_site("? ? AcKc", "p3 f, p1 f", owner=3)).decisions
    assert "raise to €225" in why(decision)


@pytest.mark.parametrize(
    ("players", "fields", "refusal"),
    [(7, {}, "A table has 6 seats"), (3, {"_added_to_pot": 500}, "money that the site put")],
)
def test_a_hand_that_no_table_can_deal_is_not_played_again(players, fields, refusal):
    play = f"{folds(3, players + 1)}, p1 f"
    text = at_a_site(holding("AcKc", 3, players), play, owner=3, **fields)
    with pytest.raises(InputError, match=refusal):
        past_decision(read(text)[0], reviewed(3, text).decisions[0].event)
