"""Calls a bot that may do anything, and always comes back with a legal action."""

import ctypes
import operator
import random
import reprlib
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, get_args

from sixmax_bots.baselines import Caller
from sixmax_bots.bot import Bot
from sixmax_bots.foreign.blame import describe, origin, own_frames, own_traceback
from sixmax_bots.foreign.fullhouse import FullhouseBot
from sixmax_bots.foreign.source import Source
from sixmax_bots.handler import Handler
from sixmax_bots.turn import Turn, legal_of
from sixmax_shared import events as ev
from sixmax_shared.cards import Cards
from sixmax_shared.errors import IllegalError, InputError
from sixmax_shared.protocol.messages import MAX_FAULT_BYTES, Fault, FaultKind
from sixmax_shared.rules.actions import Action, Legal, Move
from sixmax_shared.table_rules import TableRules

LOAD_SECONDS = 30
_FAILED = object()
_MOVES = get_args(Move)


class GivenUp(SystemExit):
    """Ends, in silence, a thread that was too long in a bot."""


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
        self._call: list[tuple[float, int]] = []
        self._clock = float(LOAD_SECONDS)
        self._unheard: deque[ev.Entry] = deque()
        self._heard: list[ev.Entry] = []  # This hand's.
        self._at: tuple[Sequence[ev.Entry], Cards | None] = (), None
        self._told: set[str] = set()

    def prepare(self) -> None:
        bot = self._run(self._source.load, self.scope, LOAD_SECONDS)
        if bot is not _FAILED:
            self.bot, self.observes = bot, type(bot).observe is not Bot.observe
        if isinstance(bot, FullhouseBot):
            self._run(FullhouseBot.warm_up, bot, LOAD_SECONDS)

    def hear(self, entries: Sequence[ev.Entry]) -> None:
        self._unheard += entries
        while self.bot and self._unheard:  # After a hang, the next call goes on from there.
            event = (entry := self._unheard.popleft()).event
            if type(event) is ev.HandStarted:
                self._heard = []
            elif type(event) is ev.TableOpened:
                self._clock = event.rules.action_ms / 1000
            if self._heard or type(event) is ev.HandStarted:
                self._heard += () if isinstance(event, ev.Aside | ev.PlayerOut) else (entry,)
            if type(event) is not ev.Hidden:
                self._at = self._heard, None
                self._run(self.bot.observe, event, self._clock)

    def decide(self, hand: Sequence[ev.Entry], cards: Cards, pot: int, rules: TableRules) -> Action:
        turn = Turn(hand, cards, pot, rules, self._rng)
        legal, self._at = legal_of(turn), (hand, cards)
        if self.bot is None:
            return legal.default
        if (answer := self._run(self.bot.decide, turn, rules.action_ms / 1000)) is _FAILED:
            return legal.default
        try:
            return _checked(answer, legal)
        except IllegalError as error:
            said = f"decide returned {_shown(answer)}. {error}"
            self._fault("illegal", error.code, lambda: said)
            return legal.default

    def give_up_if_late(self) -> bool:
        call = self._call
        try:
            if perf_counter() < call[0][0]:
                return False
            _, thread = call.pop()
        except IndexError:
            return False
        frame = sys._current_frames().get(thread)
        stack = own_frames(traceback.extract_stack(frame)) if frame else []
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread), ctypes.py_object(GivenUp)
        )
        self._close_call()
        where = "".join(traceback.format_list(stack)).rstrip()
        self._fault("timeout", "timeout", lambda: f"It had got to:\n{where}")
        return True

    def _run(self, work: Callable[[Any], Any], given: object, seconds: float) -> Any:
        if not self.scope.entered:
            self.scope.enter()
        call = self._call = [(perf_counter() + seconds, threading.get_ident())]
        try:
            result, failure = work(given), None
        except BaseException as error:
            result, failure = _FAILED, error
        try:
            call.pop()
        except IndexError:
            raise GivenUp from None
        self._close_call()
        if failure is not None:
            kind: FaultKind = "exit" if isinstance(failure, SystemExit) else "error"
            plain = isinstance(failure, InputError) and self.bot is None
            self._fault(
                kind, origin(failure), lambda: str(failure) if plain else own_traceback(failure)
            )
        return result

    def _close_call(self) -> None:
        if not self._source.alone:
            self.scope.leave()
        if lines := self.scope.chatter.lines:
            self.scope.chatter.lines = 0
            self._report(Fault("print", lines))

    def _fault(self, kind: FaultKind, cause: str, account: Callable[[], str]) -> None:
        """Only the first of a kind is spelt out."""
        if cause in self._told:
            self._report(Fault(kind))
            return
        self._told.add(cause)
        hand, cards = self._at
        start = hand[0].event if hand else None
        text = "\n".join(
            filter(None, [_tail(describe(hand, cards), 1 / 3), _tail(account(), 2 / 3)])
        )
        number = start.hand if isinstance(start, ev.HandStarted) else 0
        self._report(Fault(kind, 1, number, cause[-200:], text))


def _checked(answer: object, legal: Legal) -> Action:
    if type(answer) is not Action or not (isinstance(answer.move, str) and answer.move in _MOVES):
        raise IllegalError("no_action", "Return an Action, such as Action.call().")
    try:
        action = Action(answer.move, operator.index(answer.to) if answer.move == "raise" else 0)
    except TypeError:
        raise IllegalError("no_action", "A raise is to a whole number of chips.") from None
    legal.check(action)
    return action


def _shown(answer: object) -> str:
    shortener = reprlib.Repr()
    shortener.maxother = 80
    return shortener.repr(answer)


def _tail(text: str, share: float) -> str:
    return text.encode(errors="replace")[-int(share * MAX_FAULT_BYTES) :].decode(errors="ignore")
