"""Asks a character what it would do, with any cards, in a hand that the test sets up."""

import numpy as np

from sixmax_bots.runtime.factory import make_bot
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_server.redaction import redact_all
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.games import Game


def action_of(word):
    return FOLD if word == "f" else CALL if word == "c" else Action("raise", int(word))


class Spot:
    """The blinds are 50/100, and `line` is such as "f 225 c". `past` plays earlier hands."""

    def __init__(self, line="", board="", seats=2, depth=100, spec="expert", past=None, **rules):
        dealt = parse_cards(board)
        rest = iter(card for card in DECK if card not in dealt)
        deck = [next(rest) for _ in range(2 * seats)]
        for street in (dealt[:3], dealt[3:4], dealt[4:]):
            deck += [next(rest), *street]
        deck += rest
        rules = {"format": "match", "match_hands": 10**6, "stack": round(100 * depth), **rules}
        game = Game(
            people=0, seats=seats, blinds=(Blinds(50, 100),), decks=lambda _: tuple(deck), **rules
        )
        if past:
            past(game)
        for word in line.split():
            game.act(action_of(word))
        self.game, self.bot, seat = game, make_bot(spec), game.next_turn().seat
        for entry in redact_all(game.entries, seat + 1):
            self.bot.observe(entry.event)

    def policy(self, hole):
        return self.bot.policy([holding_index(parse_cards(hole))])

    def chances(self, hole):
        """Of folding, calling and raising."""
        policy = self.policy(hole)
        return by_move(policy.actions, policy.frequencies[0])

    def usual(self, hole):
        chances = self.chances(hole)
        return max(chances, key=chances.get)

    def frequencies(self):
        """Over the range that it has shown, which after the flop is sampled."""
        tracker = self.bot.tracker
        weights = tracker.beliefs.ranges[tracker.betting.actor]
        weights = weights if tracker.view.board else weights[CLASS_OF]
        holdings = np.flatnonzero(weights)[:: 7 if tracker.view.board else 1].tolist()
        policy = self.bot.policy(holdings)
        return by_move(
            policy.actions, weights[holdings] @ policy.frequencies / weights[holdings].sum()
        )


def by_move(actions, chances):
    moves = dict.fromkeys(("fold", "call", "raise"), 0.0)
    for action, chance in zip(actions, chances, strict=True):
        moves[action.move] += float(chance)
    return moves
