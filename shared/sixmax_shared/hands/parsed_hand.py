"""One recorded hand, with its fields checked."""

from collections.abc import Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from sixmax_shared.errors import InputError
from sixmax_shared.hands.amounts import LIMIT, Scale, exact
from sixmax_shared.hands.notation import Step, parse_step
from sixmax_shared.rules.table_rules import Tiebreak

MAX_PLAYERS = 23  # As many as one deck can serve.
MAX_DRAW_PLAYERS = 9  # A tenth would leave too few cards for the first draw.
VARIANTS = {"holdem": "NT", "draw": "N5CD"}
"""PHH has no code for five-card draw high, nor a field for the suit rule: those two are ours."""
TIEBREAK_FIELD = "_tiebreak"
REQUIRED = ("variant", "antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions")
_USED = (*REQUIRED, "ante_trimming_status", "finishing_stacks")
_OTHER_VARIANTS = {
    "FT": "fixed-limit hold'em",
    "NS": "short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "Omaha eight or better",
    "F7S": "seven-card stud",
    "F7S/8": "stud eight or better",
    "FR": "razz",
    "N2L1D": "deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi",
}

Stacks = tuple[Decimal | None, ...]
"""From p1 on, with None for a stack that is unknown."""


class ParsedHand(NamedTuple):
    """Every tuple of amounts runs from p1, heads-up too. A negative blind is a late post."""

    antes: tuple[Decimal, ...]
    blinds: tuple[Decimal, ...]
    min_bet: Decimal
    matched_antes: bool
    starting_stacks: Stacks
    finishing_stacks: Stacks | None
    actions: tuple[str, ...]
    steps: tuple[Step, ...]  # One for each action.
    scale: Scale
    game: str = "holdem"
    tiebreak: Tiebreak = "split"


def read_record(fields: Mapping[str, object]) -> ParsedHand:
    """Raises InputError, naming the field. Fields that the rules do not need are not looked at."""
    _check_spelling(fields)
    game = _game(fields.get("variant", "NT"))
    if missing := [name for name in REQUIRED if name not in fields]:
        raise InputError(f"{', '.join(missing)}: missing, and a hand cannot do without")
    players = len(_list(fields, "starting_stacks"))
    what, most = ("a draw hand", MAX_DRAW_PLAYERS) if game == "draw" else ("a hand", MAX_PLAYERS)
    if not 2 <= players <= most:
        raise InputError(f"starting_stacks: {what} has 2 to {most} players, not {players}")
    stacks = _stacks(fields, "starting_stacks", players)
    if 0 in stacks:
        raise InputError(f"starting_stacks, p{stacks.index(0) + 1}: must be above 0")
    antes = _forced_bets(fields, "antes", players)
    blinds = _forced_bets(fields, "blinds_or_straddles", players, signed=True)
    min_bet = _amount(fields["min_bet"], "min_bet")
    if not min_bet:
        raise InputError("min_bet: must be above 0")
    matched_antes = fields.get("ante_trimming_status", False)
    if not isinstance(matched_antes, bool):
        raise InputError("ante_trimming_status: must be true or false, without quotes")
    finishing = None
    if "finishing_stacks" in fields:
        finishing = _stacks(fields, "finishing_stacks", players)
    actions = _actions(fields)
    steps = tuple(parse_step(action, players) for action in actions)
    # Finishing stacks do not set the scale: half a chip there is an odd chip here.
    played = {min_bet, *antes, *blinds, *filter(None, stacks), *(step.amount for step in steps)}
    scale = Scale.fitting(played)
    forced, rule = (antes, blinds, min_bet, matched_antes), _tiebreak(fields, game)
    return ParsedHand(*forced, stacks, finishing, actions, steps, scale, game, rule)


def _check_spelling(fields: Mapping[str, object]) -> None:
    """A misspelt `finishing_stacks` would otherwise pass as a hand with nothing to check."""
    for name in fields:
        if (meant := _near_miss(name)) and meant not in fields:
            raise InputError(f"{name}: there is no such field; did you mean {meant}?")


@lru_cache(maxsize=256)
def _near_miss(name: str) -> str | None:
    if name in _USED or name.startswith("_"):  # An underscore marks a user's own field.
        return None
    return next(iter(get_close_matches(name, _USED, n=1, cutoff=0.8)), None)


def _game(variant: object) -> str:
    if not isinstance(variant, str):
        raise InputError("variant: must be a code in quotes, like 'NT'")
    code = variant.strip().upper()
    for game, its_code in VARIANTS.items():
        if code == its_code:
            return game
    known_as = f" ({_OTHER_VARIANTS[code]})" if code in _OTHER_VARIANTS else ""
    raise InputError(
        f"variant: {variant[:20]!r}{known_as} is not supported, only 'NT' (no-limit hold'em) "
        "and 'N5CD' (no-limit five-card draw)"
    )


def _tiebreak(fields: Mapping[str, object], game: str) -> Tiebreak:
    rule = str(fields.get(TIEBREAK_FIELD, "split")).strip().lower()
    if game != "draw":
        if rule == "suit":
            raise InputError(f"{TIEBREAK_FIELD}: the suit rule is only for five-card draw, 'N5CD'")
        return "split"
    if TIEBREAK_FIELD not in fields:
        for name in get_close_matches(TIEBREAK_FIELD, list(fields), n=1, cutoff=0.8):
            raise InputError(f"{name}: there is no such field; did you mean {TIEBREAK_FIELD}?")
    if rule not in ("split", "suit"):
        raise InputError(f"{TIEBREAK_FIELD}: must be 'split' or 'suit'")
    return "suit" if rule == "suit" else "split"


def _actions(fields: Mapping[str, object]) -> tuple[str, ...]:
    actions = []
    for index, action in enumerate(_list(fields, "actions")):
        if not isinstance(action, str):
            raise InputError(f"actions, action {index}: must be text in quotes, like 'p1 f'")
        actions.append(action)
    return tuple(actions)


def _forced_bets(
    fields: Mapping[str, object], name: str, players: int, signed: bool = False
) -> tuple[Decimal, ...]:
    values = _list(fields, name, players)
    amounts = _wholes(values) or tuple(
        _amount(value, f"{name}, entry {number}", signed) for number, value in enumerate(values, 1)
    )
    # Heads-up the entries apply in reverse: p1 is the big blind.
    return amounts[::-1] if players == 2 else amounts


def _stacks(fields: Mapping[str, object], name: str, players: int) -> Stacks:
    values, unknown = _list(fields, name, players), Decimal("inf")
    return _wholes(values) or tuple(
        None if value == unknown else _amount(value, f"{name}, p{number}")
        for number, value in enumerate(values, 1)
    )


def _wholes(values: list[object]) -> tuple[Decimal, ...]:
    """The usual case, quickly. Empty unless every value is a whole number with nothing wrong."""
    amounts = [Decimal(value) for value in values if type(value) is int and 0 <= value < LIMIT]
    return tuple(amounts) if len(amounts) == len(values) else ()


def _list(fields: Mapping[str, object], name: str, players: int | None = None) -> list[object]:
    values = fields[name]
    if not isinstance(values, list):
        raise InputError(f"{name}: must be a list in square brackets")
    if players is not None and len(values) != players:
        raise InputError(
            f"{name}: needs an entry for each of the {players} players, but has {len(values)}"
        )
    return values


def _amount(value: object, place: str, signed: bool = False) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        hint = ", without quotes" if isinstance(value, str) else ""
        raise InputError(f"{place}: must be a number{hint}")
    try:
        amount = exact(value)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    if amount < 0 and not signed:
        raise InputError(f"{place}: cannot be negative")
    return amount
