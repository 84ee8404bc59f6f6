import random
import sqlite3

import pytest

from sixmax_server.journal.file import JournalFile
from sixmax_server.journal.journal import PAGE
from sixmax_server.lobby.room import Room
from sixmax_shared.errors import RefusedError, StoreError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.table_rules import TableRules
from tests.simulations.crashes import Server, play_with_crashes

OPENING = ev.TableOpened(TableRules(seats=3), "instant", False, "test")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.sqlite"


def started(path, turns=0, **options):
    server = Server(path, OPENING, random.Random(turns), **options)
    for _ in range(turns):
        server.step(lambda legal: CALL)
    server.clock.settle()
    return server


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_crash_at_any_boundary_loses_nothing_and_changes_no_card(seed, tmp_path):
    assert play_with_crashes(seed, tmp_path) > 2


def test_the_simulation_catches_a_server_that_sends_before_it_commits(tmp_path):
    class Hasty(Room):
        def _commit(self, entries):
            self._publish(entries)
            self._saver.save(self.label, entries)

    with pytest.raises(AssertionError, match="is lost or changed"):
        play_with_crashes(1, tmp_path, Hasty)


def test_a_resumed_game_keeps_its_blind_clock_and_gets_a_fresh_turn_clock(path):
    first = started(path)
    for _ in range(3):
        first.clock.ms += 20_000
        first.step(lambda legal: CALL)
    first.clock.settle()
    first.clock.ms += 25_000
    again = started(path)
    assert again.room.playing_time() == 60_000
    assert again.view.turn.legal == first.view.turn.legal
    assert again.view.seats == first.view.seats
    turn = again.view.turn
    assert again.room.table.next_deadline == again.clock.ms + 30_000 + turn.bank_ms


def test_a_full_disk_pauses_the_table_and_says_so_until_there_is_room(path):
    server = started(path, turns=2)
    with server.file._opened().reading() as db:
        db.execute("PRAGMA max_page_count = 1")  # SQLite's own "disk is full", at the next page.
    while not server.listener.stalls:
        told = list(server.listener.entries)
        server.step(lambda legal: CALL)
        server.clock.settle()
    assert "disk is full" in server.listener.stalls[0]
    for _ in range(100):
        server.clock.ring()
        server.clock.settle()
    assert server.listener.entries == told == server.file.read()
    with pytest.raises(RefusedError, match="until it can save"):
        server.step(lambda legal: CALL)

    db.execute("PRAGMA max_page_count = 100000")
    server.clock.ring()
    server.clock.settle()
    assert server.listener.stalls[3:] == [None] * 3  # Once for each seat.
    assert server.listener.entries == server.file.read()
    assert isinstance(server.listener.entries[-1].event, ev.TurnStarted)
    assert (server.view.paused, server.room.playing_time()) == (False, 0)


def test_a_long_game_is_sent_again_from_the_file(path):
    server = started(path, turns=700)
    assert len(server.room.journal) > 3 * PAGE
    assert server.room.journal.after(123) == server.listener.entries[123 : 123 + PAGE]


def change(path, statement):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute(statement)
    db.close()


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda path: change(path, "PRAGMA user_version = 99"), "from a newer Sixmax"),
        (lambda path: change(path, "PRAGMA application_id = 7"), "some other database"),
        (lambda path: change(path, "UPDATE commits SET entries = x'789c00'"), "damaged"),
        (lambda path: change(path, "DELETE FROM commits WHERE first = 1"), "event 1 is missing"),
        (lambda path: change(path, "DROP TABLE commits"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4200]), "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
    ],
)
def test_a_newer_or_damaged_game_is_refused_and_left_as_it_is(path, harm, words):
    started(path, turns=9).file.close()
    harm(path)
    before, file = path.read_bytes(), JournalFile(path)
    with pytest.raises(StoreError, match=words) as refusal:
        file.read()
    file.close()
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def test_a_commit_goes_through_the_disks_cache_on_macos_too(path):
    with started(path).file._opened().reading() as db:
        settings = [
            db.execute(f"PRAGMA {each}").fetchone()[0] for each in ("synchronous", "fullfsync")
        ]
    assert settings == [2, 1]  # FULL, and on.
