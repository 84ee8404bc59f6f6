"""`sixmax progress`."""

import json
from contextlib import closing
from datetime import datetime
from typing import Annotated

from typer import Option

from sixmax.coach import the_coach
from sixmax.commands.history import JsonOption, open_history
from sixmax.reports import learning as report
from sixmax.reports.progress import progress_bar
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_shared.learning.overview import GRADED_HANDS, own_leaks, read_overview
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.rated_games import RatedGames
from sixmax_shared.review.grading import grade_hands


def progress(
    grade: Annotated[
        bool, Option("--grade/--no-grade", help="First have the coach grade your newest hands.")
    ] = True,
    as_json: JsonOption = False,
) -> None:
    """Show your ratings, lessons, drills and ladder, and what to practise next."""
    with closing(Progress.of_user()) as stored, open_history() as history:
        RatedGames(stored).count_finished(history)
        overview = read_overview(stored, datetime.now().astimezone())
        search, leaks = own_leaks(history)
        if grade and leaks.ungraded:
            with progress_bar("Grading") as bar:
                grade_hands(history, the_coach(), search, GRADED_HANDS, bar)
            leaks = history.leaks(search)
        overview = overview._replace(leaks=leaks)
    lesson = following.title if (following := LessonProgress().next_lesson) else ""
    if as_json:
        print(json.dumps(report.progress_fields(overview, lesson)))
    else:
        print(report.progress_text(overview, lesson))
