"""A set hand in the window gives nothing away, and plays nothing ahead of its turn."""

from msgspec.structs import replace

from sixmax.hosting.practice_tables import open_set_table
from sixmax_client.learning.set_play import SetPlay
from sixmax_client.play.game import Game
from sixmax_client.scenes.common.guide import SETTINGS_AND_HELP, Guide
from sixmax_shared.rules.actions import CALL, CHECK, STAND_PAT
from tests.client.learning.test_set_play import HAND, players
from tests.helpers.past_decisions import PracticeRig


class Silent(Guide):
    title, buttons = "Set", SETTINGS_AND_HELP
    update = key = prompt = lambda *_: None


def at(hand, **settings):
    rig, play = (
        PracticeRig(seated=False, settings=settings),
        SetPlay(open_set_table, hand, "normal", Game),
    )
    rig.app.show_set_hand(play.model, Silent())
    return rig.wait(1), play


def test_the_aids_are_off_and_their_keys_change_no_setting():
    hand = replace(HAND, game="draw", players=players("", "AsAh2c5d9h"), board=())
    rig, _ = at(replace(hand, so_far=(CALL, CHECK, STAND_PAT)), chances=True, reveal=True)
    before = rig.app.settings.values
    assert not [text for text in rig.keys("1").texts if "%" in text or text == "Chances"]
    assert (rig.keys("i", "v", "u").app.settings.values, rig.game.last_request) == (before, None)


def test_there_are_no_pre_actions():
    rig, _ = at(replace(HAND, so_far=()))
    assert rig.game.choices.slots == [None] * 3
