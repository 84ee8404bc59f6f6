"""What a player does after the flop: value from the top of the range, and bluffs from its draws."""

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
    """What sound play does at one decision, whatever its range."""

    spot: Hashable
    stays: float
    attacks: float  # Of the hands that stay.


def baseline_at(betting: Betting, to_come: int) -> PostflopBaseline:
    rivals = len(betting.live) - 1
    if not betting.to_call:
        if betting.aggressor == betting.actor:
            role, bets = "barrel", _BARRELS[to_come]
        else:
            role, bets = (
                ("donk", _DONKS) if betting.aggressor in betting.waiting else ("stab", _STABS)
            )
        return PostflopBaseline(
            (role, to_come), 1.0, bets * 0.75 ** (rivals - 1) * betting.may_raise
        )
    price = betting.pot_odds
    # Just enough is defended, among all who are asked, that a bluff breaks even.
    defended = 1 - (price / (1 - price)) ** (1 / rivals**0.7)
    raises = _RAISES[to_come] * betting.may_raise
    size = (price > 0.24) + (price > 0.345)
    spot = "raised" if betting.raises > 1 else (to_come, size if to_come != 1 else size > 0)
    return PostflopBaseline(spot, min(0.97, max(_DEFENDS[to_come] * defended, 0.15)), raises)


def tendencies_at(betting: Betting) -> tuple[Tendency, Tendency]:
    """The habits of going on and of attacking that bear on this decision."""
    paid = betting.actor in betting.entered or betting.actor in betting.invested
    return "continue again" if paid else "continue", "raise" if betting.to_call else "bet"


def continue_deviation(betting: Betting, to_come: int, habits: OpponentModel) -> float:
    return habits.deviation(tendencies_at(betting)[0], baseline_at(betting, to_come).spot)


def postflop_response(
    betting: Betting, board: Board, weights: Vector, habits: OpponentModel, pressure: float
) -> Response:
    """`pressure` counts the bets and raises since the flop, and more in a pot that was reraised."""
    norm, ranking = (
        baseline_at(betting, board.to_come),
        SortedRange(board.order, weights, blunt=True),
    )
    staying, sound = np.ones_like(weights), norm.attacks
    if betting.to_call:
        lean = continue_deviation(betting, board.to_come, habits)
        stays = _stays(betting, board, weights, norm.stays, lean, pressure)
        staying = ranking.top(stays)
        attacks = stays * habits.frequency("raise", norm.spot, sound) if sound else 0
        sound *= stays
    elif sound:
        strong = frequency_of(
            soft_step((board.strength - np.float32(0.5 + 0.06 * pressure)) / np.float32(0.08)),
            weights,
        )
        sound *= 0.65 + 0.35 * min(2.0, strong / 0.3)
        attacks = habits.frequency("bet", norm.spot, sound)
    else:
        attacks = 0
    if not attacks:
        return Response(staying, np.zeros_like(weights))
    # One who attacks less than is sound has dropped the bluffs first.
    usual = sound * (_FOR_VALUE[board.to_come] + 0.1 * bool(betting.to_call))
    value = (
        usual + 0.45 * (attacks - sound)
        if attacks > sound
        else min(usual, attacks * (1 - 0.3 * attacks / sound))
    )
    slow = _SLOW_PLAY * (1 - attacks)
    attacking = ranking.top(value / (1 - slow)) * (1 - slow)
    urge = (1 - attacking) * bluff_weights(board)
    for _ in range(2):  # What does not fit among the best bluffs is spread over the rest.
        lacking = max(0.0, attacks - frequency_of(attacking, weights))
        attacking = np.minimum(
            attacking + urge * np.float32(lacking / (frequency_of(urge, weights) + 1e-9)), 1
        )
        urge = 1 - attacking
    return Response(np.maximum(staying - attacking, 0), attacking)


def _stays(
    betting: Betting, board: Board, weights: Vector, sound: float, lean: float, pressure: float
) -> float:
    """However timid the player, a strong range goes on. However weak the range, some of it does."""
    needed = (
        betting.pot_odds * (0.8 + 0.2 * pressure) + 0.03 * (len(betting.live) - 2)
    ) * math.exp(-0.3 * lean)
    strong_enough = frequency_of(soft_step((board.strength - min(needed, 0.85)) / 0.06), weights)
    by_habit = max(sigmoid(logit(sound) + 0.8 * lean), 1 - 3 * betting.pot_odds)
    return by_habit + (strong_enough - by_habit) * (
        0.8 if strong_enough > by_habit else 0.3 / (1 + max(lean, 0))
    )


def bluff_weights(board: Board) -> Vector:
    """Draws bluff most, and hands that might win unaided least."""
    return np.asarray(0.15 + 6 * board.draw + 0.6 * (board.strength < 0.15), np.float32)


def size_likelihood(
    response: Response, size: float, board: Board, weights: Vector, habits: OpponentModel
) -> Vector:
    """The likelihood of a bet or raise of this share of the pot."""
    if size < 0.25:  # A token bet is made with more hands than a real one, and yet is no check.
        return response.aggressive + np.float32(0.35 * (1 - size / 0.25)) * response.passive
    if size < 0.6:
        return response.aggressive
    # The larger it is, the more it is either a monster or a bluff, unless such bets are a habit.
    kept = min(1.0, 0.62 / size) ** 0.85
    best = SortedRange(board.order, weights * response.aggressive).top(0.62 * kept)
    polar = best + (1 - best) * kept * np.where(board.strength < 0.3, 1, kept)
    usual = habits.frequency("overbet", None, OVERBET_RATE) ** 2
    return np.asarray(response.aggressive * (usual + (1 - usual) * polar), np.float32)
