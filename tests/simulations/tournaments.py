"""Seeded tournaments of many tables, over a bad network and with a server that dies.

As in `bad_network`, guests do anything through real connections. They also come late, re-enter and
watch other tables. The server's own bots make up the field, and play wildly.

python -m tests.simulations.tournaments COUNT [FIRST_SEED]
"""

import random
import sys
from collections import Counter, defaultdict

from sixmax_server.redaction import redact_all
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.prizes import suggested_prizes
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import wild_decision
from tests.helpers.served_room import hosted
from tests.simulations.bad_network import Evening, Guest, check_secrets, open_to
from tests.simulations.referee import Referee


class Entrant(Guest):
    def __init__(self, evening, number):
        super().__init__(evening, number)
        self.comes_at = 0 if number < 3 else self.rng.choice([0, self.rng.randint(0, 30_000)])

    def connect(self):
        if self.evening.view.at >= self.comes_at or self.evening.view.finished:
            super().connect()

    def want(self):
        view, rng = self.view, self.rng
        if view.my_turn or not view.started or view.paused or rng.random() > 0.1:
            return super().want()
        table = msg.WatchTable(rng.randint(0, 10))
        return rng.choice([table, table, msg.TakeSeat(), msg.EndBreak(), msg.SkipToResult()])


class Tournament(Evening):
    def __init__(self, seed, most=60):
        self.rng = rng = random.Random(f"tournament/{seed}")
        entrants, guests = rng.randint(7, most), rng.randint(2, 6)
        bots = rng.choice([0, 0, 1])
        self.own_bots = entrants - rng.randint(2, min(entrants - 2, 8))
        self.opening = hosted(
            entrants - self.own_bots - bots,
            bots,
            rng.choice(["instant", "instant", "fast"]),
            seats=6,
            entrants=entrants,
            game="draw" if seed % 5 == 4 else "holdem",
            prizes=suggested_prizes(entrants) if seed % 3 else (30.0, 25.0, 20.0, 10.0, 8.0, 7.0),
            suggest_prizes=bool(seed % 3),
            late_levels=rng.randint(0, 4),
            reentries=rng.choice([0, 0, 1]),
            break_levels=rng.choice([0, 2]),
            break_ms=3000,
            stack=100,
            blinds=(Blinds(5, 10, rng.choice([0, 1])),),
            action_ms=2000,
            time_bank_ms=500,
            level_ms=15_000,
            level_hands=3,
        )
        self.lives = 0
        self.begin(1 if seed % 10 else 2, [Entrant(self, n) for n in range(1, guests + 1)])

    def start_server(self):
        super().start_server()
        self.lives += 1
        for _ in range(0 if self.room.resumed else self.own_bots):
            self.room.seat_own_bot(None)

    def step(self, closing):
        saved = len(self.disk.entries)
        super().step(closing=False)
        moved = any(isinstance(entry.event, ev.Moved) for entry in self.disk.entries[saved:])
        if self.rng.random() < (0.15 if moved else 0.002):
            self.start_server()
        room = self.room
        for table in room.table.tables.values():
            if table.fresh_turn() and self.rng.random() < 0.7:
                view = table.view
                player = view.seats[view.turn.seat].player
                if player not in room.credentials.guests:
                    self.answer(
                        player, msg.answer_to(view.turn.turn, wild_decision(view, self.rng))
                    )

    def answer(self, player, answer):
        try:
            self.room.ask(player, answer)
        except RefusedError as refusal:
            if refusal.code != "stale_turn":  # The clock has run out, and is about to ring.
                raise


def open_in_field(player, entries):
    """As `open_to`. A catch-up may hold what was open at its table just before."""
    tables, open_at = defaultdict(list), defaultdict(set)
    for entry in entries:
        if entry.table:
            tables[entry.table].append(entry)
    for own in tables.values():
        open_at |= open_to(player, own)
    latest, shown = {}, 0
    for entry in entries:
        if entry.table:
            latest[entry.table] = entry.n
        elif entry.to == player:
            shown = getattr(entry.event, "table", shown)
            open_at[entry.n] = open_at[latest[shown]]
    return open_at


def check_stream(sent, player, hands, places):
    """They get every hand that they are dealt, no other's cards, and the right result."""
    view, own = TableView(player), []
    for entry in sent:
        view.apply(entry)
        event = entry.event
        assert entry.table == entry.to == 0
        assert not isinstance(event, ev.DeckShuffled | ev.StubShuffled)
        if isinstance(event, ev.HoleDealt | ev.Drew | ev.Discarded) and event.player != player:
            assert set(event.cards) <= {None}
            assert not getattr(event, "salts", ())
        if isinstance(event, ev.HandEnded):
            assert event.stacks == tuple(view.seats[e.seat].stack for e in view.hand.players)
            own += [view.hand.hand for each in view.hand.players if each.player == player]
    assert own == hands
    assert {seat.player: seat.place for seat in view.entrants} == places


def check(tournament):
    room, sent, hands = tournament.room, {}, defaultdict(list)
    for disk in tournament.disks.values():  # The last is the room's.
        referee = Referee(disk.entries, disk.commits)
    for entry in disk.entries:
        if entry.table and isinstance(start := entry.event, ev.HandStarted):
            for each in start.players:
                hands[each.player].append(start.hand)
    # The last guest may have been welcomed by a server that died before saving them.
    for player in range(1, max(room.view.players, *(s.player or 0 for s in tournament.seen)) + 1):
        sent[player] = redact_all(room.audience.select(disk.entries, player), player)
        check_stream(sent[player], player, hands[player], referee.places)
    for seen in tournament.seen:
        check_secrets(open_in_field(seen.player, tournament.disks[seen.game].entries), seen)
        if seen.game == room.view.game_id and seen.entries:
            due = (entry for entry in sent[seen.player] if entry.n <= seen.entries[-1].n)
            assert _visible(seen.entries) == _visible(due), "an event was lost or repeated"


def _visible(entries):
    return [entry for entry in entries if not isinstance(entry.event, ev.Hidden)]


def what_happened(tournament):
    counts = Counter(crashes=tournament.lives - 1)
    for entry in (each for disk in tournament.disks.values() for each in disk.entries):
        if not entry.to:
            counts[getattr(entry.event, "reason", None) or entry.event.type] += 1
    return counts


if __name__ == "__main__":
    count, first = map(int, [*sys.argv[1:], 0][:2])
    seen = Counter()
    for seed in range(first, first + count):
        try:
            check(played := Tournament(seed).play())
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        seen += what_happened(played)
    print(f"{count:,} tournaments:", dict(seen.most_common()))
