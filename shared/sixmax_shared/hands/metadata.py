"""A parsed hand's names, number and time, as a HandRecord needs them."""

import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache

from sixmax_shared.config.names import is_plain
from sixmax_shared.hands.parsed_hand import ParsedHand

GAME_FIELD = "_sixmax_game"  # In our own exports, the game's id.
PLACES_FIELD = "_sixmax_places"  # As a HandRecord's `places`.
# The page's downloads say whose they are, as 1 for p1, and when, in seconds since 1970. Unlike
# PHH's date and time, that does not identify the hand, so two downloads may differ in it.
PLAYER_FIELD = "_sixmax_player"
_TIME_FIELD = "_sixmax_time"
MAX_NAME = 200  # Characters.
_MAX_NUMBER = 2**63  # SQLite's limit.
_YEAR_3000 = datetime(3000, 1, 1, tzinfo=UTC).timestamp()


def player_names(hand: ParsedHand) -> list[str]:
    """Each is different, and fits one line of plain text."""
    return list(_cleaned(*[player.name for player in hand.players]))


@lru_cache(maxsize=64)  # The same players sit through many hands.
def _cleaned(*names: str) -> list[str]:
    lines = (one_line(name)[:MAX_NAME] for name in names)
    return unique_names(line or f"Player {n}" for n, line in enumerate(lines, 1))


@lru_cache(maxsize=1024)
def one_line(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    plain = "".join(each for each in text if each.isspace() or is_plain(each))
    return unicodedata.normalize("NFC", " ".join(plain.split()))


def unique_names(names: Iterable[str]) -> list[str]:
    """The second Ann is "Ann #2"."""
    given = list(names)
    if len(set(given)) == len(given):
        return given
    distinct: list[str] = []
    for name in given:
        unique, count = name, 1
        while unique in distinct or (count > 1 and unique in given):
            count += 1
            unique = f"{name} #{count}"
        distinct.append(unique)
    return distinct


def hand_number(hand: ParsedHand) -> int:
    given = (int(hand.origin.number),) if hand.origin else (hand.metadata.get("hand"), hand.label)
    for number in given:
        if type(number) is int and 0 <= number < _MAX_NUMBER:
            return number
    return 1


def game_id(hand: ParsedHand) -> str:
    game = hand.metadata.get(GAME_FIELD)
    return one_line(game) if isinstance(game, str) else ""


def viewer(hand: ParsedHand) -> int | None:
    """The index of the player whose record this is, if it says."""
    if hand.owner is not None:
        return hand.owner
    number = hand.metadata.get(PLAYER_FIELD)
    return number - 1 if type(number) is int and 1 <= number <= len(hand.players) else None


def download_time(hand: ParsedHand) -> int | None:
    seconds = hand.metadata.get(_TIME_FIELD)
    return seconds if type(seconds) is int and 0 <= seconds < _YEAR_3000 else None
