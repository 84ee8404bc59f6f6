"""The progress screen, and the results of a game on the ladder."""

import os
import tempfile
from contextlib import closing
from datetime import datetime
from unittest import mock

from sixmax_shared.history.grades import Leaks, StoredLeak
from sixmax_shared.learning.ladder import RUNGS
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.ratings import Rating, RatingChange
from sixmax_shared.learning.results import GameResult, GameStakes
from tests.gallery import states
from tests.helpers.progress import a_month

_LEAKS = [StoredLeak("loose_calls", 31, 30, 88.5, ()), StoredLeak("paying_off", 9, 9, 61.0, ())]


def _progress_screen(options, fill=None, leaks=None):
    rig = states.new_game(options)
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SIXMAX_HOME=home):
        with closing(Progress.of_user()) as progress:
            if fill:
                fill(progress, datetime.now())
        if leaks:
            rig.app.history_reader.history.leaks = lambda search: leaks
        return rig.keys("f3")


def progress_of_a_newcomer(options):
    return _progress_screen(options)


def progress_after_a_month(options):
    return _progress_screen(options, a_month, Leaks(1240, 0, 149.5, _LEAKS))


def progress_on_the_ladder(options):
    rig = states.final_standings(options)
    change = RatingChange(Rating(1512, 140), Rating(1557, 138))
    rig.deliver(GameStakes(True, RUNGS[2], []))
    rig.deliver(GameResult(change, None, 1, False, RUNGS[2], True))
    return rig.wait(0.1)


PROGRESS_STATES = states.named_states(globals())
