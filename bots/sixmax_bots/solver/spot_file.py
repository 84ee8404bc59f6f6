"""Reads a spot file. docs/reference/solver.md lists its keys."""

import re
from collections.abc import Collection, Mapping

import numpy as np

from sixmax_bots.solver.subgame import STREETS, Floats, Lock, Sizes, Subgame
from sixmax_shared.cards.card import Cards, check_distinct
from sixmax_shared.cards.typed_cards import read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.files.typed_values import read_number, shown, suggestion, word_of
from sixmax_shared.odds.equity import HOLDINGS, holding_index
from sixmax_shared.odds.ranges import read_range
from sixmax_shared.rules.table_rules import MAX_CHIPS

MAX_BYTES = 2**20
MAX_SIZES, MAX_LOCKS, MAX_ITEMS = 8, 100, 3000
_REQUIRED = "board", "pot", "stack", "oop", "ip"


def read_spot(text: str) -> Subgame:
    """Raises InputError."""
    fields = _table("", load_toml(text.replace("\u00a0", " ")), (*_REQUIRED, *STREETS, "lock"))
    if missing := [key for key in _REQUIRED if key not in fields]:
        raise InputError(f"{missing[0]}: is missing; a spot has {', '.join(_REQUIRED)}")
    board = _board(fields["board"])
    streets = STREETS[len(board) - 3 :]
    if missing := [street for street in streets if street not in fields]:
        raise InputError(f"[{missing[0]}] is missing: give its sizes, such as bets = [0.5, 1.0]")
    return Subgame(
        board,
        _chips("pot", fields["pot"]),
        _chips("stack", fields["stack"]),
        (_range("oop", fields["oop"]), _range("ip", fields["ip"])),
        tuple(_sizes(street, fields[street]) for street in streets),
        _locks(fields.get("lock", [])),
    )


def _table(where: str, value: object, keys: Collection[str]) -> dict[str, object]:
    prefix = f"{where}: " if where else ""
    if not isinstance(value, Mapping):
        raise InputError(f"{prefix}must be a section, not {shown(value)}")
    fields = {}
    for typed, held in value.items():
        if (key := word_of(typed)) not in keys:
            raise InputError(f"{prefix}there is no key {shown(typed)}{suggestion(key, keys)}")
        if key in fields:
            raise InputError(f"{prefix}{key} is given twice")
        fields[key] = held
    return fields


def _text(where: str, value: object) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return ", ".join(value)
    if not isinstance(value, str):
        raise InputError(f"{where}: must be text in quotes, not {shown(value)}")
    return value


def _board(value: object) -> Cards:
    text = _text("board", value)
    try:
        check_distinct(board := read_cards(text))
    except InputError as error:
        raise InputError(f"board: {error}") from None
    if not 3 <= len(board) <= 5:
        raise InputError(f"board: must have 3 to 5 cards, not {len(board)}")
    return board


def _chips(where: str, value: object) -> int:
    if (chips := read_number(where, value, 1, MAX_CHIPS)) != int(chips):
        raise InputError(
            f"{where}: must be whole chips, not {chips}; scale the pot and the stack up"
        )
    return int(chips)


def _range(where: str, value: object) -> Floats:
    """An item that is named again takes the later weight, so `22+, AA:0.5` halves the aces."""
    text, weights = _text(where, value), np.zeros(len(HOLDINGS), np.float32)
    items = re.split(r"[,;\n]", re.sub(r"(:\s*\d+),(\d+\s*(?:[,;\n]|$))", r"\1.\2", text))
    items = [item for item in items if item.strip()]
    if not 0 < len(items) <= MAX_ITEMS:
        raise InputError(f"{where}: must have 1 to {MAX_ITEMS:,} items, such as QQ+, AKs:0.5")
    for item in items:
        hands, colon, weight = item.partition(":")
        try:
            holdings = [holding_index(hole) for hole in read_range(hands)]
            weights[holdings] = _weight(weight) if colon else 1
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
    return weights


def _weight(text: str) -> float:
    number = re.fullmatch(r"\s*(\d{0,3}\.?\d{1,20})\s*(%?)\s*", text)
    if number is None or (weight := float(number[1]) / (100 if number[2] else 1)) > 1:
        raise InputError(f"a weight is from 0 to 1, as in AKs:0.5, not {shown(text.strip())}")
    return weight


def _sizes(street: str, value: object) -> Sizes:
    fields = _table(street, value, ("bets", "raises", "all_in"))
    if not isinstance(all_in := fields.get("all_in", False), bool):
        raise InputError(f"{street}, all_in: must be true or false, not {shown(all_in)}")
    bets, raises = (_shares(f"{street}, {key}", fields.get(key, [])) for key in ("bets", "raises"))
    return Sizes(bets, raises, all_in)


def _shares(where: str, value: object) -> tuple[float, ...]:
    """Ten pots is the most, so that a percentage is not taken for that many pots."""
    shares = value if isinstance(value, list) else [value]
    if len(shares) > MAX_SIZES:
        raise InputError(f"{where}: can have at most {MAX_SIZES} sizes")
    return tuple(read_number(f"{where}, in pots", share, 0, 10) for share in shares)


def _locks(value: object) -> tuple[Lock, ...]:
    sections = value if isinstance(value, list) else [value]
    if len(sections) > MAX_LOCKS:
        raise InputError(f"a spot can have at most {MAX_LOCKS} locks")
    locks = []
    for number, section in enumerate(sections, 1):
        fields = _table(where := f"lock {number}", section, Lock._fields)
        if not isinstance(plays := fields.get("plays", {}), Mapping):
            raise InputError(f'{where}, plays: must be like {{ "bet 275" = "KK, 77" }}')
        locks.append(
            Lock(
                _text(f"{where}, line", fields.get("line", "")),
                {move: _range(f"{where}, {shown(move)}", hands) for move, hands in plays.items()},
                _text(f"{where}, otherwise", fields.get("otherwise", "")),
            )
        )
    return tuple(locks)
