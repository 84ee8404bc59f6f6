"""The text table: tells the game in sentences, and takes typed commands."""

from collections.abc import Callable
from typing import Literal

from sixmax_client.narration import Narrator
from sixmax_client.phrases import counted, whole_seconds
from sixmax_client.playing_clock import PlayingClock
from sixmax_client.session import Alarm, Caution, Delivery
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
        self._past = 0  # The last entry that is no news.
        self._recap: list[str] = []
        self._stalled = self._paused_here = False

    @property
    def open_turn(self) -> ev.TurnStarted | None:
        turn = None if self._stalled else self.view.my_turn
        return turn if turn and turn.turn == self._prompted != self._answered else None

    @property
    def waits_for_player(self) -> bool:
        """Whether the game needs a line to go on."""
        me = self.view.me
        away = me and me.away and not me.out and self.view.n >= self._past
        return bool(self.open_turn or (self.view.paused and self._paused_here) or away)

    def receive(self, message: Delivery, now: float) -> None:
        match message:
            case msg.Welcome():
                self.view.player, self._stalled = message.player, False
                self._past = 0 if self.view.n else message.latest
                self._prompted = self._answered = 0  # An answer may have been lost on the way.
            case msg.Refusal():
                self._say(message.reason)
            case Caution() | Alarm():
                self._say(message.text)
            case msg.Stalled():
                self._stalled = message.reason is not None
                self._clock.stop(now)
                self._say(message.reason or "The game is being saved again.")
            case msg.Events():
                self._follow(message, now)

    def _follow(self, events: msg.Events, now: float) -> None:
        view = self.view
        self._clock.set(events.now, now)
        for entry in events.entries:
            view.apply(entry)
            if entry.n > self._past:
                self._tell(entry.event)
            else:
                self._catch_up(entry)
        turn = view.my_turn
        asked = turn and turn.turn != self._prompted and not (events.more or view.paused)
        if turn and asked and not view.seats[turn.seat].away:
            self._prompted = turn.turn
            self._say(reports.your_turn(view, turn))

    def _catch_up(self, entry: ev.Entry) -> None:
        """Of a resumed game, only the hand in play is told."""
        if isinstance(entry.event, ev.HandStarted):
            self._recap = ["Resuming your unfinished game. Type new for another."]
        lines = self._narrator.tell(entry.event)
        if not isinstance(entry.event, ev.PauseChanged):
            self._recap += (line.text for line in lines)
        if entry.n == self._past:
            ending = [reports.final_standings(self.view)] if self.view.finished else []
            self._say("\n".join(self._recap + ending))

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
            self._paused_here |= line == "pause"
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
        if isinstance(event, ev.PauseChanged) and not self._paused_here:
            return  # The server's own halts are explained as they happen.
        for line in self._narrator.tell(event):
            self._say(f"\n{line.text}" if line.tone == "heading" else line.text)
        if isinstance(event, ev.GameEnded):
            self._say(reports.final_standings(view))
        busted = isinstance(event, ev.PlayerOut) and me and me.number == event.seat
        if busted and not view.people_in and sum(bool(s.stack) for s in view.seats.values()) > 1:
            self._say("The bots play the rest out.")
