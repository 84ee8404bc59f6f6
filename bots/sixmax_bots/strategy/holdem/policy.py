"""The hold'em strategy's answer: for any holdings, each action's frequency and value."""

from collections.abc import Sequence

from sixmax_bots.strategy.common.policy import ActionValues, Policy, policy_from, raises_to
from sixmax_bots.strategy.common.sizes import (
    HOLDEM_ALL_IN_UP_TO,
    first_round_totals,
    later_round_totals,
)
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_bots.strategy.holdem.postflop_actions import postflop_action_values
from sixmax_bots.strategy.holdem.preflop_actions import preflop_action_values
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.rules.actions import Action


def holdem_policy(
    tracker: RangeTracker,
    holdings: Sequence[int],
    style: StyleBias,
    raise_totals: Sequence[int] = (),
) -> Policy:
    """For the open turn. `holdings` are indices into `equity.HOLDINGS` that the board allows.

    `raise_totals` has legal totals, in chips, to value in place of the strategy's own sizes.
    """
    view, betting, beliefs = tracker.view, tracker.betting, tracker.beliefs
    assert view.hand
    assert view.turn
    assert betting
    legal, big = view.turn.legal, view.hand.blinds.big
    if raise_totals:
        raises = [Action("raise", total) for total in raise_totals]
    elif view.board:
        raises = raises_to(later_round_totals(betting, 5 - len(view.board)), legal, big)
    else:
        sizes = first_round_totals(betting, beliefs.models, HOLDEM_ALL_IN_UP_TO)
        raises = raises_to(sizes, legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    if view.board:
        board, pressure = board_of(view.board), tracker.pressure
        valued = postflop_action_values(betting, board, beliefs, pressure, totals, holdings, style)
    else:
        values, biases, temperature = preflop_action_values(betting, beliefs, totals, style)
        valued = ActionValues(values[CLASS_OF[holdings]], biases[CLASS_OF[holdings]], temperature)
    return policy_from(valued, betting, raises, legal, big)
