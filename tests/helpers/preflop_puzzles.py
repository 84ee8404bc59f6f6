"""What the chart and the review say of a preflop puzzle."""

from sixmax.reports.chart import chart_fields
from sixmax_bots.coach.coach import StrategyCoach
from sixmax_server.set_table import SetHandTable
from sixmax_shared.cards.card import class_name, hand_class
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.learning.puzzle_charts import chart_spot
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.set_hand import HERO
from sixmax_shared.review.reviews import OFTEN
from sixmax_shared.rules import events as ev

DRILLS = [Drill.OPENING, Drill.DEFENDING, Drill.THREE_BETS, Drill.PUSH_FOLD]


def reviewed(puzzle, action):
    table = SetHandTable(puzzle.hand, "instant")
    entries = table.opening + table.play(action)
    first = next(at for at, each in enumerate(entries) if isinstance(each.event, ev.HandStarted))
    return StrategyCoach().review([HandRecord(tuple(entries[first:]), HERO)]).decisions[-1]


def right_moves(puzzle):
    return {each.decision.move for each in puzzle.choices if each.right}


def charted_moves(puzzle):
    hands = chart_fields(StrategyCoach().chart(chart_spot(puzzle)))["hands"]
    own = hands[class_name(hand_class(puzzle.hint.spot.cards))]
    return {move for move, frequency in own.items() if frequency >= OFTEN}
