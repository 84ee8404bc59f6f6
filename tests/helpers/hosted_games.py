"""A hosted table with a sealed deck, where people come and go."""

import contextlib
import random

from sixmax_server.decks import fresh_secret, seeded_decks
from sixmax_server.redaction import redact
from sixmax_server.table.inputs import Ask, Note, Sit, Start, Watch
from sixmax_server.table.table import Table
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.games import Game, wild_action


class Hosted(Game):
    """In its waiting room, with the first name as its host. Players go by their names."""

    def __init__(self, *names, seed=0, **rules):
        opening = ev.TableOpened(
            TableRules(**rules), "instant", False, "game", sealed=True, hosted=True, open_people=6
        )
        self.table, self.entries = Table.open(opening, seeded_decks(seed), fresh_secret)
        self.now, self.ids = 0, {}
        for name in names:
            self.arrive(name)
        self.handle(Note(ev.HostChanged(1)))

    def arrive(self, name, watch=False):
        self.handle(Watch(name, self.view.players + 1) if watch else Sit(name, None))
        self.ids[name] = self.view.players

    def start(self):
        self.handle(Start())
        return self

    def request(self, name, request):
        self.handle(Ask(self.ids[name], request))

    def ask(self, seat, request):
        return self.handle(Ask(self.view.seats[seat].player, request))

    def play_hand(self, choose):
        """`choose` is given each TurnStarted."""
        hand = self.view.hand
        while self.view.in_hand and self.view.hand is hand:
            self.act(choose(self.view.turn))

    def seen_by(self, name):
        return [redact(entry, self.ids[name]) for entry in self.entries]


def cash_evening(seed):
    """Ann is there from the start. Ed watches first, and everyone comes and goes at random."""
    game = Hosted("Ann", "Bo", "Cy", seed=seed, format="cash", seats=4, stack=400).start()
    rng = random.Random(seed)
    for name in ("Di", "Ed"):
        game.arrive(name, watch=True)
    for _ in range(250):
        name = rng.choice(list(game.ids))
        wishes = [msg.Chat("a secret"), msg.AddChips(200), msg.SitOut(False), msg.TakeSeat(300)]
        rare = [msg.Leave(), msg.SitOut(True)]
        with contextlib.suppress(RefusedError):
            if game.view.name_of(game.ids[name]) is None:
                game.handle(Watch(name, game.ids[name]))
            game.request(name, rng.choice(wishes * 3 + rare))
        if turn := game.view.turn:
            game.act(wild_action(turn.legal, rng))
    game.request("Ann", msg.EndGame())
    game.play_out(lambda turn: turn.legal.default)
    return game
