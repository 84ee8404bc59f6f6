"""Reads typed or piped lines without blocking the game."""

import sys
import threading
from collections.abc import Callable
from typing import NamedTuple

_MAX_LINE = 4096


class Typed(NamedTuple):
    line: str | None  # None at the end of input.


class Keyboard:
    """Reads a line only when asked, so that an endless pipe is not read ahead."""

    def __init__(self, deliver: Callable[[Typed], None]) -> None:
        self.interactive = sys.stdin is not None and sys.stdin.isatty()
        self._deliver = deliver
        self._wanted = threading.Event()
        threading.Thread(target=self._run, daemon=True).start()

    def want_line(self) -> None:
        self._wanted.set()

    def discard(self) -> None:
        """Drop a line that has been typed but not entered."""
        if self.interactive and sys.platform != "win32":
            import termios

            termios.tcflush(0, termios.TCIFLUSH)

    def _run(self) -> None:
        while True:  # A terminal can be read again after Ctrl-D.
            self._wanted.wait()
            self._wanted.clear()
            self._deliver(Typed(_read_line()))


def _read_line() -> str | None:
    # Unbuffered: a thread left holding the lock of sys.stdin would crash Python as it exits.
    try:
        with open(0, "rb", buffering=0, closefd=False) as stream:
            data = stream.readline(_MAX_LINE)
    except OSError:
        return None
    return data.decode("utf-8-sig", errors="replace").strip() if data else None
