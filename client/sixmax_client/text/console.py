"""Standard input and output, and the messages that arrive meanwhile."""

import getpass
import queue
import sys
import threading
from collections import deque
from typing import NamedTuple

from sixmax_client.connection.session import Delivery
from sixmax_shared.config.names import plain

_POLL_SECONDS = 0.25  # On Windows, Ctrl-C cannot interrupt an endless wait.
_MAX_LINE = 4096


class Typed(NamedTuple):
    line: str | None  # None at the end of input.


class Console:
    """Reads a line only when one is wanted, so that an endless pipe is not read ahead."""

    def __init__(self) -> None:
        self._inbox: queue.SimpleQueue[tuple[object, Delivery | Typed]] = queue.SimpleQueue()
        self.interactive = sys.stdin is not None and sys.stdin.isatty()
        self.unread: Typed | None = None
        self._held: dict[object, deque[Delivery]] = {}
        self._reading = False
        self._line_wanted = threading.Event()
        threading.Thread(target=self._read_lines, daemon=True).start()

    def say(self, text: str) -> None:
        print(plain(text), flush=True)

    def ask(self, question: str) -> str | None:
        """None at the end of input."""
        self.say(question)
        return self.read()

    def read(self) -> str | None:
        """Waits for a line. None at the end of input."""
        while (typed := self.next_line()) is None:
            self.wait(None)
        self.unread = None
        return typed.line

    def ask_password(self, question: str) -> str:
        try:
            return getpass.getpass(f"{plain(question)} ")
        except (EOFError, UnicodeError):
            return ""

    def next_line(self) -> Typed | None:
        """The same line until `unread` is cleared, or None while it has yet to be typed."""
        if self.unread is None and not self._reading:
            self._reading = True
            self._line_wanted.set()
        return self.unread

    def deliver(self, game: object, delivery: Delivery) -> None:
        """From any thread. `game` is a key, so that an earlier game's messages are dropped."""
        self._inbox.put((game, delivery))

    def wait(self, game: object) -> Delivery | None:
        """For a message or a line, whichever comes first. A line goes to `unread`."""
        if held := self._held.get(game):
            return held.popleft()
        try:
            sender, item = self._inbox.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None
        if isinstance(item, Typed):
            self.unread, self._reading = item, False
            return None
        if sender is not game and sender in self._held:
            self._held[sender].append(item)
        return item if sender is game else None

    def hold(self, game: object) -> None:
        """Until `drain`, its messages are kept while something else is waited for."""
        self._held[game] = deque()

    def drain(self, game: object) -> list[Delivery]:
        held = self._held.pop(game, ())
        return [*held, *(item for _ in range(self._inbox.qsize()) if (item := self.wait(game)))]

    def discard_typing(self) -> None:
        """Drops a line that has been typed but not entered."""
        if self.interactive and sys.platform != "win32":
            import termios

            termios.tcflush(0, termios.TCIFLUSH)

    def _read_lines(self) -> None:
        while True:  # A terminal can be read again after Ctrl-D.
            self._line_wanted.wait()
            self._line_wanted.clear()
            self._inbox.put((None, Typed(_read_line())))


def _read_line() -> str | None:
    # Unbuffered: a thread left holding the lock of sys.stdin would crash Python as it exits.
    try:
        with open(0, "rb", buffering=0, closefd=False) as stream:
            data = stream.readline(_MAX_LINE)
    except OSError:
        return None
    return data.decode("utf-8-sig", errors="replace").strip() if data else None
