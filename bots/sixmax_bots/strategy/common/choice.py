"""From a menu to each action's probability, in any game."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.action_values import ActionValues
from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_classes import Vector
from sixmax_bots.strategy.common.sizes import chips_for
from sixmax_bots.strategy.holdem.network import softmax
from sixmax_shared.rules.actions import CALL, FOLD, Action, Legal

_TOKEN_PRICE = 0.05
_SLIGHT_GAIN, _CLEAR_GAIN = 0.1, 0.5  # For each chip that a call costs.


class Advice(NamedTuple):
    """A row for each holding and a column for each action. Values are chips, from folding."""

    actions: list[Action]
    probabilities: Vector
    values: Vector


def advice_from(
    menu: ActionValues, betting: Betting, raises: list[Action], legal: Legal, big: int
) -> Advice:
    values, leanings, heat = menu
    odds, actions = (values + leanings) / heat, [CALL, *raises]
    if raises:  # Having several sizes must not make raising likelier.
        sizes = softmax(odds[:, 1:])
        odds[:, 1:] = (sizes * odds[:, 1:]).sum(axis=1, keepdims=True) + np.log(sizes + 1e-30)
    if legal.to_call:
        folds = np.where(_priced_in(betting, values[:, :1]), -np.inf, 0.0)
        actions, odds, values = (
            [FOLD, *actions],
            np.hstack([folds, odds]),
            np.hstack([np.zeros_like(folds), values]),
        )
    return Advice(actions, softmax(odds), values * big)


def _priced_in(betting: Betting, calls: Vector) -> Vector:
    """By the value of its call: whether a hand is one that nobody folds.

    Leanings and chance grow with the pot, so they would outweigh a call that costs little.
    """
    cost, price = betting.to_call, betting.price
    gain = min(1.5 * price, _SLIGHT_GAIN if cost <= 1 else _CLEAR_GAIN)
    # Rivals hold each other's cards, so against several a weak hand is worth more than it seems.
    gain /= max(1, len(betting.live) - len(betting.waiting))
    return (calls >= gain * cost) & (betting.calls_all_in or price <= _TOKEN_PRICE)


def raises_to(totals: Sequence[float], legal: Legal, big_blind: int) -> list[Action]:
    if legal.raise_range is None:
        return []
    least, most = legal.raise_range
    amounts = {min(max(chips_for(total, big_blind), least), most) for total in totals}
    return [Action("raise", amount) for amount in sorted(amounts)]
