"""Hints, the bots' cards, and a hand played again."""

from unittest import mock

from sixmax_shared.history.recorder import Recorder
from tests.gallery import states
from tests.gallery.states import CAST, named_states
from tests.helpers.app import DRAW_HANDS
from tests.helpers.past_decisions import PracticeRig


def _rig(options, **own):
    settings = {"hint": False} | own.pop("settings", {}) | options.get("settings", {})
    return PracticeRig(**{"names": CAST} | own | options | {"settings": settings})


def _to_the_turn(rig):
    rig.play(60, "call", "fold", "call", "fold", "call", "check", 120, "call", "fold", "fold")
    return rig.play("check", 400)


def practice_new_game(options):
    return _rig(options, seated=False, settings={"advice": True}).keys(*"Robin")


def practice_sheet(options):
    return states.new_game(options).click("Practice: off…").click("Hints in hold’em")


def practice_settings(options):
    return _rig(options).to_my_turn().keys("v", "m")


def practice_first_hint(options):
    hands = "Kh8d", "QsQd", "9c8c", "JdTd", "5s5h", "Ac3d"
    rig = _rig(options, hands=hands, settings={"hint": True, "hud": True})
    return rig.to_my_turn(1).keys("i").to_the_hint()


def practice_hint(options):
    hands = "9h8h", "QsQd", "9c8c", "JdTd", "5s5h", "Ac3d"
    return (
        _to_the_turn(_rig(options, hands=hands, board="7d 7h 6h 2s Jc"))
        .to_my_turn(1)
        .keys("i")
        .to_the_hint()
    )


def practice_revealed(options):
    rig = _to_the_turn(_rig(options, settings={"reveal": True, "hud": True})).play("fold")
    return rig.until(lambda view: view.awards).wait(1)


def practice_revealed_in_draw(options):
    rig = _rig(options, settings={"reveal": True}, hands=DRAW_HANDS, board="2h 8c Js", game="draw")
    rig.play(60, "call", "fold", "call", "fold", "fold").discard("2c", "3c", "")
    return rig.play("check", 200, "fold", "fold").until(lambda view: view.awards).wait(1)


def practice_again(options):
    rig = _to_the_turn(_rig(options)).play("fold").until(lambda view: not view.in_hand)
    with mock.patch("secrets.randbits", return_value=1):
        rig.play_again(rig.last_hand, -1)
    return rig.wait(0.1).wait(1)


def practice_again_over(options):
    rig = practice_again(options).keys("v").play("call", "check", "check")
    return rig.until(lambda view: view.finished).wait(1)


def practice_again_in_draw(options):
    rig = _rig(options, hands=DRAW_HANDS, board="2h 8c Js 4c 5c 6c", game="draw")
    rig.play(60, "call", "fold", "call", "fold", "fold").discard("2c", "3c", "")
    rig.play("check", 200, "fold", "fold").until(lambda view: not view.in_hand)
    with mock.patch("secrets.randbits", return_value=1):
        rig.play_again(rig.last_hand, 1).wait(0.1).wait(1)
    return rig.keys("1", "2", "3", "4", "enter").wait(1)


def practice_history(options):
    rig = practice_again_over(options)
    rig.click("Back to the review").play(*["fold"] * 11)
    Recorder(rig.app.history_reader.history, 1).add(
        [rig.as_sent(each) for each in rig.real.entries]
    )
    return rig.keys("h")


def practice_replay(options):
    return practice_revealed(options).keys("l", "end").wait(1)


PRACTICE_STATES = named_states(globals())
