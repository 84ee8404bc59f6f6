"""What one action says: of the hand behind it, and of the player's habits."""

from collections.abc import Hashable
from typing import NamedTuple

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.curves import Ranking, share
from sixmax_bots.strategy.common.habits import SOUND, Habit
from sixmax_bots.strategy.common.hand_classes import Vector
from sixmax_bots.strategy.common.response import Response
from sixmax_bots.strategy.holdem import postflop_model, preflop_model
from sixmax_bots.strategy.holdem.board import Board
from sixmax_bots.strategy.holdem.book_lines import usual_raise
from sixmax_bots.strategy.holdem.preflop_values import PreflopBeliefs, expected_of
from sixmax_bots.strategy.holdem.solved_play import familiarity, solved_likelihood

Lesson = tuple[Habit, Hashable, float, bool]
"""A habit in a kind of spot, the chance that was given to it, and whether it showed."""
_SOLVED_SELF, _SOLVED_RIVAL = 0.75, 0.5  # The most of one's play that is taken to be the solver's.
_OVERSIZE, _OVERSIZES = 1.3, 0.1  # Times the usual raise, and how often sound play goes above it.


class Reading(NamedTuple):
    likelihood: Vector  # Of no use after a fold.
    weights: Vector  # The range before the action.
    lessons: list[Lesson]


def read_preflop(betting: Betting, to: float | None, beliefs: PreflopBeliefs) -> Reading:
    (norm, response), habits = expected_of(betting, beliefs), beliefs.habits[betting.actor]
    weights, fit = norm.ranking.weights, response.passive
    lessons = _lessons(betting, to, response, weights, norm.spot, norm.habits)
    if to is not None and to > betting.high:
        huge = preflop_model.is_huge(betting, to)
        lessons.append(("jam", norm.spot, habits.chance("jam", norm.spot, norm.jams), huge))
        fit = norm.jamming(response.aggressive, habits) if huge else response.aggressive
        if not huge:  # A large raise means a better hand, unless it is this player's usual size.
            size, often = to / usual_raise(betting), habits.chance("oversize", None, _OVERSIZES)
            lessons.append(("oversize", None, often, size > _OVERSIZE))
            if size > _OVERSIZE:
                best = Ranking(norm.order, weights * fit).top(1 / size)
                fit = fit * (best + (1 - best) * max(often, 0.25))
    return Reading(fit, weights, lessons)


def read_postflop(
    betting: Betting,
    to: float | None,
    board: Board,
    beliefs: PreflopBeliefs,
    pressure: float,
    schooling: float,
) -> Reading:
    """Heads-up, solved play is believed as far as the player has shown no habits."""
    weights, habits = beliefs.ranges[betting.actor], beliefs.habits[betting.actor]
    response = postflop_model.expect(betting, board, weights, habits, pressure)
    spot, fit = postflop_model.norm_at(betting, board.to_come).spot, response.passive
    lessons = _lessons(betting, to, response, weights, spot, postflop_model.habits_at(betting))
    if to is not None and to > betting.high:
        size, usual = betting.size_of(to), habits.chance("overbet", None, postflop_model.OVERBETS)
        lessons.append(("overbet", None, usual, size >= postflop_model.OVERBET))
        fit = postflop_model.sized(response, size, board, weights, habits)
    if to is not None and (trust := schooling and schooling * familiarity(betting, to)):
        trust *= _SOLVED_SELF if habits is SOUND else _SOLVED_RIVAL * habits.soundness
        fit = fit + trust * (solved_likelihood(betting, board, beliefs.ranges, to) - fit)
    return Reading(fit, weights, lessons)


def _lessons(
    betting: Betting,
    to: float | None,
    response: Response,
    weights: Vector,
    spot: Hashable,
    habits: tuple[Habit, Habit],
) -> list[Lesson]:
    passive, aggressive = (share(part, weights) for part in response)
    lessons: list[Lesson] = []
    if betting.to_call:
        lessons.append((habits[0], spot, passive + aggressive, to is not None))
    if to is not None and betting.may_raise:
        lessons.append(
            (habits[1], spot, aggressive / (passive + aggressive + 1e-9), to > betting.high)
        )
    return lessons
