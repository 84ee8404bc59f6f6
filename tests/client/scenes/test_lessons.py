"""The lessons, the hand ranks and the glossary in the window."""

import dataclasses

import pytest

from sixmax_client.learning.course.lessons import LESSONS
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.scenes.chart.screen import ChartScreen
from sixmax_client.scenes.lessons.menu import LessonMenu
from sixmax_client.scenes.lobby.new_game import NewGameScreen
from sixmax_client.scenes.progress.screen import ProgressScreen
from sixmax_client.wording.learning.lessons import OFFER
from tests.helpers.app import LocalRig, draw_rig
from tests.helpers.hosted_app import HostedRig
from tests.helpers.lessons import LessonRig


def test_a_wrong_move_is_taken_back_with_its_reason():
    rig = LessonRig().take("ranks")
    assert "no six on the board" in rig.click("The six").reading
    rig.keys("2").to_the_step().drag(rig.layout.grip.centre, rig.layout.muck.centre).wait(1)
    assert {"Step 2 of 13", "Drag the Call pile over the line"} <= set(rig.texts)
    assert ("That gives up" in rig.reading, rig.game.view.me.live) == (True, True)
    assert "Step 3 of 13" in rig.answer().texts


def test_no_move_can_be_made_during_a_question_and_a_double_click_answers_only_one():
    rig = LessonRig().take("pot-odds")
    spot = rig.where("9")
    rig.keys("c", "f").click(spot).click(spot)
    assert (rig.run.number, rig.run.misses, rig.game.view.me.bet) == (1, 0, 0)


def test_a_move_that_is_left_to_the_player_is_shown_after_two_misses():
    rig, gesture = LessonRig().take("starting-hands"), "Drag the Raise pile over the line"
    assert gesture not in rig.keys("f").wait(1).texts
    assert gesture in rig.keys("c").wait(1).texts


def test_the_menu_goes_on_from_where_the_player_stopped():
    LessonRig().take("side-pots").answer(2).click("Lessons")
    rig = LessonRig()
    assert "Step 3 of 9" in rig.texts
    rig.click("Go on: Side pots").to_the_step()
    assert {"Step 3 of 9", "Side pot 1,400"} <= set(rig.texts)
    assert "Step 3 of 9" in rig.keys("e", "escape").texts
    assert "Step 1 of 9" in rig.click("Restart").wait(1).click("Restart it").to_the_step().texts


def test_the_learn_screen_goes_on_with_a_first_lesson_that_was_left_half_way():
    LessonProgress().save(LESSONS[0], 4, done=False)
    rig = LocalRig(seated=False)
    rig.app.show_progress()
    assert "Go on learning" in rig.wait(0.1).texts


def test_no_key_leads_from_a_lesson_to_a_review_and_its_help_lists_only_its_own():
    rig = LessonRig().take("ranks")
    before = rig.texts
    assert rig.keys(*"klhtn").texts == before
    assert {"Restart", "Go on", "Take back, or leave"} <= set(rig.keys("?").texts)
    assert not {"Buy chips or a seat, ledger", "Pause, sit out next hand"} & set(rig.texts)
    assert "Type a word to find it" in rig.keys("j").texts


def test_esc_undoes_first_and_then_leaves_a_lesson():
    rig = LessonRig().take("betting").keys("9", "0", "escape")
    assert rig.app.front is None
    assert isinstance(rig.keys("escape").app.front, LessonMenu)


def test_the_glossary_opens_over_the_chart_and_leaves_it_there():
    rig = LocalRig(seated=False)
    rig.app.show(chart := ChartScreen(rig.app))
    assert "Combo" in rig.keys("j", *"combos").texts
    assert (rig.keys("escape").app.overlay, rig.app.front) == (None, chart)
    assert "All in" in rig.click("Glossary").texts


@pytest.mark.slow
def test_a_lesson_leads_to_the_next_and_the_last_to_the_ladder():
    LessonProgress().save(LESSONS[8], 5, done=False)
    rig = LessonRig().take("short-stacks").answer().click("Next: Five-card draw").to_the_step()
    rig.answer(9).click("Ladder and drills")
    assert isinstance(rig.app.front, ProgressScreen)
    assert "2 of 10 done" in LessonRig().texts


def test_the_first_screen_offers_the_lessons_and_still_takes_a_name_and_enter():
    rig = LocalRig(seated=False)
    assert OFFER not in rig.texts
    rig.app.services = dataclasses.replace(rig.app.services, offers_lessons=True)
    assert isinstance(rig.click(OFFER).app.front, LessonMenu)
    assert OFFER not in rig.keys("escape").texts
    rig.app.show(NewGameScreen(rig.app))
    assert OFFER in rig.texts
    assert rig.keys(*"Ann", "enter").setups[0].name == "Ann"


@pytest.mark.parametrize(
    ("table", "own"),
    [
        (lambda: LocalRig().to_my_turn(), "High card"),
        (lambda: draw_rig().to_my_turn(), "Pair"),
        (lambda: LessonRig().take("betting"), "Pair"),
    ],
)
def test_one_key_shows_the_ranks_with_the_players_hand_marked(table, own):
    rig = table().keys("y")
    assert rig.texts[rig.texts.index("Yours") - 2] == own
    assert rig.keys("y").app.front is None


def test_one_key_opens_the_glossary_and_typing_finds_a_term():
    party = HostedRig.visiting("Bo", rules={"seats": 2}).wait(0.1).keys("j")
    assert "All in" in party.texts
    assert {"Under the gun", "All in"} & set(party.keys(*"utg").texts) == {"Under the gun"}
    assert "No term has that word." in party.keys("z").texts
    assert party.keys("escape").app.front is None
