"""How a table stands: whether it waits, for whom, and who can still sit down."""

from sixmax_client.wording.phrases import listed
from sixmax_shared.view.ledger import ledger
from sixmax_shared.view.table_view import TableView


def in_waiting_room(view: TableView) -> bool:
    return view.hosted and not view.started


def seat_is_free(view: TableView) -> bool:
    closed = view.started and (view.rules.format != "cash" or view.last_hand_called)
    return len(view.seats) < view.rules.seats and not closed


def seats_in_use(view: TableView) -> list[int]:
    """A tournament that has started has no use for the seats that nobody took."""
    closed = view.started and view.rules.format != "cash"
    return sorted(view.seats) if closed else list(range(view.rules.seats))


def net_winnings(view: TableView) -> dict[int, int]:
    """What each player has won, by the ledger."""
    return {line.player: line.net for line in ledger(view)}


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
