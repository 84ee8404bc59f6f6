"""Seeded evenings at a hosted table, over a bad network and with a server that dies.

The lobby, room, saver, connections and codec are the real ones; the sockets and the disk are not.
Every fifth evening has a rematch.

python -m tests.simulations.bad_network EVENINGS
"""

import random
import sys
from collections import Counter, deque
from itertools import pairwise
from types import SimpleNamespace

import msgpack

from sixmax_server.decks import shuffled
from sixmax_server.journal.saver import Saver
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.rematch import RematchOffer
from sixmax_server.lobby.room import Room
from sixmax_server.network.connection import Connection
from sixmax_server.redaction import redact
from sixmax_shared.cards.card import DECK
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.codec import decode_server, encode
from sixmax_shared.protocol.seals import SALT_BYTES, SealCheck, salt_at
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.games import GAMES
from sixmax_shared.view.ledger import debts, ledger
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import wild_decision
from tests.helpers.served_room import hosted
from tests.simulations.crashes import SteppedClock

MOST_STEPS = 60_000
_CARDS = {str(card) for card in DECK}


class Disk:
    def __init__(self):
        self.entries, self.commits = [], set()  # The number at which each commit ends.

    def write(self, batch):
        self.entries += batch[""]
        self.commits.add(len(self.entries))

    def read(self, label, after=0, up_to=None):
        return self.entries[after:up_to]


class Guest:
    """A client that does anything, sensible or not. What it sends may come late, or twice."""

    def __init__(self, evening, number):
        self.evening, self.rng = evening, evening.rng
        self.name, self.address = f"Guest {number}", f"10.0.0.{number}"
        self.bot = "wild" if number == 1 and evening.opening.open_bots else None
        self.connection = self.token = self.player = None
        self.up, self.down = deque(), deque()
        self.frames, self.codes, self.game = [], set(), None
        self.restart()

    def leave_game(self):
        """What was seen of it is kept for the checks."""
        if self.game:
            seen = {key: vars(self)[key] for key in ("name", "player", "frames", "entries")}
            self.evening.seen.append(SimpleNamespace(game=self.game, **seen))
        self.frames, self.game = [], None
        self.restart()

    def restart(self):
        self.view, self.seals, self.entries = TableView(), SealCheck(), []

    def connect(self):
        self.connection = Connection(None, self.evening.lobby, self.address)
        watch = self.rng.random() < 0.1 or (self.view.started and not self.bot)
        buy_in = self.rng.choice([None, None, 70, 10**9])
        join = msg.Join(
            1,
            self.name,
            self.token,
            None,
            self.bot,
            False,
            self.view.n,
            "pw",
            watch,
            buy_in,
            tuple(GAMES),
            game_id=self.game,
            rematch=not self.bot,
            many_tables=True,
        )
        self.up.append(encode(join))

    def drop(self, noticed=True):
        """A drop that the server does not notice leaves it holding a dead connection."""
        if noticed and self.connection:
            self.connection.detach()
        self.connection = None
        self.up.clear()
        self.down.clear()

    def carry(self):
        """The network moves some of what is on its way."""
        while self.up and self.rng.random() < 0.8:
            self.connection.take(self.up[0] if self.rng.random() < 0.05 else self.up.popleft())
        while message := self.connection.next_message():
            self.down.append(encode(message))
        while self.down and self.rng.random() < 0.8:
            self.receive(self.down.popleft())
        if self.connection and self.connection._dismissed and not self.down:
            self.drop()

    def receive(self, frame):
        self.frames.append(frame)
        match message := decode_server(frame):
            case msg.Welcome():
                assert self.token is None or message.player == self.player
                if self.game not in (None, message.game_id):
                    assert message.rewound
                    self.leave_game()
                self.token, self.player, self.game = message.token, message.player, message.game_id
                self.view.player = self.player
            case msg.Events():
                for entry in message.entries:
                    in_order = entry.n > self.view.n and self.view.field  # Many tables leave gaps.
                    assert in_order or entry.n == self.view.n + 1, "an event was lost or repeated"
                    self.view.apply(entry)
                    assert self.seals.alarm(entry.event) is None
                self.entries += message.entries
            case msg.Refusal(code=code):
                self.codes.add(code)
                if code == "bad_token":  # The server died before it had saved this guest.
                    known = self.evening.room.credentials.guests.values()
                    assert (self.player, self.name) not in [(g.player, g.name) for g in known]
                    self.token = None
                    self.leave_game()
                if code in ("kicked", "banned") or self.connection._admission is None:
                    self.drop()

    def want(self):
        view, rng = self.view, self.rng
        if (turn := view.my_turn) and rng.random() < 0.8:
            return msg.answer_to(turn.turn, wild_decision(view, rng))
        if view.finished:
            return msg.Rematch() if rng.random() < 0.1 else None
        if view.has_controls(view.player) and view.paused:
            return msg.Pause(False)
        if view.me and view.me.away and rng.random() < 0.2:
            return msg.SitOut(False)
        if rng.random() > 0.12:
            return None
        hand, anyone = view.hand.hand if view.hand else 0, rng.randint(0, view.players + 1)
        common = [
            msg.Act(view.turns, "fold"),
            msg.Show(hand),
            msg.Skip(hand),
            msg.Chat(rng.choice(["hello", " "])),
            msg.TakeSeat(rng.choice([None, 60, 1]), rng.choice([None, None, anyone])),
            msg.AddChips(rng.choice([-5, 1, 40, 60, 10**9])),
            msg.Rebuy(rng.random() < 0.7),
            msg.StartGame(rng.random() < 0.5),
        ]
        rare = [
            msg.Leave(),
            msg.SitOut(True),
            msg.Pause(True),
            msg.SeatBot("caller"),
            msg.Kick(anyone, rng.random() < 0.2),
        ]
        return rng.choice(rare if rng.random() < 0.15 else common)


class Evening:
    def __init__(self, seed):
        self.rng = rng = random.Random(f"evening/{seed}")
        seats, bots = rng.randint(2, 6), rng.choice([0, 0, 1])
        self.opening = hosted(
            seats - bots,
            bots,
            rng.choice(["instant", "fast"]),
            game="draw" if seed % 30 >= 24 else "holdem",
            format="cash" if seed % 2 else "tournament",
            rebuys=0 if seed % 2 else rng.choice([0, 2]),
            stack=100,
            blinds=(Blinds(5, 10, rng.choice([0, 1])),),
            action_ms=2000,
            time_bank_ms=500,
            level_ms=60_000,
        )
        self.begin(1 if seed % 5 else 2, [Guest(self, number) for number in range(1, seats + 3)])

    def begin(self, games, guests):
        self.games, self.guests = games, guests
        self.disks, self.seen, self.clock = {self.opening.game_id: Disk()}, [], SteppedClock()
        self.start_server()

    def start_server(self):
        self.clock.alarms.clear()
        self.clock.jobs.clear()
        for guest in self.guests:
            guest.drop(noticed=False)
        self.disks = {game: disk for game, disk in self.disks.items() if disk.entries}
        openings = [self.opening, *(disk.entries[0].event for disk in self.disks.values())]
        self.lobby = Lobby("pw", self.clock)
        self.lobby.add(self.open_room(openings[-1]))
        self.offer_rematch(self.room)

    def offer_rematch(self, room):
        if len(self.disks) < self.games:
            RematchOffer(self.lobby, 1, self.open_room, self.offer_rematch)

    def open_room(self, opening):
        source = random.Random(self.rng.random())
        self.disk = self.disks.setdefault(opening.game_id, Disk())
        saver = Saver(self.disk, self.clock)
        self.room = room = Room(
            opening, lambda _: shuffled(source.randbytes(40)), self.clock, saver
        )
        room.waits_for_bots = False  # The house's bots only ever run out of time.
        room.seat_own_bot = lambda style: room.reserve(f"Bot {room.view.players + 1}", "caller")
        self.view = room.view
        return room

    def step(self, closing):
        rng, clock = self.rng, self.clock
        guest = rng.choice(self.guests)
        if guest.connection is None:
            if rng.random() < 0.1:
                guest.connect()
        elif rng.random() < 0.01:
            guest.drop(noticed=rng.random() < 0.7)
            if rng.random() < 0.3:
                guest.restart()
        else:
            request = msg.EndGame() if closing and rng.random() < 0.1 else guest.want()
            if request and guest.view.player:
                guest.up.append(encode(request))
            guest.carry()
        if clock.jobs and rng.random() < 0.7:
            work, done = clock.jobs.popleft()
            result = work()
            if rng.random() < 0.003:
                self.start_server()
            else:
                done(result)
        if rng.random() < 0.0005:
            self.start_server()
        clock.ms += rng.choice([0, 20, 150])
        while clock.alarms and min(alarm.when for alarm in clock.alarms) <= clock.ms:
            clock.ring()

    def play(self):
        step = 0
        for _ in range(MOST_STEPS):
            if self.room.finished.is_set() and len(self.disks) == self.games:
                for guest in self.guests:
                    guest.leave_game()
                return self
            step = 0 if self.room.finished.is_set() else step + 1
            self.step(closing=step > 2500)
            if step % 1000 == 999 and len(self.guests) < 40:
                self.guests.append(Guest(self, len(self.guests) + 1))
        raise AssertionError("the game does not end")


def check_chips(entries):
    """Every chip is counted in, and then is on the table or has been counted out."""
    view, chips = TableView(), 0
    for entry in entries:
        match event := entry.event:
            case ev.PlayerSeated():
                chips += event.stack
            case ev.ChipsAdded():
                assert not (view.in_hand and view.dealt_in(view.seats[event.seat]))
                chips += event.amount
            case ev.PlayerLeft():
                chips -= event.chips
            case ev.PlayerOut():
                assert view.seats[event.seat].leaving or not view.seats[event.seat].stack
                chips -= view.seats[event.seat].stack
        view.apply(entry)
        assert view.total_pot + sum(seat.stack for seat in view.seats.values()) == chips
        if view.rules.format == "cash":
            assert sum(line.net for line in ledger(view)) == 0
    if view.rules.format == "cash":
        owed = Counter({line.name: line.net for line in ledger(view)})
        for debt in debts(ledger(view)):
            owed.update({debt.payer: debt.chips, debt.payee: -debt.chips})
        assert not any(owed.values())
    else:
        assert all(seat.place for seat in view.seats.values())


def check_blinds(entries):
    starts = [entry.event for entry in entries if isinstance(entry.event, ev.HandStarted)]
    for last, hand in pairwise(starts):
        seats = [entrant.seat for entrant in hand.players]
        assert hand.big_blind_seat != last.big_blind_seat
        if len(seats) > 2:
            assert seats.index(hand.big_blind_seat) == (hand.small_blind_seat in seats)
        if hand.button in seats:
            assert seats[-1] == hand.button


def secrets_in(value):
    """The cards, salts and keys anywhere in a decoded frame."""
    if isinstance(value, dict | list):
        return set().union(*map(secrets_in, value.values() if isinstance(value, dict) else value))
    private = isinstance(value, bytes) and len(value) <= 2 * SALT_BYTES
    return {value} if private or value in _CARDS else set()


def open_to(player, entries):
    """By the number of each entry of one table: the cards and salts that the player may know."""
    open_at, cards, salts = {}, set(), set()
    for entry in entries:
        match event := entry.event:
            case ev.ButtonDrawn():
                cards = {str(card) for _, card in event.cards}
            case ev.DeckShuffled():
                deck, stub, drawn, cards, salts = event, event, {}, set(), set()
            case ev.StubShuffled():
                stub = event
            case ev.BoardDealt() | ev.Shown() | ev.HoleDealt() | ev.Drew():
                seat = getattr(event, "seat", None)
                if isinstance(event, ev.Drew):
                    drawn |= {(seat, card): stub for card in event.cards}
                if getattr(event, "player", player) == player:
                    cards = cards | set(map(str, event.cards))
                    origins = ((card, drawn.get((seat, card), deck)) for card in event.cards)
                    salts = salts | {salt_at(d.secret, d.cards.index(card)) for card, d in origins}
        open_at[entry.n] = cards | salts
    return open_at


def check_secrets(open_at, guest):
    """Looks at the raw frames: no card or salt comes before its player may see it."""
    for frame in guest.frames:
        for sent in msgpack.unpackb(frame).get("entries", ()):
            assert secrets_in(sent) <= open_at[sent["n"]], f"{guest.name} was sent {sent}"


def check(evening):
    for disk in evening.disks.values():
        check_game(disk.entries)
    for seen in evening.seen:
        entries = evening.disks[seen.game].entries
        check_secrets(open_to(seen.player, entries), seen)
        assert seen.entries == [redact(e, seen.player) for e in entries[: len(seen.entries)]]


def check_game(entries):
    assert [entry.n for entry in entries] == list(range(1, len(entries) + 1))
    assert isinstance(entries[-1].event, ev.GameEnded)
    check_chips(entries)
    check_blinds(entries)


if __name__ == "__main__":
    seen = Counter()
    for seed in range(int(sys.argv[1])):
        try:
            check(evening := Evening(seed).play())
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        seen.update(type(entry.event).__name__ for entry in evening.disk.entries)
    print(f"{seed + 1:,} evenings:", dict(seen.most_common()))
