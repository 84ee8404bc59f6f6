"""A drill in the window, whose coach works only when it is told to."""

import os
from unittest import mock

from sixmax_client.learning.drills.run import Training
from sixmax_client.scenes.drills.guide import start_training
from sixmax_shared.protocol.messages import answer_to
from tests.helpers.past_decisions import PracticeRig


class DrillRig(PracticeRig):
    """Its progress is in a folder of its own, unless it is given a `home`."""

    def __init__(self, drill=None, day=None, seed=None, trainer=None, home=None, **options):
        super().__init__(seated=False, **options)
        if trainer:
            self.analyst.coach = lambda: mock.Mock(trainer=trainer)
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
