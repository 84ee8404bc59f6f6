"""Plays a tournament of many tables under the server's director, with no sockets or journal."""

from collections.abc import Sequence
from time import perf_counter

from sixmax_server.arena.in_process import DriverFactory, InProcessGame, InProcessTable
from sixmax_server.arena.scorer import Scorer
from sixmax_server.redaction import PUBLIC, redact, redact_all
from sixmax_server.tournament.director import Director
from sixmax_shared.rules.events import Entry, HandStarted


def in_process_game(factories: Sequence[DriverFactory], scorer: Scorer) -> InProcessGame:
    kind = InProcessField if scorer.planned.opening.rules.entrants else InProcessTable
    return kind(factories, scorer)


class InProcessField(InProcessGame):
    """The tables deal together, so it makes no difference that each plays its hand out in turn."""

    def __init__(self, factories: Sequence[DriverFactory], scorer: Scorer) -> None:
        super().__init__(factories, scorer)
        self._director, entries = Director.open(scorer.planned.opening, scorer.planned.decks)
        for given in self._start:
            entries += self._director.handle(given, 0)
        self._unsent: dict[int, list[Entry]] = {at + 1: [] for at in range(len(self._bots))}
        """By player, for those who are in, or have yet to be told that they are out."""
        self._out: list[int] = []  # The latter.
        self._hands: dict[int, list[Entry]] = {}  # By table.
        self._table = 0  # The one that is playing.
        self._take(entries)

    def _play_turns(self) -> None:
        while not self._stopped:
            while self._out:
                self._send_events(self._out[-1])
                del self._unsent[self._out.pop()]
            if self._director.view.finished:
                return
            self._table = next(n for n, each in self._director.tables.items() if each.view.turn)
            self._play_hand()

    def _play_hand(self) -> None:
        """Until it ends, or a turn is missed."""
        view, hand = self._director.tables[self._table].view, self._hands[self._table]
        start, rules, times = view.hand, self._director.view.rules, self._scorer.decision_times
        public = redact_all(hand, None)
        while view.turn is not None and view.hand is start and not self._stopped:
            me = view.seats[view.turn.seat]
            self._send_events(me.player)
            for entry in hand[len(public) :]:
                public.append(entry if type(entry.event) in PUBLIC else redact(entry, None))
            # The spectator's events hide a bot's own discards, which it needs.
            seen = redact_all(hand, me.player) if me.discards else public
            bot = self._bots[me.player - 1]
            began = self._asked_at = perf_counter()
            decision = bot.decide(seen, me.cards, view.total_pot, rules)  # type: ignore[arg-type]
            took = perf_counter() - began
            self._asked_at = None
            if took > self._limit:
                return self._time_out(took)
            times[me.player - 1].append(took)
            self._take(self._director.play(self._table, decision))
        return None

    def _time_out(self, took: float) -> None:
        view, self._asked_at = self._director.tables[self._table].view, None
        assert view.turn
        player = view.seats[view.turn.seat].player
        self._scorer.seats[player - 1].count_decision(took, timed_out=True)
        self._take(self._director.play(self._table, None))

    def _take(self, entries: Sequence[Entry]) -> None:
        director = self._director
        self._scorer.observe(entries)
        for entry in entries:
            if type(entry.event) is HandStarted and entry.table:
                self._hands[entry.table] = [entry]
            elif entry.table in self._hands:
                self._hands[entry.table].append(entry)
        # Until the last table's hand ends, the others are told nothing.
        if self._table and all(entry.table == self._table for entry in entries):
            for seat in director.tables[self._table].view.seats.values():
                self._unsent[seat.player] += entries
            return
        for player, unsent in self._unsent.items():
            if self._unprepared or self._bots[player - 1].observes:  # It is known once prepared.
                unsent += director.audience.select(entries, player)
        players, over = director.field.players, director.view.finished
        self._out = [player for player in self._unsent if over or players[player].out]

    def _send_events(self, player: int) -> None:
        bot, unsent, self._unsent[player] = self._bots[player - 1], self._unsent[player], []
        if bot.observes:
            bot.observe(redact_all(unsent, player))
