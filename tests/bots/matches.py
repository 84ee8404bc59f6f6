"""Bots playing each other at the pure table, each seeing only what its seat is sent."""

import random
import statistics
from collections import Counter

from sixmax_bots.bot import Bot
from sixmax_bots.factory import make_bot
from sixmax_bots.handler import Handler
from sixmax_bots.turn import Turn, view_of
from sixmax_server.redaction import redact_all
from sixmax_shared import events as ev
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.rules.blinds import Blinds
from tests.support import Game

BIG_BLIND = 100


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


def open_turn(game, seed, cards=None, board=None):
    """The next decision, with other cards if they are given."""
    view, seat = game.view, game.next_turn().seat
    first = next(e.n for e in reversed(game.entries) if e.event is view.hand)
    hand = redact_all(game.entries[first - 1 :], None)
    turn = Turn(
        hand, cards or view.seats[seat].cards, view.total_pot, view.rules, random.Random(seed)
    )
    if board:
        view_of(turn).board = board
    return turn


class BotGame(Game):
    def __init__(self, specs, seed=0, **rules):
        super().__init__(seed, people=0, seats=len(specs), **rules)
        self.seed = seed
        self.bots = [bot_for(spec) for spec in specs]
        self.handlers = [
            Handler(bot, random.Random(10 * seed + seat)) for seat, bot in enumerate(self.bots)
        ]
        self._heard = [0] * len(specs)

    def decide(self, turn):
        seat, view, handler = turn.seat, self.view, self.handlers[turn.seat]
        handler.hear(redact_all(self.entries[self._heard[seat] :], seat + 1))
        self._heard[seat] = len(self.entries)
        first = next(e.n for e in reversed(self.entries) if e.event is view.hand)
        hand = redact_all(self.entries[first - 1 :], None)
        return handler.decide(hand, view.seats[seat].cards, view.total_pot, view.rules)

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
