"""What one action reveals: about the player's range, and about their tendencies."""

from collections.abc import Hashable
from typing import NamedTuple

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL, Observation, Tendency
from sixmax_bots.strategy.common.ranges import Response, SortedRange, frequency_of
from sixmax_bots.strategy.common.sizes import OVERBET, OVERBET_RATE, is_huge, standard_raise
from sixmax_bots.strategy.holdem import postflop_model
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.board import Board
from sixmax_bots.strategy.holdem.network_policy import coverage, predicted_likelihood
from sixmax_bots.strategy.holdem.preflop_model import preflop_response

_OWN_TRUST, _RIVAL_TRUST = 0.75, 0.5  # The most of a player's play that the network explains.
_OVERSIZE = 1.3  # Times the standard raise.
_OVERSIZE_RATE = 0.1  # Of the baseline's raises.


class Evidence(NamedTuple):
    likelihood: Vector  # Of the action, with each hand. It means nothing for a fold.
    weights: Vector  # The range before the action.
    observations: list[Observation]


def preflop_evidence(betting: Betting, to: float | None, beliefs: HoldemBeliefs) -> Evidence:
    (baseline, response), model = preflop_response(betting, beliefs), beliefs.models[betting.actor]
    weights, likelihood = baseline.ranking.weights, response.passive
    observations = _observations(betting, to, response, weights, baseline.spot, baseline.tendencies)
    if to is not None and to > betting.high:
        huge, spot = is_huge(betting, to), baseline.spot
        observations.append(("jam", spot, model.frequency("jam", spot, baseline.jams), huge))
        likelihood = baseline.jamming(response.aggressive, model) if huge else response.aggressive
        if not huge:  # A large raise means a better hand, unless it is this player's usual size.
            size = to / standard_raise(betting)
            rate = model.frequency("oversize", None, _OVERSIZE_RATE)
            observations.append(("oversize", None, rate, size > _OVERSIZE))
            if size > _OVERSIZE:
                best = SortedRange(baseline.order, weights * likelihood).top(1 / size)
                likelihood = likelihood * (best + (1 - best) * max(rate, 0.25))
    return Evidence(likelihood, weights, observations)


def postflop_evidence(
    betting: Betting,
    to: float | None,
    board: Board,
    beliefs: HoldemBeliefs,
    pressure: float,
    network_weight: float,
) -> Evidence:
    """Heads-up, the network's likelihood is mixed in as far as the player fits the baseline."""
    weights, model = beliefs.ranges[betting.actor], beliefs.models[betting.actor]
    response = postflop_model.postflop_response(betting, board, weights, model, pressure)
    spot, likelihood = postflop_model.baseline_at(betting, board.to_come).spot, response.passive
    tendencies = postflop_model.tendencies_at(betting)
    observations = _observations(betting, to, response, weights, spot, tendencies)
    if to is not None and to > betting.high:
        size, rate = (betting.size_of(to), model.frequency("overbet", None, OVERBET_RATE))
        observations.append(("overbet", None, rate, size >= OVERBET))
        likelihood = postflop_model.size_likelihood(response, size, board, weights, model)
    if to is not None and (trust := network_weight and network_weight * coverage(betting, to)):
        trust *= _OWN_TRUST if model is NEUTRAL else _RIVAL_TRUST * model.baseline_fit
        predicted = predicted_likelihood(betting, board, beliefs.ranges, to)
        likelihood = likelihood + trust * (predicted - likelihood)
    return Evidence(likelihood, weights, observations)


def _observations(
    betting: Betting,
    to: float | None,
    response: Response,
    weights: Vector,
    spot: Hashable,
    tendencies: tuple[Tendency, Tendency],
) -> list[Observation]:
    passive, aggressive = (frequency_of(part, weights) for part in response)
    observations: list[Observation] = []
    if betting.to_call:
        observations.append((tendencies[0], spot, passive + aggressive, to is not None))
    if to is not None and betting.may_raise:
        raise_rate = aggressive / (passive + aggressive + 1e-9)
        observations.append((tendencies[1], spot, raise_rate, to > betting.high))
    return observations
