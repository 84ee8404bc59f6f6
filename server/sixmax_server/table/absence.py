"""When a hosted table stops waiting for a player."""

from sixmax_shared.rules.events import AwayChanged, Event, PresenceChanged
from sixmax_shared.view.table_view import Seat, TableView


def sit_out_absentee(view: TableView) -> AwayChanged | None:
    absent = (seat for seat in view.seats.values() if not seat.away and _is_absent(view, seat))
    return next((AwayChanged(seat.number, True) for seat in absent), None)


def welcome_back(view: TableView, event: Event) -> list[AwayChanged]:
    """A person says when they are ready to play again. A bot cannot click, and always is."""
    if not (isinstance(event, PresenceChanged) and event.connected):
        return []
    seat = view.seats[event.seat]
    return [AwayChanged(seat.number, False)] if seat.bot and seat.away and not seat.leaving else []


def _is_absent(view: TableView, seat: Seat) -> bool:
    """One who is cut off in a hand keeps a full clock, so that a short drop costs no pot."""
    if seat.out:
        return False
    if not seat.connected:
        return seat.timeouts > 0 or not view.in_hand
    return seat.bot is None and seat.timeouts > 1 and len(view.people_in) > 1
