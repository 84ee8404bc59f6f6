from collections import Counter
from typing import get_args

import pytest

from sixmax_server.tournament import audience, balancing, between_hands, state
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.events import wire_name
from tests.simulations.tournaments import Tournament, check, what_happened

pytestmark = pytest.mark.slow


def play(seeds, most=60):
    seen = Counter()
    for seed in seeds:
        check(played := Tournament(seed, most).play())
        seen += what_happened(played)
    return seen


def test_through_crashes_every_place_is_given_no_chip_is_lost_and_no_card_leaks():
    seen = play(range(13))
    events = {wire_name(kind.__name__) for kind in get_args(ev.FieldEvent)} - {"moved"}
    assert seen.keys() >= {*events, *get_args(ev.MoveReason), "crashes", "kicked", "watcher_joined"}


def test_the_simulation_catches_a_catch_up_that_is_sent_to_everyone(monkeypatch):
    monkeypatch.setattr(audience.Audience, "page", lambda _, entries, player: entries)
    with pytest.raises((AssertionError, LookupError)):
        play(range(2), 14)


def test_the_simulation_catches_a_table_that_deals_out_of_balance(monkeypatch):
    monkeypatch.setattr(
        balancing.Seating, "is_fit_to_deal", lambda self, n: len(self.tables[n]) > 1
    )
    with pytest.raises(AssertionError):
        play(range(6), 20)


def test_the_simulation_catches_a_move_to_the_best_position(monkeypatch):
    worst_first = balancing._worst_first
    monkeypatch.setattr(balancing, "_worst_first", lambda *given: worst_first(*given)[::-1])
    with pytest.raises(AssertionError):
        play(range(6), 20)


def test_the_simulation_catches_a_bubble_that_is_not_hand_for_hand(monkeypatch):
    settle = between_hands.settle
    monkeypatch.setattr(between_hands, "settle", lambda state, _: settle(state, False))
    with pytest.raises(AssertionError, match="hand for hand"):
        play(range(0, 30, 3), 14)


def test_the_simulation_catches_a_chip_that_is_lost_in_a_move(monkeypatch):
    seated = state._seated
    monkeypatch.setattr(state, "_seated", lambda seat, stack: seated(seat, stack - (stack > 150)))
    with pytest.raises(AssertionError):
        play(range(2), 14)
