"""Opens or three-bets any two cards, and from there needs a hand, but for a continuation bet."""

from plain_poker import preflop_raise, raises, with_continuation_bets

from sixmax import Action, Bot, Turn


class ReraiseEveryHand(Bot):
    def decide(self, turn: Turn) -> Action:
        if turn.street == "preflop" and turn.can_raise and len(raises(turn)) < 2:
            return preflop_raise(turn)
        return with_continuation_bets(turn)
