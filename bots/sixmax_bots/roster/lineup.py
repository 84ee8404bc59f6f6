"""Chooses a table's bots and its number of seats, from the flags and the table file."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from sixmax_bots.roster.characters import CAST, LINEUPS
from sixmax_bots.roster.commands import is_command
from sixmax_bots.roster.names import title_of
from sixmax_bots.roster.regulars import REGULARS_BY_LEVEL
from sixmax_bots.roster.specs import STYLES, file_of, parse_spec
from sixmax_shared.config.entrants import rules_for
from sixmax_shared.config.names import name_key
from sixmax_shared.config.personas import MASTER, is_custom, persona_named
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.errors import Code, InputError, RefusedError
from sixmax_shared.rules.table_rules import MAX_ENTRANTS, MAX_SEATS, MIN_SEATS, TableRules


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


def filler_bots(level: str, names: Collection[str], many_tables: bool = False) -> list[str]:
    """The bots in the order in which they fill seats, without the characters in `names`."""
    taken = {name_key(name) for name in names}
    if many_tables:
        others = REGULARS_BY_LEVEL.get(level, (MASTER,) * MAX_ENTRANTS)
    else:
        cast = dict.fromkeys((*LINEUPS["normal"], *CAST))
        others = tuple(each for each in cast if each not in LINEUPS[level])
    order = *LINEUPS[level], *others
    return [spec for spec in order if spec in STYLES or name_key(spec) not in taken]


def bot_for_empty_seat(
    style: str | None, level: str, names: Collection[str], many_tables: bool = False
) -> str:
    """The spec of a bot that a host adds. `style` comes over the network, so it is only a style."""
    if style is None:
        return next(iter(filler_bots(level, names, many_tables)), "average")
    if (spec := style.strip().lower()) not in STYLES:
        raise RefusedError(Code.BAD_NAME, f"Choose a bot from: {', '.join(STYLES)}.")
    return spec


def line_up(
    file: TableFile, other_seats: int, specs: Sequence[str] = (), level: str = "normal"
) -> Lineup:
    """Bots named on the command line replace the file's bots and its number of seats.

    Where the bots are not listed, or `seats` or `entrants` leaves room, those of the `level` fill
    it.
    """
    where = f"{file.source}: " if file.source and not specs else ""
    try:
        folder = Path() if specs else Path(file.source).parent
        bots = [read_bot(spec, file, folder) for spec in specs or file.bots or ()]
    except InputError as error:
        raise InputError(f"{where}bots: {error}" if where else str(error)) from None
    taken = other_seats + len(bots)
    if file.entrants:
        places = file.entrants
    elif specs or (file.seats is None and file.bots is not None):
        places = min(taken, MAX_SEATS)
    else:
        places = file.seats or MAX_SEATS
    if taken > places:
        raise InputError(where + _too_many(file, taken, places))
    if places < MIN_SEATS:
        raise InputError(f"{where}a table needs at least {MIN_SEATS} players, not {places}")
    rules = rules_for(file, places)
    fillers = filler_bots(level, [title_of(spec) for spec in bots], bool(rules.entrants))
    return Lineup(rules, (*bots, *fillers[: places - taken]))


def line_up_for_friends(file: TableFile, open_bots: int, specs: Sequence[str] = ()) -> Lineup:
    """Only the bots that are listed are seated: every other seat waits for a person."""
    places = file.entrants or file.seats or MAX_SEATS
    listed = len(specs or file.bots or ())
    return line_up(file, max(places - listed, 1 + open_bots), specs)


def _too_many(file: TableFile, players: int, places: int) -> str:
    if players > MAX_ENTRANTS:
        return f"{players} players are too many: a tournament takes up to {MAX_ENTRANTS}"
    if file.entrants:
        return f"{players} players do not fit in a field of {places} entrants"
    problem = f"{players} players do not fit at a table of {places} seats"
    if players > MAX_SEATS and file.rules.format == "tournament":
        return f"{problem}: for a tournament of many tables, add --entrants {players}"
    return problem
