"""Bots playing each other at the pure table, each seeing only what its seat is sent."""

import statistics
from collections import Counter

from sixmax_bots.bot import Bot, Turn
from sixmax_bots.factory import make_bot
from sixmax_server.redaction import redact
from sixmax_shared import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.view import TableView
from tests.support import Game

BIG_BLIND = 100


class Shover(Bot):
    def decide(self, turn):
        return turn.legal.all_in


class MinRaiser(Bot):
    def decide(self, turn):
        return turn.raise_to(0)


def bot_for(spec):
    exploiter = {"shover": Shover, "min-raiser": MinRaiser}.get(spec)
    return exploiter() if exploiter else make_bot(spec)


class BotGame(Game):
    def __init__(self, specs, seed=0, **rules):
        super().__init__(seed, people=0, seats=len(specs), **rules)
        self.seed = seed
        self.bots = [bot_for(spec) for spec in specs]
        self.views = [TableView(seat + 1) for seat in range(len(specs))]

    def decide(self, turn):
        bot, view = self.bots[turn.seat], self.views[turn.seat]
        for entry in self.entries[view.n :]:
            view.apply(sent := redact(entry, view.player))
            bot.observe(sent.event)
        return bot.decide(Turn(view, 10 * self.seed + turn.seat))

    def played(self):
        self.play_out(self.decide)
        return self


def match(specs, hands, depth=100, seed=0):
    """Stacks are `depth` big blinds at the start of every hand."""
    rules = {"stack": depth * BIG_BLIND, "blinds": (Blinds(BIG_BLIND // 2, BIG_BLIND),)}
    return BotGame(specs, seed, format="match", match_hands=hands, **rules).played()


def winnings(game, seat):
    """In big blinds, for each hand."""
    return [
        (stack - entrant.stack) / BIG_BLIND
        for start, end in zip(game.events(ev.HandStarted), game.events(ev.HandEnded), strict=True)
        for entrant, stack in zip(start.players, end.stacks, strict=True)
        if entrant.seat == seat
    ]


def win_rate(results):
    """Big blinds a hundred hands, and half the width of the 95% interval."""
    return 100 * statistics.fmean(results), 196 * statistics.stdev(results) / len(results) ** 0.5


def preflop_rates(game, seats):
    """VPIP and PFR in percent: hands in which chips went in by choice, and by a raise."""
    moves, hand, preflop = set(), 0, False
    for event in game.events(ev.HandStarted | ev.BoardDealt | ev.Acted):
        if isinstance(event, ev.Acted):
            if preflop and event.seat in seats and event.paid:
                moves |= {(hand, event.seat, "paid"), (hand, event.seat, event.move)}
        else:
            preflop = isinstance(event, ev.HandStarted)
            hand += preflop
    counts = Counter(move for _, _, move in moves)
    return tuple(100 * counts[move] / hand / len(seats) for move in ("paid", "raise"))
