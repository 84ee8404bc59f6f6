"""Counts a sitting's hands as they end."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from sixmax_server.arena.forfeits import forfeits_sitting
from sixmax_server.arena.note_log import NoteLog
from sixmax_server.arena.plan import Plan
from sixmax_server.arena.tally import Segment, SittingResult, Tally, new_tallies
from sixmax_shared.cards.card import face_up, hand_class
from sixmax_shared.odds.equity import sampled_equities
from sixmax_shared.protocol.messages import Fault
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.prizes import prize_for
from sixmax_shared.stats.draws import draws_of, start_of
from sixmax_shared.stats.luck import RunOut, run_outs
from sixmax_shared.stats.results import POSITIONS, positions
from sixmax_shared.stats.tendencies import Tendencies, count_streets, streets_of
from sixmax_shared.store import pack
from sixmax_shared.view.field import Field

_BOARDS, _MIN_BOARDS = 8192, 200  # For a sitting's all-ins together, and for each.
_SEGMENTS, _MAX_SEGMENT_HANDS = 300, 250  # A sitting has enough of them to draw its curve.
_FLUSH_HANDS = 250  # Their all-ins and entries are processed in one go, so memory stays flat.
_MIN_ALL_INS = 400  # Fewer wait for the next time: a batch has a high fixed cost.
_MOVES = {"fold": 0, "call": 1, "bet": 2, "raise": 2}
_KINDS_OF_MOVE = 3
_EVENT, _SEAT = attrgetter("event"), attrgetter("seat")
_COUNTED_AS = {
    "error": "exceptions",
    "exit": "exits",
    "illegal": "illegal",
    "print": "printed",
    "timeout": "timeouts",
}

SCORED = frozenset({ev.HandStarted, ev.HandEnded, ev.PlayerOut, ev.GameEnded})
"""The events at which a scorer has something to do."""

OnFault = Callable[[int, Fault, str], None]
"""Given the bot, its fault, and the name of the hand."""


class _Seated(NamedTuple):
    """Who plays a hand, by their seats at its table."""

    bots: dict[int, int]
    tallies: dict[int, Tally]
    tendencies: dict[int, Tendencies]


class Scorer:
    def __init__(self, plan: Plan, sitting: int, on_fault: OnFault) -> None:
        self._plan, self._on_fault = plan, on_fault
        self.planned = plan.planned(sitting)
        self.result = SittingResult(sitting, new_tallies(len(plan.specs)))
        self.seats = [self.result.tallies[bot] for bot in self.planned.bots]
        self.decision_times: list[list[float]] = [[] for _ in self.seats]
        """By seat, the seconds of decisions that came in time and are not yet in its tally."""
        self._one_table = self._seated(dict(enumerate(self.planned.bots)))
        self._segment_hands = min(max(1, plan.sitting_hands // _SEGMENTS), _MAX_SEGMENT_HANDS)
        self._all_ins: list[tuple[RunOut, ev.HandStarted, Segment]] = []
        self._positions: dict[tuple[int, ...], dict[int, int]] = {}
        self.withdrawn: set[int] = set()  # A league's bots that are no longer asked.
        self._places: dict[int, int] = {}
        self._net_before = 0  # The first bot's, as this hand began.
        self._log: list[ev.Entry] = []
        self._hand: list[ev.Entry] = []
        self._field = Field()
        self._hands_at: dict[int, list[ev.Entry]] = {}  # By table: its hand, until it is counted.
        self.keeps_notes, self._notes = plan.keeps_hands, NoteLog(self.result.notes)

    def observe(self, entries: Sequence[ev.Entry]) -> None:
        """Takes a table's events in any pieces. `count` is quicker, given whole hands."""
        if self._plan.has_many_tables:
            self._observe_field(entries)
            return
        for entry in entries:
            self._hand.append(entry)
            if type(entry.event) not in SCORED:
                continue
            if type(entry.event) is ev.HandStarted:
                self._hand = [entry]
            elif type(entry.event) is ev.HandEnded:
                self.count(self._hand)
            else:
                self.note_place(entry.event)

    def _observe_field(self, entries: Sequence[ev.Entry]) -> None:
        """Hands are counted when the director counts them, so in order, whichever ended first."""
        hands = self._hands_at
        for entry in entries:
            kind = type(event := entry.event)
            if entry.table:
                if kind is ev.HandStarted:
                    hands[entry.table] = [entry]
                elif hand := hands.get(entry.table):
                    hand.append(entry)
            elif kind is ev.GameEnded:
                self._count_field()
            elif not entry.to and isinstance(event, ev.FieldEvent):
                self._field.apply(event)
                if type(event) is ev.StacksCounted:
                    self.count(hands.pop(event.table))
                elif kind is ev.Registered and self._plan.keeps_hands:
                    self._log.append(entry)

    def note_place(self, event: ev.Event) -> None:
        if type(event) is ev.PlayerOut:
            self._places[event.seat] = event.place
        elif type(event) is ev.GameEnded and event.winner is not None:
            self._count_game({**self._places, event.winner: 1})

    def count(self, entries: Sequence[ev.Entry]) -> None:
        """From a HandStarted to its HandEnded."""
        hand: list[ev.Event] = [*map(_EVENT, entries)]
        start, end, streets = hand[0], hand[-1], streets_of(hand)
        assert type(start) is ev.HandStarted
        assert type(end) is ev.HandEnded
        bots, seats, tendencies = self._seated_in(start)
        played, raised = count_streets(start, streets, tendencies)
        position_of, big = self._positions_in(start), start.blinds.big
        segment = self._next_segment()
        for at, entrant in enumerate(start.players):
            tally, position = seats[entrant.seat], position_of[entrant.seat]
            tally.position_hands[position] += 1
            if chips := end.stacks[at] - entrant.stack:
                tally.net += chips
                tally.position_big_blinds[position] += chips / big
                segment.won[bots[entrant.seat]] += chips / big
        for acts in streets:
            for acted in acts:
                if acted.move != "check":
                    segment.moves[_KINDS_OF_MOVE * bots[acted.seat] + _MOVES[acted.move]] += 1
        for run_out in run_outs(hand):
            self._all_ins.append((run_out, start, segment))
        if start.game == "draw":
            self._count_draws(hand, seats)
        if self._plan.baseline and self._plan.is_match:
            self.result.nets.append(self.result.tallies[0].net - self._net_before)
            self._net_before = self.result.tallies[0].net
        if self._plan.keeps_grids:
            self._fill_grids(hand, seats, played, raised)
        if self._plan.keeps_hands:
            self._log += entries
        self.result.hands += 1
        if self.result.hands % _FLUSH_HANDS == 0:
            self._flush(_MIN_ALL_INS if self._plan.is_match else 1)

    def fault(self, seat: int, fault: Fault) -> None:
        """A turn that timed out is counted by the table, so its fault has a count of 0."""
        if fault.note:
            self._notes.add(seat, fault)
        if name := _COUNTED_AS.get(fault.kind):
            setattr(self.seats[seat], name, getattr(self.seats[seat], name) + fault.count)
        if fault.text:
            in_match = f"hand {self.planned.first_hand + fault.hand - 1:,}"
            game = self.result.sitting // self._plan.versions + 1
            in_game = f"game {game:,}, hand {fault.hand:,}"
            self._on_fault(
                self.planned.bots[seat], fault, in_match if self._plan.is_match else in_game
            )

    def forfeits(self, seat: int) -> bool:
        """Whether the seat is to check or fold for the rest of the sitting, without its bot."""
        if self._plan.is_league:
            self.count_decisions()
        return self.planned.bots[seat] in self.withdrawn or (
            self._plan.is_league and forfeits_sitting(self.seats[seat], self._plan.rules.action_ms)
        )

    def finish(self) -> SittingResult:
        self._flush()
        for tally in self.result.tallies:
            tally.hands = sum(tally.position_hands)
            tally.big_blinds = sum(tally.position_big_blinds)
        return self.result

    def _next_segment(self) -> Segment:
        """Counts a hand that has just ended in its segment, and returns that."""
        segments, bots = self.result.segments, len(self.seats)
        if not segments or (self._plan.is_match and segments[-1].hands == self._segment_hands):
            segments.append(Segment(0, [0.0] * bots, [0] * (_KINDS_OF_MOVE * bots)))
        segments[-1].hands += 1
        return segments[-1]

    def _seated(self, bots: dict[int, int]) -> _Seated:
        tallies = {seat: self.result.tallies[bot] for seat, bot in bots.items()}
        return _Seated(bots, tallies, {seat: each.tendencies for seat, each in tallies.items()})

    def _seated_in(self, start: ev.HandStarted) -> _Seated:
        if not start.table:
            return self._one_table
        bots = self.planned.bots
        return self._seated({each.seat: bots[each.player - 1] for each in start.players})

    def _credit(self, bot: int, segment: Segment, position: int, big_blinds: float) -> None:
        self.result.tallies[bot].position_big_blinds[position] += big_blinds
        segment.won[bot] += big_blinds

    def count_decisions(self) -> None:
        for tally, times in zip(self.seats, self.decision_times, strict=True):
            tally.decisions += len(times)
            tally.seconds += sum(times)
            tally.slowest = max(tally.slowest, max(times, default=0.0))
            times.clear()

    def _flush(self, min_all_ins: int = 1) -> None:
        self.count_decisions()
        if len(self._all_ins) >= min_all_ins:
            self._adjust_for_luck()
            self._all_ins = []
        self._notes.flush()
        if self._log:
            self.result.log.append(pack(self._log))
        self._log = []

    def _positions_in(self, start: ev.HandStarted) -> dict[int, int]:
        key = start.small_blind_seat, start.big_blind_seat, *map(_SEAT, start.players)
        if key not in self._positions:
            named = positions(start).items()
            self._positions[key] = {seat: POSITIONS.index(name) for seat, name in named}
        return self._positions[key]

    def _adjust_for_luck(self) -> None:
        """Sampled shares are as unbiased as exact ones, and far quicker for many all-ins at once.

        An all-in that comes again in another rotation gets the same shares, so that it cancels.
        """
        spots = [run_out.spot for run_out, _, _ in self._all_ins]
        seeds = [self.planned.luck_seed + start.hand for _, start, _ in self._all_ins]
        boards = max(_MIN_BOARDS, _BOARDS // (self._plan.sitting_hands or len(spots)))
        shares = sampled_equities(spots, seeds, boards)
        for (run_out, start, segment), equities in zip(self._all_ins, shares, strict=True):
            bots, position_of = self._seated_in(start).bots, self._positions_in(start)
            for seat, luck in run_out.luck(equities):
                self._credit(bots[seat], segment, position_of[seat], -luck / start.blinds.big)

    def _count_draws(self, hand: list[ev.Event], seats: dict[int, Tally]) -> None:
        for seat, draw in draws_of(hand).items():
            if draw.drew is not None:
                seats[seat].drew[draw.drew] += 1
                seats[seat].improved += bool(draw.improved)

    def _fill_grids(
        self,
        hand: list[ev.Event],
        seats: dict[int, Tally],
        played: dict[int, bool],
        raised: list[int],
    ) -> None:
        cell_of = start_of if self._plan.rules.game == "draw" else hand_class
        for event in hand:
            if type(event) is ev.HoleDealt and event.seat in played:
                tally, cell = seats[event.seat], cell_of(face_up(event.cards))
                tally.dealt[cell] += 1
                tally.played[cell] += played[event.seat]
                tally.raised[cell] += event.seat in raised

    def _count_field(self) -> None:
        entrants = {player - 1: each for player, each in self._field.players.items()}
        for seat, entrant in entrants.items():
            self.seats[seat].reentries += entrant.rebuys
        self._count_game({seat: entrant.place or 1 for seat, entrant in entrants.items()})

    def _count_game(self, places: dict[int, int]) -> None:
        self.result.games += 1
        for seat, place in places.items():
            tied = list(places.values()).count(place)
            self.seats[seat].places[place - 1] += 1
            self.seats[seat].prize += prize_for(place, tied, self._plan.rules.prizes)
