"""Output whose reader has gone raises BrokenPipeError, on every system.

Any other failure to write it, such as a full disk, raises OutputError.
"""

import errno
import io
import os
import sys
from typing import Any


class OutputError(OSError):
    pass


class Pipe(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            raise
        except OSError as error:
            if error.errno == errno.EINVAL:  # What Windows says of a closed pipe.
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise OutputError(error.errno, error.strerror) from None


def wrap_standard_output() -> None:
    """Of standard output and error, those that are not a terminal are written through `Pipe`."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            wrapped = io.TextIOWrapper(
                io.BufferedWriter(Pipe(stream.fileno(), "w", closefd=False)),
                stream.encoding,
                stream.errors,
                line_buffering=stream.line_buffering or stream.write_through,
            )
            setattr(sys, name, wrapped)


def discard_standard_output() -> None:
    """After either error. Python would otherwise try again at exit, and complain."""
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
