"""The strategy's answer: for any holdings, each action's probability and value."""

from collections.abc import Sequence

from sixmax_bots.strategy.board import board_of
from sixmax_bots.strategy.choice import Advice, advice_from, raises_to
from sixmax_bots.strategy.classes import CLASS_OF
from sixmax_bots.strategy.menu import Menu
from sixmax_bots.strategy.postflop_menu import postflop_menu
from sixmax_bots.strategy.preflop_menu import preflop_menu, preflop_totals
from sixmax_bots.strategy.reader import Reader
from sixmax_bots.strategy.sizes import postflop_totals
from sixmax_bots.strategy.temper import Temper
from sixmax_shared.rules.actions import Action

__all__ = ["Advice", "advise"]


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
        raises = raises_to(postflop_totals(betting, 5 - len(view.board)), legal, big)
    else:
        raises = raises_to(preflop_totals(betting, company), legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    if view.board:
        board, pressure = board_of(view.board), reader.pressure
        values, leanings, heat = postflop_menu(
            betting, board, company, pressure, totals, holdings, temper
        )
    else:
        values, leanings, heat = preflop_menu(betting, company, totals, temper)
        values, leanings = values[CLASS_OF[holdings]], leanings[CLASS_OF[holdings]]
    return advice_from(Menu(values, leanings, heat), betting, raises, legal, big)
