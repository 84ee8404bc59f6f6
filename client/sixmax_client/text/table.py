"""The text table: prompts the player, and takes typed commands."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Literal

from sixmax_client.connection.checkpoints import PlayerCheckpoint
from sixmax_client.connection.session import Alarm, Delivery, SessionWarning
from sixmax_client.model.playing_clock import PlayingClock
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.text import aids, guidance, reports
from sixmax_client.text.commands import QUESTIONS, QUITS, read_request
from sixmax_client.text.commentary import Commentary
from sixmax_client.text.moves import is_move, open_moves, read_move
from sixmax_client.text.replies import answers
from sixmax_client.wording.phrases import counted, whole_seconds
from sixmax_shared.config.names import plain
from sixmax_shared.errors import SixmaxError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.coach import Coach
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView

_WARNING_MS = 10_000
_STILL_ALARMED = "ALARM: a card in this game did not match its seal."


class TextTable:
    """One game. It is given messages and lines, and answers through `say` and `send`.

    `own` is whether the game is served from this program, and `piped` whether a script plays it.
    """

    def __init__(
        self,
        say: Callable[[str], None],
        send: Callable[[msg.Request], None],
        own: bool = True,
        piped: bool = False,
        styles: Collection[str] = (),
        coach: Callable[[], Coach] | None = None,
        settings: SettingsFile | None = None,
    ) -> None:
        self.view = TableView()
        self.leaving: Literal["quit", "new"] | None = None
        self.alarm: str | None = None
        self._say: Callable[[str], None] = lambda text: say(plain(text))
        self._send, self._own, self._piped, self._styles = send, own, piped, styles
        self._commentary = Commentary(self.view, self._say, own)
        self._aids = aids.Aids(self.view, self._say, coach, settings)
        self._clock = PlayingClock(self.view, own)
        self._prompted = self._answered = self._warned = 0  # Turn numbers.
        self._prompt = ""
        self._awaited: msg.Request | None = None  # Sent, and not yet granted or refused.
        self._early_start: msg.StartGame | None = None  # A script's, for when someone sits down.
        self._kept: str | None = None  # A move for the next turn.
        self._unconfirmed: str | None = None
        self._stalled = self._paused_here = self._asked_once = False

    @property
    def arrived(self) -> bool:
        return self._commentary.arrived

    @property
    def open_turn(self) -> ev.TurnStarted | None:
        me = self.view.me
        turn = None if self._stalled or (me and me.away) else self.view.my_turn
        return turn if turn and turn.turn == self._prompted != self._answered else None

    @property
    def waits_for_player(self) -> bool:
        """Whether the game needs a line to go on."""
        paused = self.view.paused and self._paused_here
        return bool(self.open_turn or paused or guidance.need_of(self.view))

    def ready_for(self, typed: str | None) -> bool:
        """Whether to obey this line now, or keep it. None is the end of input."""
        view, line = self.view, _tidy(typed or "")
        if not (self._piped and self.arrived):
            return self.arrived
        if self._awaited or self._stalled or self._kept:
            return False
        if is_move(line):
            return self.waits_for_player and guidance.need_of(view) != "end"
        at_a_turn = line in ("cards", "rebuy", "decline") or line.partition(" ")[0] == "hint"
        if typed is None or (at_a_turn and view.me in view.people_in):
            return self.waits_for_player
        about_to_start = not view.started and len(view.seats) == view.rules.seats
        if line in ("end", "pause") and about_to_start:
            return False
        return view.hosted or self._asked_once

    def receive(self, message: Delivery, now: float) -> None:
        match message:
            case PlayerCheckpoint():
                self._commentary.restore(message)
            case msg.Welcome():
                if self.arrived:
                    self._say("You are connected again.")
                self.view.player, self._commentary.welcome = message.player, message
                self._stalled, self._awaited, self._prompt = False, None, ""
                self._prompted = self._answered = 0  # An answer may have been lost on the way.
            case msg.Refusal():
                self._refused(message.reason)
            case SessionWarning():
                self._say(message.text)
            case Alarm():
                self.alarm = message.text
                self._say(f"\n*** ALARM ***\n{message.text}\n*** ALARM ***\n")
            case msg.Stalled():
                self._stalled = message.reason is not None
                self._clock.stop(now)
                self._say(message.reason or "The game goes on.")
            case msg.Events():
                self._follow(message, now)

    def watch_clock(self, now: float) -> None:
        turn, left = self.open_turn, sum(self._clock.turn_left(now))
        if turn and turn.turn != self._warned and left <= _WARNING_MS < turn.clock_ms:
            self._warned = turn.turn
            self._say(f"{counted(whole_seconds(left), 'second')} left to act.")

    def obey(self, typed: str | None, now: float) -> None:
        """None is the end of input."""
        line = "quit" if typed is None else _tidy(typed)
        asked, self._unconfirmed = self._unconfirmed, None
        if asked and line in ("yes", "y", asked):
            self._part(asked)
        elif asked and line in ("no", "n", ""):
            self._say("You stay.")
        elif line in (*QUITS, "new", "leave"):
            self._ask_before("quit" if line in QUITS else line)
        elif is_move(line):
            self._move(line)
        elif line in QUESTIONS:
            self._say(self._report(line, now))
        elif line.partition(" ")[0] in aids.WORDS:
            self._practise(partial(self._aids.obey, line, self.open_turn))
        elif typed and line:
            self._command(typed)

    def _follow(self, events: msg.Events, now: float) -> None:
        view = self.view
        self._clock.set(events.now, now)
        for entry in events.entries:
            self._commentary.follow(entry)
            self._aids.follow(entry)
            if self._awaited and answers(entry.event, self._awaited, view):
                self._awaited = None
            if isinstance(entry.event, ev.PauseChanged) and not view.paused:
                self._paused_here = False
            if isinstance(entry.event, ev.PlayerSeated) and self._early_start and not self._awaited:
                start, self._early_start = self._early_start, None
                if not view.started and len(view.seats) < view.rules.seats:
                    self._request(start)
        if not events.more:
            self._commentary.arrive()
        if self.arrived and not events.more:
            if request := self._aids.arrive():
                self._send(request)
            self._ask()

    def _ask(self) -> None:
        view, turn = self.view, self.view.my_turn
        if view.me not in view.people_in:
            self._kept = None
        if self._kept and not self._awaited:
            self._make_way_for_move()
        prompt = "" if view.finished else guidance.prompt(view)
        if prompt != self._prompt and not isinstance(self._awaited, msg.StartGame):
            self._prompt = prompt
            if prompt:
                self._say(prompt)
        if turn and turn.turn != self._prompted and not (view.paused or view.seats[turn.seat].away):
            self._prompted = turn.turn
            self._say(f"{_STILL_ALARMED}\n" * bool(self.alarm) + reports.your_turn(view, turn))
            if kept := self._kept:
                self._move(kept)
            else:
                self._practise(partial(self._aids.at_turn, turn))
        self._asked_once |= self.waits_for_player

    def _refused(self, reason: str) -> None:
        request, self._awaited, view = self._awaited, None, self.view
        if not isinstance(request, msg.Answer):
            self._kept = None
        if isinstance(request, msg.Discard):
            self._answered = 0
        early = self._piped and view.directs(view.player) and not view.started
        if early and isinstance(request, msg.StartGame):
            self._early_start = request
            reason += " It will start once enough have sat down."
        self._say(reason)

    def _report(self, question: str, now: float) -> str:
        view = self.view
        if question == "cards":
            return reports.your_cards(view)
        if question == "ledger":
            cash = view.rules.format == "cash"
            return reports.ledger_report(view) if cash else "Only a cash game has a ledger."
        if question == "status" and view.started:
            return reports.status(view, self._commentary.moods, self._clock.level_left(now))
        if question in ("status", "players"):
            return reports.players(view, self._commentary.welcome)
        return guidance.help_text(view, self._own)

    def _practise(self, aid: Callable[[], msg.PracticeRequest | None]) -> None:
        try:
            if request := aid():
                self._request(request)
        except SixmaxError as error:
            self._say(str(error))

    def _ask_before(self, line: str) -> None:
        if line == "new" and not self._own:
            self._say("Only whoever runs this table can start another game.")
        elif not self._piped and (warning := guidance.warning_before(line, self.view, self._own)):
            self._unconfirmed = line
            self._say(f"{warning} Type yes to go ahead, or no to stay.")
        else:
            self._part(line)

    def _part(self, line: str) -> None:
        if line == "leave":
            self._command(line)
        else:
            self.leaving = "new" if line == "new" else "quit"

    def _command(self, typed: str) -> None:
        try:
            self._request(read_request(typed, self.view, self._styles))
        except SixmaxError as error:
            self._say(str(error))

    def _request(self, request: msg.Request) -> None:
        if request == msg.Pause(True):
            self._paused_here = self._commentary.tells_pauses = self.view.directs(self.view.player)
        if request == msg.SitOut(True):
            self._kept = None
        if self._stalled:
            self._say("The table has stopped for now. Try again once it goes on.")
            return
        self._awaited = request
        self._send(request)

    def _move(self, line: str) -> None:
        view, need, self._kept = self.view, guidance.need_of(self.view), None
        if need == "back" or (self._piped and self.waits_for_player and not self.open_turn):
            self._kept = line
            self._say(f"Your move is kept for your next turn: {line}.")
            self._make_way_for_move()
        elif not view.started:
            self._say("The game has not started.")
        elif (turn := self.open_turn) is None:
            self._say(guidance.prompt(view) or "It is not your turn.")
        else:
            self._act(line, turn)

    def _make_way_for_move(self) -> None:
        """One who has a move ready means to play on. Only a script buys chips by that."""
        need = guidance.need_of(self.view)
        if self.view.paused and self._paused_here:
            self._command("resume")
        elif need == "back":
            self._command("back")
        elif need in ("rebuy", "chips") and self._piped:
            self._command("rebuy")

    def _act(self, line: str, turn: ev.TurnStarted) -> None:
        try:
            action = read_move(line, self.view, turn)
        except SixmaxError as error:
            self._say(f"{error} {open_moves(self.view, turn)}")
            return
        self._answered = turn.turn
        if self.view.paused and self.view.directs(self.view.player):
            self._send(msg.Pause(False))
        elif self.view.paused:
            self._say("Your move is played when the game goes on.")
        self._request(msg.answer_to(turn.turn, action))


def _tidy(typed: str) -> str:
    return " ".join(typed.lower().split())
