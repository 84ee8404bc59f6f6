"""The strategy's answer: for any holdings, each action's probability and value."""

from collections.abc import Sequence

from sixmax_bots.strategy.common.action_values import ActionValues
from sixmax_bots.strategy.common.choice import Advice, advice_from, raises_to
from sixmax_bots.strategy.common.hand_classes import CLASS_OF
from sixmax_bots.strategy.common.sizes import postflop_totals
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.postflop_actions import postflop_menu
from sixmax_bots.strategy.holdem.preflop_actions import preflop_menu, preflop_totals
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.rules.actions import Action

__all__ = ["Advice", "advise"]


def advise(
    tracker: RangeTracker,
    holdings: Sequence[int],
    style_bias: StyleBias,
    instead: Sequence[int] = (),
) -> Advice:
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
        raises = raises_to(postflop_totals(betting, 5 - len(view.board)), legal, big)
    else:
        raises = raises_to(preflop_totals(betting, beliefs), legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    if view.board:
        board, pressure = board_of(view.board), tracker.pressure
        values, leanings, heat = postflop_menu(
            betting, board, beliefs, pressure, totals, holdings, style_bias
        )
    else:
        values, leanings, heat = preflop_menu(betting, beliefs, totals, style_bias)
        values, leanings = values[CLASS_OF[holdings]], leanings[CLASS_OF[holdings]]
    return advice_from(ActionValues(values, leanings, heat), betting, raises, legal, big)
