"""Who has just come to the table or left it, in a tournament of many tables."""

from typing import NamedTuple

from sixmax_client.wording.window import tournament as words
from sixmax_shared.rules import events as ev
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat, TableView

SECONDS = 5.0


class SeatChange(NamedTuple):
    seat: Seat  # With only the player's name and chips.
    label: str
    at: float


class SeatChanges:
    """Give it each new event after the view has applied it."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._departures: dict[int, SeatChange] = {}  # By seat.
        self._arrivals: dict[int, tuple[str, float]] = {}  # A label and a time, by player.

    def apply(self, field: Field, event: ev.Event, now: float) -> None:
        view = self._view
        match event:
            case ev.Moved(reason="draw" | "final"):
                pass
            case ev.Moved() if event.table == view.table:
                entrant = field.players[event.player]
                self._arrivals[event.player] = words.arrival(event, entrant), now
            case ev.Moved() | ev.Eliminated() if seat := view.seat_of(event.player):
                label = words.departure(event, field)
                left = Seat(seat.number, seat.player, seat.name, seat.stack, None)
                self._departures[seat.number] = SeatChange(left, label, now)

    def clear(self) -> None:
        self._departures.clear()
        self._arrivals.clear()

    def departure(self, number: int, now: float) -> SeatChange | None:
        change = self._departures.get(number)
        return change if change and now - change.at < SECONDS else None

    def arrival(self, seat: Seat, now: float) -> str:
        """It is kept for as long as the player sits out the hand that they came in on."""
        label, at = self._arrivals.get(seat.player, ("", now))
        waits = self._view.in_hand and not self._view.dealt_in(seat)
        return label if waits or now - at < SECONDS else ""
