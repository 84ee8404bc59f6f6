"""The lessons, the hand ranks and the glossary."""

import os
import tempfile
from functools import wraps
from unittest import mock

from tests.gallery.states import named_states
from tests.helpers.lessons import LessonRig


def _in_a_new_home(state):
    @wraps(state)
    def reach(options):
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SIXMAX_HOME=home):
            return state(options)

    return reach


@_in_a_new_home
def lesson_menu(options):
    rig = LessonRig(**options).take("position").answer().keys("b")
    return rig.take("short-stacks").answer(6).keys("b")


@_in_a_new_home
def lesson_wrong_move(options):
    return LessonRig(**options).take("ranks").answer().keys("f").wait(1)


def lesson_hand_ranks(options):
    return lesson_wrong_move(options).keys("y")


def lesson_glossary(options):
    return lesson_wrong_move(options).keys("j")


LESSON_STATES = named_states(globals())
