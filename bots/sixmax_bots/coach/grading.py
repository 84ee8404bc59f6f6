"""Judges what was played against the choices."""

from enum import Enum, auto
from typing import NamedTuple

from sixmax_bots.coach.choices import Certainty, Choices
from sixmax_shared.review.reviews import Grade, Option
from sixmax_shared.rules.actions import Action

OFTEN = 0.1
"""A kind of action that the expert takes this often is good."""
_SAME_SIZE = 1.5  # Times one of the expert's raises, either way.
_STANDARD = 2.0, 4.5  # Before the flop: times the bet faced, and once more for each caller.
_MISTAKE, _BLUNDER = 1.0, 5.0  # In big blinds, with a stack of _DEEP or more.
_DEEP, _SHORT = 25, 8


class Ground(Enum):
    """What a verdict rests on."""

    USUAL = auto()
    MIXED = auto()
    CLOSE = auto()  # The difference is within the noise.
    ACES_IN = auto()
    COSTLY = auto()
    COSTLY_SIZE = auto()
    FOLDED_NUTS = auto()
    HOPELESS_CALL = auto()
    FREE_FOLD = auto()


class Grading(NamedTuple):
    played: Option
    ground: Ground
    grade: Grade = "good"
    loss_bb: float = 0.0


def judge(choices: Choices, action: Action) -> Grading:
    spot, best, certainty = choices.spot, choices.best, choices.certainty
    played, move = choices.option_for(action), action.move
    loss = round(max(best.value_bb - played.value_bb, 0.0), 2)
    if move == "fold" and certainty is Certainty.NUTS:
        return Grading(played, Ground.FOLDED_NUTS, "blunder", _over_folding(choices))
    if move == "fold" and not spot.legal.to_call:
        loss = _over_folding(choices)
        grade = "blunder" if certainty else _grade(choices, loss, 0)
        return Grading(played, Ground.FREE_FOLD, grade, loss)
    if move == "fold" and certainty is Certainty.ACES and loss and not played.frequency:
        return Grading(played, Ground.FOLDED_NUTS, "blunder", loss)
    if move == "call" and certainty is Certainty.HOPELESS:
        return Grading(played, Ground.HOPELESS_CALL, "blunder", max(loss, -played.value_bb))
    calls_all_in = move == "call" and (spot.is_all_in(action) or spot.faces_all_in)
    if certainty is Certainty.ACES and (move == "raise" or calls_all_in):
        return Grading(played, Ground.ACES_IN)
    often = round(choices.frequency(move), 2) >= OFTEN  # As the player is shown it.
    if often and (move != "raise" or _is_standard(choices, action) or _is_usual(choices, action)):
        return Grading(played, Ground.USUAL if move == best.action.move else Ground.MIXED)
    noise = choices.noise(action, best.action)
    if often:  # How rivals answer a size that the expert never uses is less sure.
        noise *= 2
    if loss <= noise:
        return Grading(played, Ground.CLOSE)
    grade = _grade(choices, loss, noise)
    if grade == "blunder" and _is_slow_play(choices, played):
        grade = "mistake"
    return Grading(played, Ground.COSTLY_SIZE if often else Ground.COSTLY, grade, loss)


def with_played(options: tuple[Option, ...], played: Option) -> tuple[Option, ...]:
    if played in options:
        return options
    every = [*options, played]
    return tuple(sorted(every, key=lambda each: (each.action.move != "fold", each.action.to)))


def _over_folding(choices: Choices) -> float:
    """Staying in for nothing, or with the nuts, is surely worth something."""
    passive = choices.option_for(choices.passive)
    return max(choices.best.value_bb, passive.value_bb, 0.01)


def _is_slow_play(choices: Choices, played: Option) -> bool:
    """A look one reply ahead misses what a trap wins later."""
    waits = played.action == choices.passive and choices.best.action.move == "raise"
    return waits and played.value_bb > 0 and len(choices.spot.board) < 5


def _is_standard(choices: Choices, action: Action) -> bool:
    """A look one reply ahead favours the raise that gets the most in at once, which is no reason
    to fault the sizes that every good player uses before the flop."""
    spot, (least, most) = choices.spot, _STANDARD
    if spot.board or spot.reach < _DEEP * spot.unit:
        return False
    return least <= action.to / spot.legal.high_bet <= most + spot.betting.callers


def _is_usual(choices: Choices, action: Action) -> bool:
    spot = choices.spot
    raises = [each for each in choices.options if each.action.move == "raise"]
    usual = min(OFTEN, max(each.frequency for each in raises)) / 2
    high = spot.me.bet + spot.to_call
    size = spot.total_of(action) - high
    return any(
        size / _SAME_SIZE <= spot.total_of(each.action) - high <= size * _SAME_SIZE
        for each in raises
        if each.frequency >= usual
    )


def _grade(choices: Choices, loss: float, noise: float) -> Grade:
    """A big blind matters more to a short stack, and a grave word needs a clear margin."""
    stack = choices.spot.me.starting_stack / choices.spot.big_blind
    scale = min(max(stack, _SHORT), _DEEP) / _DEEP
    if loss >= max(_BLUNDER * scale, 3 * noise):
        return "blunder"
    return "mistake" if loss >= max(_MISTAKE * scale, 1.5 * noise) else "inaccuracy"
