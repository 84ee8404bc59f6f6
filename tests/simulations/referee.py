"""Holds a tournament's journal to the rules for many tables. It uses none of the director."""

from collections import Counter, defaultdict

from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import blinds_at

SEATS = 6


def from_left_of(seat, seats):
    return sorted(seats, key=lambda each: (each - seat - 1) % SEATS)


class Referee:
    """`commits` are the numbers at which a crash could have cut the journal."""

    def __init__(self, entries, commits):
        self.rules = entries[0].event.rules
        self.prizes = self.rules.prizes
        self.seats = defaultdict(dict)  # Players, by table and seat.
        self.stacks, self.entered = {}, Counter()  # By player.
        self.hands, self.playing = {}, set()  # Each table's last, and the tables in mid-hand.
        self.unplaced = {}  # By table: those who have lost their chips, and what they started with.
        self.out = []  # In order: the hands that were counted together, a starting stack, a player.
        self.told = {}  # The places.
        self.chips = self.counts = self.hand = self.level = 0
        self.closed = self.on_break = self.paused = False
        self.moving = {}  # By player: the table and seat that they are about to take.
        self.arrivals = {}  # By player who was moved to balance: the table, and its seats then.
        for self.entry in entries:
            if not self.entry.to:
                self.follow(self.entry.event, self.entry.table)
            if self.entry.n in commits:
                self.check_whole()
        assert [entry.n for entry in entries] == list(range(1, len(entries) + 1))
        assert isinstance(entries[-1].event, ev.GameEnded)
        self.check_places(entries[-1].event)

    @property
    def sizes(self):
        return {table: len(seats) for table, seats in self.seats.items() if seats}

    def follow(self, event, table):
        match event:
            case ev.Registered():
                self.register(event)
            case ev.Unregistered():
                self.chips -= self.stacks.pop(event.player)
                del self.entered[event.player]
            case ev.PrizesChanged():
                assert not self.closed
                self.prizes = event.prizes
            case ev.LevelStarted():
                assert event.level.number - self.level in (0, 1)
                self.level, self.on_break = event.level.number, False
            case ev.BreakStarted():
                assert self.level % self.rules.break_levels == 0
                self.on_break = True
            case ev.PauseChanged():
                self.paused = event.paused
            case ev.RegistrationClosed():
                self.closed = True
            case ev.Moved():
                self.check_move(event)
            case ev.PlayerSeated():
                assert self.moving.pop(event.player) == (table, event.seat)
                assert event.seat in set(range(SEATS)) - self.seats[table].keys()
                assert event.stack == self.stacks[event.player] > 0
                self.seats[table][event.seat] = event.player
            case ev.PlayerLeft():
                assert table not in self.playing, "nobody leaves during a hand"
                assert self.seats[table].pop(event.seat) == event.player
                if not self.seats[table]:
                    self.hands.pop(table, None)
            case ev.HandStarted():
                self.check_deal(event, table)
                self.hands[table], self.hand, self.unplaced[table] = event, event.hand, {}
                self.playing.add(table)
            case ev.HandEnded():
                self.end_hand(event, table)
            case ev.StacksCounted():
                self.count(event)
            case ev.Eliminated():
                self.eliminate(event)
        self.last_event = event

    def register(self, entry):
        assert not self.closed
        assert self.level <= self.rules.late_levels
        assert entry.stack == self.rules.stack
        assert entry.player not in self.stacks
        self.entered[entry.player] += 1
        assert self.entered[entry.player] <= 1 + self.rules.reentries
        assert len(self.entered) <= self.rules.entrants
        self.stacks[entry.player] = entry.stack
        self.chips += entry.stack
        self.out = [each for each in self.out if each[-1] != entry.player]

    def check_move(self, move):
        sizes = self.sizes
        planned = Counter(sizes) + Counter(table for table, _ in self.moving.values())
        if move.origin:
            assert move.origin not in self.playing, "nobody moves during a hand"
            assert move.player in self.seats[move.origin].values()
        if move.reason == "balance":
            self.check_balancing(move, sizes)
        elif move.reason == "final":
            assert len(self.stacks) <= SEATS
            assert self.moving or len(sizes) > 1
        elif move.reason == "break":
            assert len(self.stacks) <= SEATS * (len(sizes) - 1)
            others = (size for table, size in planned.items() if table != move.origin)
            assert planned[move.table] == min(others)
        elif move.reason == "late":
            assert sizes.get(move.table, SEATS) == min(sizes.values())
        self.moving[move.player] = move.table, move.seat

    def check_balancing(self, move, sizes):
        assert sizes[move.origin] == max(sizes.values()) > sizes[move.table] + 1
        assert sizes[move.table] == min(sizes.values())
        if last := self.hands.get(move.origin):
            seats = self.seats[move.origin]
            assert seats[from_left_of(last.big_blind_seat, seats)[0]] == move.player
        if last := self.hands.get(move.table):
            free = set(range(SEATS)) - self.seats[move.table].keys()
            assert move.seat == from_left_of(last.big_blind_seat, free)[0]
            self.arrivals[move.player] = move.table, {*self.seats[move.table], move.seat}

    def check_deal(self, start, table):
        sizes, seats = self.sizes, self.seats[table]
        assert (start.hand, start.table) == (self.hand + 1, table)
        assert len(sizes) == -(-len(self.stacks) // SEATS), "a table is broken as soon as it can be"
        assert all(abs(size - sizes[table]) <= 1 for size in sizes.values())
        assert not self.on_break
        assert start.level.number == self.level
        assert start.level.ends_at is None or self.entry.at < start.level.ends_at
        assert start.blinds == blinds_at(self.rules.blinds, self.level, self.rules.most_chips)
        assert start.prizes == self.prizes
        assert self.closed or self.level <= self.rules.late_levels
        dealt = {each.seat: each.player for each in start.players}
        assert dealt.items() <= seats.items()
        assert all(each.stack == self.stacks[each.player] for each in start.players)
        assert len(start.field_stacks) + len(dealt) == len(self.stacks)
        assert sum(start.field_stacks) + sum(each.stack for each in start.players) == self.chips
        self.check_positions(start, table, dealt)
        if not isinstance(self.last_event, ev.HandStarted):
            self.dealt_together = set()
        self.dealt_together.add(table)
        if self.on_bubble:
            assert self.unplaced.keys() <= self.dealt_together, "hand for hand"

    @property
    def on_bubble(self):
        return len(self.stacks) == len(self.prizes) + 1 and len(self.prizes) > 1

    def check_positions(self, start, table, dealt):
        seats, last = self.seats[table], self.hands.get(table)
        order = from_left_of(start.button, range(SEATS))
        passed = order[: order.index(start.small_blind_seat)] if len(dealt) > 2 else []
        assert dealt.keys() == seats.keys() - set(passed), "only those that the button passes wait"
        if last:
            assert start.big_blind_seat == from_left_of(last.big_blind_seat, seats)[0]
        for player in seats.values():
            if self.arrivals.pop(player, None) == (table, seats.keys()):
                assert dealt.get(start.small_blind_seat) != player

    def end_hand(self, end, table):
        self.playing.remove(table)
        for each, stack in zip(self.hands[table].players, end.stacks, strict=True):
            self.stacks[each.player] = stack
            if not stack:
                self.unplaced[table][each.player] = each.stack

    def count(self, counted):
        if not isinstance(self.last_event, ev.StacksCounted):
            self.counts += 1
            assert not (self.on_bubble and self.playing), "hand for hand is counted together"
        seated = self.seats[counted.table].values()
        assert dict(counted.stacks) == {player: self.stacks[player] for player in seated}
        busted = self.unplaced.pop(counted.table)
        self.out += [(self.counts, stack, player) for player, stack in busted.items()]

    def eliminate(self, eliminated):
        if chips := self.stacks.pop(eliminated.player):  # They left, or were removed.
            self.counts += 1
            self.chips -= chips
            self.out.append((self.counts, chips, eliminated.player))
        self.told[eliminated.player] = eliminated.place, self.entered.total()

    def check_whole(self):
        """A crash here must find every player seated once, every chip, and no move left undone."""
        assert sum(self.stacks.values()) == self.chips
        if not (sizes := self.sizes):
            return
        seated = [player for seats in self.seats.values() for player in seats.values()]
        assert sorted(seated) == sorted(self.stacks)
        idle = sizes.keys() - self.unplaced.keys()
        if max(sizes.values()) - min(sizes.values()) > 1:
            waits = len(self.stacks) <= SEATS or self.paused
            assert waits or all(sizes[table] < max(sizes.values()) for table in idle)

    def check_places(self, ended):
        [(winner, chips)] = self.stacks.items()
        assert chips == self.chips
        assert self.seats[max(self.sizes)] == {ended.winner: winner}
        self.places = {winner: 1}
        for *when, player in self.out:
            self.places[player] = 2 + sum(other[:2] > tuple(when) for other in self.out)
        assert self.places.keys() == self.entered.keys()
        for player, (place, entries) in self.told.items():
            assert entries < self.entered.total() or place == self.places[player]
