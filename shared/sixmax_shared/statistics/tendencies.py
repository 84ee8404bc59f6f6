"""How each player plays, counted from public events."""

from collections import defaultdict
from dataclasses import dataclass, field

from sixmax_shared import events as ev
from sixmax_shared.statistics.decisions import Decision, Decisions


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
        self._decisions = Decisions()
        self._hand: list[Decision] = []

    def apply(self, event: ev.Event) -> None:
        if decision := self._decisions.follow(event):
            self._hand.append(decision)
        elif isinstance(event, ev.HandStarted):
            self._seats = {each.seat: self.players[each.player] for each in event.players}
            self._hand = []
        elif isinstance(event, ev.HandEnded) and self._seats:
            self._count_hand()

    def _count_hand(self) -> None:
        preflop = [each for each in self._hand if not each.street]
        postflop = self._hand[len(preflop) :]
        for player in self._seats.values():
            player.hands += 1
        raiser = self._count_preflop(preflop)
        if not self._decisions.street:
            return
        self._count_cbet([each for each in postflop if each.street == 1], raiser)
        for each in postflop:
            self._seats[each.seat].bets_and_raises += each.aggressive
            self._seats[each.seat].calls += each.calls
        saw_flop = self._seats.keys() - {each.seat for each in preflop if each.folds}
        stayed = saw_flop - {each.seat for each in postflop if each.folds}
        for seat in saw_flop:
            self._seats[seat].wtsd.count(seat in stayed and len(stayed) > 1)

    def _count_preflop(self, decisions: list[Decision]) -> int | None:
        """Returns the seat that raised last."""
        raisers = [each.seat for each in decisions if each.aggressive]
        callers = {each.seat for each in decisions if each.calls}
        unopened = True
        for each in decisions:
            player = self._seats[each.seat]
            if unopened and each.could_raise:
                player.opens.count(each.aggressive)
            if each.raises == 1 and each.could_raise:
                player.three_bet.count(each.aggressive)
            if each.raises == 2 and each.seat == raisers[0]:
                player.fold_to_three_bet.count(each.folds)
            unopened &= each.folds
        for seat in {each.seat for each in decisions}:
            self._seats[seat].vpip.count(seat in callers or seat in raisers)
            self._seats[seat].pfr.count(seat in raisers)
        return raisers[-1] if raisers else None

    def _count_cbet(self, flop: list[Decision], raiser: int | None) -> None:
        continued = False
        for each in flop:
            if each.raises == 0 and each.seat == raiser:
                continued = each.aggressive
                self._seats[each.seat].cbet.count(continued)
            elif each.raises == 1 and continued:
                self._seats[each.seat].fold_to_cbet.count(each.folds)
