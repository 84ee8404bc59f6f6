"""Turns a number of entrants into a table's rules."""

from msgspec.structs import replace

from sixmax_shared.config.table_file import MANY_TABLES_KEYS, TableFile
from sixmax_shared.errors import InputError
from sixmax_shared.rules.prizes import suggested_prizes
from sixmax_shared.rules.table_rules import MAX_ENTRANTS, MAX_SEATS, MIN_SEATS, TableRules

_MANY_TABLES = "late_levels", "reentries", "break_levels", "break_ms", "suggest_prizes"


def with_entrants(rules: TableRules, entrants: int) -> TableRules:
    """Up to six is an ordinary table of that many seats. Raises InputError.

    With `rules.suggest_prizes`, a larger field gets the suggested prizes, and one table none but
    the first.
    """
    if not MIN_SEATS <= entrants <= MAX_ENTRANTS:
        raise InputError(f"entrants: must be from {MIN_SEATS} to {MAX_ENTRANTS}, not {entrants}")
    usual, many = TableRules(), entrants > MAX_SEATS
    if rules.suggest_prizes:
        rules = replace(rules, prizes=suggested_prizes(entrants) if many else usual.prizes)
    if len(rules.prizes) > entrants:
        raise InputError(f"prizes: there are {len(rules.prizes)} for only {entrants} players")
    if not many:
        unused = {field: getattr(usual, field) for field in _MANY_TABLES}
        return replace(rules, seats=entrants, entrants=0, **unused)
    if rules.format != "tournament":
        raise InputError(
            f"format: a {'cash game' if rules.format == 'cash' else 'match'} is at one table, "
            f"so it takes up to {MAX_SEATS} players, not {entrants}"
        )
    if rules.rebuys:
        raise InputError(f"rebuys: are for one table; with {entrants} entrants, use reentries")
    return replace(rules, seats=MAX_SEATS, entrants=entrants)


def rules_for(file: TableFile, players: int) -> TableRules:
    """The file's rules for so many. Raises InputError for a key that does not go with them."""
    where = f"{file.source}: " if file.source else ""
    for key in MANY_TABLES_KEYS if players <= MAX_SEATS else ():
        if key in file.keys:
            raise InputError(
                f"{where}{key}: is for a tournament of many tables: "
                f"set entrants, or --entrants, to {MAX_SEATS + 1} or more"
            )
    entrants = players if players > MAX_SEATS else file.entrants
    if entrants and file.seats not in (None, MAX_SEATS, entrants):
        raise InputError(
            f"{where}seats: {entrants} entrants play at {min(entrants, MAX_SEATS)} seats a table, "
            f"not {file.seats}: leave seats out"
        )
    suggest = "prizes" not in file.keys and file.rules.prizes == TableRules().prizes
    try:
        return with_entrants(replace(file.rules, suggest_prizes=suggest), players)
    except InputError as error:
        raise InputError(f"{where}{error}") from None
