import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixmax_client.art.chips import fewest_chips
from sixmax_client.play.chips import rack, rack_denominations
from sixmax_client.wording.amounts import Amounts


def test_a_bet_is_made_of_the_fewest_chips():
    assert fewest_chips(1635) == [(1000, 1), (500, 1), (100, 1), (25, 1), (5, 2)]


def test_a_rack_keeps_change():
    assert rack_denominations(1500) == (5, 25, 100, 500)
    assert rack(1500, (5, 25, 100, 500)) == [5, 7, 8, 1]


@pytest.mark.slow
@settings(derandomize=True, database=None)
@given(st.integers(1, 10_000) | st.integers(1, 6 * 10**9))
def test_a_rack_holds_the_stack_but_for_less_than_its_smallest_chip(stack):
    values = rack_denominations(stack)
    held = sum(value * count for value, count in zip(values, rack(stack, values), strict=True))
    assert 0 <= stack - held < (values[0] if stack > 10_000 else 1)


def test_big_blinds_are_written_without_needless_digits():
    assert [Amounts(20)(chips) for chips in (0, 20, 25, 2000)] == [
        *("0 BB", "1 BB", "1.25 BB", "100 BB")
    ]
