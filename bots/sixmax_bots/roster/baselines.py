"""Bots that never look at their cards: baselines to measure the others against."""

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.turn import Turn
from sixmax_shared.cards.card import Cards
from sixmax_shared.rules.actions import CALL, FOLD, Action

_FOLDS, _RAISES_FROM = 0.20, 0.85


class Caller(Bot):
    def decide(self, turn: Turn) -> Action:
        return CALL

    def discard(self, turn: Turn) -> Cards:
        return ()


class RandomBot(Bot):
    def decide(self, turn: Turn) -> Action:
        roll = turn.rng.random()
        if roll < _FOLDS:
            return FOLD if turn.to_call else CALL
        if roll < _RAISES_FROM:
            return CALL
        pot_raise = turn.high_bet + turn.pot + turn.to_call
        return turn.raise_to(pot_raise if turn.rng.random() < 0.5 else 0)

    def discard(self, turn: Turn) -> Cards:
        return tuple([card for card in turn.cards if turn.rng.random() < 0.5])
