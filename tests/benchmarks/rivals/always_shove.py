"""All in with any two cards."""

from plain_poker import call_or_fold, share

from sixmax import Action, Bot, Turn


class AlwaysShove(Bot):
    def decide(self, turn: Turn) -> Action:
        return turn.all_in() if turn.can_raise else call_or_fold(turn, share(turn))
