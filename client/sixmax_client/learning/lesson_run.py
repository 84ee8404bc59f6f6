"""Takes a player through a lesson, in the window or in text."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from sixmax_client.connection.session import Sendable
from sixmax_client.learning.lesson import Lesson, LessonHand, Move, Note, Question, decisions
from sixmax_client.learning.lesson_progress import LessonProgress
from sixmax_client.learning.set_play import SetPlay
from sixmax_client.model.table_model import TableModel
from sixmax_client.wording.learning import lessons as words
from sixmax_shared.learning.set_hand import OpenSetTable
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action, Decision, Draw
from sixmax_shared.rules.events import HandEnded
from sixmax_shared.rules.table_rules import Speed

M = TypeVar("M", bound=TableModel)
_NEAR = 1.5  # Times the size that is asked for, either way.


class Feedback(NamedTuple):
    text: str
    right: bool


class LessonRun(Generic[M]):
    """It starts where the player stopped, and saves each step. Each hand has a new `play`."""

    def __init__(
        self,
        lesson: Lesson,
        progress: LessonProgress,
        open_table: OpenSetTable,
        speed: Speed,
        new_model: Callable[[Callable[[Sendable], None]], M],
    ) -> None:
        self.lesson, self.number = lesson, progress.step_of(lesson)
        self.feedback: Feedback | None = None
        """On the last answer, which may have been to the step before."""
        self.misses = 0
        """At this step."""
        self._progress, self._open_table = progress, open_table
        self._speed, self._new_model = speed, new_model
        self._hands = [hand for hand in lesson.hands for _ in hand.steps]
        self.play: SetPlay[M] = self._open()
        self._save()

    @property
    def step(self) -> Note:
        return self.lesson.steps[self.number]

    @property
    def text(self) -> str:
        """The step's, which ends in a question where the move is left to the player."""
        step = self.step
        unasked = isinstance(step, Move) and not step.told
        return f"{step.text} {words.WHAT_NOW}" if unasked else step.text

    @property
    def hand(self) -> LessonHand:
        return self._hands[self.number]

    @property
    def at_end(self) -> bool:
        return self.number == len(self._hands) - 1

    @property
    def ready(self) -> bool:
        """Whether the table has got to where the step speaks of."""
        event = self.play.next_event
        return event is None or self.play.holds_before(event)

    def answer(self, label: str) -> None:
        step = self.step
        assert isinstance(step, Question)
        self._judged(Feedback(step.answers[label], label == step.right))

    def move(self, decision: Decision) -> None:
        """A size near the lesson's is right, and the lesson's is played, so its figures hold."""
        step, turn = self.step, self.play.model.view.my_turn
        assert isinstance(step, Move)
        assert turn
        wanted, legal = step.decision, turn.legal
        if isinstance(decision, Draw):
            same = isinstance(wanted, Draw) and set(decision.discards) == set(wanted.discards)
            self._judged(Feedback(words.WELL_PLAYED if same else step.wrong["discard"], same))
            return
        assert isinstance(wanted, Action)
        made = CHECK if decision == CALL and not legal.to_call else decision
        if made == wanted:
            feedback = Feedback(words.WELL_PLAYED, True)
        elif made == FOLD and not legal.to_call:
            feedback = Feedback(words.FREE_TO_STAY, False)
        elif made.move != wanted.move:
            feedback = Feedback(step.wrong[made.move], False)
        elif wanted == legal.all_in:
            feedback = Feedback(words.NOT_ALL_IN, False)
        elif wanted.to / _NEAR <= made.to <= wanted.to * _NEAR:
            feedback = Feedback(words.NEAR_SIZE.format(total=wanted.to), True)
        else:
            size = words.TOO_SMALL if made.to < wanted.to else words.TOO_LARGE
            feedback = Feedback(size.format(total=wanted.to), False)
        self._judged(feedback)

    def go_on(self) -> None:
        """To the next step, as though this one had been answered rightly."""
        step, hand = self.step, self.hand
        self.play.play(*_played_at(step))
        self.number, self.misses, self.feedback = self.number + 1, 0, None
        if self.hand is not hand:
            self.play = self._open()
        self._save()

    def _judged(self, feedback: Feedback) -> None:
        if feedback.right:
            self.go_on()
        else:
            self.misses += 1
            self.play.take_back()
        self.feedback = feedback

    def _open(self) -> SetPlay[M]:
        """The hand stops before its end, which would clear the winner's chips from the table."""
        hand = self.hand
        play = SetPlay(self._open_table, hand.deal, self._speed, self._new_model, hand.from_deal)
        play.holds_before = lambda event: isinstance(event, (HandEnded, *self.step.before))
        for step in self.lesson.steps[self._hands.index(hand) : self.number]:
            play.play(*_played_at(step))
        return play

    def _save(self) -> None:
        self._progress.save(self.lesson, 0 if self.at_end else self.number, self.at_end)


def _played_at(step: Note) -> tuple[Decision, ...]:
    return decisions(f"{step.right} {step.then}" if isinstance(step, Move) else step.then)
