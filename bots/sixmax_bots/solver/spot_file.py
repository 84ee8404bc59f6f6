"""Reads a spot file. docs/reference/solver.md lists its keys."""

from collections.abc import Collection, Mapping

from sixmax_bots.solver.subgame import STREETS, Floats, Lock, Sizes, Subgame
from sixmax_bots.solver.tree import MAX_RAISES
from sixmax_shared.cards.card import Cards, check_distinct
from sixmax_shared.cards.typed_cards import read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.files.typed_values import read_number, shown, suggestion, word_of
from sixmax_shared.odds.weighted_ranges import read_weights, write_weights
from sixmax_shared.review.solving import MAX_POTS, MAX_SIZES, LockedPlay, SolverSpot, StreetSizes
from sixmax_shared.rules.table_rules import MAX_CHIPS

MAX_BYTES = 2**20
MAX_LOCKS = 100
_REQUIRED = "board", "pot", "stack", "oop", "ip"


def read_spot(text: str) -> Subgame:
    """Raises InputError."""
    return spot_of(load_toml(text.replace("\u00a0", " ")))


def spot_of(keys: Mapping[str, object]) -> Subgame:
    """From a spot file's keys. Raises InputError."""
    fields = _table("", keys, (*_REQUIRED, *STREETS, "lock"))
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


def plain_spot(subgame: Subgame) -> SolverSpot:
    """Its `text` reads back as the subgame."""
    oop, ip = map(write_weights, subgame.ranges)
    sizes = (StreetSizes(s.bets, s.raises, s.all_in, s.most_raises) for s in subgame.sizes)
    locks = (
        LockedPlay(line, {m: write_weights(w) for m, w in plays.items() if w.any()}, otherwise)
        for line, plays, otherwise in subgame.locks
    )
    board, pot, stack = subgame.board, subgame.pot, subgame.stack
    return SolverSpot(board, pot, stack, (oop, ip), tuple(sizes), tuple(locks))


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
    text = _text(where, value)
    try:
        return read_weights(text)
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def _sizes(street: str, value: object) -> Sizes:
    fields = _table(street, value, ("bets", "raises", "all_in", "most_raises"))
    if not isinstance(all_in := fields.get("all_in", False), bool):
        raise InputError(f"{street}, all_in: must be true or false, not {shown(all_in)}")
    bets, raises = (_shares(f"{street}, {key}", fields.get(key, [])) for key in ("bets", "raises"))
    if "most_raises" not in fields:
        return Sizes(bets, raises, all_in)
    most = read_number(where := f"{street}, most_raises", fields["most_raises"], 0, MAX_RAISES)
    if most != int(most):
        raise InputError(f"{where}: must be a whole number, not {most}")
    return Sizes(bets, raises, all_in, int(most))


def _shares(where: str, value: object) -> tuple[float, ...]:
    """Ten pots is the most, so that a percentage is not taken for that many pots."""
    shares = value if isinstance(value, list) else [value]
    if len(shares) > MAX_SIZES:
        raise InputError(f"{where}: can have at most {MAX_SIZES} sizes")
    return tuple(read_number(f"{where}, in pots", share, 0, MAX_POTS) for share in shares)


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
