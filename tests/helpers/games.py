"""Drives the pure table with a clock of its own, for tests of every package."""

import random

from sixmax_server.decks import seeded_decks
from sixmax_server.redaction import redact
from sixmax_server.table.inputs import Ask, Sit, Start, Tick
from sixmax_server.table.table import Table
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action, Draw
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.table_view import TableView

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def deck_starting(text):
    """A deck with these cards on top and the rest in order."""
    top = parse_cards(text)
    return top + tuple(card for card in DECK if card not in top)


def draw_deck(hands, stub=""):
    """Deals these five-card hands from the button's left, and then `stub` at the draw."""
    held = [parse_cards(hand) for hand in hands]
    dealt = [str(hand[lap]) for lap in range(5) for hand in held]
    return deck_starting(" ".join([*dealt, stub]))


def draw_game(*hands, stub="", **options):
    """Draw, whose first hand is stacked: seat 0 gets the first of `hands`, and the last seat has
    the button. Later hands, and any reshuffle, are seeded. `options` are Game's."""
    seats = len(hands)
    stacked = {0: DECK, 1: draw_deck(hands, stub)}
    return Game(
        decks=lambda hand: stacked.get(hand) or seeded_decks(0)(hand),
        **{"game": "draw", "seats": seats, **options},
    )


def wild_decision(view, rng: random.Random):
    """Anything legal on the open turn, in either game. Half of the draws take all five."""
    if not view.turn.draw:
        return wild_action(view.turn.legal, rng)
    count = rng.choice([5, rng.randint(0, 5)])
    return Draw(tuple(rng.sample(view.seats[view.turn.seat].cards, count)))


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
        """Play an Action or a Draw for whoever is next, and wait until the table has shown it."""
        turn = self.next_turn()
        self.ask(turn.seat, answer_to(turn.turn, action))
        while self.view.turn == turn:
            self.tick()

    def call_to_the_draw(self):
        while not self.next_turn().draw:
            self.act(CALL)
        return self

    def discard(self, *texts):
        """For each next player in turn, such as "2c 7d", or "" to stand pat."""
        for text in texts:
            self.act(Draw(parse_cards(text)))
        return self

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
