"""Reads the rows of a damaged SQLite file page by page, as sqlite.org/fileformat.html lays out.

SQLite reaches a row only through the pages above it, so one bad page can hide a whole table.
Its own recovery code is not in Python's build.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any, BinaryIO

_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_DEFAULT_PAGE = 4096
_WIDTHS = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)  # By serial type.

Row = tuple[int | None, list[Any]]
"""The rowid, or None in an index or a table WITHOUT ROWID; and the columns."""


def rows_in(file: BinaryIO) -> Iterator[Row]:
    """Of every table, in no order, and unchecked. A row that overflows its page is followed."""
    file.seek(16)
    size = int.from_bytes(file.read(2))
    size = size if size >= 512 and size.bit_count() == 1 else _DEFAULT_PAGE
    for number in count(2):  # The first page holds only the schema.
        if not (page := _page(file, number, size)):
            return
        if page[0] in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH):
            first, cells = 12 if page[0] == _INDEX_BRANCH else 8, int.from_bytes(page[3:5])
            for at in range(first, min(first + 2 * cells, size), 2):
                with suppress(IndexError, ValueError, struct.error):
                    yield _cell(file, page, int.from_bytes(page[at : at + 2]), size)


def _page(file: BinaryIO, number: int, size: int) -> bytes:
    file.seek((number - 1) * size)
    return file.read(size)


def _cell(file: BinaryIO, page: bytes, at: int, size: int) -> Row:
    length, at = _varint(page, at + 4 * (page[0] == _INDEX_BRANCH))
    rowid, most = None, (size - 12) * 64 // 255 - 23
    if page[0] == _TABLE_LEAF:
        (rowid, at), most = _varint(page, at), size - 35
    local = length
    if length > most:
        least = (size - 12) * 32 // 255 - 23
        local = least + (length - least) % (size - 4)
        local = local if local <= most else least
    record = bytearray(page[at : at + local])
    following, seen = int.from_bytes(page[at + local : at + local + 4]), {0}
    while len(record) < length:
        if following in seen:
            raise ValueError("the record stops short")
        seen.add(following)
        overflow = _page(file, following, size)
        following = int.from_bytes(overflow[:4])
        record += overflow[4:]
    return rowid, _columns(bytes(record[:length]))


def _columns(record: bytes) -> list[Any]:
    header, at = _varint(record, 0)
    columns: list[Any] = []
    end = header
    while at < header:
        kind, at = _varint(record, at)
        start, end = end, end + (_WIDTHS[kind] if kind < 12 else (kind - 12) // 2)
        data = record[start:end]
        if kind >= 12:
            columns.append(data.decode(errors="replace") if kind % 2 else data)
        elif kind == 7:
            columns += struct.unpack(">d", data)
        else:
            columns.append({0: None, 8: 0, 9: 1}.get(kind, int.from_bytes(data, signed=True)))
    if end != len(record):
        raise ValueError("the columns do not fill the record")
    return columns


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends. No length or key of ours needs the ninth byte."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 127
        if data[end] < 128:
            return number, end + 1
    raise ValueError("the number is too long")
