"""The real room, saver and store, with a crash at every commit and send boundary.

python -m tests.simulations.crashes GAMES
"""

import contextlib
import random
import sqlite3
import sys
import tempfile
from collections import deque
from pathlib import Path

from sixmax_server.clock import Clock
from sixmax_server.decks import shuffled
from sixmax_server.journal.file import JournalFile
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.credentials import Member
from sixmax_server.lobby.room import Room
from sixmax_shared.protocol.messages import Act
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.games import NAMES, wild_action


class SteppedClock(Clock):
    """Background work runs, and reports back, only when it is told to."""

    def __init__(self):
        self.ms, self.alarms, self.jobs = 0, [], deque()

    def now(self):
        return self.ms

    def call_at(self, when, callback):
        alarm = _Alarm(when, callback, self.alarms)
        self.alarms.append(alarm)
        return alarm

    def in_background(self, work, done):
        self.jobs.append((work, done))

    def ring(self):
        alarm = min(self.alarms, key=lambda alarm: alarm.when)
        alarm.cancel()
        self.ms = max(self.ms, alarm.when)
        alarm.callback()

    def settle(self):
        while self.jobs:
            work, done = self.jobs.popleft()
            done(work())


class _Alarm:
    def __init__(self, when, callback, pending):
        self.when, self.callback, self._pending = when, callback, pending

    def cancel(self):
        with contextlib.suppress(ValueError):
            self._pending.remove(self)


class Listener:
    """Reads the journal as a connection does."""

    def __init__(self, room):
        self.room, self.entries, self.stalls = room, [], []

    def on_entries(self, _):
        while page := self.room.journal.after(len(self.entries)):
            self.entries += page

    def on_stall(self, reason):
        self.stalls.append(reason)


class Server:
    """One life of a server process. Each life shuffles differently, as the real one does."""

    def __init__(self, path, opening, rng, room=Room, file=JournalFile):
        self.clock, self.file = SteppedClock(), file(path)
        source = random.Random(rng.random())
        self.room = room(
            opening,
            lambda _: shuffled(source.randbytes(40)),
            self.clock,
            Saver(self.file, self.clock),
        )
        self.view, self.listener = self.room.table.view, Listener(self.room)
        for seat in range(len(self.view.seats), opening.rules.seats):
            self.room.reserve(NAMES[seat], "random" if seat else None)
        self.listener.on_entries(())
        for seat in list(self.view.seats.values()):
            self.room.attach(Member(seat.player, seat.name, seat.bot), self.listener)

    def step(self, choose):
        """An action if one is awaited, and otherwise the next deadline."""
        turn = self.view.turn
        if turn and not self.room.table._queue and (action := choose(turn.legal)):
            self.room.ask(turn.seat + 1, Act(turn.turn, action.move, action.to))
        else:
            self.clock.ring()


def _dealt(entries):
    """Every card that these entries deal, by hand and place."""
    cards, hand = {}, 0
    for entry in entries:
        match event := entry.event:
            case ev.HandStarted():
                hand = event.hand
            case ev.HoleDealt():
                cards[hand, event.seat] = event.cards
            case ev.BoardDealt():
                cards[hand, event.street] = event.cards
    return cards


def _expected_cards(entries):
    """The latest hand's cards, worked out from its deck alone."""
    start = next((e for e in reversed(entries) if isinstance(e.event, ev.HandStarted)), None)
    if start is None:
        return {}
    deck, hand, seats = entries[start.n].event.cards, start.event.hand, len(start.event.players)
    cards = {(hand, p.seat): (deck[n], deck[n + seats]) for n, p in enumerate(start.event.players)}
    rest = deck[2 * seats :]
    return cards | {
        (hand, "flop"): rest[1:4],
        (hand, "turn"): rest[5:6],
        (hand, "river"): rest[7:8],
    }


def check_resume(path, opening, sent, rng):
    """Resume from a copy of the disk as it is now, and play the hand out."""
    copy = path.with_name("copy.sqlite")
    copy.unlink(missing_ok=True)
    if path.exists():
        disk, target = sqlite3.connect(path), sqlite3.connect(copy)
        disk.backup(target)
        disk.close()
        target.close()
    server = Server(copy, opening, rng)
    kept = list(server.listener.entries)
    assert kept[: len(sent)] == sent, "an event that was sent is lost or changed"
    hand = server.view.hand
    while server.view.in_hand and server.view.hand == hand:
        server.step(lambda legal: CALL)
    server.clock.settle()
    server.file.close()
    dealt = _dealt(server.listener.entries)
    for place, cards in _expected_cards(kept).items():
        assert dealt.get(place, cards) == cards, "a different card was dealt"


def play_with_crashes(seed, folder, room=Room):
    """Every boundary is checked on a copy, and at some the game itself dies and is resumed.

    Returns how many boundaries there were.
    """
    rng, path, boundaries = random.Random(seed), Path(folder) / f"{seed}.sqlite", 0
    blinds = (Blinds(10, 20, rng.choice([0, 5])),)
    rules = TableRules(
        seats=rng.randint(2, 6), stack=rng.randint(30, 90), blinds=blinds, level_hands=1
    )
    opening = ev.TableOpened(
        rules, rng.choice(["instant"] * 4 + ["normal"]), False, str(seed), sealed=True
    )
    server = Server(path, opening, rng, room)

    def survives():
        nonlocal boundaries, server
        boundaries += 1
        check_resume(path, opening, server.listener.entries, rng)
        if rng.random() > 0.1:
            return True
        server.file.close()
        server = Server(path, opening, rng, room)
        return False

    while not server.room.finished.is_set():
        if not server.clock.jobs or (rng.random() < 0.3 and server.clock.alarms):
            server.step(lambda legal: rng.random() > 0.03 and wild_action(legal, rng))
            continue
        work, done = server.clock.jobs.popleft()
        if survives():  # The last commit has been sent, and the next is not yet written.
            result = work()
            if survives():  # Written, and not yet sent.
                done(result)
    server.file.close()
    assert sum(seat.stack for seat in server.view.seats.values()) == rules.stack * rules.seats
    path.unlink()
    return boundaries


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        total = 0
        for game in range(1, int(sys.argv[1]) + 1):
            total += play_with_crashes(game, scratch)
            if game % 100 == 0:
                print(f"{game:,} games, {total:,} crash points, nothing lost", flush=True)
