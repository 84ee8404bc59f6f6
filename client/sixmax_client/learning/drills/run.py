"""A run of puzzles, one decision at a time, for the window and the text table alike."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import takewhile
from typing import Generic, NamedTuple

from sixmax_client.learning.drills import jobs
from sixmax_client.learning.drills.makers import Makers
from sixmax_client.learning.drills.plan import Plan
from sixmax_client.learning.drills.scores import Scores
from sixmax_client.learning.drills.supply import DailySet, DueMistakes, Stock, Supply
from sixmax_client.learning.set_play import M, SetPlay
from sixmax_shared.learning.progress import DAILY_PUZZLES, Answer
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle, Sequel
from sixmax_shared.learning.ratings import RatingChange
from sixmax_shared.learning.repetition import MistakeCounts
from sixmax_shared.learning.set_hand import SetHand
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision


class Training(NamedTuple):
    """What the player asked for. With neither a drill nor a day, it is the mix."""

    drill: Drill | None = None
    day: date | None = None
    seed: int | None = None
    name: str | None = None  # Whose hands to search for mistakes.


class Verdict(NamedTuple):
    decision: Decision
    choice: Choice  # What it counted as.
    change: RatingChange | None  # None if it could not be saved.


class Run(Generic[M]):
    """The player answers through `play.model`, and `go_on` asks for the next puzzle.

    Both take effect in `update`.
    """

    def __init__(
        self, training: Training, makers: Makers, deal: Callable[[SetHand], SetPlay[M]]
    ) -> None:
        self.training, self.scores = training, Scores()
        self.answers = self.scores.daily(training.day) if training.day else []
        self.first_rating = self.scores.rating
        self.puzzle: Puzzle | None = None
        self.play: SetPlay[M] | None = None
        self.verdict: Verdict | None = None
        self.none_due: MistakeCounts | None = None
        self.waiting = True
        """Whether the player has asked for a puzzle that has yet to come."""
        self._makers, self._deal = makers, deal
        self._supply = self._new_supply()
        self._sequels: dict[tuple[SetHand, Choice], Sequel | None] = {}  # None until it comes.
        self._answered: list[int] = []  # Places among the hand's actions.
        self._playing_out = False

    @property
    def is_over(self) -> bool:
        return self.waiting and (self.none_due is not None or self.is_last)

    @property
    def is_last(self) -> bool:
        """Whether the day's set has been answered."""
        return self.training.day is not None and len(self.answers) >= DAILY_PUZZLES

    @property
    def error(self) -> str | None:
        """A failure of the coach interrupts no puzzle: it waits until the next is wanted."""
        return self._makers.error if self.waiting and not self.is_over else None

    @property
    def streak(self) -> int:
        return len(list(takewhile(lambda each: each.right, reversed(self.answers))))

    @property
    def awaits_sequel(self) -> bool:
        """Whether the answered hand is played out, and the solver has yet to say how."""
        played_out = bool(self.verdict and self.puzzle and self.puzzle.state)
        return played_out and self._sequel is None and not self._makers.error

    @property
    def hand_goes_on(self) -> bool:
        """Whether the next puzzle is, or may be, in this hand."""
        return self.awaits_sequel or bool(self._sequel and self._sequel.puzzle)

    @property
    def played_for_player(self) -> set[int]:
        """The places among the hand's actions of the player's that were not asked."""
        if not (self.play and self._answered):
            return set()
        actions = enumerate(self.play.model.view.actions)
        own = {at for at, (_, acted) in actions if acted.seat == self.play.hand.seat}
        return {at for at in own if at > self._answered[0]} - set(self._answered)

    def go_on(self) -> None:
        """After a verdict, or to try again after an error."""
        if self.error:
            self._makers.stop()
            self._supply.forget_orders()
            self._sequels = {key: each for key, each in self._sequels.items() if each}
            if self.verdict:
                self._ask_for_sequel(self.verdict.choice)
        elif self.verdict:
            self.waiting = True

    def update(self, now: float) -> float | None:
        """Returns the seconds until the table has more to show, if it has."""
        self._makers.poll()
        if self.play and self.play.answer is not None and self.verdict is None:
            self._judge(self.play.answer, now)
        if self.play and (sequel := self._sequel) and not (sequel.puzzle or self._playing_out):
            self._playing_out = True
            self.play.play(*sequel.decisions)
        if self.waiting and not (self.is_over or self.error or self.awaits_sequel):
            self._next(now)
        return self.play.update(now) if self.play else None

    def close(self) -> None:
        self._makers.stop()
        self.scores.close()

    @property
    def _sequel(self) -> Sequel | None:
        puzzle, verdict = self.puzzle, self.verdict
        return self._sequels.get((puzzle.hand, verdict.choice)) if puzzle and verdict else None

    def _new_supply(self) -> Supply:
        drill, day, seed, name = self.training
        if day:
            return DailySet(day, {each.drill for each in self.answers}, self._makers)
        plan = Plan(drill, seed, self.scores)
        mistakes = DueMistakes(plan, self._makers, name)
        return mistakes if drill is Drill.MISTAKES else Stock(plan, self._makers, mistakes)

    def _judge(self, decision: Decision, now: float) -> None:
        """The answer is saved before there is a verdict to show."""
        puzzle, play = self.puzzle, self.play
        assert puzzle
        assert play
        choice = puzzle.choice_for(decision)
        change = self.scores.record(puzzle, choice, self.training.day)
        self.answers.append(Answer(puzzle.drill, choice.right, choice.loss_bb))
        self.verdict = Verdict(decision, choice, change)
        self._answered.append(len(play.model.view.actions))
        # The solver knows only its own sizes.
        play.play(choice.decision if puzzle.state else decision)
        play.holds_before = self._is_held
        play.catch_up(now)

    def _is_held(self, event: ev.Event) -> bool:
        """The table stops at the answer: the cards to come have no bearing on it."""
        assert self.play
        own = isinstance(event, ev.Acted | ev.Discarded) and event.seat == self.play.hand.seat
        return self.verdict is not None and not (own or self._playing_out)

    def _ask_for_sequel(self, choice: Choice) -> None:
        if (
            self.puzzle
            and self.puzzle.state
            and (key := (self.puzzle.hand, choice)) not in self._sequels
        ):
            self._sequels[key] = None
            job = partial(jobs.play_on, self.puzzle, choice, self.training.day is not None)
            self._makers.ask(job, partial(self._sequels.__setitem__, key))

    def _next(self, now: float) -> None:
        if self.play and (sequel := self._sequel) and sequel.puzzle:
            self._ask(sequel.puzzle)
            self.play.play(*sequel.decisions)
            self.play.catch_up(now)
        elif isinstance(taken := self._supply.take(), jobs.Made):
            self.play, self._answered = self._deal(taken.puzzle.hand), []
            self._sequels = {**taken.sequels}
            self._ask(taken.puzzle)
        else:
            self.none_due = taken
        if self.none_due is None:
            self._supply.order_ahead()  # Last, so that this hand's sequels come before it.

    def _ask(self, puzzle: Puzzle) -> None:
        self.puzzle, self.verdict = puzzle, None
        self.waiting = self._playing_out = False
        for choice in sorted(puzzle.choices, key=lambda each: -each.frequency):
            self._ask_for_sequel(choice)  # While the player thinks.
