import pytest

from sixmax_client.play.choices import GUARD_SECONDS
from tests.helpers.app import LocalRig


def on_the_flop(**options):
    """The player is on the button, two rivals are to act first, and the pot is 60."""
    rig = LocalRig((1500,) * 3, button=0, **options).play("call", "call", "check")
    return rig.until(lambda view: view.board and view.turn).wait(0.5)


def facing_40():
    return on_the_flop().play(40, "call").to_my_turn()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "key", "move"),
    [
        ("Fold", "f", ("fold", 0)),
        ("Call 40", "C", ("call", 0)),
        ("Raise to 160", "r", ("raise", 160)),
    ],
)
def test_each_button_and_its_key_play_the_move(label, key, move):
    assert facing_40().click(label).moves == facing_40().keys(key).moves == [move]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "to"),
    [
        ("Min", 80),
        ("2.5×", 100),
        ("3×", 120),
        ("⅓", 100),
        ("½", 130),
        ("¾", 175),
        ("Pot", 220),
        ("All in", 1480),
    ],
)
def test_a_preset_sizes_the_raise_and_does_not_play_it(preset, to):
    rig = facing_40().click(preset)
    assert not rig.moves
    assert rig.keys("enter").moves == [("raise", to)]


def test_a_preset_below_the_minimum_does_nothing():
    rig = on_the_flop().play("check", "check").to_my_turn()
    assert not rig.click("3×").keys("enter").moves


def test_the_slider_runs_from_the_minimum_to_all_in():
    rig = facing_40()
    track = next(control.rect for control in rig.frame().controls if control.key == "slider")
    assert "All in 1,480" in rig.hold(track.centre, (track.right + 50, 0)).texts
    assert "Raise to 80" in rig.move((track.x - 50, 0)).texts
    assert "Raise to 330" in rig.move(track.centre).texts


def test_a_typed_amount_is_played_with_enter():
    assert facing_40().keys(*"1,237", "backspace", "5", "enter").moves == [("raise", 1235)]


def test_a_typed_amount_is_in_big_blinds_when_amounts_are():
    rig = LocalRig(settings={"big_blinds": True}).to_my_turn()
    assert "Call 1 BB" in rig.texts
    assert rig.keys(*"2.5", "enter").moves == [("raise", 50)]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("79", "The minimum raise is to 80."), ("9999", "The maximum raise is to 1,480, all in.")],
)
def test_a_typed_amount_out_of_range_is_refused_and_not_corrected(typed, reason):
    rig = facing_40().keys(*typed, "enter")
    assert not rig.moves
    assert reason in rig.texts


def test_enter_alone_plays_nothing():
    assert not facing_40().keys("enter").moves


def test_the_arrow_keys_step_by_blinds_and_presets():
    rig = facing_40()
    sizes = [rig.keys(key).game.choices.sizing.to for key in ("up", "right", "left", "left", "a")]
    assert sizes == [180, 220, 175, 130, 1480]
    assert rig.keys("escape").game.choices.sizing.to == 160


def test_a_drill_sets_the_presets_and_the_starting_size():
    rig = facing_40()
    rig.game.choices.set_sizes({"Small": 110, "Large": 300}, start=110)
    assert {"Small", "Large", "Raise to 110"} <= set(rig.texts)
    assert not {"Min", "Pot", "All in"} & set(rig.texts)
    assert rig.keys("right", "right", "left", "right", "r").moves == [("raise", 300)]


def test_tab_and_enter_reach_the_buttons():
    assert facing_40().keys("tab", "tab", "enter").moves == [("call", 0)]


def test_pre_check_checks_when_nobody_bets():
    assert on_the_flop().click("Check").play("check", "check").wait(1).moves == [("check", 0)]


def test_pre_check_is_cancelled_by_a_bet():
    rig = on_the_flop().click("Check").play(40)
    assert rig.game.choices.pre_action is None
    assert not rig.play("call").to_my_turn().moves


@pytest.mark.parametrize(("bets", "move"), [(("check", "check"), "check"), ((40, "call"), "fold")])
def test_check_fold_checks_if_it_can_and_folds_if_not(bets, move):
    assert on_the_flop().click("Check/fold").play(*bets).wait(1).moves == [(move, 0)]


def test_pre_call_calls_that_amount():
    rig = on_the_flop().play(40).wait(0.6).click("Call 40")
    assert rig.play("call").wait(1).moves == [("call", 0)]


def test_pre_call_is_cancelled_by_a_raise():
    assert not on_the_flop().play(40).wait(0.6).click("Call 40").play(200).to_my_turn().moves


@pytest.mark.parametrize("undo", ["c", "escape"])
def test_a_pre_action_can_be_taken_back(undo):
    assert not on_the_flop().keys("c", undo).play("check", "check").to_my_turn().moves


def test_a_pre_action_is_used_once():
    rig = on_the_flop().keys("f").play("check", "check").wait(0.2).play("check", "check")
    assert rig.to_my_turn().moves == [("check", 0)]


def test_no_pre_action_calls_all_in():
    assert on_the_flop().play("all in").game.choices.slots[1] is None


@pytest.mark.parametrize("attempt", [lambda rig: rig.click("Call 500"), lambda rig: rig.keys("c")])
def test_a_button_whose_meaning_just_changed_ignores_input(attempt):
    rig = on_the_flop().play("check", 500).to_my_turn(settle=GUARD_SECONDS - 0.05)
    assert not attempt(rig).moves
    assert attempt(rig.wait(0.1)).moves == [("call", 0)]


def test_a_pre_action_whose_meaning_just_changed_ignores_a_click():
    assert on_the_flop().play(500).click("Call 500").game.choices.pre_action is None


def test_a_press_on_one_meaning_is_not_released_on_the_next():
    rig = on_the_flop()
    spot = rig.where("Check")
    assert not rig.press(spot).play("check", 500).to_my_turn().release(spot).moves


def test_a_key_held_down_does_not_repeat():
    rig = facing_40()
    rig.app.key("c", held_down=True)
    assert not rig.moves


def test_a_double_click_sends_one_action():
    rig = facing_40()
    spot = rig.where("Call 40")
    assert rig.click(spot).click(spot).moves == [("call", 0)]


@pytest.mark.parametrize(
    "fold",
    [
        lambda rig: rig.click("Fold"),
        lambda rig: rig.keys("f", "f"),
        lambda rig: rig.drag(rig.layout.own_cards.centre, rig.layout.muck.centre),
    ],
)
def test_folding_when_a_check_is_free_asks_first(fold):
    rig = fold(on_the_flop().play("check", "check").to_my_turn())
    assert "You can check for free" in rig.texts
    assert not rig.moves


@pytest.mark.parametrize(
    ("answer", "moves"),
    [("Fold anyway", [("fold", 0)]), ("Check", [("check", 0)]), ("Go back", [])],
)
def test_the_question_takes_each_answer(answer, moves):
    rig = on_the_flop().play("check", "check").to_my_turn().click("Fold").wait(0.5).click(answer)
    assert rig.moves == moves
    assert rig.app.front is None


def test_the_question_goes_when_the_clock_runs_out():
    rig = on_the_flop().play("check", "check").to_my_turn().click("Fold").wait(60)
    assert rig.app.front is None


def test_all_in_is_never_where_check_was():
    rig = on_the_flop()
    check = rig.where("Check")
    rig.play("all in", "fold").to_my_turn()
    assert not rig.click(check).keys("c").moves
    assert rig.click("Call all in 1,480").moves == [("call", 0)]
