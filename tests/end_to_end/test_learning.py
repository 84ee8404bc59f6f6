"""The lessons and the clock, through the real command."""

import time
from subprocess import PIPE

from sixmax_client.learning.course.lessons import LESSONS
from sixmax_client.learning.lesson import Move, Question
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.layout import Layout
from sixmax_client.scenes.lessons.guide import button_places
from sixmax_client.ui.geometry import Rect
from tests.helpers.programs import SIXMAX, eventually, running

LAYOUT = Layout(Rect(0, 0, 1280, 720), range(2), 1)
FELT = LAYOUT.at(120, 90)
DRAGS = {
    "call": (LAYOUT.call_pile.centre, FELT),
    "fold": (LAYOUT.own_cards.centre, LAYOUT.muck.centre),
    "80": (LAYOUT.raise_pile.centre, FELT),
    "340": (LAYOUT.tray.centre, FELT),
}


def test_the_first_lesson_is_completed_by_real_drags(desktop, home):
    def click(point, times=1):
        desktop.xdotool("mousemove", *map(round, point), "click", "--repeat", times, 1)

    def is_past(number):
        progress = LessonProgress()
        return progress.is_done(lesson) or progress.step_of(lesson) > number

    def answer(number, step):
        """Again if need be, since the window ignores a button that has only just appeared."""
        if not isinstance(step, Move):
            labels = list(step.answers) if isinstance(step, Question) else [None]
            at = labels.index(step.right) if isinstance(step, Question) else 0
            time.sleep(GUARD_SECONDS)
            click(button_places(LAYOUT.action_bar, len(labels))[at].centre)
        elif step.right == "check":
            click(FELT, 2)
        else:
            desktop.drag(*DRAGS[step.right])
        time.sleep(0.1)
        return is_past(number)

    home.mkdir()
    (home / "settings.toml").write_text('speed = "instant"')
    lesson = LESSONS[0]
    with running((*SIXMAX, "learn", "1"), home, desktop.display, stderr=PIPE) as window:
        eventually(desktop.shows_a_screen, "the table")
        for number, step in enumerate(lesson.steps[:-1]):
            eventually(lambda at=(number, step): is_past(at[0]) or answer(*at), step.text)
        desktop.xdotool("key", "ctrl+q")
        assert (window.communicate(timeout=30)[1], window.returncode) == ("", 0)
    assert LessonProgress().is_done(lesson)


def test_the_first_start_offers_the_lessons_which_save_at_the_end_of_input(sixmax):
    newcomer = sixmax("ann", "--text", terminal=True)
    newcomer.says("New to poker")
    newcomer.type("learn", "2", "\x04").says("Step 2 of 13(.|\n)*Your place is saved")
    assert newcomer.ends() == ""
    script = sixmax("ann", "learn", "--text").type("call")
    assert script.ends() == ""
    script.says("Step 2 of 13(.|\n)*You call 100(.|\n)*Your place is saved")


def test_a_game_is_resumed_with_the_clock_off(sixmax):
    flags = "--text", "--name", "Ann", "--speed", "instant", "--bot", "caller"
    assert sixmax("ann", *flags).ends() == ""
    resumed = sixmax("ann", *flags, "--no-clock").type("cards", "clock off", "clock on")
    assert resumed.ends() == ""
    resumed.says("Resuming(.|\n)*The clock is off already(.|\n)*Your clock is now on")
