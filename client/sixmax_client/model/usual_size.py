"""The size that a bet or raise starts at."""

from sixmax_shared.rules.actions import Legal
from sixmax_shared.view.table_view import TableView

_NEARLY_ALL_IN = 2 / 3  # Of the stack.


def usual_size(view: TableView, legal: Legal) -> int:
    """A legal "raise to". The page has the same rule."""
    assert view.hand
    assert legal.raise_range
    (least, most), high, big = legal.raise_range, legal.high_bet, view.hand.blinds.big
    callers = sum(seat.last_move == "call" and seat.bet == high for seat in view.seats.values())
    pot = view.total_pot + legal.to_call
    if view.street == view.game.first_street and high <= big:
        to = big * (3 + callers if callers else 2.5)
    elif high:
        to = max(high * (3 + callers), high + pot / 2)  # Three times a tiny bet is still tiny.
    else:
        to = pot * (1 / 2 if view.street == "flop" else 3 / 4)
    return most if to >= _NEARLY_ALL_IN * most else max(least, round(to))
