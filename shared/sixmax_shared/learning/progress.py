"""What a user has learned and practised: lessons, answers to puzzles, and their rating."""

import hashlib
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

import msgspec

from sixmax_shared.files.folders import data_folder
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.ratings import Rating, RatingChange, after_answer
from sixmax_shared.learning.repetition import reschedule
from sixmax_shared.learning.results import Unrated
from sixmax_shared.learning.schema import PROGRESS
from sixmax_shared.store import Store

DAILY_PUZZLES = 5
RECENT = 30
"""The answers that the skill in a drill is taken from."""

Row = TypeVar("Row")


class LessonState(NamedTuple):
    step: int
    done: bool


class Answer(NamedTuple):
    drill: Drill
    right: bool
    loss_bb: float


class Skill(NamedTuple):
    answers: int  # In all.
    recent: int
    right: int  # Of the recent ones.

    @property
    def share(self) -> float:
        return self.right / self.recent if self.recent else 0.0


class RatingPoint(NamedTuple):
    at: int  # Seconds since 1970.
    value: float
    deviation: float


class Progress:
    """For one thread; other instances and processes may share the file.

    Each write is one transaction. Every failure is a StoreError, and leaves the file as it is.
    """

    def __init__(self, path: Path) -> None:
        self.store = Store(path, PROGRESS)

    @classmethod
    def of_user(cls) -> Self:
        return cls(data_folder() / "progress.sqlite")

    def close(self) -> None:
        self.store.close()

    def lessons(self) -> dict[str, LessonState]:
        rows = self.rows(tuple[str, int, bool], "SELECT id, step, done FROM lessons")
        return {lesson: LessonState(step, done) for lesson, step, done in rows}

    def save_lesson(self, id: str, step: int, done: bool) -> None:
        """A lesson that was done stays done when it is taken again."""
        with self.store.writing() as db:
            db.execute(
                "INSERT INTO lessons VALUES (?, ?, ?) ON CONFLICT (id) "
                "DO UPDATE SET step = excluded.step, done = max(done, excluded.done)",
                (id, step, done),
            )

    def record(
        self, puzzle: Puzzle, choice: Choice, now: datetime, daily: date | None = None
    ) -> RatingChange:
        """A puzzle that was answered before is not rated, nor is one of the player's mistakes.

        A day's set keeps only the first answer to each puzzle.
        """
        digest = hashlib.sha256(msgspec.msgpack.encode(puzzle.hand, enc_hook=int)).digest()[:12]
        with self.store.writing() as db:
            before = self.drill_rating()
            seen = db.execute("SELECT 1 FROM answers WHERE puzzle = ?", (digest,)).fetchall()
            rated = not (seen or puzzle.mistake or puzzle.drill is Drill.MISTAKES)
            after = after_answer(before, puzzle.difficulty, choice.right) if rated else before
            db.execute(
                "INSERT OR IGNORE INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(int(now.timestamp()), puzzle.drill.value, digest, choice.right),
                    *(choice.loss_bb, puzzle.difficulty, daily and daily.isoformat()),
                    *(after if rated else (None, None)),
                ),
            )
            if puzzle.mistake:
                reschedule(self.store, puzzle.mistake, choice.right, now)
        return RatingChange(before, after, rated)

    def drill_rating(self) -> Rating:
        query = (
            "SELECT rating, deviation FROM answers WHERE rating NOT NULL ORDER BY key DESC LIMIT 1"
        )
        return next(iter(self.rows(Rating, query)), Rating())

    def drill_ratings(self) -> list[RatingPoint]:
        """After each rated answer, oldest first."""
        query = "SELECT at, rating, deviation FROM answers WHERE rating NOT NULL ORDER BY key"
        return self.rows(RatingPoint, query)

    def skill(self, drill: Drill) -> Skill:
        [skill] = self.rows(
            Skill,
            "SELECT (SELECT count(*) FROM answers WHERE drill = ?1), count(*), "
            "coalesce(sum(correct), 0) "
            "FROM (SELECT correct FROM answers WHERE drill = ?1 ORDER BY key DESC LIMIT ?2)",
            (drill.value, RECENT),
        )
        return skill

    def daily(self, day: date) -> list[Answer]:
        """The answers so far to that day's set, in their order."""
        query = "SELECT drill, correct, loss_bb FROM answers WHERE day = ? ORDER BY key"
        return self.rows(Answer, query, (day.isoformat(),))

    def streak(self, today: date) -> int:
        """Days in a row on which the set was finished. Today's may still be to do."""
        query = "SELECT day FROM answers WHERE day NOT NULL GROUP BY day HAVING count(*) >= ?"
        finished = {day for (day,) in self.rows(tuple[date], query, (DAILY_PUZZLES,))}
        last, days = today if today in finished else today - timedelta(1), 0
        while last - timedelta(days) in finished:
            days += 1
        return days

    def is_to_be_rated(self, game_id: str) -> bool:
        """Whether the game is unfinished, and would be rated if it ended now."""
        query = "SELECT 1 FROM games WHERE id = ? AND unrated IS NULL AND (at IS NULL OR abandoned)"
        return bool(self.rows(tuple[int], query, (game_id,)))

    def unrate(self, game_id: str, reason: Unrated = Unrated.RETRIES) -> None:
        """A result that is counted already stands, and so does an earlier reason."""
        with self.store.writing() as db:
            db.execute(
                "INSERT INTO games (id, unrated) VALUES (?1, ?2) ON CONFLICT (id) "
                "DO UPDATE SET unrated = coalesce(unrated, ?2) WHERE at IS NULL OR abandoned",
                (game_id, reason.value),
            )

    def rows(self, kind: type[Row], query: str, values: Sequence[object] = ()) -> list[Row]:
        """A row that is not of its kind is damage."""
        with self.store.reading() as db:
            rows = db.execute(query, values).fetchall()
        try:
            return [msgspec.convert(row, kind, strict=False) for row in rows]
        except msgspec.ValidationError as error:
            raise self.store.damaged(error) from error
