"""Waits for a pair of aces or better, about a ninth of hands."""

import plain_draw
from plain_poker import give_up

from sixmax import Action, Turn
from sixmax_shared.cards.ranking import strength


class OnlyPremiums(plain_draw.PlainDraw):
    def before_the_draw(self, turn: Turn) -> Action:
        premium = strength(turn.cards) >= plain_draw.ACES
        return super().before_the_draw(turn) if premium else give_up(turn)
