from itertools import pairwise

import pytest
from msgspec.structs import astuple

from sixmax_shared.protocol.codec import decode_entries, encode
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.blinds import DEFAULT_SCHEDULE, Blinds, blinds_at
from sixmax_shared.rules.table_rules import MAX_CHIPS
from tests.helpers.games import Game


def test_the_listed_levels_come_first():
    assert tuple(blinds_at(DEFAULT_SCHEDULE, n, 9000) for n in range(1, 13)) == DEFAULT_SCHEDULE


def test_past_the_last_level_blinds_grow_by_half_to_two_significant_digits():
    grown = [blinds_at([Blinds(25, 50, 5)], level, 9000) for level in (2, 3, 4, 5)]
    assert list(map(str, grown)) == [
        "38/76, ante 8",
        "57/114, ante 12",
        "86/172, ante 18",
        "130/260, ante 27",
    ]


@pytest.mark.parametrize("last", [Blinds(1, 1), Blinds(1, 2), Blinds(0, 1), Blinds(99, 100, 1)])
def test_blinds_keep_growing_until_they_put_everyone_all_in(last):
    levels = [blinds_at([last], level, 9000) for level in range(1, 40)]
    for before, after in pairwise(levels):
        assert after.small <= after.big
        assert after.big > before.big or after == before == levels[-1]
    assert levels[-1].big >= 9000
    assert blinds_at([last], 10**9, 9000) == levels[-1]


def test_no_amount_outgrows_the_wire_at_the_largest_table():
    chips = MAX_CHIPS * 6 * 101
    for last in Blinds(0, 1, MAX_CHIPS), Blinds(1, 2, MAX_CHIPS), Blinds(MAX_CHIPS, MAX_CHIPS, 1):
        assert max(astuple(blinds_at([last], 10**9, chips))) < 2 * chips


def test_a_game_with_a_huge_ante_can_be_sent_at_any_level():
    blinds = (Blinds(1, 2, MAX_CHIPS),)
    game = Game(stack=MAX_CHIPS, rebuys=100, level_ms=60, blinds=blinds, ante="big_blind")
    game.now += 10_000
    game.play_out(lambda turn: CALL)
    assert decode_entries(encode(game.entries)) == game.entries
    assert game.view.hand.level.number > 100
