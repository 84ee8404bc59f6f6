"""Standard input and output, and the messages that arrive meanwhile."""

import getpass
import queue

from sixmax_client.connection.session import Delivery
from sixmax_client.text.keyboard import Keyboard, Typed
from sixmax_shared.config.names import plain

_POLL_SECONDS = 0.25  # On Windows, Ctrl-C cannot interrupt an endless wait.


class Console:
    """Waits for whichever comes first: a message or a line."""

    def __init__(self) -> None:
        self._inbox: queue.SimpleQueue[tuple[object, Delivery | Typed]] = queue.SimpleQueue()
        self.keyboard = Keyboard(lambda typed: self._inbox.put((None, typed)))
        self.interactive = self.keyboard.interactive
        self.unread: Typed | None = None
        self._asked = False

    def say(self, text: str) -> None:
        print(plain(text), flush=True)

    def ask(self, question: str) -> str | None:
        """None at the end of input."""
        self.say(question)
        while (typed := self.next_line()) is None:
            self.wait(None)
        self.unread = None
        return typed.line

    def ask_secretly(self, question: str) -> str:
        try:
            return getpass.getpass(f"{plain(question)} ")
        except (EOFError, UnicodeError):
            return ""

    def next_line(self) -> Typed | None:
        """It stays next until `unread` is cleared. If it has not come, it is asked for."""
        if self.unread is None and not self._asked:
            self._asked = True
            self.keyboard.want_line()
        return self.unread

    def deliver(self, game: object, delivery: Delivery) -> None:
        """From any thread. `game` tells this game's messages from the last one's."""
        self._inbox.put((game, delivery))

    def wait(self, game: object) -> Delivery | None:
        try:
            sender, item = self._inbox.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None
        if isinstance(item, Typed):
            self.unread, self._asked = item, False
            return None
        return item if sender is game else None

    def left_over(self, game: object) -> list[Delivery]:
        return [item for _ in range(self._inbox.qsize()) if (item := self.wait(game))]
