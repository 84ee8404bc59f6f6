"""Plays a tournament of many tables with bots in this process, each on its own stream."""

import random

from sixmax_bots.api.driver import BotDriver
from sixmax_server.redaction import redact_all
from sixmax_shared.cards.card import face_up
from sixmax_shared.rules import events as ev


class BotField:
    """`bots` are by player. Give `choose` to the tournament's `play_until`."""

    def __init__(self, tournament, bots):
        self.tournament = tournament
        self.drivers = {
            player: BotDriver(bot, random.Random(tournament.rng.random()))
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
        self.catch_up(seat.player)
        hand, rules = self._hands[seat.player], self.tournament.view.rules
        return self.drivers[seat.player].decide(hand, face_up(seat.cards), table.total_pot, rules)
