"""What one action says: of the hand behind it, and of the player's habits."""

from collections.abc import Hashable
from typing import NamedTuple

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL, Observation, Tendency
from sixmax_bots.strategy.common.ranges import Response, SortedRange, frequency_of
from sixmax_bots.strategy.common.sizes import OVERBET, OVERBET_RATE, is_huge, usual_raise
from sixmax_bots.strategy.holdem import postflop_model
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.board import Board
from sixmax_bots.strategy.holdem.network_policy import coverage, predicted_likelihood
from sixmax_bots.strategy.holdem.preflop_model import preflop_response

_SOLVED_SELF, _SOLVED_RIVAL = 0.75, 0.5  # The most of one's play that is taken to be the solver's.
_OVERSIZE, _OVERSIZES = 1.3, 0.1  # Times the usual raise, and how often sound play goes above it.


class Evidence(NamedTuple):
    likelihood: Vector  # Of no use after a fold.
    weights: Vector  # The range before the action.
    lessons: list[Observation]


def preflop_evidence(betting: Betting, to: float | None, beliefs: HoldemBeliefs) -> Evidence:
    (norm, response), habits = preflop_response(betting, beliefs), beliefs.models[betting.actor]
    weights, fit = norm.ranking.weights, response.passive
    lessons = _lessons(betting, to, response, weights, norm.spot, norm.tendencies)
    if to is not None and to > betting.high:
        huge = is_huge(betting, to)
        lessons.append(("jam", norm.spot, habits.frequency("jam", norm.spot, norm.jams), huge))
        fit = norm.jamming(response.aggressive, habits) if huge else response.aggressive
        if not huge:  # A large raise means a better hand, unless it is this player's usual size.
            size, often = to / usual_raise(betting), habits.frequency("oversize", None, _OVERSIZES)
            lessons.append(("oversize", None, often, size > _OVERSIZE))
            if size > _OVERSIZE:
                best = SortedRange(norm.order, weights * fit).top(1 / size)
                fit = fit * (best + (1 - best) * max(often, 0.25))
    return Evidence(fit, weights, lessons)


def postflop_evidence(
    betting: Betting,
    to: float | None,
    board: Board,
    beliefs: HoldemBeliefs,
    pressure: float,
    schooling: float,
) -> Evidence:
    """Heads-up, solved play is believed as far as the player has shown no habits."""
    weights, habits = beliefs.ranges[betting.actor], beliefs.models[betting.actor]
    response = postflop_model.postflop_response(betting, board, weights, habits, pressure)
    spot, fit = postflop_model.baseline_at(betting, board.to_come).spot, response.passive
    lessons = _lessons(betting, to, response, weights, spot, postflop_model.tendencies_at(betting))
    if to is not None and to > betting.high:
        size, usual = (
            betting.size_of(to),
            habits.frequency("overbet", None, OVERBET_RATE),
        )
        lessons.append(("overbet", None, usual, size >= OVERBET))
        fit = postflop_model.size_likelihood(response, size, board, weights, habits)
    if to is not None and (trust := schooling and schooling * coverage(betting, to)):
        trust *= _SOLVED_SELF if habits is NEUTRAL else _SOLVED_RIVAL * habits.baseline_fit
        fit = fit + trust * (predicted_likelihood(betting, board, beliefs.ranges, to) - fit)
    return Evidence(fit, weights, lessons)


def _lessons(
    betting: Betting,
    to: float | None,
    response: Response,
    weights: Vector,
    spot: Hashable,
    habits: tuple[Tendency, Tendency],
) -> list[Observation]:
    passive, aggressive = (frequency_of(part, weights) for part in response)
    lessons: list[Observation] = []
    if betting.to_call:
        lessons.append((habits[0], spot, passive + aggressive, to is not None))
    if to is not None and betting.may_raise:
        lessons.append(
            (habits[1], spot, aggressive / (passive + aggressive + 1e-9), to > betting.high)
        )
    return lessons
