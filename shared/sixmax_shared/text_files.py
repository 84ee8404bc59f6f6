"""Reads text files as people save them."""

import codecs
from pathlib import Path

from sixmax_shared.errors import InputError


def read_text(path: Path, limit: int) -> str:
    """The file's text with plain line ends. `limit` is in bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file") from None
    except OSError as error:
        cause = "it is a folder, not a file" if path.is_dir() else error.strerror
        raise InputError(f"{path}: cannot be read: {cause}") from None
    if len(data) > limit:
        raise InputError(f"{path}: is larger than the limit of {limit / 2**20:g} MB")
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError(f"{path}: is not a text file; save it as UTF-8")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:  # UTF-16 without its mark.
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")  # What Notepad calls ANSI.
