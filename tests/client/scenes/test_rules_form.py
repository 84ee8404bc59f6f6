"""Choosing a game's blinds, antes, prizes and clock on the first screen."""

import pytest
from msgspec.structs import replace

from sixmax_shared.config.setup import Hosting, Setup
from sixmax_shared.rules.blinds import DEFAULT_SCHEDULE, Blinds
from sixmax_shared.rules.structures import STRUCTURES
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.hosted_app import HostedRig

FRIDAY = TableRules(
    stack=2500,
    level_ms=420_000,
    prizes=(70.0, 30.0),
    ante="big_blind",
    blinds=(Blinds(5, 10), Blinds(25, 50, 5)),
    clock=False,
)


def form(rules=TableRules(), hosted=True):  # noqa: B008
    bots = () if hosted else ("average",) * 5
    return HostedRig(Setup("", bots, rules, hosting=Hosting() if hosted else None)).begin()


def started(party):
    return party.keys("enter").started[-1].rules


def tab_to(party, key):
    for _ in range(30):
        if party.keys("tab").app.canvas.focused == key:
            return party
    raise AssertionError(f"Tab never reaches {key}")


@pytest.mark.parametrize("hosted", [True, False])
def test_an_evening_is_set_by_keyboard(hosted):
    party = form(hosted=hosted)
    for key in ("action_ms", "action_ms", "action_ms", "prizes", "blinds", "antes"):
        party = party if party.app.canvas.focused == key else tab_to(party, key)
        party.keys("right")
    rules = started(party)
    assert (rules.clock, rules.prizes, rules.ante) == (False, (80, 20), "each")
    assert (rules.stack, rules.level_ms) == (3000, 600_000)
    assert rules.blinds[:3] == (Blinds(10, 20, 2), Blinds(15, 30, 3), Blinds(20, 40, 4))


def test_the_waiting_room_shows_what_was_chosen_with_the_same_length():
    party = form().click("Deep").click("BB ante").click("65/35").click("No clock")
    (length,) = (text for text in party.texts if text.startswith("About "))
    shown = {"3,000", "10/20, up every 10 min", "Big blind, 20", "65/35%", "No clock"}
    assert shown | {f"Lasts {length.lower()} when full"} <= set(party.keys("enter").texts)


def test_a_structure_leaves_a_stack_that_the_player_has_chosen():
    rules = started(form().click("10,000").click("Turbo"))
    assert (rules.stack, rules.level_ms) == (10_000, 180_000)
    assert rules.blinds == STRUCTURES["turbo"].blinds


def test_a_table_file_is_kept_whole_and_can_be_gone_back_to():
    assert started(form(FRIDAY)) == FRIDAY
    party = form(FRIDAY).click("Turbo").click("No ante").click("65/35").click("10 s")
    party.click("Cash game").click("Tournament")
    assert started(party.click("File").click("BB ante").click("70/30").click("No clock")) == FRIDAY


@pytest.mark.parametrize("first", [Blinds(10, 20), Blinds(10, 20, 7)])
def test_a_cash_file_keeps_its_first_level_with_or_without_an_ante(first):
    rules = TableRules(format="cash", blinds=(first, Blinds(25, 50, 5)))
    assert started(form(rules)) == replace(rules, blinds=(first,))


def test_the_next_form_starts_from_the_last_game():
    party = form().click("Edit the levels").keys("5", "tab", "tab", "3", "enter")
    rules = started(party.click("No clock"))
    assert rules.blinds == (Blinds(5, 20, 3), *DEFAULT_SCHEDULE[1:])
    assert started(party.keys("n")) == rules
    assert len(party.started) == 2


def test_more_prizes_than_seats_is_explained_at_once_and_does_not_start():
    party = form().click("50/30/20")
    tab_to(party, "seats").keys("right", "right")
    assert party.says("There are 3 prizes for only 2 players: add players, or pay fewer places.")
    assert not party.keys("enter").started
    assert not party.click("65/35").says("prizes for only")
    assert started(party).prizes == (65, 35)


def test_levels_are_added_and_removed():
    party = form(FRIDAY).click("Edit the levels").click("Add")
    tab_to(party, "level 1 add").keys("enter")
    tab_to(party, "level 1 remove").keys("enter").wait(1).click("Done")
    assert started(party).blinds == (Blinds(15, 30, 2), Blinds(25, 50, 5), Blinds(38, 76, 8))


def test_a_wrong_level_is_named_and_escape_changes_nothing():
    party = form().click("Edit the levels").keys(*"25", "enter")
    assert party.says("Level 1: the small blind (25) is above the big blind (20).")
    assert party.keys("tab", "backspace", "enter").says("Level 1, big blind: must be from 1")
    assert started(party.keys("escape")) == TableRules()
