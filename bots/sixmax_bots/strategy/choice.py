"""From a menu to each action's probability, in any game."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.classes import Vector
from sixmax_bots.strategy.menu import Menu
from sixmax_bots.strategy.network import softmax
from sixmax_bots.strategy.sizes import chips_for
from sixmax_shared.rules.actions import CALL, FOLD, Action, Legal


class Advice(NamedTuple):
    """A row for each holding and a column for each action. Values are chips, from folding."""

    actions: list[Action]
    probabilities: Vector
    values: Vector


def advice_from(menu: Menu, raises: list[Action], legal: Legal, big: int) -> Advice:
    values, leanings, heat = menu
    odds, actions = (values + leanings) / heat, [CALL, *raises]
    if raises:  # Having several sizes must not make raising likelier.
        sizes = softmax(odds[:, 1:])
        odds[:, 1:] = (sizes * odds[:, 1:]).sum(axis=1, keepdims=True) + np.log(sizes + 1e-30)
    if legal.to_call:
        nothing = np.zeros((len(odds), 1))
        actions, odds, values = (
            [FOLD, *actions],
            np.hstack([nothing, odds]),
            np.hstack([nothing, values]),
        )
    return Advice(actions, softmax(odds), values * big)


def raises_to(totals: Sequence[float], legal: Legal, big_blind: int) -> list[Action]:
    if legal.raise_range is None:
        return []
    least, most = legal.raise_range
    amounts = {min(max(chips_for(total, big_blind), least), most) for total in totals}
    return [Action("raise", amount) for amount in sorted(amounts)]
