"""Plays a sitting at the same table as the server's, with no sockets and no journal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter
from typing import Protocol

from sixmax_server.arena.plan import name_of
from sixmax_server.arena.scorer import SCORED, Scorer
from sixmax_server.redaction import PUBLIC, redact, redact_all
from sixmax_server.table.inputs import Input, Sit, Start
from sixmax_server.table.table import Table
from sixmax_shared.cards.card import Cards
from sixmax_shared.protocol.messages import Fault
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.events import Entry, HandEnded, HandStarted
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.runtime.watchdog import watch

_MAX_OLD_ENTRIES = 200  # Few, so that they stay in the processor's cache.


class Driver(Protocol):
    observes: bool

    def prepare(self) -> None: ...

    def observe(self, entries: Sequence[Entry]) -> None: ...

    def decide(self, hand: Sequence[Entry], cards: Cards, pot: int, rules: TableRules) -> Decision:
        """Must be legal."""

    def give_up_if_late(self) -> bool: ...


class DriverFactory(Protocol):
    style: str

    def create(self, seed: int, report: Callable[[Fault], None]) -> Driver: ...


class InProcessGame(ABC):
    """All its state is here and not on the stack, so a new thread can take it over from one that
    hangs in a bot."""

    def __init__(self, factories: Sequence[DriverFactory], scorer: Scorer) -> None:
        planned = scorer.planned
        self._scorer, self._limit = scorer, planned.opening.rules.action_ms / 1000
        self._bots = [
            factories[bot].create(planned.seeds[seat], partial(scorer.fault, seat))
            for seat, bot in enumerate(planned.bots)
        ]
        self._start: list[Input] = [
            *(Sit(name_of(bot), factories[bot].style) for bot in planned.bots),
            Start(),
        ]
        self._unprepared = [bot for at, bot in enumerate(self._bots) if not scorer.forfeits(at)]
        self._asked_at: float | None = None
        self._stopped = False

    def play(self, stopping: Callable[[], bool]) -> None:
        """`stopping` is called many times a second."""

        def give_up() -> bool:
            self._stopped = stopping()
            return any([bot.give_up_if_late() for bot in self._bots])  # noqa: C419

        while not watch(self._prepare_and_play, give_up, self._limit):
            if self._asked_at is not None:
                self._time_out(perf_counter() - self._asked_at)
        self._scorer.count_decisions()

    def _prepare_and_play(self) -> None:
        while self._unprepared:
            self._unprepared.pop(0).prepare()
        self._play_turns()

    @abstractmethod
    def _play_turns(self) -> None:
        """To the end. After a hang it is called again."""

    @abstractmethod
    def _time_out(self, took: float) -> None:
        """Plays for the bot that was asked."""


class InProcessTable(InProcessGame):
    """One table."""

    def __init__(self, factories: Sequence[DriverFactory], scorer: Scorer) -> None:
        super().__init__(factories, scorer)
        self._table, self._entries = Table.open(scorer.planned.opening, scorer.planned.decks)
        for given in self._start:
            self._entries += self._table.handle(given, 0)
        self._sent = [0] * len(self._bots)  # By seat: how many entries it has been sent.
        self._hand: list[Entry] = []  # As a spectator sees it.
        self._hand_at = 0  # Its place among the entries.
        self._forfeiting: set[int] = set()
        self._score_hands()

    def _play_turns(self) -> None:
        self._note_forfeits()
        while self._table.view.turn and not self._stopped:
            self._play_hand()
        for seat, bot in enumerate(self._bots):
            if bot.observes and not self._stopped and seat not in self._forfeiting:
                self._send_events(seat)

    def _play_hand(self) -> None:
        """Until it ends, or a turn is missed."""
        table, bots, limit, forfeiting = self._table, self._bots, self._limit, self._forfeiting
        view, entries, hand = table.view, self._entries, self._hand
        start, seats, rules, times = view.hand, view.seats, view.rules, self._scorer.decision_times
        while view.turn is not None and not self._stopped:
            seat = view.turn.seat
            if seat in forfeiting:
                self._scorer.seats[seat].unasked += 1
                entries += table.play(view.turn.default)
                break
            bot, me = bots[seat], seats[seat]
            if bot.observes:
                self._send_events(seat)
            # The spectator's events hide a bot's own discards, which it needs.
            seen = redact_all(entries[self._hand_at :], me.player) if me.discards else hand
            began = self._asked_at = perf_counter()
            action = bot.decide(seen, me.cards, view.total_pot, rules)  # type: ignore[arg-type]
            took = perf_counter() - began
            self._asked_at = None
            if took > limit:
                return self._time_out(took)
            times[seat].append(took)
            entries += (new := table.play(action))
            if view.hand is not start or view.turn is None:
                break
            for entry in new:
                hand.append(entry if type(entry.event) in PUBLIC else redact(entry, None))
        return self._score_hands()

    def _send_events(self, seat: int) -> None:
        unsent, self._sent[seat] = self._entries[self._sent[seat] :], len(self._entries)
        self._bots[seat].observe(redact_all(unsent, seat + 1))

    def _time_out(self, took: float) -> None:
        turn, self._asked_at = self._table.view.turn, None
        assert turn
        self._scorer.seats[turn.seat].count_decision(took, timed_out=True)
        self._entries += self._table.play(None)
        self._score_hands()
        self._note_forfeits()

    def _note_forfeits(self) -> None:
        self._forfeiting.update(filter(self._scorer.forfeits, range(len(self._bots))))

    def _score_hands(self) -> None:
        """Scores the hands that have ended, and starts on the one in play."""
        entries = self._entries
        for at in range(self._hand_at + len(self._hand), len(entries)):
            if type(event := entries[at].event) not in SCORED:
                continue
            if type(event) is HandStarted:
                self._hand_at = at
            elif type(event) is HandEnded:
                self._scorer.count(entries[self._hand_at : at + 1])
            else:
                self._scorer.note_place(event)
        self._hand = redact_all(entries[self._hand_at :], None)
        if self._hand_at > _MAX_OLD_ENTRIES:
            self._drop_old_entries()

    def _drop_old_entries(self) -> None:
        """Those before this hand that every observing bot has been sent."""
        sent = (count for count, bot in zip(self._sent, self._bots, strict=True) if bot.observes)
        old = min([self._hand_at, *sent])
        del self._entries[:old]
        self._hand_at, self._sent = self._hand_at - old, [count - old for count in self._sent]
