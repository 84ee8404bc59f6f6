"""Waits for the best twentieth of hands, and bets them hard."""

from plain_poker import tight

from sixmax import Action, Bot, Turn


class OnlyPremiums(Bot):
    def decide(self, turn: Turn) -> Action:
        return tight(turn, 0.05)
