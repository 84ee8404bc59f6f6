"""Who is here and who sits where, in the text table's words."""

from collections.abc import Iterable, Iterator

from sixmax_client.wording.phrases import listed
from sixmax_shared.plurals import counted
from sixmax_shared.view.field import Field
from sixmax_shared.view.table_view import Seat, TableView


def seated(view: TableView) -> str:
    names = [_name_with_notes(view, view.seats[number]) for number in sorted(view.seats)]
    return f"Seated: {listed(names) or 'nobody'}."


def waiting_room(view: TableView) -> str:
    return f"{seated(view)} Waiting for {counted(view.vacancies, 'more player')}."


def registered(view: TableView) -> str:
    return f"Registered: {len(view.entrants)} of {view.rules.entrants}."


def entrants(view: TableView, bots: bool = True) -> Iterator[str]:
    """Of a tournament of many tables. The people come first, since the bots can be dozens."""
    if not view.started:
        yield registered(view)
    if people := [_name_with_notes(view, seat) for seat in view.entrants if not seat.bot]:
        yield f"People: {listed(people)}."
    if bots and (names := [_name_with_notes(view, seat) for seat in view.entrants if seat.bot]):
        yield f"Bots: {listed(names)}."


def table_shown(view: TableView) -> str:
    seats = (seat for _, seat in sorted(view.seats.items()))
    stacks = [f"{_name_with_notes(view, seat)} with {view.chips_of(seat):,}" for seat in seats]
    return f"At table {view.table}, in seat order: {listed(stacks)}."


def tables(view: TableView, field: Field) -> Iterator[str]:
    for number, seats in field.tables.items():
        shown = ", yours" if view.me else ", which you are watching"
        yield f"Table {number}{shown * (number == view.table)}: {with_stacks(view, seats)}."


def with_stacks(view: TableView, seats: Iterable[Seat]) -> str:
    return listed([f"{name(view, seat)} with {seat.stack:,}" for seat in seats])


def name(view: TableView, seat: Seat) -> str:
    return f"{seat.name} (you)" if seat.player == view.player else seat.name


def _name_with_notes(view: TableView, seat: Seat) -> str:
    mine = seat.player == view.player
    notes = {
        "you": mine,
        "host": seat.player == view.host,
        f"{seat.bot} bot": seat.bot,
        f"table {seat.table}": seat.table,
        "out" if seat.out else "sitting out": seat.out or seat.away,
        "not connected": not (seat.connected or mine or (view.field and seat.out)),
    }
    text = ", ".join(note for note, applies in notes.items() if applies)
    return f"{seat.name} ({text})" if text else seat.name
