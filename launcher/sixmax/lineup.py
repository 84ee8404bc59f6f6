"""Who sits at a table."""

from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_bots.specs import DEFAULT_LINEUP, parse_spec
from sixmax_shared.errors import InputError
from sixmax_shared.table_file import TableFile
from sixmax_shared.table_rules import MAX_SEATS, MIN_SEATS, TableRules


class Lineup(NamedTuple):
    rules: TableRules
    bots: tuple[str, ...]


def line_up(file: TableFile, other_seats: int, specs: Sequence[str] = ()) -> Lineup:
    """Bots named on the command line replace the file's bots and its number of seats.

    Where the bots are not listed, or `seats` leaves room, the default ones fill the table.
    """
    where = f"{file.source}: " if file.source and not specs else ""
    try:
        folder = Path() if specs else Path(file.source).parent
        bots = [parse_spec(spec, folder) for spec in specs or file.bots or ()]
    except InputError as error:
        raise InputError(f"{where}bots: {error}" if where else str(error)) from None
    taken = other_seats + len(bots)
    if specs or (file.seats is None and file.bots is not None):
        seats = min(taken, MAX_SEATS)
    else:
        seats = file.seats or MAX_SEATS
    if taken > seats:
        raise InputError(f"{where}{taken} players do not fit at a table of {seats} seats")
    if seats < MIN_SEATS:
        raise InputError(f"{where}a table needs at least {MIN_SEATS} players, not {seats}")
    if len(file.rules.prizes) > seats:
        raise InputError(
            f"{file.source}: prizes: there are {len(file.rules.prizes)} for only {seats} players"
        )
    bots += islice(cycle(DEFAULT_LINEUP), seats - taken)
    return Lineup(replace(file.rules, seats=seats), tuple(bots))


def line_up_for_friends(file: TableFile, open_bots: int, specs: Sequence[str] = ()) -> Lineup:
    """Only the bots that are listed are seated: every other seat waits for a person."""
    seats = file.seats or MAX_SEATS
    listed = len(specs or file.bots or ())
    return line_up(file, max(seats - listed, 1 + open_bots), specs)
