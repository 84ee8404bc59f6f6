"""Reads a table file. docs/reference/files.md lists its keys."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sixmax_shared.config.personas import Persona, read_personas
from sixmax_shared.errors import InputError
from sixmax_shared.files.text_files import read_text
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.files.typed_values import read_number, shown, suggestion, word_of
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.table_rules import (
    MAX_CHIPS,
    MAX_ENTRANTS,
    MAX_SEATS,
    MIN_SEATS,
    TableRules,
)

MAX_BYTES = 2**20
MAX_LEVELS = 500
MAX_REENTRIES = 100
_MAX_PATH, _MAX_FILE_NAME = 4096, 255  # What file systems allow.
_DAY = 86_400
_ON = ("true", "on", "yes")
_OFF = ("false", "off", "no", "none", "0", "0.0", "inf", "unlimited")
MANY_TABLES_KEYS = "late_levels", "reentries", "break_levels", "break_minutes"


class TableFile(NamedTuple):
    """`seats`, `bots` and `entrants` are None where the file leaves them to the command."""

    rules: TableRules = TableRules()
    seats: int | None = None
    bots: tuple[str, ...] | None = None
    source: str = ""  # For messages.
    personas: tuple[Persona, ...] = ()
    entrants: int | None = None
    keys: frozenset[str] = frozenset()  # Those that it gives.


def read_table_file(path: Path, game: str | None = None) -> TableFile:
    """`game` takes the place of the file's."""
    # Text copied from a web page has no-break spaces, which nobody can see.
    text = read_text(path, MAX_BYTES).replace("\u00a0", " ")
    try:
        fields = _fields(data := load_toml(text), game)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    seats, bots = fields.pop("seats", None), fields.pop("bots", None)
    personas, entrants = fields.pop("personas", ()), fields.pop("entrants", None)
    keys = frozenset(map(word_of, data))
    return TableFile(TableRules(**fields), seats, bots, str(path), personas, entrants, keys)


def read_setting(key: str, value: object, flag: str) -> Any:
    """Judge a command's flag as the file's key of the same meaning would be judged."""
    return _KEYS[key][1](flag, value)


def _fields(data: Mapping[str, object], game: str | None) -> dict[str, Any]:
    fields = {}
    for typed, value in data.items():
        key = word_of(typed)
        if key not in _KEYS:
            raise InputError(f"there is no key {shown(typed)}{suggestion(key, _KEYS)}")
        field, read = _KEYS[key]
        if field in fields:
            raise InputError(f"{key}: is given twice")
        if key == "action_seconds" and _means(value, _OFF):
            raise InputError(
                f"{key}: cannot be {shown(value)}; to play without a clock, write clock = false"
            )
        fields[field] = read(key, value)
    if game:
        fields["game"] = game
    if fields.get("tiebreak") == "suit" and fields.get("game") != "draw":
        remedy = "leave out --game" if game else 'set game = "draw"'
        raise InputError(
            f'tiebreak: "suit" is for five-card draw only: {remedy}, or use tiebreak = "split"'
        )
    _check_format(fields)
    return fields


def _check_format(fields: dict[str, Any]) -> None:
    cash = fields.get("format") == "cash"
    if cash and fields.get("rebuys"):
        raise InputError("rebuys: are for tournaments; a cash player can always buy more chips")
    if "break_ms" in fields and "break_levels" not in fields:
        raise InputError("break_minutes: say how often the breaks come, as in break_levels = 4")
    if fields.get("reentries") and fields.get("late_levels") == 0:
        raise InputError("reentries: re-entry closes with late registration, but late_levels is 0")
    if "buy_in" in fields:
        if not cash:
            raise InputError('buy_in: is for cash games: add format = "cash"')
        least, most = fields["buy_in"]
        stack = fields.setdefault("stack", min(max(TableRules().stack, least), most))
        if not least <= stack <= most:
            raise InputError(f"stack: {stack:,} is outside buy_in, {least:,} to {most:,}")


def _whole(where: str, value: object, least: int, most: int) -> int:
    number = read_number(where, value, least, most)
    if number != int(number):
        raise InputError(f"{where}: must be a whole number, not {number}")
    return int(number)


def _list(where: str, value: object, least: int, most: int, example: str) -> list[object]:
    if not isinstance(value, list):
        raise InputError(f"{where}: must be a list like {example}, not {shown(value)}")
    if not least <= len(value) <= most:
        raise InputError(f"{where}: must have {least} to {most} items, like {example}")
    return value


def _count(least: int, most: int) -> Callable[[str, object], int]:
    return lambda where, value: _whole(where, value, least, most)


def _seats(where: str, value: object) -> int:
    try:
        return _whole(where, value, MIN_SEATS, MAX_SEATS)
    except InputError as error:
        if isinstance(value, int) and MAX_SEATS < value <= MAX_ENTRANTS:
            raise InputError(f"{error}: for more players, set entrants = {value}") from None
        raise


def _duration(unit_ms: int, least: float, most: int) -> Callable[[str, object], int]:
    return lambda where, value: round(unit_ms * read_number(where, value, least, most))


def _one_of(*known: str) -> Callable[[str, object], str]:
    def read(where: str, value: object) -> str:
        word = word_of(value if isinstance(value, str) else "").replace("'", "").replace("’", "")
        if word not in known:
            raise InputError(f"{where}: {shown(value)} is not offered{suggestion(word, known)}")
        return word

    return read


def _means(value: object, words: tuple[str, ...]) -> bool:
    return word_of(value if isinstance(value, str) else shown(value)) in words


def _clock(where: str, value: object) -> bool:
    if not _means(value, _ON + _OFF):
        raise InputError(
            f"{where}: must be true or false, not {shown(value)}; action_seconds sets its length"
        )
    return _means(value, _ON)


def _blinds(where: str, value: object) -> tuple[Blinds, ...]:
    levels = _list(where, value, 1, MAX_LEVELS, "[[10, 20], [25, 50, 5]]")
    return tuple(read_level(f"{where}, level {n}", level) for n, level in enumerate(levels, 1))


def read_level(where: str, value: object) -> Blinds:
    small, big, *ante = _list(where, value, 2, 3, "[10, 20] or [25, 50, 5]")
    blinds = Blinds(
        _whole(f"{where}, small blind", small, 0, MAX_CHIPS),
        _whole(f"{where}, big blind", big, 1, MAX_CHIPS),
        _whole(f"{where}, ante", ante[0], 0, MAX_CHIPS) if ante else 0,
    )
    if blinds.small > blinds.big:
        raise InputError(
            f"{where}: the small blind ({blinds.small}) is above the big blind ({blinds.big})"
        )
    return blinds


def _prizes(where: str, value: object) -> tuple[float, ...]:
    listed = _list(where, value, 1, MAX_ENTRANTS, "[65, 35]")
    prizes = [float(read_number(f"{where}, place {n}", p, 0, 100)) for n, p in enumerate(listed, 1)]
    if not math.isclose(sum(prizes), 100, abs_tol=0.11):
        raise InputError(f"{where}: the percentages add up to {sum(prizes):g}, not 100")
    if prizes != sorted(prizes, reverse=True):
        raise InputError(f"{where}: list first place first; a lower place cannot win more")
    return tuple(prizes)


def _buy_in(where: str, value: object) -> tuple[int, int]:
    least, most = _list(where, value, 2, 2, "[1000, 4000]")
    low = _whole(f"{where}, the least", least, 1, MAX_CHIPS)
    return low, _whole(f"{where}, the most", most, low, MAX_CHIPS)


def _bots(where: str, value: object) -> tuple[str, ...]:
    specs = _list(where, value, 0, MAX_ENTRANTS, '["safe", "average"]')
    for number, spec in enumerate(specs, 1):
        if not isinstance(spec, str):
            raise InputError(f"{where}, bot {number}: must be a name in quotes, not {shown(spec)}")
        if len(spec) > _MAX_PATH or any(len(part) > _MAX_FILE_NAME for part in Path(spec).parts):
            raise InputError(f"{where}, bot {number}: {shown(spec)} is too long for a bot or file")
    return tuple(map(str, specs))


_KEYS: dict[str, tuple[str, Callable[[str, object], object]]] = {
    "game": ("game", _one_of(*GAMES)),
    "format": ("format", _one_of("tournament", "cash")),
    "seats": ("seats", _seats),
    "stack": ("stack", _count(1, MAX_CHIPS)),
    "clock": ("clock", _clock),
    "action_seconds": ("action_ms", _duration(1000, 0.01, _DAY)),
    "time_bank_seconds": ("time_bank_ms", _duration(1000, 0, _DAY)),
    "level_minutes": ("level_ms", _duration(60_000, 0.001, _DAY // 60)),
    "level_hands": ("level_hands", _count(1, 1_000_000)),
    "prizes": ("prizes", _prizes),
    "ante": ("ante", _one_of("each", "big_blind")),
    "blinds": ("blinds", _blinds),
    "tiebreak": ("tiebreak", _one_of("split", "suit")),
    "bots": ("bots", _bots),
    "personas": ("personas", lambda where, value: tuple(read_personas(where, value, _KEYS))),
    "rebuys": ("rebuys", _count(0, 100)),
    "rebuy_levels": ("rebuy_levels", _count(1, MAX_LEVELS)),
    "buy_in": ("buy_in", _buy_in),
    "entrants": ("entrants", _count(MIN_SEATS, MAX_ENTRANTS)),
    "late_levels": ("late_levels", _count(0, MAX_LEVELS)),
    "reentries": ("reentries", _count(0, MAX_REENTRIES)),
    "break_levels": ("break_levels", _count(0, MAX_LEVELS)),
    "break_minutes": ("break_ms", _duration(60_000, 0.001, _DAY // 60)),
}
