"""Asks a character what it would do, with any five cards, in a hand of draw that a test sets up."""

from collections import Counter
from functools import cache

from sixmax_bots.runtime.factory import make_bot
from sixmax_bots.training.draw_tables import hands_by_class
from sixmax_server.redaction import redact_all
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.rules.actions import Draw
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.games import Game
from tests.helpers.spots import action_of, by_move


def play(game, line):
    """Such as "250 c d3 d0 c", where "d3" draws three cards."""
    for word in line.split():
        if word[0] == "d":
            game.act(Draw(game.view.seats[game.next_turn().seat].cards[: int(word[1])]))
        else:
            game.act(action_of(word))


@cache
def _examples():
    return [
        " ".join(map(str, list(hands)[len(hands) // 2])) if hands else ""
        for hands in hands_by_class()
    ]


class DrawSpot:
    """The blinds are 50/100. `past` plays earlier hands."""

    def __init__(self, line="", seats=2, depth=100, spec="expert", past=None, **rules):
        rules = {"format": "match", "match_hands": 10**6, "stack": round(100 * depth), **rules}
        self.game = game = Game(
            people=0, seats=seats, blinds=(Blinds(50, 100),), game="draw", **rules
        )
        if past:
            past(game)
        play(game, line)
        self.bot, seat = make_bot(spec), game.next_turn().seat
        for entry in redact_all(game.entries, seat + 1):
            self.bot.observe(entry.event)

    def policy(self, cards):
        return self.bot.draw.policy(parse_cards(cards), self.bot.style_bias)

    def chances(self, cards):
        """Of folding, calling and raising."""
        policy = self.policy(cards)
        return by_move(policy.actions, policy.frequencies[0])

    def usual(self, cards):
        chances = self.chances(cards)
        return max(chances, key=chances.get)

    def frequencies(self):
        """Over the range that it has shown: one hand stands for each class, or each grade."""
        tracker, moves = self.bot.draw.tracker, Counter()
        for weight, cards in zip(
            tracker.beliefs.ranges[tracker.betting.actor], _examples(), strict=False
        ):
            if cards:
                moves.update({move: weight * p for move, p in self.chances(cards).items()})
        return moves

    def discards(self, cards):
        """Each one's chance, by its cards as text."""
        chances = self.bot.draw.discards(parse_cards(cards), self.bot.style_bias)
        return {" ".join(map(str, discard)): chance for discard, chance in chances.items()}
