"""Calls a user's bot, and returns a legal action whether it answers, raises or hangs."""

import random
import threading
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.driver import BotDriver
from sixmax_bots.api.notebook import Notebook
from sixmax_bots.api.turn import Turn, event_of, keep_notes
from sixmax_bots.roster.baselines import Caller
from sixmax_bots.user_bots import fault_report
from sixmax_bots.user_bots.fullhouse import FullhouseBot
from sixmax_bots.user_bots.replies import as_list, checked_action, checked_draw, short_repr
from sixmax_bots.user_bots.source import BotSource
from sixmax_bots.user_bots.thread_stopping import ThreadStopped, stack_of, stop_thread
from sixmax_shared.cards.card import Cards
from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.protocol.messages import Fault, FaultKind
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.table_rules import TableRules

LOAD_SECONDS = 30
_FAILED = object()
_OUTSIDE_HAND = ev.SIDE_EVENTS | {ev.PlayerOut}


class GuardedDriver(BotDriver):
    """The bot runs on the caller's thread, and a watchdog's thread calls `give_up_if_late`.

    During a call, `_call` holds its deadline. Only the thread that pops it carries on, so a call
    that was abandoned changes nothing if it ever returns.
    """

    guarded = True

    def __init__(
        self,
        source: BotSource,
        seed: int,
        report: Callable[[Fault], None],
        notebook: Notebook | None = None,
    ) -> None:
        super().__init__(Caller(), random.Random(seed))
        self.scope, self.notebook = source.new_scope(seed, notebook), notebook
        self.bot: Bot | None = None
        self._source, self._report = source, report
        self._call: list[tuple[float, threading.Thread]] = []
        self._clock = float(LOAD_SECONDS)
        self._pending: deque[ev.Entry] = deque()
        self._observed: list[ev.Entry] = []  # This hand's.
        self._hand: Sequence[ev.Entry] = ()  # Of the latest call.
        self._cards: Cards | None = None  # If that call is to decide.
        self._skip_hand = False
        self._reported: set[str] = set()

    def prepare(self) -> None:
        bot = self._run(self._source.load, self.scope, LOAD_SECONDS)
        if bot is not _FAILED:
            self.bot = self._bot = bot
            self.observes = getattr(bot.observe, "__func__", None) is not Bot.observe
        if isinstance(bot, FullhouseBot):
            self._run(FullhouseBot.warm_up, bot, LOAD_SECONDS)
        self._after_call()

    def observe(self, entries: Sequence[ev.Entry]) -> None:
        """A bot that hangs here misses the rest of that hand, so it costs one wait a hand."""
        if (bot := self.bot) is None:
            return
        if isinstance(bot, FullhouseBot):  # Its `observe` is Sixmax's code, and needs no guard.
            for entry in entries:
                bot.observe(entry.event)
            return
        self._pending += entries
        self._hand, self._cards = self._observed, None
        while self._pending:  # After a hang, the next call goes on from there.
            event = (entry := self._pending.popleft()).event
            if type(event) is ev.HandStarted:
                self._hand = self._observed = [entry]
                self._skip_hand = False
            elif type(event) is ev.TableOpened:
                self._clock = event.rules.action_ms / 1000
            elif self._observed and type(event) not in _OUTSIDE_HAND:
                self._observed.append(entry)
            if type(event) is not ev.Hidden and not self._skip_hand:
                if self.notebook:
                    self.notebook.begin(self._hand_number, entry.n, "observe")
                self._run(bot.observe, event, self._clock)
        self._after_call()

    def decide(
        self, hand: Sequence[ev.Entry], cards: Cards, pot: int, rules: TableRules
    ) -> Decision:
        if self.hand_seed is not None:
            self._seed_hand(hand)
        turn = Turn(hand, cards, pot, rules, self._rng)
        event, self._hand, self._cards = event_of(turn), hand, cards
        if (bot := self.bot) is None:
            return event.default
        if self.notebook:
            keep_notes(turn, self.notebook)
        method = (lambda turn: as_list(bot.discard(turn))) if event.draw else bot.decide
        reply = self._run(method, turn, rules.action_ms / 1000)
        self._after_call()
        if reply is _FAILED:
            return event.default
        try:
            return checked_draw(reply, cards) if event.draw else checked_action(reply, event.legal)
        except IllegalError as error:
            why, name = error.reason, "discard" if event.draw else "decide"
            self._fault(
                "illegal", error.code, lambda: f"{name} returned {short_repr(reply)}. {why}"
            )
            return event.default

    def give_up_if_late(self) -> bool:
        call = self._call
        try:
            if perf_counter() < call[0][0]:
                return False
            _, thread = call.pop()
        except IndexError:
            return False
        stack = fault_report.bot_frames(stack_of(thread))
        stop_thread(thread, self._source.file.path.parent)
        self._after_call()
        observing = self._cards is None and bool(self._observed)
        self._skip_hand = self._skip_hand or observing
        # The table itself counts a missed turn, which over sockets follows a hang in `observe`.
        count = int(self._cards is None and not (observing and self._source.alone))
        where = "".join(traceback.format_list(stack)).rstrip()
        self._fault("timeout", f"timeout {observing}", lambda: f"It had got to:\n{where}", count)
        return True

    @property
    def _hand_number(self) -> int:
        start = self._hand[0].event if self._hand else None
        return start.hand if isinstance(start, ev.HandStarted) else 0

    def _reseed(self, seed: int) -> None:
        super()._reseed(seed)
        self.scope.reseed(seed)

    def _run(self, function: Callable[[Any], Any], argument: object, seconds: float) -> Any:
        self.scope.resume()
        call = self._call = [(perf_counter() + seconds, threading.current_thread())]
        try:
            result, failure = function(argument), None
        except BaseException as error:
            result, failure = _FAILED, error
        try:
            call.pop()
        except IndexError:
            raise ThreadStopped from None
        if failure is not None:
            self._after_call()
            kind: FaultKind = "exit" if isinstance(failure, SystemExit) else "error"
            plain = isinstance(failure, InputError) and self.bot is None
            describe = str if plain else fault_report.bot_traceback
            self._fault(kind, fault_report.error_key(failure), lambda: describe(failure))
        return result

    def _after_call(self) -> None:
        if not self._source.alone:
            self.scope.leave()
        if self.notebook:
            self.notebook.flush()
        if lines := self.scope.output.lines:
            self.scope.output.lines = 0
            self._report(Fault("print", lines))

    def _fault(
        self, kind: FaultKind, cause: str, details: Callable[[], str], count: int = 1
    ) -> None:
        """Only the first fault with each cause is reported in detail."""
        repeated = cause in self._reported
        try:
            text = details() if self.notebook or not repeated else ""
        except BaseException:  # It runs the bot's own `__repr__`, and the like.
            text = f"It cannot be shown ({cause})."
        if self.notebook:
            self.notebook.fault(kind, text)
        if repeated:
            self._report(Fault(kind, count))
            return
        self._reported.add(cause)
        hand, cut = fault_report.describe_hand(self._hand, self._cards), fault_report.truncated
        text = "\n".join(filter(None, [cut(hand, 1 / 3), cut(text, 2 / 3)]))
        self._report(Fault(kind, count, self._hand_number, cut(cause, 0.05), text))
