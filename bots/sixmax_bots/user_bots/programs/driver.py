"""Asks a `cmd:` bot, and returns a legal action whether it answers, ends or hangs."""

import math
import random
import threading
import time
from collections.abc import Callable, Sequence
from time import perf_counter

from sixmax_bots.api.driver import BotDriver
from sixmax_bots.api.notebook import Notebook
from sixmax_bots.api.turn import Turn, event_of, keep_notes
from sixmax_bots.roster.baselines import Caller
from sixmax_bots.roster.commands import BotCommand
from sixmax_bots.user_bots import fault_report
from sixmax_bots.user_bots.programs.json_lines import EventLog, decision_in, object_in, request
from sixmax_bots.user_bots.programs.process import End, Killer, Program
from sixmax_bots.user_bots.thread_stopping import ThreadStopped
from sixmax_shared.cards.card import Cards
from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.files.typed_values import shortened
from sixmax_shared.protocol.messages import Fault, FaultKind
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.events import Entry
from sixmax_shared.rules.table_rules import TableRules

START_SECONDS = 10.0
LATE_SECONDS = 1.0
"""How long a late answer is waited for, off the clock, before the program is started again."""
MAX_ENDS = 3
"""After so many with no answer between them, the seat checks or folds until its game ends."""
_CHECK_SECONDS = 2.0
_WATCHDOG_SECONDS = 0.2
_STRAY_SECONDS = 0.3
_STRAY_WAITS = 3


class CommandSource:
    """A command, which is started afresh for each game, one at a time."""

    def __init__(self, command: BotCommand) -> None:
        self.command, self._killer = command, Killer()
        self.start_seconds, self.late_seconds = START_SECONDS, LATE_SECONDS
        self.unready_from = math.inf
        self._program: Program | None = None
        self._lock, self._closed = threading.Lock(), False

    def start(self, quiet: bool = False) -> Program:
        with self._lock:
            if self._closed:
                raise InputError("its game is over")
            if self._program:
                self._program.stop()
            self._program = Program(self.command, self._killer, quiet)
            return self._program

    def wait_until_ready(self) -> None:
        """From another thread, after a timeout: returns once the program can be asked again."""
        while perf_counter() > self.unready_from:
            time.sleep(0.005)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._program:
            self._program.stop()
        self._killer.close()


def start_error(command: BotCommand) -> str | None:
    """Why this program cannot play, or None."""
    source = CommandSource(command)
    try:
        program = source.start(quiet=True)
        program.wait_for_start(perf_counter() + _CHECK_SECONDS)
        if not program.failed_to_start:
            return None
        how = program.explain(End.CLOSED)
        return f"{how} before it read anything" + (program.log.end and f":\n{program.log.end}")
    except InputError as error:
        return f"cannot be started: {error}"
    finally:
        source.close()


class CommandDriver(BotDriver):
    """It keeps the clock itself. The table counts a timeout, as it does a Python bot's."""

    guarded = True

    def __init__(
        self,
        source: CommandSource,
        seed: int,
        report: Callable[[Fault], None],
        notebook: Notebook | None,
    ) -> None:
        super().__init__(Caller(), random.Random(seed))
        self.observes, self.notebook = True, notebook
        self._source, self._report, self._events = source, report, EventLog()
        self._program: Program | None = None
        self._start_by = 0.0
        self._owes_answer = False
        self._late: list[bool] = []  # Whoever pops it carries on: the caller, or the watchdog.
        self._ends, self._stray_waits = 0, _STRAY_WAITS
        self._hand: Sequence[Entry] = ()
        self._turn: Turn | None = None
        self._reported: set[str] = set()

    @property
    def games(self) -> tuple[str, ...]:
        return "holdem", "draw"

    def prepare(self) -> None:
        self._make_ready()

    def observe(self, entries: Sequence[Entry]) -> None:
        self._events.add(entries)
        self._make_ready()

    def decide(self, hand: Sequence[Entry], cards: Cards, pot: int, rules: TableRules) -> Decision:
        self._make_ready()
        self._seed_hand(hand)
        turn = self._turn = Turn(hand, cards, pot, rules, self._rng)
        self._hand, deadline = hand, perf_counter() + rules.action_ms / 1000
        default = event_of(turn).default
        if (program := self._program) is None:
            self._events.take()
            return default
        self._source.unready_from = deadline - _WATCHDOG_SECONDS
        if self.notebook:
            keep_notes(turn, self.notebook)
        line = self._ask(program, turn, deadline)
        reply, logged = object_in(line) if isinstance(line, bytes) else None, program.log.take()
        if self.notebook:
            self.notebook.add("print", logged)
            if reply and reply.get("note") is not None:
                turn.note(reply["note"])
            self.notebook.flush()
        if line is None:
            self._time_out(program)
            return default
        self._source.unready_from = math.inf
        if isinstance(line, End):
            self._replace(program, line, _halfway_to(deadline))
            return default
        self._ends, self._source.late_seconds = 0, LATE_SECONDS
        try:
            return decision_in(reply, turn)
        except IllegalError as error:
            self._fault("illegal", error.code, f"It answered {_quoted(line)}. {error.reason}")
            if reply is None:
                self._drop_real_answer(program, _halfway_to(deadline))
            return default

    def give_up_if_late(self) -> bool:
        try:
            return self._late.pop()
        except IndexError:
            return False

    def _ask(self, program: Program, turn: Turn, deadline: float) -> bytes | End | None:
        asked, strays = request(turn, self._events.take()), []
        while isinstance(line := program.receive(0), bytes) and perf_counter() < deadline:
            strays.append(line)
        if isinstance(line, End):
            return line
        if stray := next(filter(bytes.strip, strays), None):
            hint = "Standard output is for one answer to each line. Log to standard error."
            self._fault("illegal", "stray", f"Unasked, it wrote {_quoted(stray)}. {hint}")
        program.send(asked)
        number = event_of(turn).turn
        while isinstance(line := program.receive(deadline), bytes):
            if perf_counter() > deadline:
                self._owes_answer = False
                self._drop(program)  # It is still writing, so its lines cannot be matched up.
                return None
            for_another = (
                b'"turn"' in line and (object_in(line) or {}).get("turn", number) != number
            )
            if line.strip() and not for_another:
                break
        return line

    def _time_out(self, program: Program) -> None:
        self._owes_answer = self._program is program
        text = "No answer came. End each with a newline, and flush standard output."
        if not program.started.is_set():
            text = "It has not read its standard input."
            self._source.start_seconds = 0
        self._fault("timeout", text, text, count=0)
        late = self._late = [True]
        give_up_by = perf_counter() + _WATCHDOG_SECONDS
        while late and perf_counter() < give_up_by:
            time.sleep(0.002)
        try:
            late.pop()  # No watchdog is watching.
        except IndexError:
            raise ThreadStopped from None

    def _make_ready(self) -> None:
        """Off the clock. No late answer is left to be taken for the next decision's."""
        if self._owes_answer and (program := self._program):
            self._owes_answer = False
            by = perf_counter() + self._source.late_seconds
            line = program.receive(by)
            if not (isinstance(line, bytes) and object_in(line) is not None):
                self._source.late_seconds = 0  # Until it answers something.
                self._drop(program)
        self._start()
        if self._program and self._start_by:
            self._program.wait_for_start(self._start_by)
            self._start_by = 0
        self._source.unready_from = math.inf

    def _start(self) -> None:
        if self._program or self._ends >= MAX_ENDS:
            return
        try:
            self._program = self._source.start()
            self._start_by = perf_counter() + self._source.start_seconds
        except InputError as error:
            self._ends = MAX_ENDS
            self._fault("exit", "start", f"It checks or folds, as it cannot be started: {error}.")

    def _drop(self, program: Program) -> None:
        program.stop()
        self._program = None
        self._events.rewind()

    def _replace(self, program: Program, end: End, deadline: float) -> None:
        """The new one starts on the clock of the turn that is lost anyway, as far as it can."""
        if program.stopped:  # Its game was given up, on another thread.
            self._program, self._ends = None, MAX_ENDS
            return
        how = program.explain(end)
        log = program.log.end and f" Its log ends:\n{program.log.end}"
        kind: FaultKind = "illegal" if end in (End.LONG_LINE, End.FLOOD) else "exit"
        self._fault(kind, how, f"It {how}, and is started again.{log}")
        self._drop(program)
        self._ends += 1
        if self._ends == MAX_ENDS:
            text = f"It ended {MAX_ENDS} times running, so it checks or folds until its game ends."
            self._fault("exit", "deaths", text, count=0)
        self._start()
        if self._program:
            self._program.wait_for_start(min(deadline, self._start_by))

    def _drop_real_answer(self, program: Program, deadline: float) -> None:
        """A line that is not JSON is often a stray print, with the answer still to come."""
        if not self._stray_waits:
            return
        deadline = min(deadline, perf_counter() + _STRAY_SECONDS)
        while isinstance(line := program.receive(deadline), bytes) and perf_counter() < deadline:
            if object_in(line) is not None:
                self._stray_waits = _STRAY_WAITS
                return
        self._stray_waits -= 1
        if isinstance(line, End):
            self._replace(program, line, deadline)

    def _fault(self, kind: FaultKind, cause: str, text: str, count: int = 1) -> None:
        """Only the first fault with each cause is reported in detail."""
        if self.notebook:
            self.notebook.fault(kind, text)
        if cause in self._reported:
            self._report(Fault(kind, count))
            return
        self._reported.add(cause)
        turn, cut = self._turn, fault_report.truncated
        hand = fault_report.describe_hand(self._hand, turn.cards if turn else None)
        text = "\n".join(filter(None, [cut(hand, 1 / 3), cut(text, 2 / 3)]))
        self._report(Fault(kind, count, turn.hand_number if turn else 0, cut(cause, 0.05), text))


def _halfway_to(deadline: float) -> float:
    return (perf_counter() + deadline) / 2


def _quoted(line: bytes) -> str:
    return shortened(line.decode(errors="replace").strip(), 120)
