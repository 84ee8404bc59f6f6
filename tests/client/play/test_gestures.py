import pytest

from tests.helpers.app import LocalRig


@pytest.fixture
def rig():
    """First to act, facing the big blind of 20 with 1,500."""
    return LocalRig().to_my_turn()


def felt(rig):
    return rig.layout.at(120, 90)


def facing_120():
    return LocalRig(button=2).play(120).to_my_turn()


def free_to_check():
    return LocalRig(button=4).play(*["call"] * 5).to_my_turn()


def test_the_call_pile_calls_in_one_drag():
    rig = facing_120()
    assert rig.drag(rig.layout.call_pile.centre, felt(rig)).moves == [("call", 0)]


def test_the_raise_pile_makes_the_usual_raise_in_one_drag():
    rig = facing_120()
    assert rig.drag(rig.layout.raise_pile.centre, felt(rig)).moves == [("raise", 360)]


def test_chips_that_match_the_bet_are_a_call(rig):
    assert rig.drag(rig.chip(5, 4), felt(rig)).moves == [("call", 0)]


def test_one_oversized_chip_short_of_a_raise_is_a_call(rig):
    assert rig.drag(rig.chip(25), felt(rig)).moves == [("call", 0)]


@pytest.mark.parametrize(("chip", "count"), [(100, 1), (25, 3), (100, 4)])
def test_a_pile_gives_the_chips_above_the_pointer(rig, chip, count):
    assert rig.drag(rig.chip(chip, count), felt(rig)).moves == [("raise", chip * count)]


def test_dragged_chips_go_on_top_of_the_blind():
    rig = free_to_check()
    assert rig.drag(rig.chip(100), felt(rig)).moves == [("raise", 120)]


def test_the_drag_says_what_the_drop_will_do(rig):
    rig.hold(rig.chip(25, 3), felt(rig))
    assert rig.texts[-1] == "Raise to 75"
    assert rig.move(rig.layout.tray.centre).texts[-1] == "75: drag over the line"
    assert not rig.moves


def test_the_whole_stack_goes_all_in(rig):
    assert rig.hold(rig.layout.tray.centre, felt(rig)).texts[-1] == "All in 1,500"
    assert rig.release(felt(rig)).moves == [("raise", 1500)]


@pytest.mark.parametrize("stacks", [(300, 900), (900, 300)])
def test_the_whole_stack_calls_an_all_in(stacks):
    rig = LocalRig(stacks, button=1).play("all in").to_my_turn()
    assert rig.drag(rig.layout.tray.centre, felt(rig)).moves == [("call", 0)]


def test_the_whole_stack_cannot_raise_when_the_betting_is_not_reopened():
    rig = LocalRig((1000, 130, 1000), button=0).play(100, "all in", "call").to_my_turn()
    rig.drag(rig.layout.tray.centre, felt(rig))
    assert not rig.moves
    assert "A short all-in does not reopen the betting: call or fold." in rig.texts


@pytest.mark.parametrize(
    ("chip", "count", "reason"),
    [(25, 2, "Too few chips: it is 120 to call."), (100, 2, "The minimum raise is to 220.")],
)
def test_an_illegal_drop_slides_back_with_the_reason(chip, count, reason):
    rig = facing_120()
    before = rig.app.table.gestures.rack
    rig.drag(rig.chip(chip, count), felt(rig))
    assert reason in rig.texts
    assert rig.frame().animating
    assert not rig.wait(4).moves
    assert reason not in rig.texts
    assert rig.app.table.gestures.rack == before


def test_chips_dropped_short_of_the_line_are_not_bet(rig):
    assert not rig.drag(rig.chip(100), rig.layout.at(150, 150)).moves


def test_cards_dragged_to_the_muck_fold(rig):
    assert rig.drag(rig.layout.own_cards.centre, rig.layout.muck.centre).moves == [("fold", 0)]


def test_a_click_or_a_nudge_on_the_cards_does_not_fold(rig):
    cards = rig.layout.own_cards
    assert not rig.click((cards.cx, cards.y + 2)).moves
    assert not rig.drag((cards.cx, cards.y + 12), (cards.cx, cards.y - 40)).moves


def test_the_name_plate_is_not_a_handle_for_the_stack(rig):
    assert not rig.drag(rig.layout.at(0, 255), felt(rig)).moves


def test_a_double_click_on_the_felt_checks():
    rig = free_to_check()
    assert not rig.click(felt(rig)).wait(0.6).click(felt(rig)).moves
    assert rig.wait(0.2).click(felt(rig)).moves == [("check", 0)]


def test_a_double_click_never_calls(rig):
    assert not rig.click(felt(rig)).click(felt(rig)).moves
    assert "No check: it is 20 to call." in rig.texts


def test_clicked_chips_build_a_raise_that_one_drag_plays(rig):
    rig.click(rig.chip(100)).click(rig.chip(25)).click(rig.chip(25, 2))
    assert sum(value * count for value, count in rig.app.table.gestures.rack) == 1500 - 225
    assert not rig.moves
    assert rig.drag(rig.layout.raise_pile.centre, felt(rig)).moves == [("raise", 225)]


def test_chips_dropped_on_the_call_pile_raise_by_that_much():
    rig = facing_120()
    assert "Raise to 320" in rig.drag(rig.chip(100, 2), rig.layout.call_pile.centre).texts


def test_chips_can_be_taken_back_one_by_one_or_all_at_once(rig):
    rig.drag(rig.chip(100, 3), rig.layout.raise_pile.centre)
    assert "Raise to 250" in rig.right_click(rig.chip(100)).texts
    assert "Raise to 50" in rig.drag(rig.layout.raise_pile.centre, rig.layout.tray.centre).texts
    assert not rig.moves


def test_the_wheel_moves_held_chips_between_legal_amounts():
    rig = facing_120()
    rig.hold(rig.layout.call_pile.centre, felt(rig))
    said = [rig.wheel(felt(rig), notches).texts[-1] for notches in (1, 2, -3, -1, 1, 500)]
    assert said == [
        *("Raise to 220", "Raise to 260", "Call 120", "Call 120", "Raise to 220"),
        "All in 1,500",
    ]


def test_the_wheel_sizes_the_raise_when_nothing_is_held(rig):
    assert "Raise to 110" in rig.wheel(felt(rig), 3).texts


def test_escape_cancels_a_drag(rig):
    assert not rig.hold(rig.layout.tray.centre, felt(rig)).keys("escape").release(felt(rig)).moves


def test_losing_the_focus_cancels_a_drag(rig):
    rig.hold(rig.layout.tray.centre, felt(rig)).app.cancel_drag()
    assert not rig.release(felt(rig)).moves


def test_a_drop_out_of_turn_is_refused():
    rig = LocalRig(button=2).until(lambda view: view.turn)
    assert not rig.drag(rig.chip(100), felt(rig)).moves
    assert "It is not your turn." in rig.texts


def test_a_drop_just_as_the_turn_arrives_is_refused():
    rig = LocalRig(button=2).until(lambda view: view.turn)
    rig.hold(rig.layout.tray.centre, felt(rig)).play(900).to_my_turn(settle=0.1)
    assert not rig.release(felt(rig)).moves


def test_what_is_held_is_let_go_when_the_clock_folds_the_hand(rig):
    rig.hold(rig.layout.tray.centre, felt(rig)).wait(61)
    assert rig.app.table.gestures.held is None
    assert not rig.release(felt(rig)).moves


@pytest.mark.parametrize("size", [(960, 600), (3840, 2160), (2560, 1080)])
def test_dragging_works_at_any_window_size(size):
    rig = LocalRig(size=size).to_my_turn()
    assert rig.drag(rig.chip(100, 2), felt(rig)).moves == [("raise", 200)]
