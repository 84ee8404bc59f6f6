"""Going to a practice table from a review, and back."""

from contextlib import closing

import pytest

from sixmax_client.scenes.history.browser import HistoryBrowser
from sixmax_client.wording.review_reasons import why
from sixmax_shared.learning.progress import Progress
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from tests.helpers.past_decisions import PracticeRig, decisions, imported


@pytest.fixture
def rig():
    """The player folded the first hand, and is looking back at it during the second."""
    rig = PracticeRig().play("fold", 60, "fold", "fold", "fold", "fold")
    rig.until(lambda view: view.hand.hand == 2 and view.turn)
    rig.app.show(HistoryBrowser(rig.app))
    rig.frame()
    rig.review, hand = rig.app.front, rig.last_hand
    assert rig.app.retry_refusal(hand, decisions(hand)[0]) is None
    return rig.play_again(hand).wait(1)


@pytest.mark.slow
def test_the_real_game_waits_untouched_and_the_review_comes_back(rig):
    real = list(rig.real.entries)
    assert real[-1].event == ev.PauseChanged(True)
    assert {"Practice", "Your turn"} <= set(rig.texts)
    rig.keys("h", "t", "f2", "a").wait(1).keys("r").wait(0.1)
    rig.play(*["fold"] * 5).until(lambda view: view.finished)
    assert {"This time you won 30", "In the real hand you broke even."} <= set(rig.texts)
    rig.click("Back to the review")
    assert (rig.app.front, rig.real.entries) == (rig.review, real)
    rig.keys("escape")
    assert (rig.sent[-1], rig.game.view.hand.hand) == (msg.Pause(False), 2)


@pytest.mark.slow
def test_again_deals_the_same_cards_and_fresh_cards_does_not(rig):
    def deck():
        return rig.table.events(ev.DeckShuffled)[0].cards

    first, cards = deck(), rig.game.view.me.cards
    rig.keys("f").play(*["fold"] * 4).until(lambda view: view.finished).keys("enter")
    assert len(rig.retries) == 1  # That was meant for the hand.
    rig.wait(1).keys("enter")
    assert (deck(), rig.game.view.my_turn is not None) == (first, True)
    rig.click("Fresh cards")
    assert (deck() != first, rig.game.view.me.cards) == (True, cards)
    rig.keys("b")
    assert rig.app.front is rig.review


def test_a_game_with_other_people_is_not_left_for_practice():
    rig = PracticeRig().play(*["fold"] * 5).until(lambda view: view.hand.hand == 2)
    hand, rig.game.view.hosted = rig.last_hand, True
    assert "other people" in rig.app.retry_refusal(hand, decisions(hand)[0])
    assert not rig.play_again(hand).retries


def test_the_new_grade_stands_beside_the_old_as_soon_as_the_player_has_acted():
    hand = imported(3, "? ? AhAd", "p3 f, p1 f")
    rig = PracticeRig(seated=False).play_again(hand).wait(1)
    assert {"In the real hand", "Fold", "Blunder"} <= set(rig.texts)
    old_reason = why(rig.app.table.guide.regrading.old)
    assert old_reason not in " ".join(rig.texts)  # It would give the answer away.
    rig.wait(1).keys(*"777", "r").wait(0.1)
    assert "The coach is grading it…" in " ".join(rig.texts)
    shown = rig.analysed().texts
    assert {"Fold", "Blunder", "Raise to 777", "Good"} <= set(shown)
    assert old_reason in " ".join(shown)
    assert any(each.startswith("Better by") for each in shown)
    assert not rig.game.view.finished
    assert "Good" not in rig.keys("l").texts
    assert "Good" not in rig.keys("e").wait(1).texts
    assert (rig.keys("b").analyst.started, rig.analyst.processes) == (1, [])


def test_the_player_is_asked_before_an_unfinished_game_loses_its_rating():
    hand = imported(3, "? ? AhAd", "p3 f, p1 f")._replace(game="rated")
    with closing(Progress.of_user()) as progress:
        with progress.store.writing() as db:
            db.execute("INSERT INTO games (id) VALUES ('rated')")
        rig = PracticeRig(seated=False).play_again(hand).wait(1)
        assert "This game will not be rated" in rig.texts
        assert (rig.click("Go back").retries, progress.is_to_be_rated("rated")) == ([], True)
        rig.play_again(hand).wait(1).click("Play it again")
        assert (len(rig.retries), progress.is_to_be_rated("rated")) == (1, False)
        assert len(rig.wait(1).keys("b").play_again(hand).retries) == 2
