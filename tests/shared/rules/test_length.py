"""A tournament's expected length. Its accuracy is measured in tests/benchmarks/length.py."""

import pytest

from sixmax_shared.rules.blinds import DEFAULT_SCHEDULE, Blinds
from sixmax_shared.rules.length import MAX_MINUTES, expected_minutes
from sixmax_shared.rules.structures import STRUCTURES, with_antes
from sixmax_shared.rules.table_rules import MAX_CHIPS, TableRules


def minutes(pace=1.5, **rules):
    return expected_minutes(TableRules(**rules), pace)


@pytest.mark.parametrize("more", [{"stack": 3000}, {"rebuys": 1}, {"level_ms": 600_000}])
def test_more_chips_or_slower_levels_take_longer(more):
    assert minutes(**more) > minutes()


@pytest.mark.parametrize(
    "less", [{"seats": 3}, {"pace": 3}, {"blinds": with_antes(DEFAULT_SCHEDULE, "each")}]
)
def test_fewer_players_quicker_hands_or_antes_end_it_sooner(less):
    assert minutes(**less) < minutes()


def test_the_structures_run_from_quick_to_slow():
    turbo, regular, deep = (minutes(**each._asdict()) for each in STRUCTURES.values())
    assert turbo < regular < deep


def test_the_limits_of_a_table_file_give_from_one_hand_to_a_day():
    assert minutes(pace=1, seats=2, stack=1) == 1
    assert minutes(stack=MAX_CHIPS, blinds=(Blinds(0, 1),), level_ms=86_400_000) == MAX_MINUTES


def test_a_larger_field_takes_longer_but_its_tables_play_at_once():
    six, seven, eighteen, sixty = (minutes(entrants=each) for each in (0, 7, 18, 60))
    assert six < seven < eighteen < sixty < 3 * six


def test_re_entry_adds_time_only_while_registration_is_open():
    assert minutes(entrants=18, reentries=1) > minutes(entrants=18)
    assert minutes(entrants=18, reentries=1, late_levels=0) == minutes(entrants=18)


def test_each_break_adds_its_own_length():
    playing = minutes(entrants=18)
    with_breaks = minutes(entrants=18, break_levels=4, break_ms=120_000)
    assert with_breaks == pytest.approx(playing + 2 * (playing // 20))
