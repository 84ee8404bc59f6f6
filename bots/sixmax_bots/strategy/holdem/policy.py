"""The strategy's answer: for any holdings, each action's probability and value."""

from collections.abc import Sequence

from sixmax_bots.strategy.common.policy import ActionValues, Policy, policy_from, raises_to
from sixmax_bots.strategy.common.sizes import first_round_totals, later_round_totals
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
    style_bias: StyleBias,
    instead: Sequence[int] = (),
) -> Policy:
    """For the open turn. `holdings` are places in `equity.HOLDINGS` that the board leaves open.

    `instead` has legal totals, in chips, to weigh in place of the strategy's own raises.
    """
    view, betting, beliefs = tracker.view, tracker.betting, tracker.beliefs
    assert view.hand
    assert view.turn
    assert betting
    legal, big = view.turn.legal, view.hand.blinds.big
    if instead:
        raises = [Action("raise", total) for total in instead]
    elif view.board:
        raises = raises_to(later_round_totals(betting, 5 - len(view.board)), legal, big)
    else:
        raises = raises_to(first_round_totals(betting, beliefs.models), legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    if view.board:
        board, pressure = board_of(view.board), tracker.pressure
        values, biases, temperature = postflop_action_values(
            betting, board, beliefs, pressure, totals, holdings, style_bias
        )
    else:
        values, biases, temperature = preflop_action_values(betting, beliefs, totals, style_bias)
        values, biases = values[CLASS_OF[holdings]], biases[CLASS_OF[holdings]]
    return policy_from(ActionValues(values, biases, temperature), betting, raises, legal, big)
