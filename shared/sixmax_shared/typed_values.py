"""Words and numbers as people type them, and the sentences that refuse them."""

import difflib
from collections.abc import Collection

from sixmax_shared.errors import InputError


def suggestion(typed: str, known: Collection[str]) -> str:
    """The end of a sentence that refuses a word: the nearest known word, or else all of them."""
    spellings = {word.casefold(): word for word in known}
    if close := difflib.get_close_matches(typed.casefold(), spellings, n=1):
        return f"; did you mean {spellings[close[0]]!r}?"
    return f"; choose from {', '.join(known)}"


def word_of(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


def shown(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else repr(value)[:60]


def read_number(where: str, value: object, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InputError(f"{where}: must be a number without quotes, not {shown(value)}")
    if not least <= value <= most:
        raise InputError(f"{where}: must be from {least:,} to {most:,}, not {shown(value)}")
    return value
