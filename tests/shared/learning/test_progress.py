import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

from sixmax_shared.errors import StoreError
from sixmax_shared.learning.progress import DAILY_PUZZLES, Answer, LessonState, Progress
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.ratings import Rating, after_answer
from tests.helpers.progress import NOW, RIGHT, WRONG, puzzle

DAY = date(2026, 3, 9)
WRITER = """
import itertools, pathlib, sys
from sixmax_shared.learning.progress import Progress
from tests.helpers.progress import NOW, RIGHT, puzzle
progress = Progress(pathlib.Path(sys.argv[1]))
for number in itertools.count(int(sys.argv[2])):
    progress.record(puzzle(number), RIGHT, NOW)
    print(number, flush=True)
"""


@pytest.fixture
def progress(tmp_path):
    with closing(Progress(tmp_path / "progress.sqlite")) as opened:
        yield opened


def test_a_lesson_stays_done_when_it_is_taken_again(progress):
    progress.save_lesson("ranks", 4, True)
    progress.save_lesson("ranks", 1, False)
    progress.save_lesson("odds", 2, False)
    assert progress.lessons() == {"ranks": LessonState(1, True), "odds": LessonState(2, False)}


def test_a_hard_puzzle_gains_more_and_costs_less_than_an_easy_one():
    easy, hard = ([after_answer(Rating(), d, right) for right in (False, True)] for d in (0, 1))
    assert easy[0].value < hard[0].value < 1500 < easy[1].value < hard[1].value
    assert hard[1].deviation < Rating().deviation


def test_a_repeated_puzzle_or_a_returning_mistake_is_not_rated(progress):
    first = progress.record(puzzle(1), WRONG, NOW)
    assert first.points < 0
    for again in puzzle(1), puzzle(2, mistake="key"), puzzle(3, Drill.MISTAKES):
        assert progress.record(again, RIGHT, NOW) == (first.after, first.after, False)
    assert progress.drill_rating() == first.after
    assert progress.skill(Drill.OPENING) == (3, 3, 2)


def test_a_days_set_keeps_the_first_answers(progress):
    progress.record(puzzle(1), WRONG, NOW, DAY)
    progress.record(puzzle(1), RIGHT, NOW, DAY)
    progress.record(puzzle(2), RIGHT, NOW)
    assert progress.daily(DAY) == [Answer(Drill.OPENING, False, 2.5)]


def test_the_streak_counts_finished_sets_up_to_today_or_yesterday(progress):
    for ago, answers in enumerate([1, DAILY_PUZZLES, DAILY_PUZZLES, 1, DAILY_PUZZLES]):
        for number in range(answers):
            progress.record(puzzle(number), WRONG, NOW, DAY - timedelta(ago))
    assert [progress.streak(DAY + timedelta(days)) for days in (-1, 0, 1)] == [2, 2, 0]


@pytest.mark.slow
def test_two_writers_that_are_killed_lose_nothing_that_they_reported(tmp_path):
    path = tmp_path / "progress.sqlite"
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, path, str(first)], stdout=subprocess.PIPE)
        for first in (0, 1_000_000)
    ]
    reported = 0
    try:
        for writer in writers:
            reported += sum(bool(writer.stdout.readline()) for _ in range(10))
            writer.kill()
            reported += len(writer.stdout.readlines())
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    with closing(Progress(path)) as progress:
        points = progress.drill_ratings()
    assert 20 <= reported <= len(points) <= reported + 2
    rating = Rating()
    for point in points:  # Each answer was rated from the one before, whoever wrote that.
        rating = after_answer(rating, 0.5, True)
        assert point[1:] == rating


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("PRAGMA user_version = 99", "from a newer Sixmax"),
        ("UPDATE answers SET rating = 'x'", "is damaged"),
        ("DROP TABLE answers", "is damaged"),
        (None, "is damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left_alone(progress, change, said):
    progress.record(puzzle(1), RIGHT, NOW)
    progress.close()
    path = progress.store.path
    if change:
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute(change)
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=said), closing(Progress(path)) as again:
        again.record(puzzle(2), RIGHT, NOW)
    assert path.read_bytes() == before
