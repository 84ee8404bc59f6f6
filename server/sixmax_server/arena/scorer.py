"""Counts a sitting's hands as they end."""

from collections.abc import Callable, Sequence
from typing import cast

from sixmax_server.arena.plan import Plan
from sixmax_server.arena.tally import Outcome, Stretch, Tally
from sixmax_shared.cards.card import face_up, hand_class
from sixmax_shared.odds.equity import sampled_equities
from sixmax_shared.protocol.messages import Fault
from sixmax_shared.rules import events as ev
from sixmax_shared.stats.draws import draws_of, start_of
from sixmax_shared.stats.luck import RunOut, run_outs
from sixmax_shared.stats.results import POSITIONS, positions
from sixmax_shared.stats.tendencies import count_hand
from sixmax_shared.store import pack

_BOARDS, _LEAST_BOARDS = 8192, 200  # For a sitting's all-ins together, and for each.
_STRETCHES, _LONGEST_STRETCH = 300, 250  # A sitting has enough of them to draw its curve.
_HANDS_HELD = 250  # Their all-ins and entries are put away together, so memory stays flat.
_MOVES = {"fold": 0, "call": 1, "bet": 2, "raise": 2}
_KINDS_OF_MOVE = 3
_COUNTED_AS = {
    "error": "exceptions",
    "exit": "exits",
    "illegal": "illegal",
    "print": "printed",
    "timeout": "timeouts",
}

Complain = Callable[[int, Fault, str], None]
"""Given the bot, its fault, and the name of the hand."""


class Scorer:
    def __init__(self, plan: Plan, planned: int, complain: Complain) -> None:
        self._plan, self._complain = plan, complain
        self.planned = plan.planned(planned)
        self.outcome = Outcome(planned, [Tally() for _ in plan.specs])
        self.seats = [self.outcome.tallies[bot] for bot in self.planned.bots]
        self._tendencies = {seat: tally.tendencies for seat, tally in enumerate(self.seats)}
        self._stretch_hands = min(max(1, plan.sitting_hands // _STRETCHES), _LONGEST_STRETCH)
        self._all_ins: list[tuple[RunOut, ev.HandStarted, Stretch]] = []
        self._positions: dict[tuple[int, ...], dict[int, int]] = {}
        self._places: dict[int, int] = {}
        self._log: list[ev.Entry] = []
        self._hand: list[ev.Entry] = []

    def observe(self, entries: Sequence[ev.Entry]) -> None:
        """Takes a table's events in any pieces. `count` is quicker, given whole hands."""
        for entry in entries:
            if type(entry.event) is ev.HandStarted:
                self._hand = []
            self._hand.append(entry)
            if type(entry.event) is ev.HandEnded:
                self.count(self._hand)
            else:
                self.note_place(entry.event)

    def note_place(self, event: ev.Event) -> None:
        if type(event) is ev.PlayerOut:
            self._places[event.seat] = event.place
        elif type(event) is ev.GameEnded and event.winner is not None:
            self._count_game({**self._places, event.winner: 1})

    def count(self, entries: Sequence[ev.Entry]) -> None:
        """From a HandStarted to its HandEnded."""
        hand = [entry.event for entry in entries]
        start, end = cast(ev.HandStarted, hand[0]), cast(ev.HandEnded, hand[-1])
        played, raised = count_hand(hand, self._tendencies)
        bots, where, big = self.planned.bots, self._positions_in(start), start.blinds.big
        stretch = self._next_stretch()
        for entrant, stack in zip(start.players, end.stacks, strict=True):
            tally, position = self.seats[entrant.seat], where[entrant.seat]
            tally.position_hands[position] += 1
            if chips := stack - entrant.stack:
                tally.net += chips
                self._credit(entrant.seat, stretch, position, chips / big)
        for event in hand:
            if type(event) is ev.Acted and event.move in _MOVES:
                stretch.moves[_KINDS_OF_MOVE * bots[event.seat] + _MOVES[event.move]] += 1
        self._all_ins += [(run_out, start, stretch) for run_out in run_outs(hand)]
        if start.game == "draw":
            self._count_draws(hand)
        if self._plan.keeps_grids:
            self._fill_grids(hand, played, raised)
        if self._plan.keeps_hands:
            self._log += entries
        self.outcome.hands += 1
        if self.outcome.hands % _HANDS_HELD == 0:
            self._put_away()

    def fault(self, seat: int, fault: Fault) -> None:
        """A turn that timed out is counted by the table, so its fault has a count of 0."""
        if name := _COUNTED_AS.get(fault.kind):
            setattr(self.seats[seat], name, getattr(self.seats[seat], name) + fault.count)
        if fault.text:
            in_match = f"hand {self.planned.first_hand + fault.hand - 1:,}"
            in_game = f"game {self.outcome.planned + 1:,}, hand {fault.hand:,}"
            self._complain(
                self.planned.bots[seat], fault, in_match if self._plan.is_match else in_game
            )

    def finish(self) -> Outcome:
        self._put_away()
        outcome = self.outcome
        for tally in outcome.tallies:
            tally.hands, tally.big_blinds = (
                sum(tally.position_hands),
                sum(tally.position_big_blinds),
            )
        return outcome

    def _next_stretch(self) -> Stretch:
        """The one that a hand which has just ended counts in."""
        stretches, bots = self.outcome.stretches, len(self.seats)
        if not stretches or (self._plan.is_match and stretches[-1].hands == self._stretch_hands):
            stretches.append(Stretch(0, [0.0] * bots, [0] * (_KINDS_OF_MOVE * bots)))
        stretches[-1].hands += 1
        return stretches[-1]

    def _credit(self, seat: int, stretch: Stretch, position: int, big_blinds: float) -> None:
        self.seats[seat].position_big_blinds[position] += big_blinds
        stretch.won[self.planned.bots[seat]] += big_blinds

    def _put_away(self) -> None:
        if self._all_ins:
            self._take_out_luck()
        if self._log:
            self.outcome.log.append(pack(self._log))
        self._all_ins, self._log = [], []

    def _positions_in(self, start: ev.HandStarted) -> dict[int, int]:
        key = start.small_blind_seat, start.big_blind_seat, *[each.seat for each in start.players]
        if key not in self._positions:
            named = positions(start).items()
            self._positions[key] = {seat: POSITIONS.index(name) for seat, name in named}
        return self._positions[key]

    def _take_out_luck(self) -> None:
        """Sampled shares are as unbiased as exact ones, and far quicker for many all-ins at once.

        An all-in that comes again in another rotation gets the same shares, so that it cancels.
        """
        spots = [run_out.spot for run_out, _, _ in self._all_ins]
        seeds = [self.planned.luck_seed + start.hand for _, start, _ in self._all_ins]
        boards = max(_LEAST_BOARDS, _BOARDS // (self._plan.sitting_hands or len(spots)))
        shares = sampled_equities(spots, seeds, boards)
        for (run_out, start, stretch), due in zip(self._all_ins, shares, strict=True):
            where = self._positions_in(start)
            for seat, luck in run_out.luck(due):
                self._credit(seat, stretch, where[seat], -luck / start.blinds.big)

    def _count_draws(self, hand: list[ev.Event]) -> None:
        for seat, draw in draws_of(hand).items():
            if draw.drew is not None:
                self.seats[seat].drew[draw.drew] += 1
                self.seats[seat].improved += bool(draw.improved)

    def _fill_grids(self, hand: list[ev.Event], played: dict[int, bool], raised: list[int]) -> None:
        cell_of = start_of if self._plan.rules.game == "draw" else hand_class
        for event in hand:
            if type(event) is ev.HoleDealt and event.seat in played:
                tally, cell = self.seats[event.seat], cell_of(face_up(event.cards))
                tally.dealt[cell] += 1
                tally.played[cell] += played[event.seat]
                tally.raised[cell] += event.seat in raised

    def _count_game(self, places: dict[int, int]) -> None:
        """Those who tie share the prizes of the places that they fill."""
        self.outcome.games += 1
        for seat, place in places.items():
            tied = list(places.values()).count(place)
            self.seats[seat].places[place - 1] += 1
            self.seats[seat].prize += sum(self._plan.rules.prizes[place - 1 :][:tied]) / tied
