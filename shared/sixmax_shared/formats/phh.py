"""Splits a PHH file into its hands. A file of PokerStars text gives the same fields.

Each hand is parsed as TOML by itself, so that one broken hand spoils no other, and files that
were joined end to end may repeat their numbers.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import Any

from sixmax_shared.errors import InputError
from sixmax_shared.files.text_files import Text, open_text
from sixmax_shared.files.toml_text import STRING_OR_COMMENT, TomlError, load_toml
from sixmax_shared.formats.plain_toml import plain_fields
from sixmax_shared.formats.pokerstars_file import HEADING, pokerstars_sections
from sixmax_shared.formats.section import MAX_HAND_CHARACTERS, Section, too_long
from sixmax_shared.hands.parsed_hand import REQUIRED

__all__ = ["Section", "read_sections"]

MAX_FILE_BYTES = 512 * 2**20
MAX_LEADING = 1000  # Tables that are not hands, before the first that is.

_GAP = r"[ \t\xa0\ufeff]*+"  # Files joined end to end keep their byte-order marks.
_FIELD = re.compile(rf"""^{_GAP}["']?({"|".join(REQUIRED)})["']?{_GAP}=""", re.I | re.M)
_PLAIN_HEADER = re.compile(r"\A\[[0-9]+\]\n")
# Strings and comments are matched only so that a header is not seen inside one.
_HEADER = re.compile(
    rf"""^{_GAP}\[{_GAP}(?P<name>[\w-]+|"[^"\n]*"|'[^'\n]*'){_GAP}\]{_GAP}(?:#.*)?$"""
    rf"|{STRING_OR_COMMENT}",
    re.M,
)


def read_sections(path: Path) -> Iterator[Section]:
    """Raises InputError, before it yields anything, for a file that is unreadable or not PHH."""
    with open_text(path, MAX_FILE_BYTES) as text:
        start = next(text.pieces, "")
        text = text._replace(pieces=chain([start], text.pieces))
        if HEADING.search(start) and not _FIELD.search(start):
            yield from pokerstars_sections(text)
            return
        sections = _sections(text)
        leading = []
        is_phh = False
        for section, has_fields in sections:
            leading.append(section)
            is_phh = is_phh or has_fields
            if is_phh and section.problem is None:
                yield from leading
                yield from (section for section, _ in sections)
                return
            if len(leading) > MAX_LEADING and not is_phh:
                break
    if is_phh:
        raise InputError(f"{path}: {leading[0].problem}")
    empty = not any(section.fields or section.problem for section in leading)
    lacks = "it has no field such as variant or actions, and no PokerStars hand either"
    cause = "it is empty" if empty else lacks
    raise InputError(f"{path}: is not a PHH file: {cause}")


def _sections(text: Text) -> Iterator[tuple[Section, bool]]:
    """Each with whether it has any of a hand's fields."""
    hand: int | str | None = None
    body, has_fields = "", False
    first_line = line = 1
    done = 0
    for name, part in _parts(text.pieces):
        if name is not None:
            number = int(name) if re.fullmatch("[0-9]{1,18}", name) else None
            users_table = number is None and has_fields and (hand is None or name.startswith("_"))
            if not users_table:
                if hand is not None or has_fields:
                    section = _parse(hand, body, first_line)
                    yield section._replace(progress=done / text.length), has_fields
                hand = name if number is None else number
                body, has_fields, first_line = "", False, line
        if len(body) <= MAX_HAND_CHARACTERS:
            body += part
        has_fields = has_fields or bool(_FIELD.search(part))
        line += part.count("\n")
        done += len(part)
    yield _parse(hand, body, first_line), has_fields


def _parts(pieces: Iterator[str]) -> Iterator[tuple[str | None, str]]:
    """The text, cut before each header. A part that starts with a header comes with its name."""
    text = ""
    name: str | None = None
    for piece in chain(pieces, [None]):
        text += piece or ""
        # A string that starts before here and fits in a hand has been read to its end.
        sure = len(text) if piece is None else len(text) - MAX_HAND_CHARACTERS
        if sure <= 0:
            continue
        start = 0
        end = sure if piece is None else text.rfind("\n", 0, sure) + 1 or sure
        for found in _HEADER.finditer(text):
            if found.start() >= end:
                break
            end = max(end, found.end())
            if found["name"] is not None:
                yield name, text[start : found.start()]
                name, start = found["name"].strip("\"'"), found.start()
        yield name, text[start:end]
        name, text = None, text[end:]


def _parse(hand: int | str | None, body: str, line: int) -> Section:
    """`body` starts on line `line` of the file, with its header if it has one."""
    label = 1 if hand is None else hand
    if len(body) > MAX_HAND_CHARACTERS:
        return too_long(label, line)
    try:
        table = _load(body, headed=hand is not None)
    except TomlError as error:
        return Section(label, {}, _located(error, body, line))
    fields = {name.strip().lower(): value for name, value in table.items()}
    if len(fields) < len(table):
        return Section(label, {}, f"line {line} on: a field is given twice, in different spellings")
    return Section(label, fields)


def _load(body: str, headed: bool) -> dict[str, Any]:
    fields = plain_fields(_PLAIN_HEADER.sub("", body) if headed else body)
    if fields is not None:
        return fields
    table = load_toml(body, Decimal)
    return next(iter(table.values())) if headed else table


def _located(error: TomlError, body: str, first_line: int) -> str:
    cause, at = error.cause, error.syntax
    if at is None:
        return f"line {first_line} on: {cause}"
    if at.pos < len(at.doc):
        place = f"line {first_line + at.lineno - 1}, column {at.colno}"
    else:
        last_line = first_line + body.rstrip().count("\n")
        place = f"line {last_line}"
    return f"{place}: not valid TOML, which PHH is written in: {cause[:1].lower()}{cause[1:]}"
