"""All in with any five cards, and then it draws sensibly."""

import plain_draw

from sixmax import Action, Turn


class AlwaysShove(plain_draw.PlainDraw):
    def decide(self, turn: Turn) -> Action:
        return turn.all_in()
