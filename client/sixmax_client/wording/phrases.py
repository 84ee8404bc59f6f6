"""Numbers and lists in words."""

from collections.abc import Sequence

from babel import Locale
from babel.lists import format_list

from sixmax_shared.plurals import counted
from sixmax_shared.plurals import ordinal as ordinal
from sixmax_shared.rules.games import GAMES

_ENGLISH = Locale("en", "GB")  # No comma before the "and" of a list.
_THIRD_PERSON = {"have": "has", "are": "is", "finish": "finishes"}
MOOD_WORDS = ("shaken", "glum", "steady", "upbeat", "cocky")


def game_name(game: str) -> str:
    """A server may deal a game that is newer than this program."""
    return capitalised(GAMES[game].title).replace("'", "’") if game in GAMES else "Another game"


def listed(items: Sequence[str]) -> str:
    return format_list(items, locale=_ENGLISH)


def does(name: str | None, verb: str, note: str = "") -> str:
    """Such as "Ann sits", or with no name, "You sit"."""
    if name is None:
        return f"You{note} {verb}"
    return f"{name}{note} {_THIRD_PERSON.get(verb, verb + 's')}"


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    if chance in (0, 1) or 0.005 < chance < 0.995:
        return f"{chance:.0%}"
    return "<1%" if chance < 0.5 else ">99%"


def whole_seconds(ms: int) -> int:
    """Rounded up, as a countdown shows them."""
    return max(0, -(-ms // 1000))


def clock_face(ms: int) -> str:
    minutes, seconds = divmod(whole_seconds(ms), 60)
    return f"{minutes}:{seconds:02}"


def duration(ms: int) -> str:
    """Such as "5 minutes" or "1 minute 30 seconds"."""
    minutes, seconds = divmod(whole_seconds(ms), 60)
    parts = {
        counted(minutes, "minute"): minutes,
        counted(seconds, "second"): seconds or not minutes,
    }
    return " ".join(part for part, applies in parts.items() if applies)


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "main pot" if number == 0 else "side pot" if pots == 2 else f"side pot {number}"


def mood_word(step: int) -> str:
    return MOOD_WORDS[step + 2]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
