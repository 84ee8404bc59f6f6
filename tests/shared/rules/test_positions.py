import random

import pytest

from sixmax_shared.rules.positions import (
    Positions,
    clockwise,
    first_positions,
    next_positions,
    places,
)


def test_the_blinds_sit_left_of_the_first_button():
    assert first_positions({0, 2, 3, 5}, button=3) == Positions(3, 5, 0)


def test_heads_up_the_button_posts_the_small_blind_and_is_dealt_last():
    assert first_positions({1, 4}, button=4) == Positions(4, 4, 1)
    assert clockwise({1, 4}, after=4) == [1, 4]
    assert next_positions({1, 4}, Positions(4, 4, 1)) == Positions(1, 1, 4)


def test_the_button_and_the_blinds_move_on_by_one():
    assert next_positions({0, 1, 2, 3}, Positions(1, 2, 3)) == Positions(2, 3, 0)


def test_the_button_is_dead_after_the_small_blind_goes_out():
    assert next_positions({0, 2, 3, 4}, Positions(0, 1, 2)) == Positions(1, 2, 3)


def test_the_small_blind_and_then_the_button_are_dead_after_the_big_blind_goes_out():
    live = {0, 1, 3, 4}
    after = next_positions(live, Positions(0, 1, 2))
    assert (after, next_positions(live, after)) == (Positions(1, 2, 3), Positions(2, 3, 4))


@pytest.mark.parametrize(
    ("live", "positions"),
    [({1, 2}, Positions(2, 2, 1)), ({0, 2}, Positions(2, 2, 0)), ({0, 1}, Positions(1, 1, 0))],
)
def test_going_heads_up_nobody_posts_the_big_blind_twice(live, positions):
    assert next_positions(live, Positions(0, 1, 2)) == positions


def test_whoever_goes_out_the_big_blind_skips_nobody_and_the_blinds_follow_the_button():
    rng = random.Random(3)
    for _ in range(500):
        live = set(range(6))
        last = first_positions(live, rng.randrange(6))
        while len(live := {seat for seat in live if rng.random() > 0.15}) > 1:
            now = next_positions(live, last)
            onward = [(last.big_blind + step) % 6 for step in range(1, 6)]
            assert now.big_blind == next(seat for seat in onward if seat in live)
            blinds = [seat for seat in now[1:] if seat in live and seat != now.button]
            assert clockwise(live, now.button)[: len(blinds)] == blinds
            last = now


def test_of_those_who_go_out_together_the_larger_stack_decimals_higher():
    assert places({0: 100, 3: 400, 5: 250}, survivors=2) == {3: 3, 5: 4, 0: 5}


def test_equal_stacks_tie():
    assert places({0: 100, 1: 100, 2: 50}, survivors=1) == {0: 2, 1: 2, 2: 4}
