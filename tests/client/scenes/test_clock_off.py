"""The window at a table that does not time its people."""

import re

from sixmax.commands.play import as_preferred
from sixmax_client.art.sounds import Sound
from sixmax_client.preferences.settings import SettingsFile
from sixmax_shared.config.setup import Hosting, SavedGame, Setup
from sixmax_shared.protocol import messages as msg
from tests.helpers.app import LocalRig
from tests.helpers.hosted_app import HostedRig


def playing(**rules):
    party = HostedRig.hosting("Bo", rules={"seats": 2, "clock": False} | rules)
    return party.wait(0.1)


def countdowns(party):
    return [text for text in party.texts if re.search(r"\d s\b", text)]


def test_a_turn_has_no_countdown_and_no_ticking_however_long_it_takes():
    party = playing().to_turn_of("Bo")
    assert "Thinking" in party.texts
    assert not countdowns(party)
    assert "Not connected" in party.drop("Bo").texts
    assert not countdowns(party)
    party = playing().to_turn_of("Ann")
    assert party.texts.count("Your turn") == 2
    assert Sound.TICK not in party.wait(86_397).app.take_sounds()
    assert party.keys("m").says("Your turn · Click here")
    assert not countdowns(party)


def test_an_offer_to_rebuy_has_no_countdown_and_can_be_declined():
    party = playing(rebuys=1).bust("Ann", "Bo").wait(1)
    assert {"Rebuy?", "Out of chips. Rebuy?"} <= set(party.texts)
    assert not countdowns(party)
    assert party.click("No, I’m out").sent[-1] == msg.Rebuy(False)


def test_the_first_screen_remembers_no_clock_and_resumes_a_game_without_one():
    saved = SavedGame("1", Setup("Ann"), hand=3, stack=900)
    rig = LocalRig(seated=False, saved=[saved], settings={"name": "Ann"})
    resumed = rig.click("No clock").click("Ann").keys("enter").setups[0]
    assert (resumed.id, resumed.setup.clock) == ("1", False)
    remembered = SettingsFile(rig.app.settings.path).values
    assert not as_preferred(Setup("Ann"), remembered).rules_played.clock
    assert as_preferred(Setup("Ann", clock=True), remembered).rules_played.clock
    assert as_preferred(Setup("Ann", hosting=Hosting()), remembered).rules_played.clock


def test_the_settings_turn_the_clock_off_in_the_middle_of_a_turn():
    rig = LocalRig().to_my_turn().keys("m").click("Clock").keys("escape").wait(600)
    assert (rig.game.choices.turn.seat, countdowns(rig)) == (0, [])
    assert "Clock" not in playing().keys("m").texts
    assert not rig.app.settings.values.clock
