"""Weighs the actions after the flop: by value, with the bluffs kept in proportion."""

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
from sixmax_bots.strategy.holdem.postflop_model import bluff_weights, continue_deviation
from sixmax_bots.strategy.holdem.postflop_values import Lookahead

_BLUFFS_PER_VALUE = (0.42, 0.8, 1.3)  # By the cards to come.
_MOST_POTS = 4  # A huge bet into a small pot is no reason to be careless.
_MOST_SOLVED = 0.8  # The look ahead keeps a share, since it alone sees the cards that would call.
_COUNTED_TWICE = 0.4  # Of solved play's values: its odds already favour the better actions.
_FLATTERY = 0.008  # Of the pot: the best of several uncertain values is likely to be too high.
_RAREST = 0.01


def postflop_action_values(
    betting: Betting,
    board: Board,
    beliefs: HoldemBeliefs,
    pressure: float,
    totals: list[float],
    holdings: Sequence[int],
    style_bias: StyleBias,
) -> ActionValues:
    values, called = _appraised(Lookahead(betting, board, beliefs, pressure, totals), holdings)
    pot = min(
        betting.winnable(betting.caps[betting.actor]) + betting.to_call, _MOST_POTS * betting.dead
    )
    temperature = 0.03 * pot * (1 + 1.5 * style_bias.inexperience)
    sizes = np.array([betting.size_of(to) for to in totals[1:]])
    bluffing = soft_step((0.5 + 0.03 * (len(betting.live) - 2) - called[:, 1:]) / 0.04)
    biases = np.zeros_like(values)
    if len(sizes):
        biases[:, 1:] -= pot * _unseen_cost(betting, board, beliefs, sizes, bluffing)
        allowed = _bluff_allowance(betting, board, beliefs.ranges[betting.actor])[holdings, None]
        # A bluff's value rests on a guess at the rivals' folds, so most of its gain is doubted
        # until they have all been seen to fold too much.
        doubt = 0.6 * math.exp(1.5 * min(0.0, _stubbornness(betting, board, beliefs, totals[1])))
        doubted = doubt * np.maximum(values[:, 1:] - np.maximum(values[:, :1], 0), -0.1 * pot)
        biases[:, 1:] += bluffing * (
            temperature * (np.log(allowed / (1 - allowed)) + 1.2) - doubted
        )
    if trust := _MOST_SOLVED * network_weight(1 - style_bias.inexperience) * coverage(betting):
        # Solved play stands in for the look ahead, which still says what the rival's habits add.
        trust *= beliefs.models[betting.rivals[0]].baseline_fit
        solved = predict(betting, board, beliefs.ranges, totals[1:], holdings)
        strangers = HoldemBeliefs(beliefs.ranges, [NEUTRAL] * len(beliefs.models))
        usual, _ = _appraised(Lookahead(betting, board, strangers, pressure, totals), holdings)
        values = values + trust * (solved.values - usual)
        biases += trust * (
            temperature * _log_odds(solved) - _COUNTED_TWICE * solved.values - biases
        )
        biases[:, 1:] -= trust * pot * _FLATTERY * (1 + 2 * sizes)
    if betting.to_call:
        biases += (
            20 * temperature * ((called[:, :1] > 0.499) & (values[:, :1] > 0))
        )  # Nobody folds that.
        biases += (
            1.7
            * style_bias.inexperience
            * _attachment(board, holdings, pot, min(betting.to_call, pot / 2))
        )
        biases -= pot * 0.1 * style_bias.modesty
    costs = np.minimum(
        np.array(totals) - betting.bets[betting.actor], min(betting.effective_stack, pot)
    )
    # Thinking a hand better or worse than it is tells most on the dearest actions,
    # though a passive player is slow to bet on it.
    costs[1:] = costs[0] + (costs[1:] - costs[0]) * min(1.0, 1 + 0.5 * style_bias.aggression)
    biases += 1.2 * style_bias.inexperience * board.misreading[holdings, None] * costs
    felt = (
        0.06 * style_bias.aggression
        + 0.08 * style_bias.bluff * bluffing
        - 0.01 * style_bias.inexperience
    )
    biases[:, 1:] += pot * (felt - 0.06 * style_bias.modesty * np.minimum(sizes, 1.5))
    return ActionValues(values, biases, temperature)


def _appraised(prospect: Lookahead, holdings: Sequence[int]) -> tuple[Vector, Vector]:
    values, called = zip(*map(prospect.appraise, holdings), strict=True)
    return np.array(values), np.array(called)


def _stubbornness(betting: Betting, board: Board, beliefs: HoldemBeliefs, to: float) -> float:
    """The strongest lean to stay, among those who would face this bet."""
    after = betting.after(to)
    leans = [
        continue_deviation(after.with_actor(rival), board.to_come, beliefs.models[rival])
        for rival in after.waiting
    ]
    return max(leans, default=0.0)


def _log_odds(solved: Prediction) -> Vector:
    """Against folding. Each size has the odds of raising at all, less its lag behind the others."""
    chances = solved.chances + _RAREST
    odds = np.log(chances / ((1 - solved.chances.sum(axis=1, keepdims=True)).clip(0) + _RAREST))
    shares = chances[:, 1:] / chances[:, 1:].sum(axis=1, keepdims=True)
    odds[:, 1:] -= (shares * np.log(shares)).sum(axis=1, keepdims=True)
    return np.asarray(odds)


def _attachment(board: Board, holdings: Sequence[int], pot: float, cost: float) -> Vector:
    """A weak player sees the hand and not the price: a pair is good, a draw will come, and a
    miss is given up however cheap it is to go on."""
    power, draw = board.strength[holdings, None], board.draw[holdings, None]
    pays_off = (0.15 * pot + 2.2 * cost) * power * (1 - power)
    return np.asarray(pays_off + 1.6 * cost * draw - 0.25 * pot * (power < 0.2))


def _unseen_cost(
    betting: Betting, board: Board, beliefs: HoldemBeliefs, sizes: Vector, bluffing: Vector
) -> Vector:
    """In pots. A bet tells of the hand and opens the betting again, which its value leaves out."""
    cost = (0.02 + 0.05 * sizes) * (1 if board.to_come else 0.5)
    if betting.to_call:
        return cost * (0.3 + 0.7 * bluffing)
    if betting.aggressor is not None and betting.aggressor in betting.waiting[1:]:
        # Leading into one who would have bet gives up the check-raise.
        habits = beliefs.models[betting.aggressor]
        return cost + 0.14 * habits.frequency("bet", ("barrel", board.to_come), 0.5)
    return cost


def _bluff_allowance(betting: Betting, board: Board, own: Vector) -> Vector:
    """How often each holding may bluff, to stay in proportion to the hands that bet for value."""
    strong = soft_step((board.strength - (0.8 if betting.to_call else 0.55)) / 0.06)
    urge = bluff_weights(board) * (board.strength < 0.45)
    allowed = frequency_of(strong, own) * _BLUFFS_PER_VALUE[board.to_come]
    allowed *= 0.5 ** (len(betting.rivals) - 1) * (0.6 if betting.to_call else 1)
    return np.asarray(urge * allowed / (frequency_of(urge, own) + 1e-6)).clip(0.015, 0.75)
