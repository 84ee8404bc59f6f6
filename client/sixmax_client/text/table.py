"""The text table: prompts the player, and takes typed commands."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Literal

from sixmax_client.connection.session import (
    Alarm,
    Delivery,
    Disconnected,
    PlayerCheckpoint,
    Sendable,
    SessionWarning,
)
from sixmax_client.model.situation import next_hand_waits_for, player_must, seat_is_free
from sixmax_client.model.table_model import TableModel
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.reviewing.analysis import Analyst
from sixmax_client.text.commands import QUESTIONS, QUITS, REENTRY, answers, read_request
from sixmax_client.text.commentary import Commentary
from sixmax_client.text.moves import is_move, read_move
from sixmax_client.text.practice import PRACTICE_COMMANDS, PracticeCommands
from sixmax_client.text.reference import is_reference, look_up
from sixmax_client.wording.learning.ratings import ladder_line, opening_lines, rating_line
from sixmax_client.wording.phrases import whole_seconds
from sixmax_client.wording.rematch import rematch_news
from sixmax_client.wording.text import lobby, prompts, reports, sentences
from sixmax_shared.config.names import plain
from sixmax_shared.errors import SixmaxError
from sixmax_shared.learning.results import GameResult, GameStakes
from sixmax_shared.plurals import counted
from sixmax_shared.protocol import messages as msg
from sixmax_shared.review.coach import Coach
from sixmax_shared.rules import events as ev

_WARNING_MS = 10_000
_ARRIVALS = (ev.PlayerSeated, ev.Registered)


class TextTable(TableModel):
    """Takes deliveries and typed lines, and answers through `say` and `send`.

    `piped` is whether a script plays it. A script's lines wait until the game is ready for them.
    """

    def __init__(
        self,
        say: Callable[[str], None],
        send: Callable[[Sendable], None],
        local: bool = True,
        piped: bool = False,
        styles: Collection[str] = (),
        coach: Callable[[], Coach] | None = None,
        settings: SettingsFile | None = None,
        analyst: Analyst | None = None,
    ) -> None:
        super().__init__(send, local)
        self.leaving: Literal["quit", "new"] | None = None
        self.after_event: Callable[[], None] = lambda: None
        self._say: Callable[[str], None] = lambda text: say(plain(text))
        self._piped, self._styles, self._settings = piped, styles, settings
        self._commentary = Commentary(self, self._say)
        self._practice = PracticeCommands(self, self._say, coach, settings, analyst)
        self._prompted_turn = self._warned_turn = 0
        self._last_prompt = self._last_news = ""
        self._pending: msg.Request | None = None  # Sent, and not yet granted or refused.
        self._early_start: msg.StartGame | None = None  # A script's, to retry when a player sits.
        self._queued_move: str | None = None  # For the next turn.
        self._unconfirmed: str | None = None
        self._paused_by_player = self._has_waited = self._chose_to_watch = False
        self._invites_phones = False
        self._rating_news: list[str] = []  # Said after the events that brought it.

    @property
    def introduced(self) -> bool:
        return self._commentary.introduced

    @property
    def is_done(self) -> bool:
        """A script's game is its only one."""
        may_return = self.disconnected and not self.disconnected.final
        stays = not self._piped and (self.rematch_is_open or may_return)
        return bool(self.leaving) or (self.view.finished and not stays)

    @property
    def open_turn(self) -> ev.TurnStarted | None:
        turn = self.unanswered_turn
        return turn if turn and turn.turn == self._prompted_turn and not self.stalled else None

    @property
    def waits_for_player(self) -> bool:
        """Whether the game needs a line to go on."""
        paused = self.view.paused and self._paused_by_player
        return bool(self.open_turn or paused or player_must(self.view) or self._script_step)

    @property
    def _script_step(self) -> Literal["reenter", "skip", "end break"] | None:
        """In a tournament of many tables, what a script does instead of waiting for minutes."""
        view, field = self.view, self.view.field
        if not (self._piped and field) or view.finished or field.skipped:
            return None
        if (me := view.entrant(view.player)) is None or (me.out and self._chose_to_watch):
            return None
        if view.may_reenter(view.player):
            return "reenter"
        if not me.out:
            on_break = next_hand_waits_for(view) == "the break"
            return "end break" if on_break and not view.hosted else None
        return "skip" if view.may_skip_to_result(view.player) else None

    def ready_for(self, typed: str | None) -> bool:
        """Whether to run this line now, or later. None is the end of input."""
        view, line = self.view, _normalised(typed or "")
        if not (self._piped and self.introduced):
            return self.introduced
        if self._pending or self.stalled or self._queued_move:
            return False
        if is_move(line):
            return self.waits_for_player and player_must(view) != "sit or end"
        word = line.partition(" ")[0]
        at_a_turn = line in ("cards", "rebuy", "decline", *REENTRY) or word in ("hint", "watch")
        if typed is None or (at_a_turn and view.me in view.people_in):
            return self.waits_for_player
        about_to_start = not (view.started or view.vacancies)
        if line in ("end", "pause") and about_to_start:
            return False
        return view.hosted or self._has_waited

    def receive(self, delivery: Delivery, now: float) -> None:
        super().receive(delivery, now)
        match delivery:
            case PlayerCheckpoint():
                self._commentary.narrator.resume()
            case msg.Welcome():
                if self.introduced:
                    self._say(sentences.RECONNECTED)
                self._pending, self._last_prompt, self._prompted_turn = None, "", 0
            case msg.Events(more=False):
                self._commentary.introduce()
                if self.introduced and self._invites_phones:
                    self._invites_phones = False
                    self._invite_phones()
                if self.introduced:
                    while self._rating_news:
                        self._say(self._rating_news.pop(0))
                    self._commentary.count_entrants()
                    self._prompt()
            case GameStakes():
                self._rating_news += opening_lines(delivery)
            case GameResult():
                self._rating_news += filter(None, (rating_line(delivery), ladder_line(delivery)))
            case msg.RematchAsked() | Disconnected() if self.view.finished and self.introduced:
                self._offer_rematch()
            case msg.Refusal():
                self._refused(delivery.reason)
            case msg.Stalled():
                self._say(delivery.reason or sentences.GOES_ON)
            case SessionWarning():
                self._say(delivery.text)
            case Alarm():
                self._say(sentences.ALARM.format(text=delivery.text))

    def apply(self, entry: ev.Entry, now: float) -> None:
        view, event = self.view, entry.event
        self._commentary.before(event)
        super().apply(entry, now)
        self._commentary.after(event)
        self.after_event()
        if self._pending and answers(event, self._pending, view):
            if isinstance(self._pending, msg.SetClock) and self._settings:
                self._settings.change(clock=self._pending.clock)
            if isinstance(event, ev.StatusChanged):  # Without a seat, nothing else says so.
                sits = sentences.YOU_SIT_OUT if event.away else sentences.YOU_SIT_IN
                self._say(sentences.YOU_HAVE_LEFT if event.leaving else sits)
            self._pending = None
        if isinstance(event, ev.TableOpened):
            self._invites_phones = self.local and not event.rematch
        elif isinstance(event, ev.Hinted):
            self._practice.say_withheld_hint()
        elif isinstance(event, ev.PauseChanged) and not view.paused:
            self._paused_by_player = False
        elif isinstance(event, ev.Eliminated) and event.player == view.player:
            self._chose_to_watch = False
        elif isinstance(event, _ARRIVALS) and self._early_start and not self._pending:
            start, self._early_start = self._early_start, None
            if not view.started and view.vacancies:
                self._request(start)

    def watch_clock(self, now: float) -> None:
        self._practice.say_solved_hint()
        turn, left = self.open_turn, sum(self.clock.turn_left(now))
        if turn and turn.turn != self._warned_turn and left <= _WARNING_MS < turn.clock_ms:
            self._warned_turn = turn.turn
            self._say(sentences.TIME_LEFT.format(seconds=counted(whole_seconds(left), "second")))

    def run_line(self, typed: str | None, now: float) -> None:
        """None is the end of input."""
        if typed is None and self._script_step == "skip":
            typed = "skip"  # As at one table, a script that is out is told the result.
        line = "quit" if typed is None else _normalised(typed)
        unconfirmed, self._unconfirmed = self._unconfirmed, None
        if unconfirmed and line in ("yes", "y", unconfirmed):
            self._leave(unconfirmed)
        elif unconfirmed and line in ("no", "n", ""):
            self._say(sentences.YOU_STAY)
        elif line in (*QUITS, "new", "leave"):
            self._confirm_leaving("quit" if line in QUITS else line)
        elif is_move(line):
            self._move(line)
        elif line == "rematch":
            self._ask_for_rematch()
        elif line == "qr":
            self._show_code()
        elif is_reference(line):
            self._say(look_up(line, self.view))
        elif line in QUESTIONS:
            self._say(self._report(line, now))
        elif line.partition(" ")[0] in PRACTICE_COMMANDS:
            self._attempt(partial(self._practice.run, line, self.open_turn))
        elif typed and line:
            self._command(typed)

    def _offer_rematch(self) -> None:
        prompt = sentences.REMATCH_PROMPTS.get(self.rematch_role, "") * self.rematch_is_open
        if prompt and self.view.field and self.rematch_role == "start":
            prompt = sentences.REMATCH_OF_A_FIELD
        if self.disconnected and not self.disconnected.final:
            prompt = sentences.WAIT_OR_QUIT
        news = f"{rematch_news(self)} {prompt}".strip()
        if news and news != self._last_news and not self._piped:
            self._say(news)
        self._last_news = news

    def _ask_for_rematch(self) -> None:
        if not self.view.finished:
            self._say(sentences.NO_REMATCH_YET)
        elif self.disconnected:
            self._say(rematch_news(self))
        elif self.rematch_role == "asked":
            self._say(sentences.ALREADY_ASKED)
        else:
            self.send(msg.Rematch())

    def _show_code(self) -> None:
        from sixmax_shared.protocol.terminal_code import print_code

        link = reports.link_for_phones(self.welcome)
        self._say(link if link and not self._piped and print_code(link) else sentences.NO_CODE)

    def _invite_phones(self) -> None:
        """Shows the code unasked only where a screen reader will not spell it out."""
        link = reports.link_for_phones(self.welcome)
        if link and seat_is_free(self.view) and not self._piped:
            from sixmax_shared.protocol.terminal_code import print_silent_code

            if not print_silent_code(link):
                self._say(sentences.TYPE_QR)

    def _prompt(self) -> None:
        if self.view.finished:
            self._offer_rematch()
        if reveal := self._practice.announce():
            self.send(reveal)
        view, turn = self.view, self.unanswered_turn
        if view.me not in view.people_in and not isinstance(self._pending, msg.TakeSeat):
            self._queued_move = None
        if self._queued_move and not self._pending:
            self._return_to_play()
        prompt = prompts.waiting_prompt(view, self.local)
        if prompt != self._last_prompt and not isinstance(self._pending, msg.StartGame):
            self._last_prompt = prompt
            if prompt:
                self._say(prompt)
        if turn and turn.turn != self._prompted_turn and not view.paused:
            self._prompted_turn, prompt = turn.turn, prompts.your_turn(view, turn)
            self._say(f"{sentences.ALARM_REMINDER}\n{prompt}" if self.alarms else prompt)
            if self._queued_move:
                self._move(self._queued_move)
            else:
                self._attempt(partial(self._practice.at_turn, turn))
        self._has_waited |= self.waits_for_player

    def _refused(self, reason: str) -> None:
        request, self._pending = self._pending, None
        if not isinstance(request, msg.Answer):
            self._queued_move = None
        early = self._piped and self.has_controls and not self.view.started
        if early and isinstance(request, msg.StartGame):
            self._early_start, reason = request, sentences.STARTS_LATER.format(reason=reason)
        self._say(reason)

    def _report(self, question: str, now: float) -> str:
        view, at = self.view, self.clock.read(now)
        if question in lobby.QUESTIONS:
            if view.field is None:
                return sentences.ONLY_MANY_TABLES
            return "\n".join(lobby.report(question, view, view.field, at))
        if question == "status" and view.field and view.started:
            if view.finished:
                return "\n".join(lobby.result(view, view.field))
            return reports.table_status(self, view.field, at)
        if question == "cards":
            return reports.your_cards(self.view)
        if question == "ledger":
            return reports.ledger_report(self.view)
        if question == "status" and self.view.started:
            return reports.status(self, self.clock.level_left(now))
        if question in ("status", "players"):
            return reports.players(self)
        return prompts.help_text(self.view, self.local)

    def _confirm_leaving(self, command: str) -> None:
        warning = prompts.warning_before(command, self.view, self.local)
        if command == "new" and not self.local:
            self._say(sentences.NOT_YOUR_TABLE)
        elif warning and not self._piped:
            self._unconfirmed = command
            self._say(sentences.CONFIRM.format(warning=warning))
        else:
            self._leave(command)

    def _leave(self, command: str) -> None:
        if command == "leave":
            self._command(command)
        else:
            self.leaving = "new" if command == "new" else "quit"

    def _command(self, typed: str) -> None:
        self._attempt(partial(read_request, typed, self.view, self._styles))

    def _attempt(self, make_request: Callable[[], msg.Request | None]) -> None:
        try:
            if request := make_request():
                self._request(request)
        except SixmaxError as error:
            self._say(str(error))

    def _request(self, request: msg.Request) -> None:
        if request == msg.Pause(True):
            self._paused_by_player = self._commentary.narrates_pauses = self.has_controls
        if request == msg.SitOut(True):
            self._queued_move = None
        if self.stalled:
            self._say(sentences.STALLED)
            return
        self._chose_to_watch |= isinstance(request, msg.WatchTable) or request == msg.Pause(False)
        if isinstance(request, msg.WatchTable) and player_must(self.view) == "re-enter or not":
            self.send(request)
            request = msg.Pause(False)
        self._pending = request
        self.send(request)

    def _move(self, line: str) -> None:
        view, turn, self._queued_move = self.view, self.open_turn, None
        if self._script_step == "skip":
            self._command("skip")
        elif player_must(view) == "sit in" or (self._piped and self.waits_for_player and not turn):
            self._queued_move = line
            self._say(sentences.MOVE_QUEUED.format(move=line))
            self._return_to_play()
        elif not view.started:
            self._say(sentences.NOT_STARTED)
        elif turn is None:
            self._say(prompts.waiting_prompt(view, self.local) or sentences.NOT_YOUR_TURN)
        else:
            self._act(line, turn)

    def _return_to_play(self) -> None:
        """A queued move shows that the player wants to play on. Only a script's buys chips."""
        must = player_must(self.view)
        if self.view.paused and self._paused_by_player:
            self._command("resume")
        elif must == "sit in":
            self._command("back")
        elif must in ("rebuy", "buy chips") and self._piped:
            self._command("rebuy")
        elif self._script_step:
            self._command(self._script_step)

    def _act(self, line: str, turn: ev.TurnStarted) -> None:
        try:
            decision = read_move(line, self.view, turn)
        except SixmaxError as error:
            self._say(f"{error} {prompts.legal_moves(self.view, turn)}")
            return
        if self.view.paused and self.has_controls:
            self.send(msg.Pause(False))
        elif self.view.paused:
            self._say(sentences.MOVE_AFTER_PAUSE)
        self._request(msg.answer_to(turn.turn, decision))


def _normalised(typed: str) -> str:
    return " ".join(typed.lower().split())
