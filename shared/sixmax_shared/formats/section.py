"""One hand's part of a file, in PHH's fields."""

from collections.abc import Mapping
from typing import NamedTuple

MAX_HAND_CHARACTERS = 250_000


class Section(NamedTuple):
    """Its fields by lower-case name, or why it has none."""

    hand: int | str  # Its header, or 1 where there is none; in PokerStars text, its number.
    fields: Mapping[str, object]
    problem: str | None = None
    progress: float = 1.0  # The share of the file that has been read.


def too_long(hand: int | str, line: int) -> Section:
    return Section(hand, {}, f"line {line}: a hand has over {MAX_HAND_CHARACTERS:,} characters")
