"""The numbers that a hand and its tournament have in any export, and knowing the hand by them."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from hashlib import blake2b
from typing import NamedTuple

from sixmax_shared.files.toml_text import load_toml
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.metadata import GAME_FIELD, PLACES_FIELD
from sixmax_shared.hands.origin import Origin

_HANDS_IN_GAME = 10**5
_LONGEST_NUMBER = 40  # Digits.
_MAX_LEVEL = 1000


class OwnTournament(NamedTuple):
    number: int  # The same at all its tables.
    table: int
    level: int
    places: tuple[int, ...]  # As a HandRecord's.


def own_tournament(hand: HandRecord) -> OwnTournament | None:
    """Of a hand that was played here, or that came as our own PHH of many tables."""
    start = hand.start
    if hand.phh is None and not hand.cash:
        number = digits(hand.game, 10)
        return OwnTournament(number, start.table or 1, start.level.number, hand.places)
    if hand.phh is None or hand.origin or not start.table:
        return None
    fields = load_toml(hand.phh, Decimal)
    level, places = fields.get("level"), fields.get(PLACES_FIELD)
    return OwnTournament(
        digits(str(fields.get(GAME_FIELD, hand.game)), 10),
        start.table,
        level if type(level) is int and 0 < level <= _MAX_LEVEL else 1,
        tuple(places) if isinstance(places, list) else (),
    )


def numbered(hands: Iterable[HandRecord]) -> Iterator[tuple[HandRecord, int]]:
    """A hand keeps its number from one export to the next, so a tracker counts it once."""
    taken: set[int] = set()
    for hand in hands:
        if hand.origin:
            number = _site_number(hand.origin)
        elif hand.phh is None:
            number = digits(hand.game, 10) * _HANDS_IN_GAME + hand.start.hand
        else:
            number = digits(hand.phh, 15)
        while number in taken:
            number = digits(str(number), 15)
        taken.add(number)
        yield hand, number


def _site_number(origin: Origin) -> int:
    """The site's own, unless other hands there have it too, as each Poker Now game has a hand 1."""
    if len(origin.number) <= _LONGEST_NUMBER and re.fullmatch(
        f"[A-Z]{{0,2}}{origin.number}", origin.id
    ):
        return int(origin.number)
    return digits(f"{origin.site}\n{origin.id}", 15)


def exported_numbers(hand: HandRecord) -> Iterator[int]:
    """For an imported hand with no number at a site. An export takes the first that is free."""
    number = digits(hand.phh or "", 15)
    while True:
        yield number
        number = digits(str(number), 15)


class ExportedNumbers:
    """Finds the game and hand that a number in one of our own exports stands for."""

    def __init__(self, games: Iterable[str]) -> None:
        self._games = {digits(game, 10): game for game in games}

    def origin(self, number: int) -> tuple[str, int] | None:
        game, hand = divmod(number, _HANDS_IN_GAME)
        return (self._games[game], hand) if game in self._games else None


def digits(text: str, count: int) -> int:
    """A hash of the text, with that many decimal digits."""
    least: int = 10 ** (count - 1)
    return least + int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) % (8 * least)
