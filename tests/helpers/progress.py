"""Puzzles that need no coach, and answers to them."""

from datetime import datetime

from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.set_hand import SetHand, SetPlayer
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.blinds import Blinds

RIGHT, WRONG = Choice(Action("fold"), 1, 0, True), Choice(Action("call"), 0, 2.5, False)
NOW = datetime(2026, 3, 9, 12)


def puzzle(number, drill=Drill.OPENING, **fields):
    players = SetPlayer("BB", 1000 + number), SetPlayer("BTN", 1000)
    hand = SetHand(players=players, seat=1, blinds=Blinds(5, 10))
    return Puzzle(drill=drill, hand=hand, choices=(RIGHT, WRONG), hint=None, **fields)
