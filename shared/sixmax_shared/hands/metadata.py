"""What a PHH hand says beside its play: who, when, and what tells it from every other hand."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, time
from functools import lru_cache
from hashlib import blake2b

from sixmax_shared.config.names import is_plain
from sixmax_shared.hands.parsed_hand import ParsedHand

GAME_FIELD = "_sixmax_game"
_IDENTIFYING = (
    *("hand", "seats", "table", "level", "event", "venue"),
    *("year", "month", "day", "time", GAME_FIELD),
)


def names_of(fields: Mapping[str, object], players: int) -> list[str]:
    """From p1 on, each different and fit for one line of plain text."""
    listed = fields.get("players")
    given = listed if isinstance(listed, list) and len(listed) == players else [""] * players
    return told_apart(one_line(str(name)) or f"Player {n}" for n, name in enumerate(given, 1))


@lru_cache(maxsize=1024)
def one_line(text: str) -> str:
    plain = "".join(each for each in text if each.isspace() or is_plain(each))
    return unicodedata.normalize("NFC", " ".join(plain.split()))


def told_apart(names: Iterable[str]) -> list[str]:
    """The second Ann is "Ann #2"."""
    given = list(names)
    distinct: list[str] = []
    for name in given:
        unique, count = name, 1
        while unique in distinct or (count > 1 and unique in given):
            count += 1
            unique = f"{name} #{count}"
        distinct.append(unique)
    return distinct


def played_at(fields: Mapping[str, object]) -> int | None:
    """The date and time as written, taken as UTC: a zone's abbreviation is ambiguous."""
    year, month, day, clock = map(fields.get, ("year", "month", "day", "time"))
    if not (isinstance(year, int) and isinstance(month, int) and isinstance(day, int)):
        return None
    try:
        midnight = datetime(year, month, day)
    except (ValueError, OverflowError):
        return None
    moment = datetime.combine(midnight, clock if isinstance(clock, time) else time(), UTC)
    return int(moment.timestamp()) if 1970 <= year < 3000 else None


def fingerprint(
    fields: Mapping[str, object], record: ParsedHand, names: Sequence[str], actions: Iterable[str]
) -> bytes:
    """The same for a hand however it is spelt, spaced or annotated.

    Histories keep it, so what goes into it must never change.
    """
    amounts = (*record.antes, *record.blinds, record.min_bet, *record.starting_stacks)
    if record.game == "draw":  # The same whether the draw is dealt in turn or afterwards.
        actions = [*sorted(actions, key=lambda action: action.startswith("d ")), record.tiebreak]
    parts = [
        " ".join([f"{amount:f}" if amount else "0" for amount in amounts]),
        ",".join(filter(None, actions)),
        *names,
        *(f"{key}={one_line(str(fields[key]))}" for key in _IDENTIFYING if key in fields),
    ]
    return blake2b("\n".join(parts).casefold().encode(), digest_size=16).digest()
