"""The hands of a tournament of many tables, written in each format and read back."""

import json
import re
from contextlib import closing

import pytest

from sixmax_shared.formats.logs.ohh.writing import ohh_hands
from sixmax_shared.formats.phh_writing import phh_of, phh_section
from sixmax_shared.formats.pokerstars_writing import pokerstars_hands, roman
from sixmax_shared.formats.reading import read_hands, read_stored, with_turns
from sixmax_shared.hands.export_numbers import digits
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.history.history import History
from sixmax_shared.plurals import ordinal
from sixmax_shared.rules import events as ev
from tests.helpers.histories import CENTS, record_tournament
from tests.helpers.tournaments import Tournament

THIRDS = (50.0, 100 / 3, 50 / 3)
ONE_OF_MANY = "table = 1\n_sixmax_field_stacks = []\n"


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
    again = read(tmp_path, as_phh(hands))
    assert [each.mismatch for each in again] == [None] * len(hands)
    for record in (
        lambda each: each.record,
        lambda each: with_turns(each.record),
        lambda each: read_stored(each.record.phh).record,
    ):
        assert [field_of(record(each)) for each in again] == list(map(field_of, hands))
    assert {hand.start.table for hand in hands} == {1, 2, 3}
    assert len(hands[0].start.players) + len(hands[0].start.field_stacks) == 14
    assert "_sixmax_field_stacks = []" in phh_of(hands[-1])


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
        (f"{ONE_OF_MANY}_sixmax_places = [0, 4]", "_sixmax_places: needs an entry for each"),
        (f"{ONE_OF_MANY}_sixmax_places = [0, 4, 61]", "_sixmax_places: each entry must be a place"),
    ],
    ids=lambda text: text[:36],
)
def test_a_bad_field_is_refused_by_name(tmp_path, fields, reason):
    [hand] = read(tmp_path, CENTS + fields)
    assert hand.reason.startswith(reason)


@pytest.fixture(scope="module")
def won(tmp_path_factory):
    """The winner's hands, as the history gives them, and everyone's place."""
    path = tmp_path_factory.mktemp("won") / "history.sqlite"
    places = record_tournament(path, 24, seed=4, place=1)
    with closing(History(path)) as history:
        return list(history.each_hand()), places


def busted(hands):
    return [
        each.name
        for hand in hands
        for each, chips in zip(hand.start.players, hand.entries[-1].event.stacks, strict=True)
        if not chips
    ]


def as_phh(hands):
    return "".join(phh_section(hand, n) for n, hand in enumerate(hands))


@pytest.fixture(params=["played here", "imported from our PHH"])
def exported(request, won, tmp_path):
    hands, _ = won
    if request.param == "played here":
        return hands
    return [each.record._replace(game="the file's") for each in read(tmp_path, as_phh(hands))]


def test_phh_gives_the_places_of_those_who_went_out_and_of_the_winner(won, tmp_path):
    hands, places = won
    given = {
        each.name: place
        for hand in (each.record for each in read(tmp_path, as_phh(hands)))
        for each, place in zip(hand.start.players, hand.places, strict=False)
        if place
    }
    assert given == {name: places[name] for name in [*busted(hands), hands[0].player_name]}
    assert len(given) > 6


def test_pokerstars_text_has_one_tournament_with_its_tables_levels_and_places(won, exported):
    hands, places = won
    text = "".join(pokerstars_hands(exported))
    number = digits(hands[0].game, 10)
    assert re.findall(r"Tournament #(\d+),.* Level (\w+) .*\nTable '(\d+) (\d+)' 6-max", text) == [
        (str(number), roman(hand.start.level.number), str(number), str(hand.start.table))
        for hand in hands
    ]
    assert len({hand.start.table for hand in hands}) > 1
    finishes = re.findall(r"^(.+) finished the tournament in (\w+) place$", text, re.M)
    assert sorted(finishes) == sorted((name, ordinal(places[name])) for name in busted(hands))
    [winner] = re.findall(r"^(.+) wins the tournament - congratulations!\n\*\*\* SUM", text, re.M)
    assert places[winner] == 1


def test_open_hand_history_has_one_tournament_of_many_tables(won, exported):
    hands, number = won[0], digits(won[0][0].game, 10)
    written = [json.loads(text)["ohh"] for text in ohh_hands(exported)]
    assert [each["table_name"] for each in written] == [f"{number} {h.start.table}" for h in hands]
    infos = [each["tournament_info"] for each in written]
    assert {(each["tournament_number"], each["type"]) for each in infos} == {(str(number), "MTT")}


@pytest.mark.parametrize("write", [as_phh, pokerstars_hands, ohh_hands])
def test_every_export_verifies_and_ends_with_the_same_stacks(won, tmp_path, write):
    hands, _ = won
    again = read(tmp_path, "".join(write(hands)), "hands.txt")
    assert [each.mismatch for each in again] == [None] * len(hands)
    assert [each.final_chips for each in again] == [h.entries[-1].event.stacks for h in hands]


def test_places_past_the_twentieth_have_the_right_endings():
    places = 1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 60
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 60th"
