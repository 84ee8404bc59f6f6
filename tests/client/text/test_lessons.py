"""The lessons in text, for a person and for a script."""

import re
from itertools import chain, repeat

import pytest

from sixmax.cli import run
from sixmax_client.learning.course.lessons import LESSONS
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.wording.learning.lessons import LEFT_SAVED
from tests.helpers.lessons import in_text, typed_answers

STEPS = sum(len(lesson.steps) for lesson in LESSONS)


def steps_in(said):
    return [int(number) for number in re.findall(r"^Step (\d+) of", said, re.MULTILINE)]


@pytest.mark.slow
def test_every_lesson_is_played_to_its_end_and_the_last_leads_to_the_ladder():
    said = in_text(chain.from_iterable(map(typed_answers, LESSONS)))
    assert len(steps_in(said)) == STEPS
    assert not re.search("made for you|The answer is|not a move|not one of|[*{]", said)
    assert re.search("Lesson 10 is done.\n.*sixmax ladder.*sixmax train.$", said)
    assert all(map(LessonProgress().is_done, LESSONS))
    assert "You have done every lesson" in in_text([])


@pytest.mark.parametrize("line", ["call", "fold", "", "y"])
def test_a_script_that_says_one_thing_for_ever_is_shown_the_moves(line):
    said = in_text(repeat(line), "draw")
    assert "The move here is discard 9d 6c 2h" in said
    assert "Lesson 10 is done." in said


def test_a_wrong_move_gets_its_reason_and_another_try():
    said = in_text(["six", "king", "check", "fold", "call"])
    for reason in ("no six on the board", "No check: it is 100 to call.", "That gives up"):
        assert reason in said
    assert (steps_in(said), "You fold" in said, "You call 100." in said) == ([1, 2, 3], False, True)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("raise 70", "The lesson goes on with 60.\nYou raise to 60."),
        ("raise 200", "takes fewer chips. Make it 60."),
        ("allin", "takes fewer chips"),
    ],
)
def test_a_size_near_the_lessons_is_right(typed, told):
    assert told in in_text([typed], "betting")


def test_input_may_end_at_any_step_and_the_next_start_goes_on_from_it():
    reached = [steps_in(in_text([line], "order"))[0] for line in typed_answers(LESSONS[1])]
    assert reached == [1, 3, 4, 5, 6, 7, 8, 10]
    in_text(["raise 60"], "betting")
    LessonProgress().save(LESSONS[0], 0, done=True)
    said = in_text(["restart"])
    assert ("Lesson 3 of 10" in said, steps_in(said)) == (True, [2, 1])


def test_a_person_reads_at_their_own_pace_and_a_slip_of_the_finger_is_no_try():
    said = in_text(["2", *["cal"] * 4, "help", "ranks", "glossary muck", "c", "you"], None, True)
    assert steps_in(said) == [1, 2, 3, 4]
    assert said.endswith(f"Press Enter to go on.\n{LEFT_SAVED}")
    for told in ("skip gives the answer", "Tc Th Ks 6d 3c. You have this.", "Muck: The pile"):
        assert told in said


def test_the_lessons_go_on_when_nothing_can_be_saved(home):
    home.mkdir()
    (home / "progress.sqlite").write_text("Not a database. " * 100)
    said = in_text(["2", "call"])
    assert (steps_in(said), "Your place is saved" in said) == ([1, 2, 3], False)
    assert "Your place cannot be saved" in said
    assert (home / "progress.sqlite").read_text() == "Not a database. " * 100


def test_the_command_lists_the_lessons_and_refuses_an_unknown_one(capsys):
    in_text(["1", "2"], "Pot odds")
    assert run(["learn", "--list"]) == 0
    assert re.search(r"\n7\. Pot odds \(pot-odds\).* Step 2 of 9\.\n", capsys.readouterr().out)
    assert run(["learn", "11"]) == 2
    assert "there is no lesson '11': give 1 to 10" in capsys.readouterr().err
