"""Plays a tournament of many tables with bots in this process, each on its own stream."""

import random

from sixmax_bots.api.driver import BotDriver
from sixmax_server.redaction import redact_all
from sixmax_shared.cards.card import face_up
from sixmax_shared.rules import events as ev
from tests.helpers.games import wild_decision


class BotField:
    """`bots` are by player, as `Bot`s or their drivers. The other players decide at random."""

    def __init__(self, tournament, bots):
        self.tournament = tournament
        self.drivers = {
            player: bot if isinstance(bot, BotDriver) else BotDriver(bot, random.Random(player))
            for player, bot in bots.items()
        }
        self._sent, self._hands = dict.fromkeys(bots, 0), {}

    def catch_up(self, player):
        entries, sent = self.tournament.entries, self._sent[player]
        page = redact_all(self.tournament.director.audience.select(entries[sent:], player), player)
        self._sent[player] = len(entries)
        for entry in page:
            if type(entry.event) is ev.HandStarted:
                self._hands[player] = [entry]
            elif player in self._hands and isinstance(entry.event, ev.Dealt | ev.TurnStarted):
                self._hands[player].append(entry)
        self.drivers[player].observe(page)

    def choose(self, table):
        seat = table.seats[table.turn.seat]
        if seat.player not in self.drivers:
            return wild_decision(table, self.tournament.rng)
        self.catch_up(seat.player)
        hand, rules = self._hands[seat.player], self.tournament.view.rules
        return self.drivers[seat.player].decide(hand, face_up(seat.cards), table.total_pot, rules)

    def play_until(self, condition=lambda: False):
        self.tournament.play_until(condition, self.choose)
        for player in self.drivers:
            self.catch_up(player)
        return self
