"""Values and biases after the flop: the lookahead, blended with the network heads-up."""

import math
from collections.abc import Sequence

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, soft_step
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_bots.strategy.common.policy import ActionValues
from sixmax_bots.strategy.common.ranges import frequency_of
from sixmax_bots.strategy.common.style_bias import StyleBias, network_weight
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.board import Board
from sixmax_bots.strategy.holdem.network_policy import Prediction, coverage, predict
from sixmax_bots.strategy.holdem.postflop_model import continue_deviation
from sixmax_bots.strategy.holdem.postflop_values import Lookahead

_BLUFFS_PER_VALUE = (0.42, 0.8, 1.3)  # By the cards to come.
_MAX_POTS = 4  # Caps the temperature, so that a huge bet does not make the choice random.
_MAX_NETWORK_WEIGHT = 0.8  # Only the lookahead sees which hands would call.
_DOUBLE_COUNTED = 0.4  # Of the network's values, since its logits already favour the best.
_SELECTION_BIAS = 0.008  # Of the pot: the best of several uncertain values tends to be too high.
_MIN_FREQUENCY = 0.01


def postflop_action_values(
    betting: Betting,
    board: Board,
    beliefs: HoldemBeliefs,
    pressure: float,
    totals: list[float],
    holdings: Sequence[int],
    style: StyleBias,
) -> ActionValues:
    values, called_equity = Lookahead(
        betting, board, beliefs, pressure, totals, holdings
    ).evaluate()
    pot = min(betting.effective_pot + betting.to_call, _MAX_POTS * betting.dead)
    temperature = style.temperature(pot)
    sizes = np.array([betting.size_of(to) for to in totals[1:]])
    bluffing = soft_step((0.5 + 0.03 * (len(betting.live) - 2) - called_equity[:, 1:]) / 0.04)
    biases = np.zeros_like(values)
    if len(sizes):
        biases[:, 1:] -= pot * _betting_cost(betting, board, beliefs, sizes, bluffing)
        allowed = _bluff_frequencies(betting, board, beliefs.ranges[betting.actor])[holdings, None]
        # A bluff's value rests on a guess at the rivals' folds, so most of its gain is discounted
        # until they have all been seen to overfold.
        deviation = _max_continue_deviation(betting, board, beliefs, totals[1])
        discount = 0.6 * math.exp(1.5 * min(0.0, deviation))
        discounted = discount * np.maximum(values[:, 1:] - np.maximum(values[:, :1], 0), -0.1 * pot)
        bluff_logits = np.log(allowed / (1 - allowed)) + 1.2
        biases[:, 1:] += bluffing * (temperature * bluff_logits - discounted)
    if trust := _MAX_NETWORK_WEIGHT * network_weight(1 - style.inexperience) * coverage(betting):
        # The network replaces the lookahead, which still adds the gain from rivals' deviations.
        trust *= beliefs.models[betting.rivals[0]].baseline_fit
        predicted = predict(betting, board, beliefs.ranges, totals[1:], holdings)
        neutral = HoldemBeliefs(beliefs.ranges, [NEUTRAL] * len(beliefs.models))
        neutral_values, _ = Lookahead(
            betting, board, neutral, pressure, totals, holdings
        ).evaluate()
        values = values + trust * (predicted.values - neutral_values)
        network_biases = temperature * _logits(predicted) - _DOUBLE_COUNTED * predicted.values
        biases += trust * (network_biases - biases)
        biases[:, 1:] -= trust * pot * _SELECTION_BIAS * (1 + 2 * sizes)
    if betting.to_call:
        ahead = (called_equity[:, :1] > 0.499) & (values[:, :1] > 0)
        biases += 20 * temperature * ahead  # No character folds these.
        cost = min(betting.to_call, pot / 2)
        biases += 1.7 * style.inexperience * _calling_bias(board, holdings, pot, cost)
        biases -= pot * 0.1 * style.modesty
    costs = np.array(totals) - betting.bets[betting.actor]
    costs = np.minimum(costs, min(betting.effective_stack, pot))
    # Misjudging a hand matters most for the costly actions, but a passive player bets less on it.
    costs[1:] = costs[0] + (costs[1:] - costs[0]) * min(1.0, 1 + 0.5 * style.aggression)
    biases += 1.2 * style.inexperience * board.misjudgement[holdings, None] * costs
    bias = 0.06 * style.aggression + 0.08 * style.bluff * bluffing - 0.01 * style.inexperience
    biases[:, 1:] += pot * (bias - 0.06 * style.modesty * np.minimum(sizes, 1.5))
    return ActionValues(values, biases, temperature)


def _max_continue_deviation(
    betting: Betting, board: Board, beliefs: HoldemBeliefs, to: float
) -> float:
    """Of those who would face this bet, the largest deviation towards continuing."""
    after = betting.after(to)
    deviations = [
        continue_deviation(after.with_actor(rival), board.to_come, beliefs.models[rival])
        for rival in after.waiting
    ]
    return max(deviations, default=0.0)


def _logits(predicted: Prediction) -> Vector:
    """Against folding, and shifted so that `policy_from` gives the predicted frequencies back."""
    frequencies = predicted.frequencies + _MIN_FREQUENCY
    folds = (1 - predicted.frequencies.sum(axis=1, keepdims=True)).clip(0) + _MIN_FREQUENCY
    logits = np.log(frequencies / folds)
    shares = frequencies[:, 1:] / frequencies[:, 1:].sum(axis=1, keepdims=True)
    logits[:, 1:] -= (shares * np.log(shares)).sum(axis=1, keepdims=True)
    return np.asarray(logits)


def _calling_bias(board: Board, holdings: Sequence[int], pot: float, cost: float) -> Vector:
    """A weak player ignores pot odds: calls with pairs and draws, and folds any miss."""
    strength, potential = board.strength[holdings, None], board.potential[holdings, None]
    pays_off = (0.15 * pot + 2.2 * cost) * strength * (1 - strength)
    return np.asarray(pays_off + 1.6 * cost * potential - 0.25 * pot * (strength < 0.2))


def _betting_cost(
    betting: Betting, board: Board, beliefs: HoldemBeliefs, sizes: Vector, bluffing: Vector
) -> Vector:
    """In pots, what the lookahead omits: a bet reveals the hand and reopens the betting."""
    cost = (0.02 + 0.05 * sizes) * (1 if board.to_come else 0.5)
    if betting.to_call:
        return cost * (0.3 + 0.7 * bluffing)
    if betting.aggressor is not None and betting.aggressor in betting.waiting[1:]:
        # Leading into one who would have bet gives up the check-raise.
        model = beliefs.models[betting.aggressor]
        return cost + 0.14 * model.frequency("bet", ("barrel", board.to_come), 0.5)
    return cost


def _bluff_frequencies(betting: Betting, board: Board, own: Vector) -> Vector:
    """How often each holding may bluff, to stay in proportion to the hands that bet for value."""
    strong = soft_step((board.strength - (0.8 if betting.to_call else 0.55)) / 0.06)
    weights = board.bluff_weights * (board.strength < 0.45)
    allowed = frequency_of(strong, own) * _BLUFFS_PER_VALUE[board.to_come]
    allowed *= 0.5 ** (len(betting.rivals) - 1) * (0.6 if betting.to_call else 1)
    return np.asarray(weights * allowed / (frequency_of(weights, own) + 1e-6)).clip(0.015, 0.75)
