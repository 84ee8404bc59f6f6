"""Reads text files as people save them."""

import codecs
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sixmax_shared.errors import InputError

_PIECE = 2**18


class Text(NamedTuple):
    length: int  # In characters.
    pieces: Iterator[str]


def read_text(path: Path, limit: int) -> str:
    """The file's text with plain line ends. `limit` is in bytes."""
    with open_text(path, limit) as text:
        return "".join(text.pieces)


@contextmanager
def open_text(path: Path, limit: int) -> Iterator[Text]:
    """As `read_text`, a piece at a time. The whole file is known to be text before the first."""
    try:
        with path.open("rb") as opened:
            size = os.fstat(opened.fileno()).st_size
            file: BinaryIO = opened
            if not size or not opened.seekable():  # A pipe has no size, and reads only once.
                data = opened.read(limit + 1)
                file, size = io.BytesIO(data), len(data)
            if size > limit:
                raise InputError(f"{path}: is larger than the limit of {limit / 2**20:g} MB")
            for encoding in _encodings(file.read(4)):
                try:
                    length = sum(map(len, _pieces(file, encoding)))
                except UnicodeError:
                    continue
                yield Text(length, _pieces(file, encoding))
                return
            raise UnicodeError
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file") from None
    except OSError as error:
        cause = "it is a folder, not a file" if path.is_dir() else error.strerror
        raise InputError(f"{path}: cannot be read: {cause}") from None
    except UnicodeError:
        raise InputError(f"{path}: is not a text file; save it as UTF-8") from None


def _encodings(start: bytes) -> tuple[str, ...]:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in start[:2]:  # UTF-16 without its mark.
        return ("utf-16-be" if start[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")  # The second is what Notepad calls ANSI.


def _pieces(file: BinaryIO, encoding: str) -> Iterator[str]:
    file.seek(0)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), True)
    data, first = file.read(_PIECE), True
    while data:
        following = file.read(_PIECE)
        piece = decoder.decode(data, final=not following)
        if "\0" in piece:
            raise UnicodeError
        piece = piece.lstrip("\ufeff") if first else piece
        yield piece if following else piece.rstrip("\x1a")
        data, first = following, False
