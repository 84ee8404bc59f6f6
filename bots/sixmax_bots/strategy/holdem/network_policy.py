"""The network's frequencies and values for a real decision between the last two players."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, softmax
from sixmax_bots.strategy.common.sizes import ALL_IN_SHARE
from sixmax_bots.strategy.holdem.board import Board
from sixmax_bots.strategy.holdem.network import (
    ACTIONS,
    MAX_SPR,
    Stakes,
    mean_equity,
    network,
    range_features,
)

_CALL, _SMALL, _LARGE = 1, 2, 3
_SMALL_BET, _BETWEEN, _LARGE_BET, _RAISE = 0.38, 0.6, 0.9, 0.75
_MAX_TRAINED_BET = 3.0  # In pots.
_OTHER_SIZE = 0.3  # A real player's choice of size reveals less than a solver's does.


class Prediction(NamedTuple):
    """A row for each holding. A column for the check or call, then one for each raise.

    The frequency that is left over is the fold's. Values are in big blinds, relative to folding.
    """

    frequencies: Vector
    values: Vector


def coverage(betting: Betting, to: float = 0.0) -> float:
    """1 if the training spots cover this spot, or a raise to `to`, and falling to 0 beyond."""
    if len(betting.live) > 2:
        return 0.0
    size = max(betting.to_call / _matched_pot(betting), betting.size_of(to))
    return min(1.0, max(0.0, _MAX_TRAINED_BET - size) / 1.5)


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
    _, [by_runout] = board.equities_of(holdings, theirs[None])
    exact = by_runout.sum(axis=0) / board.showdowns.boards[holdings]
    blocker_equity = exact - mean_equity(hands)
    passive, passive_values, by_size, raise_values = [], [], [], []
    totals: Sequence[float | None] = raises
    for to in totals or [None]:
        stakes, slot = _stakes(betting, board, to)
        frequencies, values = _run(stakes, spot, hands)
        values += blocker_equity[:, None] * (1 + 2 * stakes.owed)
        passive.append(frequencies[:, :_SMALL])
        passive_values.append(values[:, 0])
        if to is not None:
            by_size.append(frequencies[:, slot] + 1e-6)
            raise_values.append(values[:, slot - 1])
    if betting.to_call and not (board.to_come and betting.may_raise):  # A call shows down.
        passive_values = [exact * (1 + 2 * stakes.owed) - stakes.owed]
    folds, calls = np.mean(passive, axis=0).T
    raising = [(1 - folds - calls).clip(0) * each / sum(by_size) for each in by_size]
    return Prediction(
        np.array([calls, *raising]).T,
        np.array([np.mean(passive_values, axis=0), *raise_values]).T * _matched_pot(betting),
    )


def predicted_likelihood(
    betting: Betting, board: Board, ranges: Sequence[Vector], to: float
) -> Vector:
    """For every holding, the frequency of the check, call or raise to this total."""
    raising = to > betting.high
    stakes, slot = _stakes(betting, board, to if raising else None)
    hands, spot = range_features(board.showdowns, ranges[betting.actor], ranges[betting.rivals[0]])
    examples, place_of = board.showdowns.distinct
    frequencies, _ = _run(stakes, spot, hands.T.take(examples, axis=1).T)
    likelihood = frequencies[:, slot if raising else _CALL]
    if raising:
        likelihood = likelihood + np.float32(_OTHER_SIZE) * frequencies[:, _SMALL + _LARGE - slot]
    return likelihood.take(place_of)


def _matched_pot(betting: Betting) -> float:
    return betting.effective_pot - betting.to_call


def _stakes(betting: Betting, board: Board, to: float | None) -> tuple[Stakes, int]:
    """The network takes two raise sizes. `to` replaces one, whose output slot is returned."""
    me, pot = betting.actor, _matched_pot(betting)
    owed, last = betting.to_call / pot, betting.has_position(me, betting.rivals[0])
    if not betting.may_raise:
        return Stakes(board.to_come, last, owed, owed, 0, 0), _CALL
    behind = (betting.effective_stack - betting.bets[me]) / pot
    behind = min(behind, owed + MAX_SPR * (1 + 2 * owed))
    costs = [owed + _RAISE * (1 + 2 * owed), behind] if owed else [_SMALL_BET, _LARGE_BET]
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


def _run(stakes: Stakes, ranges: Vector, hands: Vector) -> tuple[Vector, Vector]:
    spot = np.concatenate([stakes.features(), ranges], dtype=np.float32)
    output = network().outputs(spot, hands)
    for action, amount in enumerate((stakes.owed, 1, stakes.small, stakes.large)):
        if not amount > 0:
            output[action] = -50
    return softmax(output[:ACTIONS].T), output[ACTIONS:].T * stakes.pots
