"""What an action or a showdown reveals: about the player's range, and about their tendencies."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL, Observation, OpponentModel, Tendency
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
    raising = to is not None and to > betting.high
    if to is not None and raising:
        size, rate = (betting.size_of(to), model.frequency("overbet", None, OVERBET_RATE))
        observations.append(("overbet", None, rate, size >= OVERBET))
        likelihood = postflop_model.size_likelihood(response, size, board, weights, model)
    if to is not None and (trust := network_weight and network_weight * coverage(betting, to)):
        trust *= _OWN_TRUST if model is NEUTRAL else _RIVAL_TRUST * model.baseline_fit
        predicted = predicted_likelihood(betting, board, beliefs.ranges, to)
        if raising and (deviation := model.deviation(tendencies[1], spot)) < 0:
            predicted *= np.exp(deviation)  # Or its bluffs would swamp a passive player's few bets.
        likelihood = likelihood + trust * (predicted - likelihood)
    return Evidence(likelihood, weights, observations)


def strength_factors(model: OpponentModel, raising: bool, board: Board) -> Vector:
    """What this player's strength bias multiplies an action's likelihood by, with its noise."""
    bias = model.strength_bias(raising)
    return np.asarray(np.exp(np.float32(bias) * (board.strength - (bias > 0))))


class ShowdownEvidence:
    """One hand's actions after the flop, to be set beside the cards at its showdown.

    How often a player bets does not tell with what: two may bet as often, and one never bluff.
    """

    def __init__(self) -> None:
        self._strengths: dict[tuple[int, bool], Vector] = {}  # Summed over the actions.
        self._shown: list[int] = []

    def acted(self, player: int, raising: bool, board: Board) -> None:
        self._strengths[player, raising] = (
            self._strengths.get((player, raising), 0) + board.strength
        )

    def shown(self, player: int, holding: int, beliefs: HoldemBeliefs) -> None:
        self._shown.append(holding)
        self._learn(player, np.arange(len(beliefs.ranges[player])) == holding, beliefs)

    def mucked(self, player: int, board: Board, beliefs: HoldemBeliefs) -> None:
        """It was beaten. To learn only from shown hands would be to learn from the winners."""
        if self._shown:
            self._learn(player, board.strength < board.strength[self._shown].max(), beliefs)

    def _learn(self, player: int, possible: Vector, beliefs: HoldemBeliefs) -> None:
        weights, model = beliefs.ranges[player], beliefs.models[player]
        if model is NEUTRAL or not (held := weights * possible).any():
            return
        for raising in (False, True):
            if (strength := self._strengths.get((player, raising))) is not None:
                # The last range allows for every later action, and so for who reaches a showdown.
                errors = strength - frequency_of(strength, weights)
                found = float(errors @ held / held.sum())
                model.observe_strength(raising, found, frequency_of(errors * errors, weights))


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
