"""A drill in the window, whose coach works only when it is told to."""

import os
from functools import cache
from unittest import mock

from msgspec.structs import replace

from sixmax.coach import the_coach
from sixmax_bots.drills import postflop
from sixmax_client.learning.drills.run import Training
from sixmax_client.scenes.drills.guide import start_training
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.repetition import MistakeCounts
from sixmax_shared.protocol.messages import answer_to
from tests.helpers.past_decisions import PracticeRig

NONE_DUE = MistakeCounts(0, 0, 0, None)


class DrillRig(PracticeRig):
    """Its progress is in a folder of its own, unless it is given a `home`."""

    def __init__(self, drill=None, day=None, seed=None, trainer=None, home=None, **options):
        super().__init__(seated=False, **options)
        if trainer:
            self.analyst.coach = lambda: mock.Mock(trainer=trainer, chart=the_coach().chart)
        with mock.patch.dict(os.environ, SIXMAX_HOME=str(home or self._home.name)):
            start_training(self.app, Training(drill, day, seed))
        self.run = self.app.table.guide.run
        self.frame()

    def ready(self):
        """Has the coach work until the run waits for it no longer."""
        while self.frame() and (self.run.waiting or self.run.awaits_sequel) and self.analyst.jobs:
            self.analyst.work_once()
        return self.wait(1)

    def answer(self, right=True):
        """With the best choice, or else the costliest."""
        choices = self.run.puzzle.choices
        choice = self.run.puzzle.best if right else max(choices, key=lambda each: each.loss_bb)
        return self.decide(choice.decision)

    def decide(self, decision):
        self.game.send(answer_to(self.game.view.turns, decision))
        return self.ready()


@cache
def real_puzzle(drill):
    return the_coach().trainer.puzzle(drill, 1, True)


@cache
def hand_of_two_puzzles():
    """A puzzle on the turn, and how the hand goes on from its best choice to another."""
    for seed in range(50):
        first = postflop.puzzle(seed, "turn", quick=True)
        if (sequel := postflop.play_on(first, first.best)).puzzle:
            return first, sequel
    raise AssertionError("no hand had a second puzzle")


class CheapTrainer:
    """Every drill has one real opening puzzle, with its seed and a difficulty that follows it."""

    def __init__(self, mistakes=()):
        self.mistakes = mistakes

    def puzzle(self, drill, seed, quick=False):
        real = real_puzzle(Drill.OPENING)
        hand = replace(real.hand, seed=seed)
        return replace(real, drill=drill, hand=hand, difficulty=seed * 37 % 100 / 100)

    def mistake(self, seed, now, skip, name):
        due = [key for key in self.mistakes if key not in skip]
        return replace(self.puzzle(Drill.MISTAKES, seed), mistake=due[0]) if due else NONE_DUE

    def find_mistakes(self, name):
        pass


class TwoPuzzles(CheapTrainer):
    def puzzle(self, drill, seed, quick=False):
        return hand_of_two_puzzles()[0]

    def play_on(self, puzzle, choice):
        first, sequel = hand_of_two_puzzles()
        return (
            sequel if (puzzle, choice) == (first, first.best) else postflop.play_on(puzzle, choice)
        )
