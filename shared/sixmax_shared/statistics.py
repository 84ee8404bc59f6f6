"""How each player plays, counted from public events. docs/arena.md defines the figures."""

from collections import defaultdict
from dataclasses import dataclass, field

from sixmax_shared import events as ev


@dataclass(slots=True)
class Rate:
    """How often a chance was taken."""

    taken: int = 0
    chances: int = 0

    @property
    def percent(self) -> float | None:
        return 100 * self.taken / self.chances if self.chances else None

    def count(self, taken: bool) -> None:
        self.chances += 1
        self.taken += taken


@dataclass(slots=True)
class Tendencies:
    hands: int = 0
    vpip: Rate = field(default_factory=Rate)
    pfr: Rate = field(default_factory=Rate)
    three_bet: Rate = field(default_factory=Rate)
    cbet: Rate = field(default_factory=Rate)
    wtsd: Rate = field(default_factory=Rate)
    # From the flop on.
    bets_and_raises: int = 0
    calls: int = 0

    @property
    def aggression_factor(self) -> float | None:
        return self.bets_and_raises / self.calls if self.calls else None


class Statistics:
    """A hand is counted as it ends, so one that is cut short counts for nothing."""

    def __init__(self) -> None:
        self.players: defaultdict[int, Tendencies] = defaultdict(Tendencies)  # By player.
        self._seats: dict[int, Tendencies] = {}
        self._streets: list[list[ev.Acted]] = [[]]

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Acted():
                self._streets[-1].append(event)
            case ev.BoardDealt():
                self._streets.append([])
            case ev.HandStarted():
                self._seats = {each.seat: self.players[each.player] for each in event.players}
                self._streets = [[]]
            case ev.HandEnded() if self._seats:
                self._count_hand()

    def _count_hand(self) -> None:
        preflop, *later = self._streets
        for player in self._seats.values():
            player.hands += 1
        raiser = self._count_preflop(preflop)
        if not later:
            return
        self._count_cbet(later[0], raiser)
        postflop = [acted for street in later for acted in street]
        for acted in postflop:
            self._seats[acted.seat].bets_and_raises += acted.move in ("bet", "raise")
            self._seats[acted.seat].calls += acted.move == "call"
        saw_flop = self._seats.keys() - _seats_that(preflop, "fold")
        stayed = saw_flop - _seats_that(postflop, "fold")
        for seat in saw_flop:
            self._seats[seat].wtsd.count(seat in stayed and len(stayed) > 1)

    def _count_preflop(self, actions: list[ev.Acted]) -> int | None:
        """Returns the seat that raised last."""
        raisers: list[int] = []
        for acted in actions:
            # Calling all in leaves no choice of raising.
            if len(raisers) == 1 and not (acted.move == "call" and acted.all_in):
                self._seats[acted.seat].three_bet.count(acted.move == "raise")
            if acted.move == "raise":
                raisers.append(acted.seat)
        callers = _seats_that(actions, "call")
        for seat in {acted.seat for acted in actions}:
            self._seats[seat].vpip.count(seat in callers or seat in raisers)
            self._seats[seat].pfr.count(seat in raisers)
        return raisers[-1] if raisers else None

    def _count_cbet(self, flop: list[ev.Acted], raiser: int | None) -> None:
        for acted in flop:
            if acted.seat == raiser:
                self._seats[acted.seat].cbet.count(acted.move == "bet")
            if acted.seat == raiser or acted.move == "bet":
                return


def _seats_that(actions: list[ev.Acted], move: str) -> set[int]:
    return {acted.seat for acted in actions if acted.move == move}
