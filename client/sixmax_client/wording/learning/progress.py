"""A user's progress in words, for the window and the text alike."""

from collections.abc import Sequence
from typing import NamedTuple

from sixmax_client.wording.learning.drills import ABOUT, TITLES
from sixmax_client.wording.review import LEAKS
from sixmax_shared.learning.overview import NextStep, Overview, latest
from sixmax_shared.learning.progress import DAILY_PUZZLES, RatingPoint, Skill
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.rated_games import RungRecord
from sixmax_shared.plurals import counted

KEYS = "↑ ↓ choose    Enter starts    Esc goes back"
GRADING = "The coach is looking through your latest hands…"
CHART = "What to raise, call and fold from each seat, with any stack."
NO_DRILL_RATING = "Answer a puzzle to get one."
NO_GAME_RATING = "Finish a one-table game against the bots to get one."
LADDER = "Win at a table to open the next. Each shows its rating."
LADDER_WITH_AIDS = "Hints or open cards are on, so no game will count."
LADDER_TOPPED = "You have beaten every table."


class Suggestion(NamedTuple):
    label: str
    title: str
    detail: str
    button: str


def suggestion(overview: Overview, step: NextStep, lesson: str, begun: bool = False) -> Suggestion:
    """`lesson` is the title of the first that is not done, which may be `begun`."""
    if step.drill is None and (begun or overview.lessons_done):
        detail = "A few minutes at the table, with set cards and no clock."
        return Suggestion("Learn this next", lesson, detail, "Go on learning")
    if step.drill is None:
        detail = "Short lessons at the real table. If you know the game, go straight to a drill."
        return Suggestion("Start here", "Learn poker by playing it", detail, "Start learning")
    if step.leak:
        detail = (
            f"Your costliest leak is {_lowered(LEAKS[step.leak].title)}: "
            f"{step.loss_per_100:,.1f} big blinds in 100 hands, over "
            f"{counted(overview.leaks.graded, 'graded hand')}."
        )
    elif _is_weakest(overview, step.drill):
        detail = f"{skill_text(overview.skills[step.drill])}: there is most to gain here."
    else:
        detail = ABOUT[step.drill]
    return Suggestion("Practise this next", TITLES[step.drill], detail, "Start the drill")


def _is_weakest(overview: Overview, drill: Drill) -> bool:
    skills = [each for d, each in overview.skills.items() if d is not Drill.MISTAKES]
    return all(each.answers and each.share >= overview.skills[drill].share for each in skills)


def skill_text(skill: Skill) -> str:
    if not skill.answers:
        return "Not tried yet"
    last = "the last " if skill.answers > skill.recent else ""
    return f"{skill.right} of {last}{skill.recent} right"


def loss_text(loss_per_100: float) -> str:
    return f"leaks {loss_per_100:,.1f} bb/100"


def lessons_text(done: int, total: int) -> str:
    if not done:
        return f"{total} short lessons"
    return f"All {total} done" if done == total else f"{done} of {total} done"


def daily_text(overview: Overview) -> str:
    answered = len(overview.daily)
    if answered >= DAILY_PUZZLES:
        return f"{sum(each.right for each in overview.daily)} of {answered} right. More tomorrow."
    left = DAILY_PUZZLES - answered
    return f"{left} to go" if answered else f"{left} new puzzles every day"


def streak_text(days: int) -> str:
    return f"{days}-day streak" if days else "No streak yet"


def rating_note(points: Sequence[RatingPoint], noun: str, abandoned: int = 0) -> str:
    notes = [counted(len(points), noun)]
    if abandoned:
        notes.append(f"{abandoned} unfinished")
    elif latest(tuple(points[-1:])).is_provisional:
        notes.append("provisional")
    return ", ".join(notes)


def record_text(record: RungRecord) -> str:
    return f"won {record.wins} of {record.tries}" if record.tries else ""


def _lowered(title: str) -> str:
    return title[0].lower() + title[1:]
