"""Twice the pot, whenever it can bet or raise."""

from plain_poker import call_or_fold, pot_raise, share

from sixmax import Action, Bot, Turn


class AlwaysOverbet(Bot):
    def decide(self, turn: Turn) -> Action:
        return pot_raise(turn, 2) if turn.can_raise else call_or_fold(turn, share(turn))
