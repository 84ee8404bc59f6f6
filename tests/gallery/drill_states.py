"""A puzzle, its verdict, and the end of the daily set."""

from datetime import date

from sixmax_shared.learning.progress import DAILY_PUZZLES
from sixmax_shared.learning.puzzles import Drill
from tests.gallery.states import named_states
from tests.helpers.drills import DrillRig


def drill_puzzle(options):
    rig = DrillRig(Drill.PUSH_FOLD, seed=1, **options).ready()
    return rig.answer().keys("enter").ready().answer(False).keys("enter").ready()


def drill_verdict(options):
    return DrillRig(Drill.POSTFLOP, seed=4, **options).ready().keys("c").wait(0.1)


def drill_discard(options):
    return DrillRig(Drill.DISCARDS, seed=1, **options).ready().answer()


def drill_daily_result(options):
    rig = DrillRig(day=date(2026, 3, 9), **options)
    for number in range(DAILY_PUZZLES):
        rig.ready().answer(number != 3).keys("enter")
    return rig.wait(1)


DRILL_STATES = named_states(globals())
