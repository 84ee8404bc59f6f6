"""Runs the text table on standard input and output."""

import queue
import time
from typing import Literal

from msgspec.structs import replace

from sixmax_client.new_game import DEFAULT_NAME, Venue, Way, unfinished_game
from sixmax_client.session import Delivery, Session
from sixmax_client.settings import SettingsFile
from sixmax_client.text.keyboard import Keyboard, Typed
from sixmax_client.text.moves import is_move
from sixmax_client.text.table import TextTable
from sixmax_shared.errors import RefusedError, SixmaxError
from sixmax_shared.names import clean_name

_POLL_SECONDS = 0.25  # On Windows, Ctrl-C cannot interrupt an endless wait.


class _Terminal:
    """Waits for whichever comes first: a message or a line."""

    def __init__(self) -> None:
        self._inbox: queue.SimpleQueue[tuple[object, Delivery | Typed]] = queue.SimpleQueue()
        self._keyboard = Keyboard(lambda typed: self._inbox.put((None, typed)))
        self.interactive = self._keyboard.interactive
        self._asked = False
        self._unread: Typed | None = None

    def ask(self, question: str) -> str | None:
        _say(question)
        while (typed := self._line()) is None:
            self._wait(None)
        return typed.line

    def put_back(self, line: str) -> None:
        self._unread = Typed(line)

    def play(self, way: Way) -> Literal["quit", "new", "finished"]:
        game = object()  # Tells this game's messages from the last one's.
        session = Session(way, lambda delivery: self._inbox.put((game, delivery)))
        table = TextTable(_say, session.send)
        try:
            while not table.view.finished:
                wants_line = table.waits_for_player or (self.interactive and table.view.n)
                if wants_line and (typed := self._line()):
                    table.obey("quit" if typed.line is None else typed.line, time.monotonic())
                    if table.leaving:
                        return table.leaving
                elif isinstance(delivery := self._wait(game), SixmaxError):
                    raise delivery
                elif delivery:
                    waiting = table.open_turn
                    table.receive(delivery, time.monotonic())
                    if waiting and table.open_turn != waiting:
                        self._keyboard.discard()  # It was meant for a turn that has run out.
                table.watch_clock(time.monotonic())
            return "finished"
        finally:
            session.close()

    def _line(self) -> Typed | None:
        """The next line if it has come; otherwise it is asked for."""
        typed, self._unread = self._unread, None
        if typed is None and not self._asked:
            self._asked = True
            self._keyboard.want_line()
        return typed

    def _wait(self, game: object) -> Delivery | None:
        try:
            sender, item = self._inbox.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None
        if isinstance(item, Typed):
            self._unread, self._asked = item, False
            return None
        return item if sender is game else None


def play_in_text(venue: Venue, settings: SettingsFile, way: Way | None) -> None:
    terminal, setup = _Terminal(), venue.setup
    while not setup.name:
        usual = settings.values.name or DEFAULT_NAME
        if (typed := terminal.ask(f"What is your name? Press Enter for {usual}.")) is None:
            return
        if not terminal.interactive and is_move(typed.lower()):
            terminal.put_back(typed)  # A script that gives no name starts with its first move.
            typed = ""
        try:
            setup = replace(setup, name=clean_name(typed or usual))
            settings.change(name=setup.name)
        except RefusedError as error:
            _say(str(error))
    _say("Welcome to Sixmax. Type help at any time for the commands.")
    way = way or venue.enter(setup)
    while True:
        ending = terminal.play(way)
        if ending == "finished" and terminal.interactive and not venue.visit:
            answer = terminal.ask("Type new for another game, or press Enter to leave.")
            ending = "new" if (answer or "").lower() == "new" else "quit"
        if ending != "new" or venue.visit:
            saved = unfinished_game(venue.saved_games(), setup.name)
            _say("You leave the table." + (" The game is saved." if saved else ""))
            return
        way = venue.start(setup)


def _say(text: str) -> None:
    print(text, flush=True)
