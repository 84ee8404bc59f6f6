"""Drives the pure director with a clock of its own, for tests of every package."""

import random

from sixmax_server.decks import fresh_secret, seeded_decks
from sixmax_server.redaction import redact_all
from sixmax_server.table.inputs import Ask, Sit, Start, Tick
from sixmax_server.tournament.director import Director
from sixmax_shared.protocol.messages import answer_to
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.rules.prizes import suggested_prizes
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import NAMES, wild_decision

_NAMES = (*NAMES, "Gil", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max", "Nia", "Oz", "Pat", "Ray", "Sue")


def name_of(player):
    lap, at = divmod(player - 1, len(_NAMES))
    return _NAMES[at] + (f" {lap + 1}" if lap else "")


class Tournament:
    """Players are numbered from 1, and the first `people` are people.

    `entered` of the `entrants` register, and it is started unless `start` is false.
    """

    def __init__(
        self,
        entrants=18,
        people=1,
        seed=0,
        speed="instant",
        entered=None,
        start=True,
        hosted=False,
        sealed=False,
        **rules,
    ):
        rules = TableRules(**{"entrants": entrants, "prizes": suggested_prizes(entrants), **rules})
        opening = ev.TableOpened(rules, speed, True, f"field{seed}", sealed, hosted)
        self.decks, self.rng, self.now = seeded_decks(seed), random.Random(seed), 0
        self.director, self.entries = Director.open(opening, self.decks, fresh_secret)
        for player in range(1, (entrants if entered is None else entered) + 1):
            self.handle(Sit(name_of(player), None if player <= people else "random"))
        if start:
            self.handle(Start())

    @property
    def view(self):
        """The director's, which has the field and no table."""
        return self.director.view

    @property
    def field(self):
        return self.director.field

    def table(self, number):
        """That table's own view, with every card."""
        return self.director.tables[number].view

    def table_of(self, player):
        return self.table(self.field.players[player].table)

    def handle(self, given):
        entries = self.director.handle(given, self.now)
        self.entries += entries
        return entries

    def ask(self, player, request):
        return self.handle(Ask(player, request))

    def tick(self):
        self.now = max(self.now, self.director.next_deadline)
        return self.handle(Tick())

    def wait(self, ms):
        """Let time pass, with a tick at every deadline on the way."""
        end = self.now + ms
        while self.director.next_deadline is not None and self.director.next_deadline <= end:
            self.tick()
        self.now = end

    def restore(self):
        """As after a crash."""
        self.director = Director(self.entries, self.decks, self.now, fresh_secret)

    def awaited(self):
        """The tables whose turn has not been answered."""
        return [number for number, table in self.director.tables.items() if table.fresh_turn()]

    def act(self, number, decision):
        view = self.table(number)
        self.ask(view.seats[view.turn.seat].player, answer_to(view.turn.turn, decision))

    def step(self, choose=None, ms=0):
        """One decision, `ms` from now, or else the next deadline. `choose` is given the table."""
        self.wait(ms)
        if awaited := self.awaited():
            view = self.table(number := self.rng.choice(awaited))
            self.act(number, choose(view) if choose else wild_decision(view, self.rng))
        elif self.view.running:
            self.tick()

    def play_until(self, condition=lambda: False, choose=None, ms=0):
        """Or to the end, or a pause."""
        while self.view.running and not condition():
            self.step(choose, ms)
        return self

    def events(self, kind):
        """Without the copies that bring a viewer up to date."""
        return [e.event for e in self.entries if isinstance(e.event, kind) and not e.to]

    def sent_to(self, player):
        return redact_all(self.director.audience.page(self.entries, player), player)

    def view_from(self, player):
        view = TableView(player)
        view.apply_all(self.sent_to(player))
        return view


def out_first(**options):
    """Player 1 goes all in until they are out, and nobody else risks a chip but to call them."""
    game = Tournament(**options)

    def choose(view):
        is_in = any(seat.player == 1 for seat in view.live)
        return view.turn.legal.all_in if is_in else FOLD

    return game.play_until(lambda: game.field.players[1].out, choose)
