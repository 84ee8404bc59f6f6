"""A program's standard error, which is passed on to this process's, within a limit."""

import contextlib
import os
import select
import sys
import threading
from typing import IO

MAX_BYTES = 2**16
"""For each decision."""
_END_BYTES = 1500


class ProgramLog:
    def __init__(self, pipe: IO[bytes], title: str, quiet: bool) -> None:
        self._pipe, self._title, self._quiet = pipe, title, quiet
        self._end = self._untaken = b""
        self._cut, self._lock = False, threading.RLock()
        if sys.platform != "win32":
            os.set_blocking(pipe.fileno(), False)
        self.reader = threading.Thread(target=self._follow, daemon=True)
        self.reader.start()

    @property
    def end(self) -> str:
        return self._end.decode(errors="replace").strip()

    def take(self) -> str:
        """What is new. On Windows, the latest of it may be left for the next call."""
        with self._lock:
            if sys.platform != "win32" and not self._pipe.closed:
                self._read()
            taken, self._untaken = self._untaken, b""
        return taken.decode(errors="replace")

    def _follow(self) -> None:
        if sys.platform == "win32":
            while data := os.read(self._pipe.fileno(), MAX_BYTES):
                self._add(data)
        else:
            readable = select.poll()
            readable.register(self._pipe, select.POLLIN)
            while readable.poll() and self._read():
                pass
        with self._lock:
            self._pipe.close()

    def _read(self) -> bool:
        """Whatever is there, without waiting. False at the end."""
        with self._lock, contextlib.suppress(BlockingIOError):
            self._add(data := os.read(self._pipe.fileno(), MAX_BYTES))
            return bool(data)
        return True

    def _add(self, data: bytes) -> None:
        with self._lock:
            shown = data[: MAX_BYTES - len(self._untaken)]
            self._end, self._untaken = (self._end + data)[-_END_BYTES:], self._untaken + shown
            if len(shown) < len(data) and not self._cut:
                self._cut, limit = True, f"{MAX_BYTES:,} bytes for each decision"
                shown += f"\nsixmax: {self._title}'s log is cut to {limit}.\n".encode()
            if shown and not self._quiet:
                with contextlib.suppress(OSError):
                    os.write(2, shown)
