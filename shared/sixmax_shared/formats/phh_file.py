"""Splits a PHH file into sections, one for each hand, and parses their TOML.

Each is parsed by itself, so that one broken hand spoils no other, and files that were joined end
to end may repeat their headers.
"""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from sixmax_shared.files.toml_text import STRING_OR_COMMENT, TomlError, load_strict_toml, load_toml
from sixmax_shared.formats.reader import MAX_HAND_CHARACTERS, too_long
from sixmax_shared.hands.parsed_hand import Label

REQUIRED = ("variant", "antes", "blinds_or_straddles", "min_bet", "starting_stacks", "actions")

_GAP = r"[ \t\xa0\ufeff]*+"  # Files joined end to end keep their byte-order marks.
REQUIRED_FIELD = re.compile(rf"""^{_GAP}["']?({"|".join(REQUIRED)})["']?{_GAP}=""", re.I | re.M)
# Strings and comments are matched only so that a header is not seen inside one.
_HEADER = re.compile(
    rf"""^{_GAP}\[{_GAP}(?P<name>[\w-]+|"[^"\n]*"|'[^'\n]*'){_GAP}\]{_GAP}(?:#.*)?$"""
    rf"|{STRING_OR_COMMENT}",
    re.M,
)
_PLAIN_HEADER = re.compile(r"\A\[[0-9]+\]\n")
_PLAIN_LINE = re.compile(r"([A-Za-z0-9_-]+) = (.+)")
_STRINGS = re.compile(r"\[(?:'[^']*', )*+'[^']*'\]")
_INTEGER = "(?:0|[1-9][0-9]{0,17})"
_INTEGERS = re.compile(rf"\[(?:{_INTEGER}, )*+{_INTEGER}\]")
_SHORT_LINE = 100  # Characters. Short values recur from hand to hand, so they are cached.


class Section(NamedTuple):
    label: Label  # Its header, or 1 where there is none.
    is_hand: bool  # Its text has one of the required fields.
    fields: Mapping[str, object]  # By lower-case name.
    problem: str | None = None  # Why it has none.


def sections(pieces: Iterator[str]) -> Iterator[Section]:
    header: Label | None = None
    body, is_hand = "", False
    first_line = line = 1
    for name, part in _cut_at_headers(pieces):
        if name is not None:
            number = int(name) if re.fullmatch("[0-9]{1,18}", name) else None
            within_hand = number is None and is_hand and (header is None or name.startswith("_"))
            if not within_hand:
                if header is not None or is_hand:
                    yield _section(header, is_hand, body, first_line)
                header = name if number is None else number
                body, is_hand, first_line = "", False, line
        if len(body) <= MAX_HAND_CHARACTERS:
            body += part
        is_hand = is_hand or bool(REQUIRED_FIELD.search(part))
        line += part.count("\n")
    yield _section(header, is_hand, body, first_line)


def plain_fields(body: str) -> dict[str, object] | None:
    """A fast path for TOML with one whole field on each line, as programs write hands.

    Returns what `tomli` would, or None for any other text. Values are shared between calls.
    """
    fields: dict[str, object] = {}
    for line in filter(None, body.split("\n")):
        field = _PLAIN_LINE.fullmatch(line)
        if not field or field[1] in fields:
            return None
        try:
            fields[field[1]] = (_cached_value if len(line) < _SHORT_LINE else _value)(field[2])
        except TomlError:
            return None
    return fields


def _value(text: str) -> object:
    if _STRINGS.fullmatch(text) and text.isprintable():
        return text.split("'")[1::2]
    if _INTEGERS.fullmatch(text):
        return list(map(int, text[1:-1].split(",")))
    return load_strict_toml(f"value = {text}", Decimal)["value"]


_cached_value = lru_cache(maxsize=1024)(_value)


def _cut_at_headers(pieces: Iterator[str]) -> Iterator[tuple[str | None, str]]:
    """The text in parts. One that starts with a header comes with the header's name."""
    text = ""
    name: str | None = None
    for piece in chain(pieces, [None]):
        text += piece or ""
        # A string that starts before here, and fits in a hand, has been read to its end.
        safe = len(text) if piece is None else len(text) - MAX_HAND_CHARACTERS
        if safe <= 0:
            continue
        start = 0
        end = safe if piece is None else text.rfind("\n", 0, safe) + 1 or safe
        for found in _HEADER.finditer(text):
            if found.start() >= end:
                break
            end = max(end, found.end())
            if found["name"] is not None:
                yield name, text[start : found.start()]
                name, start = found["name"].strip("\"'"), found.start()
        yield name, text[start:end]
        name, text = None, text[end:]


def _section(header: Label | None, is_hand: bool, body: str, line: int) -> Section:
    """`body` starts on line `line` of the file, with its header if it has one."""
    label = 1 if header is None else header
    if len(body) > MAX_HAND_CHARACTERS:
        return Section(label, is_hand, {}, too_long(line))
    table = plain_fields(body if header is None else _PLAIN_HEADER.sub("", body))
    if table is None:
        try:
            document = load_toml(body, Decimal)
        except TomlError as error:
            return Section(label, is_hand, {}, _with_line(error, body, line))
        table = document if header is None else next(iter(document.values()))
    fields = {name.strip().lower(): value for name, value in table.items()}
    if len(fields) < len(table):
        problem = f"line {line} on: a field is given twice, in different spellings"
        return Section(label, is_hand, {}, problem)
    return Section(label, is_hand, fields)


def _with_line(error: TomlError, body: str, first_line: int) -> str:
    cause, at = error.cause, error.syntax
    if at is None:
        return f"line {first_line} on: {cause}"
    if at.pos < len(at.doc):
        place = f"line {first_line + at.lineno - 1}, column {at.colno}"
    else:
        last_line = first_line + body.rstrip().count("\n")
        place = f"line {last_line}"
    return f"{place}: not valid TOML, which PHH is written in: {cause[:1].lower()}{cause[1:]}"
