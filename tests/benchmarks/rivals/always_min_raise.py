"""The least bet or raise, whenever there is one."""

from plain_poker import call_or_fold, share

from sixmax import Action, Bot, Turn


class AlwaysMinRaise(Bot):
    def decide(self, turn: Turn) -> Action:
        least = turn.min_raise_to
        return turn.raise_to(least) if least else call_or_fold(turn, share(turn))
