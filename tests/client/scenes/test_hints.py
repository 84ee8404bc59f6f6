"""The aids in the window and at the text table."""

import queue
import threading

import pytest

from sixmax.coach import the_coach
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.wording.practice import NOT_COUNTED
from sixmax_shared.learning.results import GameStakes
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.practice import ONLY_ALONE
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from tests.client.text.test_table import Seated
from tests.helpers.app import LocalRig
from tests.helpers.games import Game
from tests.helpers.hosted_app import HostedRig
from tests.helpers.past_decisions import PracticeRig
from tests.helpers.served_room import PATIENCE


def test_the_hint_gives_equity_pot_odds_and_the_choice_and_goes_with_the_turn():
    rig = PracticeRig().to_my_turn()
    assert "Pot odds" not in rig.texts
    rig.click("Hints").to_the_hint()
    assert {"Your equity", "40% to call", "The expert"} <= set(rig.texts)
    assert any(text.startswith("raise to ") for text in rig.texts)
    assert any(NOT_COUNTED in line.text for line in rig.game.log)
    assert rig.table.view.is_practice
    assert SettingsFile(rig.app.settings.path).values.advice
    assert "Pot odds" not in rig.keys("c").texts


def test_a_hint_that_comes_after_its_turn_is_neither_shown_nor_counted():
    go_on, threads = threading.Semaphore(0), []

    class Slow:
        def hint(self, entries, player, game):
            threads.append(threading.current_thread())
            asked.set()
            assert go_on.acquire(timeout=PATIENCE)
            return the_coach().hint(entries, player)

    asked = threading.Event()
    rig = PracticeRig(Slow, settings={"advice": True}).to_my_turn()
    assert asked.wait(PATIENCE)
    assert "Working out a hint…" in rig.texts
    go_on.release()
    rig.table.act(FOLD)
    threads[0].join()
    assert "Pot odds" not in rig.wait(0.1).texts
    assert threads[0] is not threading.main_thread()
    assert not rig.table.events(ev.Hinted)


def test_the_bots_cards_follow_the_setting_and_are_told_in_the_log():
    rig = PracticeRig().to_my_turn().keys("v").play(*["fold"] * 5).until(lambda view: view.awards)
    assert "Bo had Q♠ Q♦." in [line.text for line in rig.game.log]
    assert "Practice: not in your statistics" in rig.texts
    rig.keys("v").until(lambda view: view.hand.hand == 2)
    assert [each for each in rig.sent if isinstance(each, msg.Reveal)] == [
        msg.Reveal(True),
        msg.Reveal(False),
    ]
    assert "Practice: not in your statistics" not in rig.texts


@pytest.mark.parametrize(("key", "game"), [("i", "holdem"), ("v", "holdem"), ("v", "draw")])
def test_a_hosted_table_has_no_practice_whatever_the_settings(key, game):
    party = HostedRig.hosting("Bo", rules={"game": game})
    party.app.settings.change(advice=True, chances=True, reveal=True)
    party.keys("enter").wait(5).keys(key)
    assert party.game.view.in_hand
    assert ONLY_ALONE in party.texts
    assert not [each for each in party.sent if isinstance(each, msg.PracticeRequest)]


def test_a_flag_lasts_one_run_even_if_other_settings_are_saved(tmp_path):
    settings = SettingsFile(tmp_path / "settings.toml")
    settings.override(advice=True, reveal=True)
    settings.change(sound=False)
    stored = SettingsFile(settings.path).values
    assert (settings.values.advice, stored.advice, stored.reveal) == (True, False, False)


@pytest.fixture
def seated(tmp_path):
    settings = SettingsFile(tmp_path / "settings.toml")
    return Seated(LocalRig().to_my_turn().table, coach=the_coach, settings=settings)


def test_a_typed_hint_waits_for_the_table_to_mark_the_hand(seated):
    assert seated.type("hint").said[-1].startswith("Your turn.")
    *_, marked, hint = seated.served().said
    assert "practice hand" in marked
    assert "Pot odds: 40% to call. The expert: raise to " in hint
    assert (seated.type("HINT").said[-1], seated.sent) == (hint, [])


def test_hints_and_revealing_can_be_left_on(seated, tmp_path):
    assert NOT_COUNTED in seated.type("reveal on").said[-1]
    assert "Your equity" in seated.type("hints on").served().said[-1]
    assert seated.game.view.reveals
    later = Seated(seated.game, coach=the_coach, settings=SettingsFile(tmp_path / "settings.toml"))
    assert "Type hints off and reveal off" in later.said[-3]
    assert "Your equity" in later.said[-1]


def test_a_typed_aid_that_cannot_be_had_is_explained(seated):
    assert seated.type("reveal").said[-1] == "Type reveal on or reveal off."
    assert seated.type("hint As").said[-1] == "In hold'em, type just hint."
    assert seated.type("call").type("hint").said[-1] == "A hint is for your turn."
    assert Seated(Game(people=2)).type("hint").said[-1] == ONLY_ALONE


def test_the_game_is_read_while_the_player_thinks_so_that_a_first_hint_comes_at_once():
    read = queue.SimpleQueue()

    class Reading:
        def hint(self, entries, player, game):
            read.put(entries)

    rig = PracticeRig(Reading).to_my_turn()
    assert read.get(timeout=PATIENCE) == rig.game.recent_entries[:-1]
    assert (read.empty(), rig.table.events(ev.Hinted)) == (True, [])


def test_a_fold_that_has_the_pot_odds_says_why():
    hands = ("Kh8d", "QsQd", "9c8c", "JdTd", "5s5h", "Ac3d")
    rig = PracticeRig(hands=hands, settings={"advice": True}).to_my_turn().to_the_hint()
    hint = rig.app.table.aids.hint
    assert hint.equity > hint.needed
    assert {"But", "5 players behind", "fold"} <= set(rig.texts)


@pytest.mark.slow
def test_the_solver_refines_a_heads_up_hint_and_is_stopped_when_the_turn_passes():
    rig = PracticeRig(stacks=(200, 200), button=1, hands=("AhKh", "QsQd"))
    rig.play("call", "check").to_my_turn().keys("i").to_the_hint().wait(0.1)
    assert rig.app.table.aids.hint.advice.source == "expert"
    rig.analysed()
    assert any(text.startswith("The solver") for text in rig.texts)
    rig.play("check", "check").to_my_turn().to_the_hint().wait(0.1)
    assert rig.analyst.jobs
    rig.play("check").wait(0.1)
    assert not rig.analyst.jobs


def test_a_game_that_had_a_hint_no_longer_puts_the_rating_at_risk():
    rig = PracticeRig().to_my_turn()
    rig.deliver(GameStakes(True, None, []))
    assert rig.wait(1).game.risks_rating
    assert not rig.click("Hints").to_the_hint().click("Hints").keys("f").wait(20).game.risks_rating
