"""Which lessons are done, and where the player stopped in each."""

from contextlib import closing

from sixmax_client.learning.course.lessons import LESSONS
from sixmax_client.learning.lesson import Lesson
from sixmax_shared.errors import StoreError
from sixmax_shared.learning.progress import LessonState, Progress

_NOT_BEGUN = LessonState(0, False)


class LessonProgress:
    """The lessons go on if the store fails, and `problem` then says why nothing is saved."""

    def __init__(self) -> None:
        self.problem: str | None = None
        self._states: dict[str, LessonState] = {}
        try:
            with closing(Progress.of_user()) as progress:
                self._states = progress.lessons()
        except StoreError as error:
            self.problem = str(error)

    @property
    def next_lesson(self) -> Lesson | None:
        """The first that was left half way, or else the first that is not done."""
        begun = (lesson for lesson in LESSONS if self.step_of(lesson))
        return next(begun, None) or next((each for each in LESSONS if not self.is_done(each)), None)

    def is_done(self, lesson: Lesson) -> bool:
        return self._states.get(lesson.id, _NOT_BEGUN).done

    def step_of(self, lesson: Lesson) -> int:
        """From 0. The saved step may be past the end of a lesson that has since been shortened."""
        step = self._states.get(lesson.id, _NOT_BEGUN).step
        return step if 0 <= step < len(lesson.steps) else 0

    def save(self, lesson: Lesson, step: int, done: bool) -> None:
        self._states[lesson.id] = LessonState(step, done or self.is_done(lesson))
        try:
            with closing(Progress.of_user()) as progress:
                progress.save_lesson(lesson.id, step, done)
        except StoreError as error:
            self.problem = str(error)
