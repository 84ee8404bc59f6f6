"""From the actions' values to their frequencies, by a softmax. It serves both games."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, softmax
from sixmax_bots.strategy.common.sizes import chips_for
from sixmax_shared.rules.actions import CALL, FOLD, Action, Legal

_TINY_POT_ODDS = 0.05
_SLIGHT_GAIN, _CLEAR_GAIN = 0.1, 0.5  # For each chip that a call costs.


class ActionValues(NamedTuple):
    """A row for each hand. A column for the check or call, then one for each raise.

    An action's logit against folding is (value + bias) / temperature. All are in big blinds.
    """

    values: Vector
    biases: Vector
    temperature: float


class Policy(NamedTuple):
    """A row for each hand and a column for each action. Values are in chips, and a fold's is 0."""

    actions: list[Action]
    frequencies: Vector
    values: Vector


def policy_from(
    action_values: ActionValues, betting: Betting, raises: list[Action], legal: Legal, big: int
) -> Policy:
    values, biases, temperature = action_values
    logits, actions = (values + biases) / temperature, [CALL, *raises]
    if raises:  # Having several sizes must not make raising likelier.
        sizes = softmax(logits[:, 1:])
        logits[:, 1:] = (sizes * logits[:, 1:]).sum(axis=1, keepdims=True) + np.log(sizes + 1e-30)
    if legal.to_call:
        folds = np.where(_priced_in(betting, values[:, :1]), -np.inf, 0.0)
        actions, logits = [FOLD, *actions], np.hstack([folds, logits])
        values = np.hstack([np.zeros_like(folds), values])
    return Policy(actions, softmax(logits), values * big)


def _priced_in(betting: Betting, call_values: Vector) -> Vector:
    """Whether each hand's call is so clearly profitable that no character folds it.

    Biases and temperature grow with the pot, so they would outweigh a call that costs little.
    """
    cost, pot_odds = betting.to_call, betting.pot_odds
    gain = min(1.5 * pot_odds, _SLIGHT_GAIN if cost <= 1 else _CLEAR_GAIN)
    # Rivals hold each other's cards, so against several a weak hand is worth more than it seems.
    gain /= max(1, len(betting.live) - len(betting.waiting))
    return (call_values >= gain * cost) & (betting.calls_all_in or pot_odds <= _TINY_POT_ODDS)


def raises_to(totals: Sequence[float], legal: Legal, big_blind: int) -> list[Action]:
    """The legal raises that are nearest to these totals, which are in big blinds."""
    if legal.raise_range is None:
        return []
    least, most = legal.raise_range
    amounts = {min(max(chips_for(total, big_blind), least), most) for total in totals}
    return [Action("raise", amount) for amount in sorted(amounts)]
