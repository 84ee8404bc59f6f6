"""Plays every hand as a pat one: it opens, stands pat and bets, and gives up only to a raise."""

import plain_draw
from plain_poker import pot_raise, raises

from sixmax import Action, Card, Turn


class AlwaysPat(plain_draw.PlainDraw):
    def decide(self, turn: Turn) -> Action:
        return super().decide(turn) if raises(turn) else pot_raise(turn, 0.8)

    def discard(self, turn: Turn) -> list[Card]:
        return []
