import random
import shutil
import sqlite3
from dataclasses import asdict

import pytest

from sixmax_server.decks import seeded_decks
from sixmax_server.journal.file import JournalFile
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.credentials import key_of
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.connection import Connection
from sixmax_shared.errors import DamagedError, RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.codec import encode
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES
from sixmax_shared.view import checkpoints
from tests.helpers.games import wild_decision
from tests.helpers.served_room import hosted
from tests.simulations.crashes import SteppedClock


class Counted(JournalFile):
    entries_read = 0

    def read(self, *arguments, **options):
        entries = super().read(*arguments, **options)
        self.entries_read += len(entries)
        return entries


class Server:
    """A hosted cash table of three. With `cached` false it reads every event."""

    def __init__(self, folder, game="holdem", cached=True):
        self.clock, self.file = SteppedClock(), Counted(folder / "game.sqlite")
        opening, saver = hosted(3, game=game, format="cash"), Saver(self.file, self.clock)
        self.room = Room(
            opening, seeded_decks(1), self.clock, saver, "", (), (cached and folder) or None
        )
        self.lobby, self.view = Lobby(clock=self.clock), self.room.view
        self.lobby.add(self.room)

    def join(self, name, address="10.0.0.1", **fields):
        connection = Connection(None, self.lobby, address)
        connection.take(encode(msg.Join(msg.VERSION, name, games=tuple(GAMES), **fields)))
        self.clock.settle()
        return connection.next_message(), connection.next_message()

    def start(self):
        self.tokens = [self.join(name)[0].token for name in ("Ann", "Bo", "Cy")]
        self.banned = self.join("Pest", "10.0.0.9", watch=True)[0]
        self.room.ask(1, msg.Kick(self.banned.player, ban=True))
        return self

    def play_to(self, hand, seed=0):
        rng, view = random.Random(seed), self.view
        while not (view.hand and view.hand.hand >= hand and view.turn):
            self.clock.ms += rng.randint(1000, 2000)
            if view.turn:
                answer = msg.answer_to(view.turn.turn, wild_decision(view, rng))
                self.room.ask(view.seats[view.turn.seat].player, answer)
            for seat in view.seats.values():
                if not (seat.stack or seat.ordered or (view.in_hand and view.dealt_in(seat))):
                    self.room.ask(seat.player, msg.AddChips(1500))
        self.clock.settle()
        self.file.close()
        return self


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("hand", [11, 27])
def test_a_table_resumed_from_its_checkpoint_is_the_one_that_every_event_makes(
    tmp_path, game, hand
):
    first = Server(tmp_path, game).start().play_to(hand)
    quick, slow = Server(tmp_path, game), Server(tmp_path, game, cached=False)
    assert quick.file.entries_read < slow.file.entries_read / 2
    assert asdict(quick.view) == asdict(slow.view)
    assert vars(quick.room.credentials) == vars(slow.room.credentials)
    assert quick.room.table._last == slow.room.table._last
    assert quick.room.credentials.holder(key_of(first.tokens[1])).name == "Bo"
    with pytest.raises(RefusedError, match="banned"):
        quick.room.credentials.holder(key_of(first.banned.token))
    assert quick.room.journal.after(0) == slow.room.journal.after(0)


def test_a_long_game_is_resumed_from_no_more_events_than_a_short_one(tmp_path):
    Server(tmp_path).start().play_to(92)
    resumed = Server(tmp_path)
    hands = [e for e in resumed.room.journal._recent if isinstance(e.event, ev.HandStarted)]
    assert [entry.event.hand for entry in hands] == [91, 92]
    assert resumed.file.entries_read == 1 + len(resumed.room.journal._recent)


@pytest.mark.parametrize("harm", ["cut short", "other code", "another copy of the game"])
def test_a_checkpoint_that_cannot_be_trusted_is_not_used(tmp_path, monkeypatch, harm):
    Server(tmp_path).start().play_to(12)
    if harm == "cut short":
        (tmp_path / "table").write_bytes((tmp_path / "table").read_bytes()[:-9])
    elif harm == "other code":
        monkeypatch.setattr(checkpoints, "source_digest", lambda package: b"a later release")
    else:
        (other := tmp_path / "other").mkdir()
        Server(other).start().play_to(15, seed=1)
        shutil.copy(other / "game.sqlite", tmp_path)
    resumed, slow = Server(tmp_path), Server(tmp_path, cached=False)
    assert resumed.file.entries_read >= slow.file.entries_read
    assert asdict(resumed.view) == asdict(slow.view)


def test_a_client_whose_last_event_is_not_this_games_is_sent_them_all(tmp_path):
    token = Server(tmp_path).start().play_to(12).tokens[0]
    server = Server(tmp_path)
    known = server.file.read()[99]
    for since, at, first in ((100, known.at, 101), (100, known.at + 1, 1), (10**6, 0, 1)):
        welcome, events = server.join("", token=token, since=since, since_at=at)
        assert (welcome.rewound, events.entries[0].n) == (first == 1, first)


def test_damage_before_the_checkpoint_is_found_by_the_next_resume_once_it_is_met(tmp_path):
    Server(tmp_path).start().play_to(12)
    with sqlite3.connect(tmp_path / "game.sqlite") as db:
        db.execute("UPDATE commits SET entries = x'00' WHERE rowid = 1")
    db.close()
    with pytest.raises(DamagedError):
        Server(tmp_path).room.entries_after(0)
    with pytest.raises(DamagedError):
        Server(tmp_path)
