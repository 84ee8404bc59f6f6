"""Calls a bot that may do anything, and always comes back with a legal action."""

import random
import threading
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any

from sixmax_bots.api.bot import Bot
from sixmax_bots.api.turn import Turn, asked_of
from sixmax_bots.roster.baselines import Caller
from sixmax_bots.runtime.handler import Handler
from sixmax_bots.user_bots.answers import checked, checked_draw, listed, shown
from sixmax_bots.user_bots.fault_report import describe, origin, own_frames, own_traceback, tail
from sixmax_bots.user_bots.fullhouse import FullhouseBot
from sixmax_bots.user_bots.source import Source
from sixmax_bots.user_bots.thread_stopping import GivenUp, evict, stack_of
from sixmax_shared.cards.card import Cards
from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.protocol.messages import Fault, FaultKind
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.table_rules import TableRules

LOAD_SECONDS = 30
_FAILED = object()
_NOT_OF_THE_HAND = ev.ASIDES | {ev.PlayerOut}


class Guard(Handler):
    """Every call into the bot is made on the caller's thread, which another thread watches.

    A call is open while `_call` holds its deadline. Whichever thread takes that out goes on, so a
    thread that has been given up changes nothing if it ever returns.
    """

    guarded = True

    def __init__(self, source: Source, seed: int, report: Callable[[Fault], None]) -> None:
        super().__init__(Caller(), random.Random(seed))
        self.scope = source.new_scope(seed)
        self.bot: Bot | None = None
        self._source, self._report = source, report
        self._call: list[tuple[float, threading.Thread]] = []
        self._clock = float(LOAD_SECONDS)
        self._unheard: deque[ev.Entry] = deque()
        self._heard: list[ev.Entry] = []  # This hand's.
        self._hand: Sequence[ev.Entry] = ()  # Of the latest call.
        self._cards: Cards | None = None  # If that call is to decide.
        self._deaf = False
        self._told: set[str] = set()

    def prepare(self) -> None:
        bot = self._run(self._source.load, self.scope, LOAD_SECONDS)
        if bot is not _FAILED:
            self.bot = self._bot = bot
            self.observes = getattr(bot.observe, "__func__", None) is not Bot.observe
        if isinstance(bot, FullhouseBot):
            self._run(FullhouseBot.warm_up, bot, LOAD_SECONDS)
        self._pause()

    def hear(self, entries: Sequence[ev.Entry]) -> None:
        """A bot that hangs here is not told the rest of that hand, so it costs one wait a hand."""
        if (bot := self.bot) is None:
            return
        if isinstance(bot, FullhouseBot):  # This part of it is ours.
            for entry in entries:
                bot.observe(entry.event)
            return
        self._unheard += entries
        self._hand, self._cards = self._heard, None
        while self._unheard:  # After a hang, the next call goes on from there.
            event = (entry := self._unheard.popleft()).event
            if type(event) is ev.HandStarted:
                self._hand = self._heard = [entry]
                self._deaf = False
            elif type(event) is ev.TableOpened:
                self._clock = event.rules.action_ms / 1000
            elif self._heard and type(event) not in _NOT_OF_THE_HAND:
                self._heard.append(entry)
            if type(event) is not ev.Hidden and not self._deaf:
                self._run(bot.observe, event, self._clock)
        self._pause()

    def decide(
        self, hand: Sequence[ev.Entry], cards: Cards, pot: int, rules: TableRules
    ) -> Decision:
        turn = Turn(hand, cards, pot, rules, self._rng)
        asked, self._hand, self._cards = asked_of(turn), hand, cards
        if (bot := self.bot) is None:
            return asked.default
        ask = (lambda turn: listed(bot.discard(turn))) if asked.draw else bot.decide
        answer = self._run(ask, turn, rules.action_ms / 1000)
        self._pause()
        if answer is _FAILED:
            return asked.default
        try:
            return checked_draw(answer, cards) if asked.draw else checked(answer, asked.legal)
        except IllegalError as error:
            why, method = error.reason, "discard" if asked.draw else "decide"
            self._fault("illegal", error.code, lambda: f"{method} returned {shown(answer)}. {why}")
            return asked.default

    def give_up_if_late(self) -> bool:
        call = self._call
        try:
            if perf_counter() < call[0][0]:
                return False
            _, thread = call.pop()
        except IndexError:
            return False
        stack = own_frames(stack_of(thread))
        evict(thread)
        self._pause()
        observing = self._cards is None and bool(self._heard)
        self._deaf = self._deaf or observing
        # The table counts the turns that are lost, and over sockets a hang in `observe` loses one.
        count = int(self._cards is None and not (observing and self._source.alone))
        where = "".join(traceback.format_list(stack)).rstrip()
        self._fault("timeout", f"timeout {observing}", lambda: f"It had got to:\n{where}", count)
        return True

    def _run(self, work: Callable[[Any], Any], given: object, seconds: float) -> Any:
        self.scope.resume()
        call = self._call = [(perf_counter() + seconds, threading.current_thread())]
        try:
            result, failure = work(given), None
        except BaseException as error:
            result, failure = _FAILED, error
        try:
            call.pop()
        except IndexError:
            raise GivenUp from None
        if failure is not None:
            self._pause()
            kind: FaultKind = "exit" if isinstance(failure, SystemExit) else "error"
            plain = isinstance(failure, InputError) and self.bot is None
            self._fault(
                kind, origin(failure), lambda: str(failure) if plain else own_traceback(failure)
            )
        return result

    def _pause(self) -> None:
        if not self._source.alone:
            self.scope.leave()
        if lines := self.scope.chatter.lines:
            self.scope.chatter.lines = 0
            self._report(Fault("print", lines))

    def _fault(
        self, kind: FaultKind, cause: str, account: Callable[[], str], count: int = 1
    ) -> None:
        """Only the first of a cause is spelt out."""
        if cause in self._told:
            self._report(Fault(kind, count))
            return
        self._told.add(cause)
        try:
            said = account()
        except BaseException:  # It runs the bot's own `__repr__`, and the like.
            said = f"It cannot be shown ({cause})."
        parts = tail(describe(self._hand, self._cards), 1 / 3), tail(said, 2 / 3)
        start = self._hand[0].event if self._hand else None
        number = start.hand if isinstance(start, ev.HandStarted) else 0
        self._report(Fault(kind, count, number, tail(cause, 0.05), "\n".join(filter(None, parts))))
