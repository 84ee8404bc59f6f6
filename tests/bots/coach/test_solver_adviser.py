"""The solver judges heads-up pots after the flop, with the sizes that were really bet."""

import random
from functools import partial

import pytest
from msgspec.structs import replace

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.coach.solver_adviser import SolverAdviser
from sixmax_bots.solver import solution
from sixmax_client.wording.review_reasons import why
from sixmax_shared.review.driver import with_prizes
from sixmax_shared.review.judging import grade_action
from sixmax_shared.rules.actions import CALL, Action
from tests.helpers.games import Game, wild_action
from tests.helpers.reviews import TO_THE_RIVER, hands_of, phh, read

solved = partial(StrategyCoach, adviser=SolverAdviser)


def decisions(hole, play, prizes=(), stacks=None):
    (hand,) = read(phh(f"? {hole} ?", play, stacks))
    return solved().review([with_prizes(hand._replace(player=1), prizes)]).decisions


def test_only_streets_that_begin_heads_up_are_solved():
    found = decisions("Kc8c", f"{TO_THE_RIVER}, p2 cc")
    assert [each.advice.source for each in found] == ["expert"] * 4 + ["solver"]


def test_a_pot_with_prizes_at_stake_is_left_to_the_expert():
    found = decisions("Kc8c", f"{TO_THE_RIVER}, p2 cc", (50.0, 30.0, 20.0))
    assert {each.advice.source for each in found} == {"expert"}


@pytest.mark.parametrize("bet", [100, 777, 9350])  # The solver would hardly bet 100.
def test_a_last_call_is_worth_its_equity_at_the_real_price(bet):
    last = decisions("Kc8c", f"{TO_THE_RIVER}, p2 cc, p3 cbr {bet}, p2 cc")[-1]
    spot = last.spot
    assert last.advice.source == "solver"
    at_showdown = last.equity * (spot.pot + bet) - bet
    assert last.played.value_bb == pytest.approx(at_showdown / 100, abs=0.02)


@pytest.mark.parametrize(
    ("hole", "answer", "grade"),
    [
        ("7h7d", "f", "blunder"),
        ("7h7d", "cbr 9350", "good"),
        ("8h6h", "cc", "blunder"),
        ("8h6h", "f", "good"),
        ("5c3d", "cc", "blunder"),  # No sound range has it.
    ],
)
def test_a_set_goes_on_and_air_gives_up(hole, answer, grade):
    last = decisions(hole, f"{TO_THE_RIVER}, p2 cc, p3 cbr 2000, p2 {answer}")[-1]
    assert (last.advice.source, last.grade) == ("solver", grade)


def test_the_first_choice_does_not_depend_on_what_was_played():
    plays = "cc", "cbr 100", "cbr 1234", "cbr 9350"
    found = [decisions("Kc9d", f"{TO_THE_RIVER}, p2 {play}")[-1] for play in plays]
    assert len({each.advice.best for each in found}) == 1
    assert found[2].played.action == Action("raise", 1234)


@pytest.mark.parametrize(
    ("other_loss", "grade"), [(None, "blunder"), (20, "blunder"), (2, "mistake"), (0.1, "good")]
)
def test_a_play_is_blamed_only_as_far_as_it_loses_under_both_readings(other_loss, grade):
    last = decisions("8h6h", f"{TO_THE_RIVER}, p2 cc, p3 cbr 2000, p2 cc")[-1]
    assert last.played.other_loss_bb > 10
    played = replace(last.played, other_loss_bb=other_loss, error_bb=1)
    options = tuple(played if each.action == CALL else each for each in last.advice.options)
    graded = grade_action(last.spot, replace(last.advice, options=options), CALL)
    assert graded.grade == grade
    assert ("by the expert's reading" in why(graded)) == (grade == "good")


@pytest.mark.slow
@pytest.mark.parametrize("before", ["p3 f, p1 cc, p2 cc", "p3 cbr 250, p1 f, p2 cbr 1100, p3 cc"])
def test_junk_that_flops_a_full_house_is_valued_as_one_in_any_pot(before):
    """Limped, and three-bet with a hand that no range has."""
    first = "p1 cbr 100" if "p3 f" in before else "p2 cc, p3 cbr 700"
    last = decisions("7c2h", f"{before}, d db 7s7d2c, {first}, p2 f")[-1]
    assert (last.advice.source, last.grade) == ("solver", "blunder")
    assert last.advice.frequency("fold") == 0
    assert last.loss_bb > last.spot.pot / 100


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_decision_of_a_wild_game_is_graded(seed, monkeypatch):
    monkeypatch.setattr(solution, "MAX_ITERATIONS", 3)  # For speed.
    game = Game(seed, 0, seats=2 + seed % 3, format="match", match_hands=4)
    rng, found = random.Random(seed), []

    def play(turn):
        calls = rng.random() < (0.5 if game.view.board else 0.9)
        return CALL if calls else wild_action(turn.legal, rng)

    game.play_out(play)
    for seat in range(2):
        found += solved().review(hands_of(game.sent_to(seat), seat + 1)).decisions
    assert seed % 3 or any(each.advice.source == "solver" for each in found)
    for each in found:
        assert sum(option.probability for option in each.advice.options) == pytest.approx(1, 0.01)
        chips = each.played.value_bb * each.spot.big_blind
        assert -each.spot.stack - 1 <= chips <= each.spot.pot + each.spot.players * each.spot.stack
        assert why(each)
