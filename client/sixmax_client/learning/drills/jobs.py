"""What a run asks of the trainer. These are pickled, and called in the coach's process."""

import random
from datetime import date, datetime
from typing import NamedTuple

from sixmax_client.reviewing.analysis import Send
from sixmax_shared.charts.chart import Chart, ChartSpot
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle, Sequel
from sixmax_shared.learning.repetition import MistakeCounts
from sixmax_shared.learning.set_hand import SetHand
from sixmax_shared.learning.trainer import Trainer, TrainingCoach

PREFLOP = Drill.OPENING, Drill.DEFENDING, Drill.THREE_BETS, Drill.PUSH_FOLD
HOLDEM = *PREFLOP, Drill.POSTFLOP
_CANDIDATES = 3
_DAILY_DIFFICULTIES = 0.1, 0.3, 0.5, 0.7, 0.9


class Order(NamedTuple):
    drill: Drill
    seed: int
    difficulty: float | None = None  # To aim for, where puzzles are cheap enough to choose among.
    quick: bool = False  # After the flop: only a kind that is solved at once.

    @property
    def is_slow(self) -> bool:
        return self.drill is Drill.MISTAKES or (self.drill is Drill.POSTFLOP and not self.quick)


Sequels = dict[tuple[SetHand, Choice], Sequel]


class Made(NamedTuple):
    puzzle: Puzzle
    sequels: Sequels  # Those of its hand that would be too slow to solve while the player thinks.


def load(coach: TrainingCoach, send: Send[object]) -> TrainingCoach:
    return coach


def chart(spot: ChartSpot, coach: TrainingCoach, send: Send[Chart]) -> None:
    send(coach.chart(spot))


def make(order: Order, coach: TrainingCoach, send: Send[Made]) -> None:
    puzzle = _made(order, coach.trainer)
    send(Made(puzzle, _flop_sequels(puzzle, coach.trainer)))


def make_mistake(
    seed: int,
    skip: tuple[str, ...],
    name: str | None,
    coach: TrainingCoach,
    send: Send[Puzzle | MistakeCounts],
) -> None:
    send(coach.trainer.mistake(seed, datetime.now().astimezone(), skip, name))


def find_mistakes(name: str | None, coach: TrainingCoach, send: Send[object]) -> None:
    coach.trainer.find_mistakes(name)


def make_daily(day: date, coach: TrainingCoach, send: Send[list[Puzzle]]) -> None:
    """One puzzle of each hold'em drill, the easiest first. They depend on the date alone."""
    rng = random.Random(f"daily {day.isoformat()}")
    aims = zip(rng.sample(HOLDEM, len(HOLDEM)), _DAILY_DIFFICULTIES, strict=True)
    puzzles = [
        _made(Order(drill, rng.getrandbits(48), aim, True), coach.trainer) for drill, aim in aims
    ]
    send(sorted(puzzles, key=lambda each: each.difficulty))


def play_on(
    puzzle: Puzzle, choice: Choice, to_the_end: bool, coach: TrainingCoach, send: Send[Sequel]
) -> None:
    """`to_the_end` answers any further puzzles of the hand for the player."""
    decisions, following = coach.trainer.play_on(puzzle, choice)
    while to_the_end and following:
        best = following.best
        more, following = coach.trainer.play_on(following, best)
        decisions = (*decisions, best.decision, *more)
    send(Sequel(decisions, following))


def _flop_sequels(puzzle: Puzzle | None, trainer: Trainer) -> Sequels:
    """After each choice of each puzzle on the flop, since most of them need a turn solved."""
    sequels: Sequels = {}
    if puzzle and puzzle.state and puzzle.hint.spot.street == "flop":
        for choice in puzzle.choices:
            sequel = sequels[puzzle.hand, choice] = trainer.play_on(puzzle, choice)
            sequels |= _flop_sequels(sequel.puzzle, trainer)
    return sequels


def _made(order: Order, trainer: Trainer) -> Puzzle:
    aim = order.difficulty
    if aim is None or order.drill is Drill.POSTFLOP:
        return trainer.puzzle(order.drill, order.seed, order.quick)
    candidates = (trainer.puzzle(order.drill, order.seed + n) for n in range(_CANDIDATES))
    return min(candidates, key=lambda each: abs(each.difficulty - aim))
