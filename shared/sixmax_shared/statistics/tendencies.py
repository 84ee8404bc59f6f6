"""How each player plays, counted from public events."""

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
    opens: Rate = field(default_factory=Rate)
    three_bet: Rate = field(default_factory=Rate)
    fold_to_three_bet: Rate = field(default_factory=Rate)
    cbet: Rate = field(default_factory=Rate)
    fold_to_cbet: Rate = field(default_factory=Rate)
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
        unopened = True
        for acted in actions:
            player = self._seats[acted.seat]
            if unopened and could_raise(acted):
                player.opens.count(acted.move == "raise")
            if len(raisers) == 1 and could_raise(acted):
                player.three_bet.count(acted.move == "raise")
            if len(raisers) == 2 and acted.seat == raisers[0]:
                player.fold_to_three_bet.count(acted.move == "fold")
            unopened &= acted.move == "fold"
            if acted.move == "raise":
                raisers.append(acted.seat)
        callers = _seats_that(actions, "call")
        for seat in {acted.seat for acted in actions}:
            self._seats[seat].vpip.count(seat in callers or seat in raisers)
            self._seats[seat].pfr.count(seat in raisers)
        return raisers[-1] if raisers else None

    def _count_cbet(self, flop: list[ev.Acted], raiser: int | None) -> None:
        actions = iter(flop)
        first = next((a for a in actions if a.seat == raiser or a.move == "bet"), None)
        if first is None or first.seat != raiser:
            return
        self._seats[first.seat].cbet.count(first.move == "bet")
        if first.move == "bet":
            for answer in actions:
                self._seats[answer.seat].fold_to_cbet.count(answer.move == "fold")
                if answer.move == "raise":
                    return


def could_raise(acted: ev.Acted) -> bool:
    """Calling all in leaves no choice of raising."""
    return not (acted.move == "call" and acted.all_in)


def _seats_that(actions: list[ev.Acted], move: str) -> set[int]:
    return {acted.seat for acted in actions if acted.move == move}
