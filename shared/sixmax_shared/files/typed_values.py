"""Words and numbers as people type them, and the sentences that refuse them."""

import difflib
import reprlib
import unicodedata
from collections.abc import Collection

from sixmax_shared.errors import InputError


def suggestion(typed: str, known: Collection[str]) -> str:
    """The end of a sentence that refuses a word: the nearest known word, or else all of them."""
    spellings = {word.casefold(): word for word in known}
    if close := difflib.get_close_matches(typed.casefold(), spellings, n=1):
        return f"; did you mean {spellings[close[0]]!r}?"
    return f"; choose from {shortened(', '.join(known), 300)}"


def word_of(typed: str) -> str:
    """In snake case. NFKC turns the full-width letters of Asian input methods into plain ones."""
    return "_".join(unicodedata.normalize("NFKC", typed).lower().replace("-", " ").split())


class _ShortRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxother = 70

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if abs(x) < 10**30 else "a number of over 30 digits"  # repr has a limit.

    def repr_str(self, x: str, level: int) -> str:
        return repr(shortened(x))


def shown(value: object) -> str:
    """For a message: short, and on one line, however long or deep the value."""
    if isinstance(value, bool):
        return str(value).lower()
    return shortened(_ShortRepr().repr(value), 70)


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else f"{text[: most - 3]}..."


def read_number(where: str, value: object, least: float, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InputError(f"{where}: must be a number without quotes, not {shown(value)}")
    if not least <= value <= most:
        raise InputError(f"{where}: must be from {least:,} to {most:,}, not {shown(value)}")
    return value
