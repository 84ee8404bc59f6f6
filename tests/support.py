"""Drives the pure table with a clock of its own, for tests of every package."""

import random

from sixmax_server.decks import seeded_decks
from sixmax_server.redaction import redact
from sixmax_server.table.inputs import Ask, Sit, Start, Tick
from sixmax_server.table.table import Table
from sixmax_shared import events as ev
from sixmax_shared.cards import DECK, parse_cards
from sixmax_shared.protocol.messages import Act
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.table_rules import TableRules
from sixmax_shared.view import TableView

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def deck_starting(text):
    """A deck with these cards on top and the rest in order."""
    top = parse_cards(text)
    return top + tuple(card for card in DECK if card not in top)


def wild_action(legal, rng: random.Random):
    """Any legal action, with many all-ins and odd sizes."""
    roll = rng.random()
    if legal.raise_range and roll < 0.3:
        least, most = legal.raise_range
        return Action("raise", rng.choice([least, most, rng.randint(least, min(most, 3 * least))]))
    return FOLD if legal.to_call and roll > 0.7 else CALL


class Game:
    """A started game. The first `people` seats are people; player ids are seat numbers plus one."""

    def __init__(self, seed=0, people=1, speed="instant", decks=None, names=NAMES, **rules):
        self.decks = decks or seeded_decks(seed)
        opening = ev.TableOpened(TableRules(**rules), speed, seeded=True)
        self.table, self.entries = Table.open(opening, self.decks)
        self.now = 0
        for seat in range(opening.rules.seats):
            self.handle(Sit(names[seat], None if seat < people else "random"))
        self.handle(Start())

    @property
    def view(self):
        """The table's own view, with every card."""
        return self.table.view

    def handle(self, given):
        entries = self.table.handle(given, self.now)
        self.entries += entries
        return entries

    def ask(self, seat, request):
        return self.handle(Ask(seat + 1, request))

    def wait(self, ms):
        """Let time pass, with a tick at every deadline on the way."""
        end = self.now + ms
        while self.table.next_deadline is not None and self.table.next_deadline <= end:
            self.tick()
        self.now = end

    def tick(self):
        self.now = max(self.now, self.table.next_deadline)
        return self.handle(Tick())

    def next_turn(self):
        """Run on to the next decision. None once the game is over."""
        while not self.view.turn and not self.view.finished:
            self.tick()
        return self.view.turn

    def act(self, action):
        """Play for whoever is next, and wait until the table has shown it."""
        turn = self.next_turn()
        self.ask(turn.seat, Act(turn.turn, action.move, action.to))
        while self.view.turn == turn:
            self.tick()

    def play_out(self, choose):
        """`choose` is given each TurnStarted."""
        while turn := self.next_turn():
            self.act(choose(turn))

    def events(self, kind):
        return [entry.event for entry in self.entries if isinstance(entry.event, kind)]

    def sent_to(self, seat):
        return [redact(entry, seat + 1) for entry in self.entries]

    def view_from(self, seat):
        view = TableView(seat + 1)
        for entry in self.sent_to(seat):
            view.apply(entry)
        return view
