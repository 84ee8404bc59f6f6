"""Predicts a player's postflop actions: value from the top of the range, bluffs from its draws."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid, soft_step
from sixmax_bots.strategy.common.opponent_model import OpponentModel, Tendency
from sixmax_bots.strategy.common.ranges import Response, SortedRange, frequency_of
from sixmax_bots.strategy.common.sizes import OVERBET_RATE
from sixmax_bots.strategy.holdem.board import Board

# By the cards to come: river, turn, flop.
_BARRELS = (0.48, 0.55, 0.58)
_RAISES = (0.17, 0.17, 0.19)
_FOR_VALUE = (0.8, 0.72, 0.64)
_DEFENDS = (1.0, 0.97, 0.92)
_DONKS, _STABS = 0.15, 0.43
_SLOW_PLAY = 0.3


class PostflopBaseline(NamedTuple):
    """A solid player's frequencies at one decision, whatever the range."""

    spot: Hashable
    continues: float
    raises: float  # Of the hands that continue.


def baseline_at(betting: Betting, to_come: int) -> PostflopBaseline:
    rivals = len(betting.live) - 1
    if not betting.to_call:
        if betting.aggressor == betting.actor:
            role, bets = "barrel", _BARRELS[to_come]
        elif betting.aggressor in betting.waiting:
            role, bets = "donk", _DONKS
        else:
            role, bets = "stab", _STABS
        bets = bets * 0.75 ** (rivals - 1) * betting.may_raise
        return PostflopBaseline((role, to_come), 1.0, bets)
    pot_odds = betting.pot_odds
    # The minimum defence frequency, shared among all who face the bet.
    minimum_defence = 1 - (pot_odds / (1 - pot_odds)) ** (1 / rivals**0.7)
    raises = _RAISES[to_come] * betting.may_raise
    size = (pot_odds > 0.24) + (pot_odds > 0.345)
    spot = "raised" if betting.raises > 1 else (to_come, size if to_come != 1 else size > 0)
    return PostflopBaseline(spot, min(0.97, max(_DEFENDS[to_come] * minimum_defence, 0.15)), raises)


def tendencies_at(betting: Betting) -> tuple[Tendency, Tendency]:
    """The tendencies to continue and to bet or raise that apply to this decision."""
    paid = betting.actor in betting.entered or betting.actor in betting.invested
    return "continue again" if paid else "continue", "raise" if betting.to_call else "bet"


def continue_deviation(betting: Betting, to_come: int, model: OpponentModel) -> float:
    return model.deviation(tendencies_at(betting)[0], baseline_at(betting, to_come).spot)


def postflop_response(
    betting: Betting, board: Board, weights: Vector, model: OpponentModel, pressure: float
) -> Response:
    """`pressure` counts the bets and raises since the flop, and more in a pot that was reraised."""
    baseline = baseline_at(betting, board.to_come)
    ranking, to_call = board.ranking_of(weights), betting.to_call
    base_rate = baseline.raises
    if to_call:
        deviation = continue_deviation(betting, board.to_come, model)
        continues = _continues(betting, board, weights, baseline.continues, deviation, pressure)
        continuing = ranking.top(continues)
        raises = base_rate and continues * model.frequency("raise", baseline.spot, base_rate)
        base_rate *= continues
    elif base_rate:
        continuing = np.ones(len(weights), weights.dtype)
        threshold = np.float32(0.5 + 0.06 * pressure)
        strong = frequency_of(soft_step((board.strength - threshold) / np.float32(0.08)), weights)
        base_rate *= 0.65 + 0.35 * min(2.0, strong / 0.3)
        raises = model.frequency("bet", baseline.spot, base_rate)
    else:
        continuing, raises = np.ones(len(weights), weights.dtype), 0
    if not raises:
        return Response(continuing, np.zeros(len(weights), weights.dtype))
    value = base_rate * (_FOR_VALUE[board.to_come] + 0.1 * bool(to_call))
    if raises > base_rate:
        value += 0.45 * (raises - base_rate)
    else:  # A player who bets less than the baseline drops the bluffs first.
        value = min(value, raises * (1 - 0.3 * raises / base_rate))
    slow_plays = _SLOW_PLAY * (1 - raises)
    raising = ranking.top(value / (1 - slow_plays)) * (1 - slow_plays)
    bluffs = (1 - raising) * board.bluff_weights
    total = float(np.add.reduce(weights)) + 1e-12
    for _ in range(2):  # What does not fit among the best bluffs is spread over the rest.
        missing = max(0.0, raises - float(raising.dot(weights)) / total)
        scale = np.float32(missing / (float(bluffs.dot(weights)) / total + 1e-9))
        raising = np.minimum(raising + bluffs * scale, 1)
        bluffs = 1 - raising
    return Response(np.maximum(continuing - raising, 0), raising)


def _continues(
    betting: Betting,
    board: Board,
    weights: Vector,
    base_rate: float,
    deviation: float,
    pressure: float,
) -> float:
    """The continue frequency: between the model's, and the share that has the pot odds."""
    needed = betting.pot_odds * (0.8 + 0.2 * pressure) + 0.03 * (len(betting.live) - 2)
    needed *= math.exp(-0.3 * deviation)
    strong_enough = frequency_of(soft_step((board.strength - min(needed, 0.85)) / 0.06), weights)
    by_model = max(sigmoid(logit(base_rate) + 0.8 * deviation), 1 - 3 * betting.pot_odds)
    weight = 0.8 if strong_enough > by_model else 0.3 / (1 + max(deviation, 0))
    return by_model + (strong_enough - by_model) * weight


def size_likelihood(
    response: Response, size: float, board: Board, weights: Vector, model: OpponentModel
) -> Vector:
    """The likelihood of a bet or raise of this share of the pot."""
    if size < 0.25:  # A tiny bet also comes from some of the hands that would check.
        return response.aggressive + np.float32(0.35 * (1 - size / 0.25)) * response.passive
    if size < 0.6:
        return response.aggressive
    # A larger bet is more polarised, unless this player often overbets.
    width = min(1.0, 0.62 / size) ** 0.85
    best = SortedRange(board.order, weights * response.aggressive).top(0.62 * width)
    polar = best + (1 - best) * width * np.where(board.strength < 0.3, 1, width)
    habitual = model.frequency("overbet", None, OVERBET_RATE) ** 2
    return np.asarray(response.aggressive * (habitual + (1 - habitual) * polar), np.float32)
