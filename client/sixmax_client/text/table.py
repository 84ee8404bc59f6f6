"""The text table: tells the game in sentences, and takes typed commands."""

from collections.abc import Callable
from typing import Literal

from sixmax_client.narration import Narrator
from sixmax_client.phrases import counted, whole_seconds
from sixmax_client.playing_clock import PlayingClock
from sixmax_client.text import reports
from sixmax_client.text.moves import is_move, open_moves, read_move
from sixmax_shared import events as ev
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.table_rules import SPEEDS
from sixmax_shared.view import TableView

_WARNING_MS = 10_000
_REQUESTS: dict[str, msg.Request] = {
    "pause": msg.Pause(True),
    "resume": msg.Pause(False),
    "away": msg.SitOut(True),
    "back": msg.SitOut(False),
    **{f"speed {speed}": msg.SetSpeed(speed) for speed in SPEEDS},
}


class TextTable:
    """One game. It is given messages and lines, and answers through `say` and `send`."""

    def __init__(self, say: Callable[[str], None], send: Callable[[msg.Request], None]) -> None:
        self.view = TableView()
        self.leaving: Literal["quit", "new"] | None = None
        self._say, self._send = say, send
        self._narrator = Narrator(self.view, spoken=True)
        self._clock = PlayingClock(self.view)
        self._prompted = self._answered = self._warned = 0  # Turn numbers.

    @property
    def open_turn(self) -> ev.TurnStarted | None:
        turn = self.view.my_turn
        return turn if turn and turn.turn == self._prompted != self._answered else None

    @property
    def waits_for_player(self) -> bool:
        """Whether the game needs a line to go on."""
        me = self.view.me
        return bool(self.open_turn or self.view.paused or (me and me.away and not me.out))

    def receive(self, message: msg.ServerMessage, now: float) -> None:
        view = self.view
        if isinstance(message, msg.Welcome):
            view.player = message.player
        elif isinstance(message, msg.Refusal):
            self._say(message.reason)
        else:
            self._clock.set(message.now, now)
            for entry in message.entries:
                view.apply(entry)
                self._tell(entry.event)
            turn = view.my_turn
            if turn and turn.turn != self._prompted and not view.seats[turn.seat].away:
                self._prompted = turn.turn
                self._say(reports.your_turn(view, turn))

    def watch_clock(self, now: float) -> None:
        turn, left = self.open_turn, sum(self._clock.turn_left(now))
        if turn and turn.turn != self._warned and left <= _WARNING_MS < turn.clock_ms:
            self._warned = turn.turn
            self._say(f"{counted(whole_seconds(left), 'second')} left to act.")

    def obey(self, typed: str, now: float) -> None:
        line = " ".join(typed.lower().split())
        hand = self.view.hand.hand if self.view.hand else 0
        if is_move(line):
            self._move(line)
        elif line in ("quit", "exit", "q", "new"):
            self.leaving = "new" if line == "new" else "quit"
        elif line in ("help", "h", "?"):
            self._say(reports.HELP)
        elif line == "status":
            self._say(reports.status(self.view, self._clock.level_left(now)))
        elif line == "cards":
            self._say(reports.your_cards(self.view))
        elif line in ("show", "skip"):
            self._send(msg.Show(hand) if line == "show" else msg.Skip(hand))
        elif line in _REQUESTS:
            self._send(_REQUESTS[line])
        elif line:
            self._say(f"{typed[:40]!r} is not a command. Type help for the list.")

    def _move(self, line: str) -> None:
        if (turn := self.open_turn) is None:
            self._say("It is not your turn.")
            return
        try:
            action = read_move(line, turn.legal)
        except SixmaxError as error:
            self._say(f"{error} {open_moves(turn.legal, self.view.seats[turn.seat].stack)}")
            return
        self._answered = turn.turn
        if self.view.paused:
            self._send(msg.Pause(False))
        self._send(msg.Act(turn.turn, action.move, action.to))

    def _tell(self, event: ev.Event) -> None:
        view, me = self.view, self.view.me
        # While the bots play the game out, only those who go out are worth a sentence.
        if not view.people_in and view.hand and not isinstance(event, ev.PlayerOut | ev.GameEnded):
            return
        for line in self._narrator.tell(event):
            self._say(f"\n{line.text}" if line.tone == "heading" else line.text)
        if isinstance(event, ev.GameEnded):
            self._say(reports.final_standings(view))
        busted = isinstance(event, ev.PlayerOut) and me and me.number == event.seat
        if busted and not view.people_in and sum(bool(s.stack) for s in view.seats.values()) > 1:
            self._say("The bots play the rest out.")
