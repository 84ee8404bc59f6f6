"""Chooses a table's bots and its number of seats, from the flags and the table file."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_bots.roster.characters import CAST, LINEUPS
from sixmax_bots.roster.commands import is_command
from sixmax_bots.roster.names import title_of
from sixmax_bots.roster.specs import STYLES, file_of, parse_spec
from sixmax_shared.config.names import name_key
from sixmax_shared.config.personas import MASTER, is_custom, persona_named
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import Code, InputError, RefusedError
from sixmax_shared.rules.table_rules import MAX_SEATS, MIN_SEATS, TableRules


class Lineup(NamedTuple):
    rules: TableRules
    bots: tuple[str, ...]


def read_bot(typed: str, file: TableFile, folder: Path = Path()) -> str:
    """Returns the spec. The table file's personas come before the player's saved ones."""
    name = typed.strip()
    if is_command(name):
        return parse_spec(name)  # It runs in the current folder, wherever the table file is.
    if (
        name.lower() in STYLES.keys() - {MASTER}  # A saved persona may have that name.
        or is_custom(name)
        or file_of(name)
        or persona_named(name, file.personas)
    ):
        return parse_spec(name, folder, file.personas)
    saved = SavedPersonas.of_user()
    try:
        return parse_spec(name, folder, [*file.personas, *saved.personas])
    except InputError:
        if saved.problem:
            raise InputError(
                f"{name!r} is not among the personas that can be read: {saved.problem}"
            ) from None
        raise


def filler_bots(level: str, names: Collection[str]) -> list[str]:
    """The bots in the order in which they fill seats, without the characters in `names`."""
    taken = {name_key(name) for name in names}
    others = dict.fromkeys(
        each for each in (*LINEUPS["normal"], *CAST) if each not in LINEUPS[level]
    )
    order = *LINEUPS[level], *others
    return [spec for spec in order if spec in STYLES or name_key(spec) not in taken]


def bot_for_empty_seat(style: str | None, level: str, names: Collection[str]) -> str:
    """The spec of a bot that a host adds. `style` comes over the network, so it is only a style."""
    if style is None:
        return next(iter(filler_bots(level, names)), "average")
    if (spec := style.strip().lower()) not in STYLES:
        raise RefusedError(Code.BAD_NAME, f"Choose a bot from: {', '.join(STYLES)}.")
    return spec


def line_up(
    file: TableFile, other_seats: int, specs: Sequence[str] = (), level: str = "normal"
) -> Lineup:
    """Bots named on the command line replace the file's bots and its number of seats.

    Where the bots are not listed, or `seats` leaves room, those of the `level` fill the table.
    """
    where = f"{file.source}: " if file.source and not specs else ""
    try:
        folder = Path() if specs else Path(file.source).parent
        bots = [read_bot(spec, file, folder) for spec in specs or file.bots or ()]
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
    bots += filler_bots(level, [title_of(spec) for spec in bots])[: seats - taken]
    return Lineup(replace(file.rules, seats=seats), tuple(bots))


def line_up_for_friends(file: TableFile, open_bots: int, specs: Sequence[str] = ()) -> Lineup:
    """Only the bots that are listed are seated: every other seat waits for a person."""
    seats = file.seats or MAX_SEATS
    listed = len(specs or file.bots or ())
    return line_up(file, max(seats - listed, 1 + open_bots), specs)
