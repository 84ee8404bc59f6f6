"""Why no hand is being dealt."""

from sixmax_client.phrases import listed
from sixmax_shared.view import TableView


def why_no_hand(view: TableView) -> str:
    """Empty unless the table is waiting for someone."""
    if view.in_hand or view.finished or not view.started:
        return ""
    seats = view.seats.values()
    if deciding := [seat for seat in seats if seat.rebuy_by]:
        names = [seat.name for seat in deciding if seat is not view.me]
        return f"Waiting for {listed(names)} to decide on a rebuy" if names else ""
    if view.rules.format != "cash" or view.last_hand_called:
        return ""
    ready = [seat for seat in seats if (seat.bot or seat.stack + seat.ordered) and not seat.away]
    if len(ready) < 2:
        return "Waiting for two players who have chips and are sitting in"
    if all(seat.bot for seat in ready) and (view.open_people or view.people_in):
        return "The bots wait until a person has chips and is sitting in"
    return ""
