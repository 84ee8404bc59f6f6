"""The reader of PHH: checks each hand's fields."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain

from sixmax_shared.cards.card import Cards, face_up, parse_holding
from sixmax_shared.errors import InputError
from sixmax_shared.formats import phh_site_fields as site
from sixmax_shared.formats.phh_file import REQUIRED, REQUIRED_FIELD, Section, sections
from sixmax_shared.formats.phh_notation import parse_action
from sixmax_shared.hands.amounts import LIMIT, exact
from sixmax_shared.hands.metadata import PLACES_FIELD, viewer
from sixmax_shared.hands.parsed_hand import (
    ZERO,
    Label,
    ParsedAction,
    ParsedField,
    ParsedHand,
    ParsedPlayer,
    Refused,
    Stacks,
    Verb,
    check_player_count,
)
from sixmax_shared.rules.table_rules import MAX_ENTRANTS, Tiebreak

# PHH has no code for five-card draw high, nor a field for the suit rule: those two are ours.
VARIANTS = {"holdem": "NT", "draw": "N5CD"}
TIEBREAK_FIELD = "_tiebreak"
PRIZES_FIELD, FIELD_STACKS = "_sixmax_prizes", "_sixmax_field_stacks"
MALFORMED = "the hand is malformed"

_MAX_LEADING_TABLES = 1000  # That are not hands, before the first that is.
_MAX_DEPTH, _MAX_BITS = 100, 10_000  # Of a value that is only kept, so that it can be written.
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


def recognises(start: str) -> bool:
    return bool(REQUIRED_FIELD.search(start))


def read(pieces: Iterator[str]) -> Iterator[ParsedHand | Refused]:
    """Yields nothing for text without a hand. Raises InputError if no hand is even TOML."""
    rest, leading, is_phh = sections(pieces), [], False
    for section in rest:
        leading.append(section)
        is_phh = is_phh or section.is_hand
        if is_phh and section.problem is None:
            yield from map(_parse_section, chain(leading, rest))
            return
        if len(leading) > _MAX_LEADING_TABLES and not is_phh:
            return
    if is_phh:
        raise InputError(leading[0].problem)


def parse_fields(label: Label, fields: Mapping[str, object]) -> ParsedHand:
    """Raises InputError, naming the field. All the fields go into `metadata`, for export."""
    _check_other_fields(fields)
    game = _game(fields.get("variant", "NT"))
    if missing := [name for name in REQUIRED if name not in fields]:
        raise InputError(f"{', '.join(missing)}: missing, and a hand cannot do without")
    count = len(_list(fields, "starting_stacks"))
    check_player_count(game, count)
    players = _with_winnings(_players(fields, count), fields)
    min_bet = _amount(fields["min_bet"], "min_bet")
    matched_antes = fields.get("ante_trimming_status", False)
    if not isinstance(matched_antes, bool):
        raise InputError("ante_trimming_status: must be true or false, without quotes")
    finishing = _stacks(fields, "finishing_stacks", count) if "finishing_stacks" in fields else None
    actions, tiebreak = _actions(fields, count), _tiebreak(fields, game)
    origin = site.origin_of(fields)
    hand = ParsedHand(
        label, game, players, min_bet, actions, fields, finishing, matched_antes, tiebreak, origin
    )
    if PRIZES_FIELD in fields or FIELD_STACKS in fields:
        hand = hand._replace(field=_field(fields, count))
    if site.SITE_ID not in fields:
        return hand._replace(strict=True)
    if origin is None or not isinstance(fields[site.SITE_ID], str):
        raise InputError(f"{site.SITE_ID}: must be text in quotes, and needs a venue and a hand")
    return _with_site_fields(hand, fields)


def _field(fields: Mapping[str, object], players: int) -> ParsedField:
    """A hand is of many tables if it lists the field's stacks, even as none."""
    for name in (PRIZES_FIELD, FIELD_STACKS):
        if name in fields and len(_list(fields, name)) > MAX_ENTRANTS:
            raise InputError(f"{name}: can have at most {MAX_ENTRANTS} entries")
    prizes = _prizes(_list(fields, PRIZES_FIELD)) if PRIZES_FIELD in fields else ()
    if FIELD_STACKS not in fields:
        return ParsedField(prizes=prizes)
    listed, table = _list(fields, FIELD_STACKS), fields.get("table")
    stacks = [each for each in listed if type(each) is int and 0 < each < LIMIT]
    if len(stacks) < len(listed):
        raise InputError(f"{FIELD_STACKS}: each entry must be a whole number of chips, above 0")
    if type(table) is not int or not 1 <= table <= MAX_ENTRANTS:
        raise InputError(f"table: must be a number from 1 to {MAX_ENTRANTS}, with {FIELD_STACKS}")
    listed = _list(fields, PLACES_FIELD, players) if PLACES_FIELD in fields else []
    places = [each for each in listed if type(each) is int and 0 <= each <= MAX_ENTRANTS]
    if len(places) < len(listed):
        raise InputError(f"{PLACES_FIELD}: each entry must be a place up to {MAX_ENTRANTS}, or 0")
    return ParsedField(table, prizes, tuple(sorted(stacks, reverse=True)), tuple(places))


def _prizes(listed: list[object]) -> tuple[float, ...]:
    numbers = [each for each in listed if type(each) is int or type(each) is Decimal]
    prizes = [float(Decimal(each)) for each in numbers]
    if len(prizes) < len(listed) or not (any(prizes) and all(0 <= p <= 100 for p in prizes)):
        raise InputError(f"{PRIZES_FIELD}: must be percentages, such as [50, 30, 20]")
    if prizes != sorted(prizes, reverse=True):
        raise InputError(f"{PRIZES_FIELD}: none can be above the one before")
    return tuple(prizes)


def _with_winnings(
    players: tuple[ParsedPlayer, ...], fields: Mapping[str, object]
) -> tuple[ParsedPlayer, ...]:
    if "winnings" not in fields:
        return players
    values = enumerate(_list(fields, "winnings", len(players)))
    return tuple(
        [players[at]._replace(collected=_amount(won, f"winnings, p{at + 1}")) for at, won in values]
    )


def _with_site_fields(hand: ParsedHand, fields: Mapping[str, object]) -> ParsedHand:
    count = len(hand.players)

    def amounts(name: str, signed: bool = False) -> list[Decimal]:
        values = _list(fields, name, count) if name in fields else [0] * count
        return [_amount(value, f"{name}, p{n}", signed) for n, value in enumerate(values, 1)]

    def total(name: str) -> Decimal | None:
        return _amount(fields[name], name) if name in fields else None

    cashed_out = _list(fields, site.CASHED_OUT, count) if site.CASHED_OUT in fields else []
    if not all(isinstance(each, bool) for each in cashed_out):
        raise InputError(f"{site.CASHED_OUT}: each entry must be true or false, without quotes")
    late_posts = amounts(site.LATE_POSTS)
    side_money = amounts(site.SIDE_MONEY, signed=True)
    players = tuple(
        player._replace(
            late_post=player.late_post + late_posts[seat],
            cashed_out=bool(cashed_out and cashed_out[seat]),
            side_money=side_money[seat],
        )
        for seat, player in enumerate(hand.players)
    )
    return hand._replace(
        players=players,
        actions=_with_calls(hand.actions, fields) if site.CALLS in fields else hand.actions,
        owner=viewer(hand),
        rake=total(site.RAKE),
        total_pot=total(site.TOTAL_POT),
        added_to_pot=total(site.ADDED_TO_POT) or ZERO,
        other_boards=_other_boards(fields) if site.OTHER_BOARDS in fields else (),
    )


def _with_calls(
    actions: tuple[ParsedAction, ...], fields: Mapping[str, object]
) -> tuple[ParsedAction, ...]:
    values, calls = _list(fields, site.CALLS), sum(each.verb is Verb.CALL for each in actions)
    if len(values) != calls:
        raise InputError(f"{site.CALLS}: needs an entry for each of the {calls} checks and calls")
    paid = (None if value == Decimal("inf") else _amount(value, site.CALLS) for value in values)
    return tuple([a._replace(paid=next(paid)) if a.verb is Verb.CALL else a for a in actions])


def _other_boards(fields: Mapping[str, object]) -> tuple[Cards, ...]:
    boards = _list(fields, site.OTHER_BOARDS)
    try:
        return tuple([face_up(parse_holding(str(board))) for board in boards])
    except InputError as error:
        raise InputError(f"{site.OTHER_BOARDS}: {error}") from None


def _parse_section(section: Section) -> ParsedHand | Refused:
    if section.problem:
        return Refused(section.label, section.problem, cause=MALFORMED)
    try:
        return parse_fields(section.label, section.fields)
    except InputError as error:
        other = _OTHER_VARIANTS.get(str(section.fields.get("variant")).strip().upper())
        cause = f"{other} is not supported" if other else MALFORMED
        return Refused(section.label, str(error), cause=cause)


def _check_other_fields(fields: Mapping[str, object]) -> None:
    for name, value in fields.items():
        if name in _USED:
            continue
        # A misspelt `finishing_stacks` would otherwise pass as a hand with nothing to check.
        if (meant := _near_miss(name)) and meant not in fields:
            raise InputError(f"{name}: there is no such field; did you mean {meant}?")
        if _is_too_big(value):
            raise InputError(f"{name[:40]}: holds a number that is too long, or nests too deep")


def _is_too_big(value: object, depth: int = 0) -> bool:
    if isinstance(value, int):
        return value.bit_length() > _MAX_BITS
    if isinstance(value, (list, dict)):
        inner = value.values() if isinstance(value, dict) else value
        return depth == _MAX_DEPTH or any(_is_too_big(each, depth + 1) for each in inner)
    return False


@lru_cache(maxsize=256)
def _near_miss(name: str) -> str | None:
    if name.startswith("_"):  # An underscore marks a user's own field.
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
    if game == "draw" and TIEBREAK_FIELD not in fields:
        for name in get_close_matches(TIEBREAK_FIELD, list(fields), n=1, cutoff=0.8):
            raise InputError(f"{name}: there is no such field; did you mean {TIEBREAK_FIELD}?")
    if game == "draw" and rule not in ("split", "suit"):
        raise InputError(f"{TIEBREAK_FIELD}: must be 'split' or 'suit'")
    return "suit" if rule == "suit" else "split"


def _players(fields: Mapping[str, object], count: int) -> tuple[ParsedPlayer, ...]:
    """A negative blind is a late post."""
    names = fields.get("players")
    if not (isinstance(names, list) and len(names) == count):
        names = [""] * count
    stacks = _stacks(fields, "starting_stacks", count)
    antes = _forced_bets(fields, "antes", count)
    blinds = _forced_bets(fields, "blinds_or_straddles", count, signed=True)
    return tuple(
        ParsedPlayer(str(name), stack, ante, blind)
        if blind >= 0
        else ParsedPlayer(str(name), stack, ante, late_post=-blind)
        for name, stack, ante, blind in zip(names, stacks, antes, blinds, strict=True)
    )


def _actions(fields: Mapping[str, object], players: int) -> tuple[ParsedAction, ...]:
    actions = []
    for index, text in enumerate(_list(fields, "actions")):
        if not isinstance(text, str):
            raise InputError(f"actions, action {index}: must be text in quotes, like 'p1 f'")
        actions.append(parse_action(text, players))
    return tuple(actions)


def _forced_bets(
    fields: Mapping[str, object], name: str, players: int, signed: bool = False
) -> tuple[Decimal, ...]:
    values = _list(fields, name, players)
    amounts = _plain_integers(values) or tuple(
        _amount(value, f"{name}, entry {number}", signed) for number, value in enumerate(values, 1)
    )
    # Heads-up the entries apply in reverse: p1 is the big blind.
    return amounts[::-1] if players == 2 else amounts


def _stacks(fields: Mapping[str, object], name: str, players: int) -> Stacks:
    values, unknown = _list(fields, name, players), Decimal("inf")
    return _plain_integers(values) or tuple(
        None if value == unknown else _amount(value, f"{name}, p{number}")
        for number, value in enumerate(values, 1)
    )


def _plain_integers(values: list[object]) -> tuple[Decimal, ...]:
    """A fast path for the usual case. Empty unless every value is a valid whole amount."""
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
