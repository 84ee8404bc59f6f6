"""A cache file, with a stamp that says what it was made from. It may be lost at any time."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from sixmax_shared.files.folders import write_privately

T = TypeVar("T")
_MOST_BYTES = 2**28  # Unpacked.


def write_stamped(path: Path, stamp: bytes, data: bytes) -> None:
    """A file that cannot be written costs only the time to make its contents again."""
    with suppress(OSError):
        write_privately(path, zlib.compress(stamp + data), durable=False)


def read_stamped(path: Path, stamp: bytes, decode: Callable[[bytes], T]) -> T | None:
    """None if it is missing or damaged, or has another stamp."""
    with suppress(OSError, zlib.error, ValueError, msgspec.MsgspecError):
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(path.read_bytes(), _MOST_BYTES)
        if unpacker.eof and data.startswith(stamp):
            return decode(data.removeprefix(stamp))
    return None
