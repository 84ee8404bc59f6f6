"""The strategy's answer: for any holdings, each action's probability and value."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.board import board_of
from sixmax_bots.strategy.classes import CLASS_OF, Vector
from sixmax_bots.strategy.postflop_menu import postflop_menu
from sixmax_bots.strategy.preflop_menu import preflop_menu, preflop_totals
from sixmax_bots.strategy.reader import Reader
from sixmax_bots.strategy.sizes import chips_for, postflop_totals
from sixmax_bots.strategy.temper import Temper
from sixmax_shared.rules.actions import CALL, FOLD, Action, Legal


class Advice(NamedTuple):
    """A row for each holding and a column for each action. Values are chips, from folding."""

    actions: list[Action]
    probabilities: Vector
    values: Vector


def advise(
    reader: Reader, holdings: Sequence[int], temper: Temper, instead: Sequence[int] = ()
) -> Advice:
    """For the open turn. `holdings` are places in `equity.HOLDINGS` that the board leaves open.

    `instead` has legal totals, in chips, to weigh in place of the strategy's own raises.
    """
    view, betting, company = reader.view, reader.betting, reader.company
    assert view.hand
    assert view.turn
    assert betting
    legal, big = view.turn.legal, view.hand.blinds.big
    if instead:
        raises = [Action("raise", total) for total in instead]
    elif view.board:
        raises = _raises(postflop_totals(betting, 5 - len(view.board)), legal, big)
    else:
        raises = _raises(preflop_totals(betting, company), legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    if view.board:
        board, pressure = board_of(view.board), reader.pressure
        values, leanings, heat = postflop_menu(
            betting, board, company, pressure, totals, holdings, temper
        )
    else:
        values, leanings, heat = preflop_menu(betting, company, totals, temper)
        values, leanings = values[CLASS_OF[holdings]], leanings[CLASS_OF[holdings]]
    odds, actions = (values + leanings) / heat, [CALL, *raises]
    if raises:  # Having several sizes must not make raising likelier.
        sizes = _softmax(odds[:, 1:])
        odds[:, 1:] = (sizes * odds[:, 1:]).sum(axis=1, keepdims=True) + np.log(sizes + 1e-30)
    if legal.to_call:
        nothing = np.zeros((len(odds), 1))
        actions, odds, values = (
            [FOLD, *actions],
            np.hstack([nothing, odds]),
            np.hstack([nothing, values]),
        )
    return Advice(actions, _softmax(odds), values * big)


def _raises(totals: Sequence[float], legal: Legal, big_blind: int) -> list[Action]:
    if legal.raise_range is None:
        return []
    least, most = legal.raise_range
    amounts = {min(max(chips_for(total, big_blind), least), most) for total in totals}
    return [Action("raise", amount) for amount in sorted(amounts)]


def _softmax(odds: Vector) -> Vector:
    weights = np.exp(odds - odds.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
