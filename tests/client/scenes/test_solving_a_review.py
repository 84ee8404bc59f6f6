"""A review's estimates are replaced by the solver's in the background."""

import json

import pytest
from msgspec.structs import replace

from sixmax.cli import run
from sixmax_bots.coach.solver_adviser import SolverAdviser
from sixmax_client.reviewing import live_review
from sixmax_client.reviewing.live_review import LiveReview
from sixmax_client.scenes.review.decision_list import DecisionList
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_shared.errors import InputError
from sixmax_shared.review.driver import Reviewed
from sixmax_shared.review.reviews import Review
from tests.helpers.reviews import last, phh, river
from tests.helpers.solver_screen import reviewing

HANDS = river("p2 f"), river("p2 cbr 1000"), river("p2 cc, p3 cbr 437, p2 f")


def solved_hands(rig):
    decisions = rig.screen._solving.reviewed.review.decisions
    return [each.index for each in decisions if each.advice.source == "solver"]


@pytest.mark.slow
def test_the_estimates_come_at_once_and_the_solver_takes_the_hand_on_screen_first(tmp_path, capsys):
    rig = reviewing(tmp_path, *HANDS)
    assert ("Solving: 0 of 4" in rig.texts, "Solver" in rig.texts) == (True, False)
    assert rig.keys("right", "end", "enter").says("until it is solved")
    place = rig.screen.decision.place
    assert solved_hands(rig.analysed().analysed().analysed()) == [0, 2, 2]  # 0 was under way.
    assert (rig.screen.decision.place, rig.says("Judged by the solver.")) == (place, True)
    rig.keys("escape").settled()
    assert (rig.says("The solver judged 4 decisions"), rig.says("Solving")) == (True, False)
    assert (rig.analyst.started, rig.analyst.processes) == (2, [])

    assert run(["review", str(tmp_path / "night.phhs"), "--json"]) == 0
    sources = [json.loads(line)["source"] for line in capsys.readouterr().out.splitlines()]
    assert sources.count("solver") == 4
    assert not reviewing(tmp_path, *HANDS).analyst.jobs


@pytest.mark.slow
def test_leaving_or_stopping_ends_the_work_and_coming_back_goes_on(tmp_path):
    rig = reviewing(tmp_path, *HANDS).analysed()
    assert (rig.click("Stop").analyst.processes, rig.says("Stopped at 1 of 4")) == ([], True)
    assert len(rig.click("Go on").keys("right", "s").analyst.processes) == 1  # The spot's own.
    assert isinstance(rig.keys("escape").screen, ReviewScreen)
    assert rig.analysed().says("Solving: 2 of 4")
    assert not rig.keys("enter", "escape", "escape").analyst.processes


@pytest.mark.slow
def test_a_decision_that_cannot_be_solved_keeps_its_estimate_and_says_why(tmp_path, monkeypatch):
    def refuse(*_):
        raise InputError("there is no memory")

    with monkeypatch.context() as patch:
        patch.setattr(SolverAdviser, "advise", refuse)
        rig = reviewing(tmp_path, *HANDS[:2]).settled()
    assert "2 not solved" in rig.texts
    assert rig.keys("right", "end", "enter").says("there is no memory")
    assert solved_hands(rig.click("Try again").settled()) == [0, 1]


@pytest.mark.slow
def test_a_long_review_takes_results_in_batches_unless_they_are_on_screen(tmp_path, monkeypatch):
    monkeypatch.setattr(live_review, "_PER_RESULT", 1)
    rig = reviewing(tmp_path, *HANDS).keys("right", "end", "enter")
    assert solved_hands(rig.analysed()) == []
    assert solved_hands(rig.analysed()) == [0, 2]
    assert solved_hands(rig.settled()) == [0, 1, 2, 2]


def test_the_rows_in_sight_stay_where_they_are_as_grades_change():
    fault = last(2, "? AcAd", "p2 f")

    def review(*losses):
        made = (replace(fault, index=at, loss_bb=loss) for at, loss in enumerate(losses))
        return Review(9, tuple(d if d.loss_bb else replace(d, grade="good") for d in made))

    rows = DecisionList(review(9, 8, 7, 6, 0), shows_all=False)
    rows._visible = 2
    rows.choose(1)
    rows.update(LiveReview(None, None, Reviewed(review(1, 0, 0, 6, 20), (), ())))
    listed = [rows.row(number) for number in range(rows.length)]
    assert [(each.index, each.loss_bb) for each in listed] == [(0, 1), (1, 0), (4, 20), (3, 6)]
    assert (rows.chosen, rows.is_sorted) == (1, False)


@pytest.mark.slow
def test_the_solver_opens_at_the_decision_with_the_hand_marked(tmp_path):
    rig = reviewing(tmp_path, HANDS[2]).keys("right", "end", "enter", "s").settled()
    assert (rig.node.line, rig.node.pot, rig.node.to_call) == (("check", "bet 437"), 1987, 437)
    assert {"Bo", "Cy", "K8s", "K♣", "Played"} <= set(rig.texts)
    assert rig.keys("escape").screen.decision.spot.to_call == 437


@pytest.mark.slow
def test_a_multiway_decision_fills_in_the_builder_and_says_what_is_left_out(tmp_path):
    rig = reviewing(tmp_path, HANDS[0]).keys("right", "end", "up", "s").settled()
    assert rig.says("Ann is left out")
    assert {"Bo (OOP)", "Cy (IP)"} <= set(rig.texts)
    assert (rig.screen.draft.spot().pot, rig.analyst.processes) == (750, [])


def test_a_hand_with_no_flop_asks_for_one(tmp_path):
    rig = (
        reviewing(tmp_path, phh("? Kc8c ?", "p3 cbr 250, p1 f, p2 f")).keys("right", "s").settled()
    )
    assert rig.says("No flop was dealt")
    assert rig.keys("enter").frame().focused == "board"
