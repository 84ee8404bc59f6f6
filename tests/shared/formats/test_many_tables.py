"""The hands of a tournament of many tables, written in each format and read back."""

import pytest

from sixmax_shared.formats.phh_writing import phh_of, phh_section
from sixmax_shared.formats.reading import read_hands, read_stored, with_turns
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.rules import events as ev
from tests.helpers.histories import CENTS
from tests.helpers.tournaments import Tournament

THIRDS = (50.0, 100 / 3, 50 / 3)


def hands_of(tournament):
    """At every table, with every card."""
    dealing, hands = {}, []
    for entry in tournament.entries:
        if isinstance(entry.event, ev.HandStarted) and not entry.to:
            dealing[entry.table] = []
        if entry.table in dealing and not entry.to:
            dealing[entry.table].append(entry)
            if isinstance(entry.event, ev.HandEnded):
                hands.append(HandRecord(tuple(play_of(dealing.pop(entry.table))), game="field"))
    return hands


@pytest.fixture(scope="module")
def hands():
    return hands_of(Tournament(14, people=0, prizes=THIRDS).play_until())


def read(tmp_path, text, name="hands.phhs"):
    (path := tmp_path / name).write_text(text, "utf-8")
    return list(read_hands(path))


def field_of(hand):
    return hand.start.table, hand.start.prizes, hand.start.field_stacks


def test_phh_keeps_the_table_the_prizes_and_the_fields_stacks(hands, tmp_path):
    again = read(tmp_path, "".join(phh_section(hand, n) for n, hand in enumerate(hands)))
    assert [each.mismatch for each in again] == [None] * len(hands)
    for record in (
        lambda each: each.record,
        lambda each: with_turns(each.record),
        lambda each: read_stored(each.record.phh).record,
    ):
        assert [field_of(record(each)) for each in again] == list(map(field_of, hands))
    assert {hand.start.table for hand in hands} == {1, 2, 3}
    assert (len(hands[0].start.field_stacks), hands[-1].start.field_stacks) in [(9, ()), (10, ())]
    assert "table = " in phh_of(hands[-1])


def test_the_fields_stacks_are_scaled_as_the_hands_are(tmp_path):
    [hand] = read(tmp_path, CENTS + "table = 2\n_sixmax_field_stacks = [30, 70]")
    assert field_of(hand.record) == (2, (), (7000, 3000))


def test_a_sites_table_is_not_one_of_many_but_prizes_may_be_given(tmp_path):
    [hand] = read(tmp_path, CENTS + "table = 2\n_sixmax_prizes = [65, 35]")
    assert field_of(hand.record) == (0, (65, 35), ())


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ("_sixmax_prizes = 100", "_sixmax_prizes: must be a list"),
        ("_sixmax_prizes = ['50', 50]", "_sixmax_prizes: must be percentages"),
        ("_sixmax_prizes = [nan]", "_sixmax_prizes: must be percentages"),
        (f"_sixmax_prizes = [{10**400}]", "_sixmax_prizes: must be percentages"),
        ("_sixmax_prizes = [0]", "_sixmax_prizes: must be percentages"),
        ("_sixmax_prizes = [30, 70]", "_sixmax_prizes: none can be above"),
        ("table = 1\n_sixmax_field_stacks = [10, 0]", "_sixmax_field_stacks: each entry must"),
        (f"table = 1\n_sixmax_field_stacks = {[5] * 61}", "_sixmax_field_stacks: can have at most"),
        ("_sixmax_field_stacks = [10]", "table: must be a number"),
    ],
    ids=lambda text: text[:36],
)
def test_a_bad_field_is_refused_by_name(tmp_path, fields, reason):
    [hand] = read(tmp_path, CENTS + fields)
    assert hand.reason.startswith(reason)
