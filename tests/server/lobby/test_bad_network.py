from typing import get_args

import pytest

from sixmax_server.network import connection
from sixmax_shared.rules import events as ev
from tests.simulations.bad_network import Evening, check

SEEDS = range(30)


@pytest.mark.slow
def test_over_a_bad_network_chips_are_conserved_no_card_leaks_and_the_game_ends():
    events, codes = set(), set()
    for seed in SEEDS:
        check(evening := Evening(seed).play())
        events |= {type(entry.event) for disk in evening.disks.values() for entry in disk.entries}
        codes.update(*(guest.codes for guest in evening.guests))
    assert events >= set(get_args(ev.Event)) - {
        ev.Hidden,
        ev.Hired,
        ev.SpeedChanged,
        ev.RebuyDeclined,
        ev.StubShuffled,  # Too rare here: see test_draw_table.
        ev.Reshuffled,
        ev.RevealChanged,  # Never at a hosted table.
        ev.ClockChanged,
        *get_args(ev.Practice),
        *get_args(ev.FieldEvent | ev.TableShown),  # See test_tournaments.
        *get_args(ev.SiteEvent),  # Only in imported hands.
    }
    assert codes >= {"kicked", "banned", "stale_turn", "bad_amount", "table_full", "not_allowed"}
    assert "seat_taken" in codes


def test_the_simulation_catches_a_server_that_leaks(monkeypatch):
    real = connection.redact_all
    monkeypatch.setattr(connection, "redact_all", lambda entries, *_: real(entries, 1))
    with pytest.raises(AssertionError, match="was sent"):
        check(Evening(1).play())
