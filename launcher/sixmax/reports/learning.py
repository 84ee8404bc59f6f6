"""A user's progress and the ladder, as JSON and as text."""

import textwrap
from typing import Any

from sixmax.reports.columns import WIDTH, columns, printable
from sixmax_client.learning.course.lessons import LESSONS
from sixmax_client.wording.learning import mistakes
from sixmax_client.wording.learning import progress as words
from sixmax_client.wording.learning.drills import TITLES
from sixmax_client.wording.learning.ratings import rung_title, with_margin
from sixmax_shared.learning.ladder import RUNGS, Rung
from sixmax_shared.learning.overview import NextStep, Overview, latest
from sixmax_shared.learning.progress import DAILY_PUZZLES, RatingPoint
from sixmax_shared.learning.puzzles import Drill

_BARS, _PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.-~=+*#"
_GRAPH_WIDTH = 40


def progress_fields(overview: Overview, lesson: str) -> dict[str, Any]:
    step, losses = overview.next_step(bool(lesson)), overview.losses
    return {
        "next": {"command": _command(step), "drill": step.drill, "leak": step.leak},
        "game_rating": _rating_fields(overview.game_ratings) | {"unfinished": overview.abandoned},
        "drill_rating": _rating_fields(overview.drill_ratings),
        "lessons": [{"id": each.id, "done": each.id in overview.lessons_done} for each in LESSONS],
        "daily": {
            "puzzles": DAILY_PUZZLES,
            "right": [each.right for each in overview.daily],
            "streak": overview.streak,
        },
        "drills": [
            {"drill": drill, **skill._asdict(), "loss_per_100": round(losses.get(drill, 0), 3)}
            for drill, skill in overview.skills.items()
        ],
        "graded_hands": overview.leaks.graded,
        "mistakes": {key: getattr(overview.mistakes, key) for key in ("due", "learnt", "total")},
        "ladder": ladder_fields(overview),
    }


def progress_text(overview: Overview, lesson: str) -> str:
    """`lesson` is the title of the next one, if any."""
    step = overview.next_step(bool(lesson))
    label, title, detail, _ = words.suggestion(overview, step, lesson)
    done = words.lessons_text(
        sum(each.id in overview.lessons_done for each in LESSONS), len(LESSONS)
    )
    daily = f"{words.streak_text(overview.streak)}. {words.daily_text(overview)}"
    games = words.rating_note(overview.game_ratings, "game", overview.abandoned)
    answers = words.rating_note(overview.drill_ratings, "answer")
    standing = [
        *_rating_rows("Game rating", overview.game_ratings, games, words.NO_GAME_RATING),
        *_rating_rows("Drill rating", overview.drill_ratings, answers, words.NO_DRILL_RATING),
        ("Lessons", f"{done}. Next: {lesson}" if lesson else done),
        ("Daily puzzles", daily),
    ]
    parts = (
        f"{label}: {title} (`{_command(step)}`)\n{textwrap.fill(detail, WIDTH)}",
        columns(standing, "<<", 1),
        _drills(overview),
        ladder_text(overview),
    )
    return "\n\n".join(parts)


def ladder_fields(overview: Overview) -> list[dict[str, Any]]:
    return [
        {
            "number": rung.number,
            "id": rung.id,
            "title": rung_title(rung),
            "bots": rung.bots,
            "rating": round(rung.strength),
            "open": rung.number <= overview.current_rung.number,
            **overview.record(rung)._asdict(),
        }
        for rung in RUNGS
    ]


def ladder_text(overview: Overview) -> str:
    def state(rung: Rung) -> str:
        if rung.number > overview.current_rung.number:
            return "locked"
        return words.record_text(overview.record(rung)) or "open"

    rows = [
        (str(r.number), rung_title(r), ", ".join(r.names), f"{r.strength:.0f}", state(r))
        for r in RUNGS
    ]
    table = columns([("", "Ladder", "Opponents", "Rating", ""), *rows], "><<><", 2)
    topped = overview.record(RUNGS[-1]).wins
    return f"{table}\n{words.LADDER_TOPPED if topped else words.LADDER} Play: `sixmax ladder`"


def _command(step: NextStep) -> str:
    return f"sixmax train {step.drill}" if step.drill else "sixmax learn"


def _drills(overview: Overview) -> str:
    rows, losses = [("Drill", "sixmax train", "Skill", "Leaks, bb/100")], overview.losses
    for drill, skill in overview.skills.items():
        known = drill is Drill.MISTAKES and overview.mistakes.total
        text = mistakes.summary(overview.mistakes) if known else words.skill_text(skill)
        rows.append(
            (TITLES[drill], drill, text, f"{losses[drill]:,.1f}" if drill in losses else "")
        )
    return columns(rows, "<<<>")


def _rating_fields(points: tuple[RatingPoint, ...]) -> dict[str, Any]:
    rating = latest(points)
    return {
        "rating": round(rating.value, 1),
        "deviation": round(rating.deviation, 1),
        "provisional": rating.is_provisional,
        "history": [
            {"at": at, "rating": round(value, 1), "deviation": round(deviation, 1)}
            for at, value, deviation in points
        ],
    }


def _rating_rows(
    title: str, points: tuple[RatingPoint, ...], note: str, invitation: str
) -> list[tuple[str, str]]:
    if not points:
        return [(title, invitation)]
    rows = [(title, f"{with_margin(latest(points))} ({note})")]
    return [*rows, ("", _graph([each.value for each in points]))] if points[1:] else rows


def _graph(values: list[float]) -> str:
    count = min(len(values), _GRAPH_WIDTH)
    shown = [values[round(n * (len(values) - 1) / (count - 1))] for n in range(count)]
    low, high, bars = min(shown), max(shown), printable(_BARS, _PLAIN_BARS)
    line = "".join(
        bars[round((len(bars) - 1) * (each - low) / (high - low or 1))] for each in shown
    )
    return f"{line}  {low:.0f} to {high:.0f}"
