"""The coach in the window."""

import contextlib
import itertools
import json
import math
import shutil
import sqlite3
from functools import partial
from unittest import mock

import pytest

from sixmax.cli import run
from sixmax.reports.review import decision_fields
from sixmax_client.reviewing.file_hands import FileHands
from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.scenes.history.statistics import StatisticsScreen
from sixmax_client.scenes.review.coached_replayer import CoachedReplayer
from sixmax_client.scenes.review.screen import ReviewScreen
from sixmax_client.scenes.table.results import Results
from sixmax_client.window.replaying import show_file
from sixmax_client.wording.review import LEAKS
from sixmax_client.wording.review_reasons import why
from sixmax_shared.learning.leaks import drill_for
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.report_card import ReportCard
from sixmax_shared.rules import events as ev
from tests.helpers import histories
from tests.helpers.app import LocalRig, draw_rig
from tests.helpers.past_decisions import PracticeRig
from tests.helpers.reviews import draw_phh, phh

JUNK = ("7c2d", "AsAd", "9c8c", "JdTd", "5s5h", "Ac3d")


@pytest.fixture(scope="module")
def three_games(tmp_path_factory):
    path = tmp_path_factory.mktemp("past") / "history.sqlite"
    for seed, name in enumerate(("old", "middle", "new"), 2):
        histories.record_game(path, name, seed, hands=6, stack=20_000)
    return path


@pytest.fixture
def history(three_games, tmp_path):
    return shutil.copy(three_games, tmp_path / "history.sqlite")


def knocked_out(kind=LocalRig):
    """By calling an all-in with seven-deuce, after a limp."""
    rig = kind(hands=JUNK, board="Kd 9h 3h 4s Jc").play("call", "all in", *["fold"] * 4, "call")
    return rig.until(lambda view: view.seats[0].out).wait(1)


def watching(tmp_path, *hands, kind=LocalRig):
    rig, reel = (
        kind(seated=False),
        FileHands(histories.write_hands(tmp_path / "night.phhs", *hands)),
    )
    reel.read_up_to(1)
    show_file(rig.app, reel, 0)
    return rig


def says(rig, words):
    return words in " ".join(rig.texts)


def test_a_knockout_leads_to_the_costliest_decision_as_it_was_met_and_back():
    rig = knocked_out().click("Review").analysed()
    costliest, second = (rig.app.front.decisions.row(row) for row in (0, 1))
    assert (costliest.grade, costliest.played.action.move) == ("blunder", "call")
    assert costliest.spot.to_call == 1480
    assert costliest.loss_bb > second.loss_bb
    assert says(rig, why(costliest))
    replayer = rig.click("call 1,480").app.front
    assert (replayer.decision, replayer.replay.game.view.me.stack) == (costliest, 1480)
    assert {"To act", "Fold", "100%", "Played", "??"} <= set(rig.texts)
    assert says(rig, why(costliest))
    assert isinstance(rig.keys("escape", "escape").app.front, Results)
    assert rig.analyst.started == 1


@pytest.mark.slow
def test_the_keys_pass_every_decision_in_order_and_the_mistakes_by_cost(history):
    rig = LocalRig(history=history).keys("h", "k").analysed()
    review = rig.app.front._reviewed.review
    replayer = rig.keys("right", "enter").app.front
    assert len({each.index for each in review.decisions}) > 1 < len(review.costliest)
    for decision in review.decisions:
        view = replayer.replay.game.view
        assert (replayer.decision, view.board) == (decision, decision.spot.board)
        assert rig.keys("right").app.front.decision == decision
        rig.keys("n")
    back = [rig.keys("p").app.front.decision for _ in review.decisions[1:]]
    assert back == list(review.decisions[-2::-1])
    rig.keys("escape", "left", "enter")
    seen = [rig.keys("m").app.front.decision for _ in review.costliest]
    assert seen == [*review.costliest[1:], review.costliest[0]]


def test_between_decisions_the_log_is_back_and_a_mark_is_a_click_away():
    rig = knocked_out().keys("k").analysed().keys("enter", "end")
    assert (rig.app.front.decision, "2 decisions in this hand" in rig.texts) == (None, True)
    assert rig.keys("p").app.front.decision.grade == "blunder"
    on_timeline = max(
        (w.rect.centre for w in rig.frame().texts if w.text == "??"), key=lambda p: p[1]
    )
    assert rig.keys("home").click(on_timeline).app.front.decision.grade == "blunder"


@pytest.mark.slow
def test_the_grid_tells_of_the_cell_under_the_pointer():
    rig = knocked_out().keys("k").analysed().keys("enter")
    cells = {each.key: each.rect.centre for each in rig.frame().controls}
    for cell, name in ((1, "AKs"), (13, "AKo"), (168, "22")):
        share = rig.app.front.decision.advice.opponent_range.grid[cell] / 255
        assert says(rig.move(cells[f"range {cell}"]), f"{name} fits the play {share:.0%}")


@pytest.mark.slow
def test_a_range_of_all_hands_is_told_in_words_and_has_no_grid():
    rig = knocked_out().keys("k").analysed().keys("enter")
    assert "range 0" in [each.key for each in rig.frame().controls]
    assert says(rig.keys("p"), "could hold any two cards.")  # Nobody had acted before the limp.
    assert "range 0" not in [each.key for each in rig.frame().controls]


def test_leaving_or_quitting_stops_the_coach(history):
    rig = LocalRig(history=history).keys("h", "k").analysed(4)
    assert {"Grading each decision…", "50%"} <= set(rig.texts)
    assert isinstance(rig.click("Cancel").app.front, HistoryBrowser)
    assert not rig.analyst.jobs
    assert rig.keys("k").analyst.jobs
    rig.app.close()
    assert not rig.analyst.jobs


@pytest.mark.slow
def test_a_failure_is_said_and_can_be_tried_again():
    rig = knocked_out().keys("k")
    working, rig.analyst.coach = rig.analyst.coach, lambda: 1 / 0
    assert says(rig.analysed(), "The coach failed (ZeroDivisionError")
    rig.analyst.coach = working
    assert "Blunder" in rig.click("Try again").analysed().texts


@pytest.mark.slow
def test_a_game_without_mistakes_or_without_decisions_says_so():
    rig = LocalRig().wait(3).keys("k").analysed()
    assert "No decisions to review" in rig.keys("enter", "e", "down").texts
    rig.keys("escape").play(60, *["fold"] * 5).until(lambda view: view.awards)
    assert "No mistakes" in rig.keys("k").analysed().keys("enter").texts
    assert rig.keys("right", "enter", "m").app.front.decision.grade == "good"


def test_a_discard_is_replayed_as_it_was_met_and_has_no_solver(tmp_path):
    hand = draw_phh("Kh9h7h4h2h ?", "p2 cc, p1 cbr 400, p2 cc, p1 sd 4h2h")
    rig = watching(tmp_path, "\n" + hand, histories.CENTS).keys("k").analysed()
    [broken] = rig.app.front._reviewed.review.costliest
    assert {"discard 4♥ 2♥", "stand pat", "Breaking made hands"} <= set(rig.texts)
    assert says(rig, "1 hand left out: it is hold'em")
    replayer = rig.keys("s", "enter", "s").app.front
    assert (replayer.decision, replayer.replay.game.view.me.cards) == (broken, broken.spot.cards)
    assert {"The best draws", "Ends as", "100%"} <= set(rig.texts)
    assert says(rig, why(broken))
    assert not says(rig, "solver")
    assert not says(rig, "Drag your discards")
    assert says(rig.keys("p"), "likely hands")


@pytest.mark.slow
def test_draw_is_reviewed_from_the_table_the_history_and_its_own_coach_page(tmp_path):
    assert "No decisions to review" in draw_rig().to_my_turn().keys("k").analysed().texts
    histories.record_game(path := tmp_path / "both.sqlite", "a", 1, hands=2)
    histories.record_game(path, "b", 1, hands=3, game="draw")
    rig = LocalRig(history=path).keys("h", "k").analysed()
    assert rig.app.front._reviewed.review.decisions[0].spot.street == "predraw"
    assert "3 hands, 1 game" in rig.keys("escape", "escape", "t", "left").analysed().texts
    assert "2 hands, 1 game" in rig.keys("g").analysed().texts


@pytest.mark.slow
def test_the_end_of_a_cash_game_offers_its_review():
    rig = LocalRig(format="cash").play("fold")
    rig.send(msg.EndGame())
    rig.play(*["fold"] * 4).until(lambda view: view.finished).wait(1)
    assert rig.click("Review").analysed().app.front.decisions.row(0).played.action.move == "fold"


@pytest.mark.slow
def test_a_file_asks_whose_decisions_and_tells_what_was_left_out(tmp_path):
    rig = (
        watching(tmp_path, histories.CENTS, histories.BROKEN, histories.CENTS)
        .click("Review")
        .analysed()
    )
    assert ("さくら" in rig.texts, "Ivy" in rig.texts) == (True, False)
    assert says(rig.click("さくら").analysed(), "1 hand left out: it cannot be replayed.")
    replayer = rig.keys("right", "end", "enter").app.front
    assert (replayer.number, replayer.replay.game.view.me.name) == (1, "さくら")
    assert rig.keys("right").app.front.replay.game.view.me.state == "folded"
    assert says(
        watching(tmp_path, histories.NINE_HANDED).keys("k").analysed(), "name nobody’s cards"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hand", "stack"),
    [
        (phh("AcJc ?", "p2 cbr 300, p1 cbr 900"), 10_000),
        (phh("AcJc ?", "p2 cbr 300, p1 cbr 900, p2 f", [math.inf] * 2), 100_000),
    ],
    ids=["unfinished", "inf stack"],
)
def test_the_window_and_the_command_agree(tmp_path, capsys, hand, stack):
    rig = watching(tmp_path, "\n" + phh("7c2d ?", "p2 f"), "\n" + hand).keys("k").analysed()
    replayer = rig.keys("right", "enter").app.front
    assert run(["review", str(tmp_path / "night.phhs"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == decision_fields(replayer.decision, 2, "Ann")
    assert replayer.decision.spot.starting_stack == stack
    assert says(rig, why(replayer.decision))
    assert "1 decision in this hand" in rig.keys("home").texts + rig.keys("end").texts


def test_an_imported_game_is_reviewed_from_its_replayer(tmp_path):
    path = tmp_path / "history.sqlite"
    histories.import_file(path, histories.write_hands(tmp_path / "night.phhs", histories.CENTS))
    rig = (
        LocalRig(history=path)
        .keys("h", "enter")
        .click("Review")
        .analysed()
        .keys("enter")
        .analysed()
    )
    assert rig.keys("right").app.front.decisions.length == 2


@pytest.mark.slow
def test_the_statistics_review_the_newest_game_first_and_keep_what_was_done(history):
    def with_a_game(news):
        return isinstance(news, ReportCard) and news.points

    rig = LocalRig(history=history).keys("t", "left").analysed(with_a_game)
    assert "1 of 3 games" in rig.texts
    assert [point.game.id for point in rig.app.front._coach._card.points] == ["new"]
    assert not rig.keys("left").analyst.jobs
    rig.keys("right").click("Stop")
    assert not rig.keys("left", "right").analyst.jobs
    assert "18 hands, 3 games" in rig.click("Go on").analysed().texts
    assert "Stop" not in rig.texts


@pytest.mark.slow
def test_an_example_of_a_leak_opens_at_its_decision_and_leads_back(history):
    rig = LocalRig(history=history).keys("t", "left").analysed()
    leaks = rig.app.front._coach._card.leaks
    assert all(says(rig, f"{n}. {LEAKS[each.leak].title}") for n, each in enumerate(leaks[:3], 1))
    rig.app.now = partial(next, itertools.count(0, 0.001))  # A real clock moves within a frame.
    assert isinstance(rig.keys("enter").analysed().app.front, CoachedReplayer)
    assert rig.app.front.decision == leaks[0].examples[0].decision
    assert isinstance(rig.keys("escape").app.front, StatisticsScreen)
    assert not rig.analyst.jobs
    with mock.patch("sixmax_client.scenes.drills.guide.start_drill") as start:
        rig.keys("d").click("Drill")
    assert [call.args[1] for call in start.mock_calls] == [drill_for(leaks[n].leak) for n in (0, 2)]


def damage_last_hand(history):
    with contextlib.closing(sqlite3.connect(history)) as db, db:
        db.execute("UPDATE events SET entries = x'00' WHERE hand = (SELECT max(key) FROM hands)")


@pytest.mark.slow
def test_a_damaged_hand_does_not_keep_the_others_from_the_coach(history):
    damage_last_hand(history)
    for _ in ("worked out", "kept"):
        rig = LocalRig(history=history).keys("t", "left").analysed()
        assert {"17 hands, 3 games", "1 damaged hand left out."} <= set(rig.texts)


def test_a_damaged_hand_says_so_and_its_neighbours_are_replayed_and_reviewed(history):
    damage_last_hand(history)
    rig = LocalRig(history=history).keys("h", "enter")
    assert says(rig, "is damaged")
    assert rig.keys("page up").app.front.replay
    assert "Left out 1 damaged hand." in rig.keys("page down", "escape").texts
    assert says(rig.keys("k").analysed(), "1 damaged hand left out")


@pytest.mark.slow
@pytest.mark.parametrize("way", [(), ("enter",)], ids=["review", "replayer"])
def test_a_decision_is_played_again_by_its_button_or_its_key(way):
    rig = knocked_out(PracticeRig).keys("k").analysed().keys(*way)
    front = rig.app.front
    for go in (lambda: rig.keys("e"), lambda: rig.click("Play it again")):
        view = go().wait(1).game.view
        assert (view.restaged is not None, view.my_turn is not None) == (True, True)
        assert rig.keys("k", "b").app.front is front
    past = rig.retries[0].past
    assert past.whole[len(past.so_far)] == ev.Acted(0, "call", 1480, 1500, True)


def test_where_a_decision_cannot_be_played_again_the_key_says_why():
    rig = knocked_out().keys("k").analysed()
    assert "Play it again" not in rig.texts
    assert "No table can be opened from this window." in rig.keys("e").texts
    assert isinstance(rig.app.front, ReviewScreen)


def test_the_coach_counts_in_big_blinds_when_the_table_does():
    rig = LocalRig(hands=JUNK, settings={"big_blinds": True}).play("all in", *["fold"] * 5)
    rig.until(lambda view: view.hand.hand == 2).keys("k").analysed()
    assert {"all in for 75 BB", "Hand 1 · Preflop · UTG · Pot 1.5 BB"} <= set(rig.texts)
    assert {"All in for 75 BB", "Call 1 BB"} <= set(rig.keys("enter").texts)
