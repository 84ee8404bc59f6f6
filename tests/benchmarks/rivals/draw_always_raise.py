"""The pot, whenever it has not yet bet or raised in this round."""

import plain_draw
from plain_poker import pot_raise, raises

from sixmax import Action, Turn


class AlwaysRaise(plain_draw.PlainDraw):
    def decide(self, turn: Turn) -> Action:
        again = any(play.seat == turn.me.seat for play in raises(turn))
        return super().decide(turn) if again else pot_raise(turn, 1)
