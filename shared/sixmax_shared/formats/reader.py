"""What a reader of one format must provide, and what readers share."""

from collections.abc import Iterator
from typing import Protocol

from sixmax_shared.hands.parsed_hand import ParsedHand, Refused

MAX_HAND_CHARACTERS = 250_000


class Reader(Protocol):
    """A module that knows one format. `reading.READERS` lists them."""

    def recognises(self, start: str) -> bool:
        """Whether a file that starts with this text is in the format."""

    def read(self, pieces: Iterator[str]) -> Iterator[ParsedHand | Refused]:
        """The file's text comes in pieces that are cut anywhere. A bad hand spoils no other."""


def lines_of(pieces: Iterator[str]) -> Iterator[str]:
    """A line that is longer than a hand may be is shortened, and stays too long."""
    rest = ""
    for piece in pieces:
        *whole, rest = (rest[:MAX_HAND_CHARACTERS] + piece).split("\n")
        yield from whole
    yield rest


def too_long(line: int) -> str:
    return f"line {line}: a hand has over {MAX_HAND_CHARACTERS:,} characters"
