"""Plays the turns of an environment's bots, as the arena does in process."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from time import perf_counter

from sixmax.envs.interpreter import program_set_aside
from sixmax.envs.match import Match
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_server.redaction import redact_all
from sixmax_shared.cards.card import face_up
from sixmax_shared.protocol.messages import Fault
from sixmax_shared.rules.events import HandStarted
from sixmax_shared.runtime.watchdog import watch

AGENT = 0  # Its seat.


class Rivals:
    """Fresh bots in the seats after the agent's, for one match.

    All the state is here and not on the stack, so a new thread can go on from one that hangs.
    """

    def __init__(
        self,
        match: Match,
        factories: Sequence[BotFactory],
        printers: Sequence[FaultPrinter],
        seeds: Sequence[int],
        own_modules: set[str],
    ) -> None:
        self._own_modules = own_modules
        self._match, self._printers = match, dict(enumerate(printers, 1))
        self.faults = {seat: Counter[str]() for seat in self._printers}
        self._bots = {
            seat: factory.create(seeds[seat - 1], partial(self._report, seat))
            for seat, factory in enumerate(factories, 1)
        }
        self._guarded = any(bot.guarded for bot in self._bots.values())
        self._unprepared = list(self._bots.values())
        self._sent = dict.fromkeys(self._bots, 0)  # How many of the match's entries.
        self._deciding = False

    def play(self) -> None:
        """Until it is the agent's turn, or the hand is over."""
        if not self._guarded:
            self._play_turns()
            return
        with program_set_aside(self._own_modules):
            while not watch(self._play_turns, self._give_up_if_late):
                if self._deciding:
                    self._time_out()

    def _play_turns(self) -> None:
        while self._unprepared:
            self._unprepared.pop(0).prepare()
        match, view = self._match, self._match.view
        while (turn := view.turn) and turn.seat != AGENT:
            self._send_events(turn.seat)
            me, entries = view.seats[turn.seat], match.entries
            start = next(at for at, each in enumerate(entries) if type(each.event) is HandStarted)
            hand, cards = redact_all(entries[start:], None), face_up(me.cards)
            began, self._deciding = perf_counter(), True
            action = self._bots[turn.seat].decide(hand, cards, view.total_pot, view.rules)
            self._deciding = False
            if perf_counter() - began > view.rules.action_ms / 1000:
                self._time_out()
            else:
                match.play(action)
        if not view.in_hand:
            for seat in self._bots:
                self._send_events(seat)
            match.entries.clear()
            self._sent = dict.fromkeys(self._bots, 0)

    def _send_events(self, seat: int) -> None:
        if (bot := self._bots[seat]).observes:
            entries = self._match.entries
            unsent, self._sent[seat] = entries[self._sent[seat] :], len(entries)
            bot.observe(redact_all(unsent, self._match.view.seats[seat].player))

    def _give_up_if_late(self) -> bool:
        return any([bot.give_up_if_late() for bot in self._bots.values()])  # noqa: C419

    def _time_out(self) -> None:
        turn, self._deciding = self._match.view.turn, False
        assert turn
        self.faults[turn.seat]["timeout"] += 1
        self._match.play(None)

    def _report(self, seat: int, fault: Fault) -> None:
        if fault.kind not in ("print", "note"):
            self.faults[seat][fault.kind] += fault.count
        self._printers[seat](fault)
