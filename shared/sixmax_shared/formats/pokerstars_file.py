"""Splits PokerStars text into its hands, and reads each one's heading."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import time
from itertools import chain

from sixmax_shared.errors import InputError
from sixmax_shared.files.text_files import Text
from sixmax_shared.formats.pokerstars_reading import AMOUNT, Reading, amount_of
from sixmax_shared.formats.pokerstars_words import GAME_NAMES
from sixmax_shared.formats.section import MAX_HAND_CHARACTERS, Section, too_long

VENUE = "PokerStars"
HEADING = re.compile(
    r"^[ \t\xa0\ufeff]*+PokerStars (?:\w+ ){0,2}(?:Hand|Game) #(\d{1,18}):", re.M | re.I
)

_GAME = re.compile(rf"(?<!\+ )({'|'.join(GAME_NAMES.values())})(?!\w)", re.I)
_GAMES = {title.lower(): game for game, title in GAME_NAMES.items()}
_BLINDS = re.compile(rf"\(({AMOUNT})/({AMOUNT})")
_WHEN = re.compile(r"(\d{4})/(\d\d?)/(\d\d?) (\d\d?):(\d\d):(\d\d)(?: ([A-Z]+))?")
_TOURNAMENT = re.compile(r"Tournament #\d+")


def pokerstars_sections(text: Text) -> Iterator[Section]:
    hand, first, size, done = None, 0, 0, 0
    lines: list[str] = []
    for number, line in enumerate(chain(_lines(text.pieces), [None]), 1):
        heading = None if line is None else HEADING.match(line)
        if hand is not None and (heading or line is None):
            fits = size <= MAX_HAND_CHARACTERS
            section = _section(hand, lines, first) if fits else too_long(hand, first)
            yield section._replace(progress=min(1, done / text.length))
        if heading:
            hand, first, size, lines = int(heading[1]), number, 0, []
        if line is not None:
            size, done = size + len(line) + 1, done + len(line) + 1
            if size <= MAX_HAND_CHARACTERS:
                lines.append(" ".join(line.split()))


def _lines(pieces: Iterator[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *whole, rest = (rest[:MAX_HAND_CHARACTERS] + piece).split("\n")
        yield from whole
    yield rest


def _section(hand: int, lines: list[str], first: int) -> Section:
    """`lines` start with the heading, which is line `first` of the file."""
    heading, at = lines[0].replace("’", "'"), first
    try:
        if not (game := _GAME.search(heading)):
            raise InputError("only no-limit hold'em and no-limit five-card draw are supported")
        if not (blinds := _BLINDS.search(heading, game.end())):
            raise InputError("the heading has no blinds, like (10/20)")
        reading = Reading(_GAMES[game[1].lower()], amount_of(blinds[1]), amount_of(blinds[2]))
        for number, line in enumerate(lines[1:], first + 1):
            at = number
            reading.read(line)
        at = first
        fields = reading.fields() | _particulars(hand, heading, blinds[2][0])
    except InputError as error:
        return Section(hand, {}, f"line {at}: {error}")
    return Section(hand, fields)


def _particulars(hand: int, heading: str, symbol: str) -> dict[str, object]:
    fields: dict[str, object] = {"hand": hand, "venue": VENUE}
    if not symbol.isdigit():
        fields["currency_symbol"] = symbol
    if tournament := _TOURNAMENT.search(heading):
        fields["event"] = tournament[0]
    if when := _WHEN.search(heading):
        year, month, day, hour, minute, second = map(int, when.groups()[:6])
        fields |= {"year": year, "month": month, "day": day}
        with suppress(ValueError):
            fields["time"] = time(hour, minute, second)
        if when[7]:
            fields["time_zone_abbreviation"] = when[7]
    return fields
