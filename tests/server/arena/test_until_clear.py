import numpy as np
import pytest

from sixmax.arena.messages import BotFault, Job
from sixmax.arena.runner import ArenaRunner
from sixmax.reports.arena.page import render_page
from sixmax.reports.arena.rerun import command_for
from sixmax.reports.arena.results import as_json, as_text
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.sequential import limits
from sixmax_server.arena.tally import Segment, SittingResult, Tally
from sixmax_shared.protocol.messages import Fault
from tests.helpers.arena_blocks import play, play_block
from tests.helpers.sequential import block_sizes, names_a_winner, simulate, until_clear


@pytest.mark.parametrize(("hands", "comparisons"), [(20, 1), (20_000, 1), (120, 3)])
def test_normal_results_pass_a_limit_as_often_as_the_error_allows(hands, comparisons):
    found = limits(plan := until_clear("ab", hands), comparisons)
    looks, walks = np.array([plan.share(each) for each in found]), 50_000
    steps = np.random.default_rng(1).normal(size=(walks, len(looks)))
    scores = (steps * np.sqrt(np.diff(looks, prepend=0))).cumsum(axis=1) / np.sqrt(looks)
    passed, error = (abs(scores) > list(found.values())).any(axis=1).mean(), 0.05 / comparisons
    assert passed == pytest.approx(error, abs=3 * (error / walks) ** 0.5)


EQUAL = {  # A block's big blinds, with a mean of 0.
    "heavy tails": lambda rng, size: 30 * rng.standard_t(2.5, size),
    "steals, and loses an all-in 5 times": lambda rng, size: (
        100 * (1 / 8 - rng.poisson(1 / 8, size))
    ),
    "steals, and loses one 20 times": lambda rng, size: 100 * (1 / 2 - rng.poisson(1 / 2, size)),
}


@pytest.mark.parametrize("kind", EQUAL)
def test_equal_bots_seldom_get_a_winner(kind):
    plan = until_clear("ab", 80)
    won = EQUAL[kind](np.random.default_rng(1), (500, plan.blocks, 1)) * [1, -1]
    assert sum(names_a_winner(simulate(plan, each)) for each in won) <= 0.05 * len(won)


def test_four_equal_bots_seldom_get_any_winner_in_sit_and_gos():
    plan = until_clear("abcd", games=40)
    won = np.eye(4)[np.random.default_rng(1).integers(4, size=(200, 40))]
    assert sum(names_a_winner(simulate(plan, each)) for each in won) <= 0.05 * len(won)


def test_a_steady_win_of_less_than_a_few_all_ins_is_not_clear():
    plan = until_clear("ab", 200)
    slow, quick = (simulate(plan, np.tile([won, -won], (100, 1))) for won in (3.0, 30.0))
    assert (slow.stopped, quick.stopped) == ("too_close", "clear")
    assert quick.blocks < 40


def test_with_three_bots_it_goes_on_until_every_place_is_clear():
    plan, noise = until_clear("abc", 300), np.random.default_rng(1).normal(0, 50, (100, 3))
    assert simulate(plan, noise + np.array([100, 0, -100])).stopped == "clear"
    tied = simulate(plan, noise + np.array([100, -50, -50]))
    assert [each.result for each in tied.comparisons()] == ["clear", "close"]
    assert "some places are too close to call within the limit" in as_text(tied)


def test_a_large_gap_is_clear_in_hundreds_of_hands():
    sizes = block_sizes(plan := until_clear("ab", 20_000))
    won = np.random.default_rng(1).normal(2 * sizes, 8 * sizes**0.5)
    outcome = simulate(plan, np.outer(won, [1, -1]))
    assert (outcome.stopped, outcome.sitting_hands) == (
        "clear",
        sizes[outcome.blocks - 1] / 2,
    )
    assert outcome.hands < 800


def test_it_gives_up_on_level_bots_but_not_before_a_quarter_of_the_limit():
    plan = until_clear("ab", 200)
    outcome = simulate(plan, np.tile([[50, -50], [-50, 50]], (50, 1)))
    assert as_json(outcome)["stopped"] == "too_close"
    assert 50 <= outcome.hands < 100
    assert "it is too close to call within the limit" in as_text(outcome)
    assert 50 <= simulate(plan, np.zeros((100, 2))).hands < 60


def test_it_does_not_give_up_on_a_gap_that_the_limit_can_show():
    won = np.tile([[50, -50], [-50, 50]], (50, 1)) + np.array([15, -15])
    assert simulate(until_clear("ab", 200), won).stopped == "clear"


@pytest.mark.parametrize(("seats", "hands"), [(2, 20_000), (3, 2099), (6, 20_000)])
def test_growing_blocks_number_every_hand_once_and_can_be_played_again(seats, hands):
    plan, played, sizes = until_clear("abcdef"[:seats], hands), 0, []
    for table in map(plan.planned, range(plan.sittings)):
        assert table.first_hand == played + 1
        sizes.append(table.opening.rules.match_hands)
        played += sizes[-1]
    assert played == plan.length
    assert sizes[0] < max(sizes) == plan.sitting_hands
    assert "--block" not in command_for(plan)
    assert until_clear(plan.specs, plan.length) == plan


def sitting(number, won, hands=1):
    tallies = [Tally(hands=hands, big_blinds=each) for each in (won, -won)]
    return SittingResult(number, tallies, hands, segments=[Segment(hands, [won, -won], [])])


@pytest.mark.parametrize(("rate", "stopped"), [(20, "clear"), (0, "too_close")])
def test_the_order_in_which_workers_finish_changes_nothing(capsys, rate, stopped):
    plan, found = until_clear(["random", "caller"], 200), []
    won = np.random.default_rng(2).normal(rate, 40, plan.sittings).tolist()
    for order in (range(plan.sittings), reversed(range(plan.sittings))):
        runner = ArenaRunner(Job(plan, plan.specs, True), None)
        runner.bot_fault(BotFault(0, Fault("error", 1, 1, "late", "Too late"), 199, "hand 200"))
        for number in order:
            runner.result(sitting(number, won[number]))
        assert runner.stopping
        assert not runner.interrupted
        found.append(as_json(runner.outcome))
    assert found[0] == found[1]
    assert (found[0]["stopped"], found[0]["verdicts"][0]["clear"]) == (stopped, bool(rate))
    assert found[0]["hands"] < 200
    assert capsys.readouterr().err == ""


def test_an_interrupted_match_keeps_only_whole_blocks_and_claims_nothing_early():
    outcome = Outcome(plan := until_clear(["random", "caller"], 400))
    outcome.add(play_block(plan, 0))
    assert outcome.add(play_block(plan, 1)[:1]) == []
    assert outcome.add([sitting(4, 1.0, 2), sitting(5, 1.0, 1)]) == []
    assert (outcome.hands, outcome.stopped, outcome.rates[0].ci95) == (4, "interrupted", None)
    for report in (as_text(outcome), render_page(outcome)):
        assert "Interrupted after 4 of at most 400 hands." in report
        assert "an interval needs more blocks" in report


def test_sit_and_gos_are_seated_afresh_for_each_game():
    plan = until_clear("abcd", games=12)
    on_left = {row[(row.index(0) + 1) % 4] for row in (plan.planned(n).bots for n in range(4))}
    assert len(on_left) > 1
    outcome = play(until_clear(["shover", "shover"], games=10))
    assert "Ran out of games: after 10, the answer is not clear." in as_text(outcome)
