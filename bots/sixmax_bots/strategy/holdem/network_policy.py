"""Asks the network about a real decision between the last two players in a pot."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, softmax
from sixmax_bots.strategy.common.sizes import ALL_IN_SHARE
from sixmax_bots.strategy.holdem.board import Board
from sixmax_bots.strategy.holdem.features import DEEPEST, Stakes, mean_equity, range_features
from sixmax_bots.strategy.holdem.network import ACTIONS, network

_CALL, _SMALL, _LARGE = 1, 2, 3
_USUAL_SMALL, _BETWEEN, _USUAL_LARGE, _USUAL_RAISE = 0.38, 0.6, 0.9, 0.75
_STRANGE_BET = 3.0  # In pots.
_OTHER_SIZE = 0.3  # A player's choice of size says less than the solver's does.


class Prediction(NamedTuple):
    """A row for each holding, and a column for the check or call and for each raise. The rest of
    the chances is the fold. Values are in big blinds, counted from folding."""

    chances: Vector
    values: Vector


def coverage(betting: Betting, to: float = 0.0) -> float:
    """From 1 to 0, as a spot, or a raise to this total, lies beyond those that were solved."""
    if len(betting.live) > 2:
        return 0.0
    size = max(betting.to_call / _matched(betting), betting.size_of(to))
    return min(1.0, max(0.0, _STRANGE_BET - size) / 1.5)


def predict(
    betting: Betting,
    board: Board,
    ranges: Sequence[Vector],
    raises: Sequence[float],
    holdings: Sequence[int],
) -> Prediction:
    own, theirs = ranges[betting.actor], ranges[betting.rivals[0]]
    hands, spot = range_features(board.showdowns, own, theirs)
    hands = hands[holdings]
    # The network knows nothing of blockers, so the equity that they give is added.
    exact = [board.equities(holding, theirs[None])[1].mean() for holding in holdings]
    blocked = np.array(exact) - mean_equity(hands)
    passive, worth, sized, sized_worth = [], [], [], []
    asked: Sequence[float | None] = raises
    for to in asked or [None]:
        stakes, slot = _stakes(betting, board, to)
        chances, values = _ask(stakes, spot, hands)
        values += blocked[:, None] * (1 + 2 * stakes.owed)
        passive.append(chances[:, :_SMALL])
        worth.append(values[:, 0])
        if to is not None:
            sized.append(chances[:, slot] + 1e-6)
            sized_worth.append(values[:, slot - 1])
    if betting.to_call and not (board.to_come and betting.may_raise):  # A call shows down.
        worth = [np.array(exact) * (1 + 2 * stakes.owed) - stakes.owed]
    folds, calls = np.mean(passive, axis=0).T
    raising = [(1 - folds - calls).clip(0) * each / sum(sized) for each in sized]
    return Prediction(
        np.array([calls, *raising]).T,
        np.array([np.mean(worth, axis=0), *sized_worth]).T * _matched(betting),
    )


def predicted_likelihood(
    betting: Betting, board: Board, ranges: Sequence[Vector], to: float
) -> Vector:
    """Of making the bet up to this total, for every holding."""
    raising = to > betting.high
    stakes, slot = _stakes(betting, board, to if raising else None)
    hands, spot = range_features(board.showdowns, ranges[betting.actor], ranges[betting.rivals[0]])
    chances, _ = _ask(stakes, spot, hands)
    if not raising:
        return chances[:, _CALL]
    return chances[:, slot] + np.float32(_OTHER_SIZE) * chances[:, _SMALL + _LARGE - slot]


def _matched(betting: Betting) -> float:
    return betting.winnable(betting.caps[betting.actor]) - betting.to_call


def _stakes(betting: Betting, board: Board, to: float | None) -> tuple[Stakes, int]:
    """The network knows two sizes at a time. One is this total, and its slot is given too."""
    me, pot = betting.actor, _matched(betting)
    owed, last = betting.to_call / pot, betting.positions[me] > betting.positions[betting.rivals[0]]
    if not betting.may_raise:
        return Stakes(board.to_come, last, owed, owed, 0, 0), _CALL
    behind = min(
        (betting.effective_stack - betting.bets[me]) / pot, owed + DEEPEST * (1 + 2 * owed)
    )
    costs = [owed + _USUAL_RAISE * (1 + 2 * owed), behind] if owed else [_USUAL_SMALL, _USUAL_LARGE]
    slot = _CALL
    if to is not None:
        cost = (to - betting.bets[me]) / pot
        huge = cost >= ALL_IN_SHARE * behind or (not owed and cost > _BETWEEN)
        slot = _LARGE if huge else _SMALL
        costs[slot - _SMALL] = cost
    small, large = costs
    small = small if small < ALL_IN_SHARE * behind else 0
    large = large if large < ALL_IN_SHARE * behind else behind
    return Stakes(board.to_come, last, owed, behind, small, large), slot


def _ask(stakes: Stakes, ranges: Vector, hands: Vector) -> tuple[Vector, Vector]:
    spot = np.concatenate([stakes.figures(), ranges], dtype=np.float32)
    output = network().layers(spot[None], hands)[-1]
    allowed = np.array([stakes.owed, 1, stakes.small, stakes.large]) > 0
    return softmax(np.where(allowed, output[:, :ACTIONS], -50)), output[:, ACTIONS:] * stakes.pots
