"""Counts a block's hands as they end."""

from collections.abc import Callable, Sequence
from typing import cast

import numpy as np

from sixmax_server.arena.plan import Plan, Sitting
from sixmax_server.arena.tally import Outcome, Tally
from sixmax_shared import events as ev
from sixmax_shared.cards import face_up, hand_class
from sixmax_shared.equity import sampled_equities
from sixmax_shared.protocol.messages import Fault
from sixmax_shared.statistics.draws import draws_of, start_of
from sixmax_shared.statistics.luck import RunOut, run_outs
from sixmax_shared.statistics.results import POSITIONS, positions
from sixmax_shared.statistics.tendencies import count_hand
from sixmax_shared.store import pack

_BOARDS, _LEAST_BOARDS = 8192, 200  # For a block's all-ins together, and for each.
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
    def __init__(self, plan: Plan, block: int, complain: Complain) -> None:
        self._plan, self._complain = plan, complain
        self.outcome = Outcome(block, [Tally() for _ in plan.specs])
        self.sittings = plan.sittings(block)
        self._deals = [[0.0] * self.sittings[0].opening.rules.match_hands for _ in plan.specs]
        self._all_ins: list[tuple[RunOut, ev.HandStarted, list[int]]] = []
        self._positions: dict[tuple[int, ...], dict[int, int]] = {}
        self._logs: list[tuple[list[int], list[ev.Entry]]] = []
        self._hand: list[ev.Entry] = []

    def open_table(self, sitting: Sitting) -> None:
        self._sitting, self._hand = sitting, []
        self.seats = [self.outcome.tallies[bot] for bot in sitting.bots]
        self._tendencies = {seat: tally.tendencies for seat, tally in enumerate(self.seats)}
        self._places: dict[int, int] = {}
        self._logs.append((sitting.bots, []))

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
        bots, where, big = self._sitting.bots, self._positions_in(start), start.blinds.big
        for entrant, stack in zip(start.players, end.stacks, strict=True):
            tally, position = self.seats[entrant.seat], where[entrant.seat]
            tally.position_hands[position] += 1
            if chips := stack - entrant.stack:
                tally.net += chips
                self._credit(bots[entrant.seat], start.hand, position, chips / big)
        self._all_ins += [(run_out, start, bots) for run_out in run_outs(hand)]
        if start.game == "draw":
            self._count_draws(hand)
        if self._plan.keeps_grids:
            self._fill_grids(hand, played, raised)
        if self._plan.keeps_hands:
            self._logs[-1][1].extend(entries)
        self.outcome.hands += 1

    def fault(self, seat: int, fault: Fault) -> None:
        """A turn that timed out is counted by the table, so its fault has a count of 0."""
        if name := _COUNTED_AS.get(fault.kind):
            setattr(self.seats[seat], name, getattr(self.seats[seat], name) + fault.count)
        if fault.text:
            in_match = f"hand {self._sitting.first_hand + fault.hand - 1:,}"
            in_game = f"game {self.outcome.block + 1:,}, hand {fault.hand:,}"
            self._complain(
                self._sitting.bots[seat], fault, in_match if self._plan.is_match else in_game
            )

    def finish(self) -> Outcome:
        self._take_out_luck()
        outcome = self.outcome
        for tally in outcome.tallies:
            tally.hands, tally.big_blinds = (
                sum(tally.position_hands),
                sum(tally.position_big_blinds),
            )
        whole_games = [[tally.big_blinds] for tally in outcome.tallies]
        outcome.curves = self._deals if self._plan.is_match else whole_games
        outcome.logs = [(bots, pack(entries)) for bots, entries in self._logs if entries]
        return outcome

    def _credit(self, bot: int, hand: int, position: int, big_blinds: float) -> None:
        self.outcome.tallies[bot].position_big_blinds[position] += big_blinds
        if deals := self._deals[bot]:
            deals[hand - 1] += big_blinds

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
        spots = list(dict.fromkeys(run_out.spot for run_out, _, _ in self._all_ins))
        if not spots:
            return
        rng = np.random.default_rng(self._plan.secret("luck", self.outcome.block))
        boards = max(_LEAST_BOARDS, _BOARDS // len(spots))
        due = dict(zip(spots, sampled_equities(spots, rng, boards), strict=True))
        for run_out, start, bots in self._all_ins:
            where = self._positions_in(start)
            for seat, luck in run_out.luck(due[run_out.spot]):
                self._credit(bots[seat], start.hand, where[seat], -luck / start.blinds.big)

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
