"""Checks what `State.new` is given, and makes the start of its hand."""

import operator
from collections.abc import Iterable, Mapping
from typing import SupportsIndex

from sixmax_shared.cards.card import Cards, check_distinct
from sixmax_shared.cards.typed_cards import TypedCards, read_cards
from sixmax_shared.errors import InputError
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.positions import first_positions
from sixmax_shared.rules.table_rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS, Ante, Tiebreak

_STACK_BB = 100


def new_start(
    seats: int | None,
    game: str,
    stacks: int | Iterable[int] | None,
    blinds: tuple[int, int],
    ante: int,
    big_blind_ante: bool,
    tiebreak: Tiebreak,
) -> ev.HandStarted:
    """The last seat has the button, as in PHH."""
    if game not in GAMES:
        raise InputError(f"game: is 'holdem' or 'draw', not {game!r}")
    if tiebreak != "split" and (tiebreak, game) != ("suit", "draw"):
        raise InputError(f"tiebreak: is 'split', or in draw 'suit', not {tiebreak!r}")
    if not isinstance(blinds, tuple | list) or len(blinds) != 2:
        raise InputError(f"blinds: are the small and the big, such as (50, 100), not {blinds!r}")
    big = _whole("the big blind", blinds[1], 1, MAX_CHIPS)
    level = Blinds(_whole("the small blind", blinds[0], 0, big), big, _whole("ante", ante, 0))
    listed = list(stacks) if isinstance(stacks, Iterable) else None
    usual = MAX_SEATS if listed is None else len(listed)
    count = _whole("seats", usual if seats is None else seats, MIN_SEATS, MAX_SEATS)
    if listed is not None and len(listed) != count:
        raise InputError(f"stacks: there are {len(listed)} for {count} seats")
    each = min(_STACK_BB * big, MAX_CHIPS) if stacks is None else stacks
    players = tuple(
        ev.Entrant(seat, seat + 1, f"Seat {seat}", _whole("a stack", chips, 1), None)
        for seat, chips in enumerate(listed or [each] * count)
    )
    places = first_positions(range(count), count - 1)
    payer: Ante = "big_blind" if big_blind_ante else "each"
    return ev.HandStarted(1, game, players, *places, level, payer, ev.Level(1, level), tiebreak)


def set_cards(
    start: ev.HandStarted, cards: Mapping[int, TypedCards], deck: TypedCards
) -> tuple[dict[int, Cards], Cards]:
    """The hands by seat, and the top of the deck."""
    if not isinstance(cards, Mapping):
        raise InputError(f"cards: are by seat, such as {{0: 'As Ks'}}, not {cards!r}")
    size, seats = GAMES[start.game].hole_cards, len(start.players)
    holes = {_whole("a seat", s, 0, seats - 1): read_cards(typed) for s, typed in cards.items()}
    for seat, hole in holes.items():
        if len(hole) > size:
            raise InputError(f"cards: a hand has {size}, and seat {seat} is given {len(hole)}")
    if len(top := read_cards(deck)) > (most := 52 - seats * size):
        raise InputError(f"deck: {most} cards are left after the deal, not {len(top)}")
    check_distinct([*top, *(card for hole in holes.values() for card in hole)])
    return holes, top


def _whole(what: str, value: object, least: int, most: int = MAX_CHIPS) -> int:
    if isinstance(value, SupportsIndex) and least <= (number := operator.index(value)) <= most:
        return number
    raise InputError(f"{what} must be a whole number from {least} to {most:,}, not {value!r}")
