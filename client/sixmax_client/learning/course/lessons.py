"""The lessons in their order, and finding one by what was typed."""

from sixmax_client.learning.course import (
    betting,
    bluffs,
    draw,
    order,
    position,
    pot_odds,
    ranks,
    short_stacks,
    side_pots,
    starting_hands,
)
from sixmax_client.learning.lesson import Lesson
from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shown

LESSONS = (
    *(ranks.LESSON, order.LESSON, betting.LESSON, side_pots.LESSON, position.LESSON),
    *(starting_hands.LESSON, pot_odds.LESSON, bluffs.LESSON, short_stacks.LESSON, draw.LESSON),
)


def number_of(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def lesson_after(lesson: Lesson) -> Lesson | None:
    return next(iter(LESSONS[number_of(lesson) :]), None)


def lesson_named(typed: str) -> Lesson:
    """By its number, its id or its title. Raises InputError."""
    wanted = _spelt_plainly(typed)
    for number, lesson in enumerate(LESSONS, 1):
        if wanted in map(_spelt_plainly, (str(number), lesson.id, lesson.title)):
            return lesson
    ids = ", ".join(lesson.id for lesson in LESSONS)
    raise InputError(
        f"there is no lesson {shown(typed)}: give 1 to {len(LESSONS)}, or one of {ids}"
    )


def _spelt_plainly(name: str) -> list[str]:
    return name.lower().replace("-", " ").replace("_", " ").split()
