"""Splits a PHH file into its hands.

Each hand is parsed as TOML by itself, so that one broken hand spoils no other, and files that
were joined end to end may repeat their numbers.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from sixmax_shared.errors import InputError
from sixmax_shared.history.record import REQUIRED
from sixmax_shared.text_files import read_text

MAX_FILE_BYTES = 128 * 2**20
MAX_HAND_CHARACTERS = 250_000

_FIELD = re.compile(rf"""^[ \t]*["']?({"|".join(REQUIRED)})["']?[ \t]*=""", re.I | re.M)
# What a hand picks up when copied from a web page or a chat: no-break spaces and code fences.
_PASTED = re.compile(r"\xa0|^```\w*$", re.M)
# Strings and comments are matched only so that a header is not seen inside one.
_HEADER = re.compile(
    r"""^[ \t]*\[[ \t]*(?P<name>[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#.*)?$"""
    r"""|'''(?s:.*?)'''|\"\"\"(?s:.*?)\"\"\"|'[^'\n]*'|"(?:[^"\\\n]|\\.)*+"|#.*""",
    re.M,
)


class Section(NamedTuple):
    """One hand's part of a file: its fields by lower-case name, or why it has none."""

    hand: int | str  # Its header, or 1 where there is none.
    fields: Mapping[str, object]
    problem: str | None = None
    progress: float = 1.0  # The share of the file that has been read.


def read_sections(path: Path) -> Iterator[Section]:
    """Raises InputError, before it yields anything, for a file that is unreadable or not PHH."""
    text = read_text(path, MAX_FILE_BYTES)
    if not _FIELD.search(text):
        cause = "it has no field such as variant or actions" if text.strip() else "it is empty"
        raise InputError(f"{path}: is not a PHH file: {cause}")
    sections = _sections(text)
    leading = []
    for section in sections:
        leading.append(section)
        if section.problem is None:
            yield from leading
            yield from sections
            return
    raise InputError(f"{path}: {leading[0].problem}")


def _sections(text: str) -> Iterator[Section]:
    hand: int | str | None = None
    start, line = 0, 1
    for header in _HEADER.finditer(text):
        if header["name"] is None:
            continue
        name = header["name"].strip("\"'")
        number = int(name) if re.fullmatch("[0-9]{1,18}", name) else None
        body = text[start : header.start()]
        has_fields = bool(_FIELD.search(body))
        if number is None and has_fields and (hand is None or name.startswith("_")):
            continue  # A table of the user's own, within a hand.
        if hand is not None or has_fields:
            yield _parse(hand, body, line)
        hand = name if number is None else number
        start, line = header.start(), line + body.count("\n")
    yield _parse(hand, text[start:], line)


def _parse(hand: int | str | None, body: str, line: int) -> Section:
    """`body` starts on line `line` of the file, with its header if it has one."""
    label = 1 if hand is None else hand
    if len(body) > MAX_HAND_CHARACTERS:
        return Section(
            label, {}, f"line {line}: a hand has over {MAX_HAND_CHARACTERS:,} characters"
        )
    try:
        table = _load(body)
    except tomllib.TOMLDecodeError as error:
        return Section(label, {}, _located(str(error), body, line))
    except (ValueError, ArithmeticError, RecursionError):
        return Section(label, {}, f"line {line} on: a number is too long, or lists nest too deep")
    if hand is not None:
        table = next(iter(table.values()))
    fields = {name.strip().lower(): value for name, value in table.items()}
    if len(fields) < len(table):
        return Section(label, {}, f"line {line} on: a field is given twice, in different spellings")
    return Section(label, fields)


def _load(body: str) -> dict[str, Any]:
    try:
        return tomllib.loads(body, parse_float=Decimal)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_PASTED.sub(" ", body), parse_float=Decimal)


def _located(message: str, body: str, first_line: int) -> str:
    cause, _, place = message.rpartition(" (at ")
    if at := re.match(r"line (\d+), column (\d+)", place):
        place = f"line {first_line + int(at[1]) - 1}, column {at[2]}"
    else:
        last_line = first_line + body.rstrip().count("\n")
        place = f"line {last_line}"
    return f"{place}: not valid TOML, which PHH is written in: {cause[:1].lower()}{cause[1:]}"
