"""Bots playing each other at the pure table, each seeing only what its seat is sent."""

import random

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.driver import BotDriver
from sixmax_bots.api.turn import Turn
from sixmax_bots.runtime.factory import make_bot
from sixmax_server.redaction import redact_all
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from tests.helpers.games import Game


class Shover(Bot):
    def decide(self, turn):
        return turn.all_in()


class MinRaiser(Bot):
    def decide(self, turn):
        return turn.raise_to(0)


class Folder(Bot):
    def decide(self, turn):
        return FOLD


def bot_for(spec):
    exploiter = {"shover": Shover, "min-raiser": MinRaiser, "folder": Folder}.get(spec)
    return exploiter() if exploiter else make_bot(spec)


def open_turn(game, seed):
    view, seat = game.view, game.next_turn().seat
    first = next(e.n for e in reversed(game.entries) if e.event is view.hand)
    hand = redact_all(game.entries[first - 1 :], None)
    return Turn(hand, view.seats[seat].cards, view.total_pot, view.rules, random.Random(seed))


class BotGame(Game):
    def __init__(self, specs, seed=0, **rules):
        super().__init__(seed, people=0, seats=len(specs), **rules)
        self.seed = seed
        self.bots = [bot_for(spec) for spec in specs]
        self.drivers = [
            BotDriver(bot, random.Random(10 * seed + seat)) for seat, bot in enumerate(self.bots)
        ]
        self._observed = [0] * len(specs)

    def decide(self, turn):
        seat, view, driver = turn.seat, self.view, self.drivers[turn.seat]
        driver.observe(redact_all(self.entries[self._observed[seat] :], seat + 1))
        self._observed[seat] = len(self.entries)
        first = next(e.n for e in reversed(self.entries) if isinstance(e.event, ev.HandStarted))
        hand = redact_all(self.entries[first - 1 :], None)
        return driver.decide(hand, view.seats[seat].cards, view.total_pot, view.rules)

    def played(self):
        self.play_out(self.decide)
        return self
