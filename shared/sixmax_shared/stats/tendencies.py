"""How each player plays, counted from public events."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import compress

from sixmax_shared.rules import events as ev

_OF_STREETS = frozenset({ev.Acted, ev.BoardDealt, ev.DrawStarted})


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
        if taken:
            self.taken += 1

    def __add__(self, other: "Rate") -> "Rate":
        return Rate(self.taken + other.taken, self.chances + other.chances)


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
    # From the flop on, or after the draw.
    bets_and_raises: int = 0
    calls: int = 0

    @property
    def aggression_factor(self) -> float | None:
        return self.bets_and_raises / self.calls if self.calls else None

    def add(self, other: "Tendencies") -> None:
        for name in (each.name for each in fields(self)):
            setattr(self, name, getattr(self, name) + getattr(other, name))


class Statistics:
    """A hand is counted as it ends, so one that is cut short counts for nothing."""

    def __init__(self) -> None:
        self.players: defaultdict[int, Tendencies] = defaultdict(Tendencies)  # By player.
        self._seats: dict[int, Tendencies] = {}
        self._hand: list[ev.Event] = []

    def apply(self, event: ev.Event) -> None:
        if isinstance(event, ev.HandStarted):
            self._seats = {each.seat: self.players[each.player] for each in event.players}
            self._hand = []
        self._hand.append(event)
        if isinstance(event, ev.HandEnded) and self._seats:
            count_hand(self._hand, self._seats)


def count_hand(
    hand: Sequence[ev.Event], seats: Mapping[int, Tendencies]
) -> tuple[dict[int, bool], list[int]]:
    """`hand` runs from a HandStarted.

    Returns whether each seat that acted before the flop put chips in, and the seats that raised.
    """
    start = hand[0]
    assert isinstance(start, ev.HandStarted)
    return count_streets(start, streets_of(hand), seats)


def streets_of(hand: Sequence[ev.Event]) -> list[list[ev.Acted]]:
    """The actions of each round of betting."""
    streets: list[list[ev.Acted]] = [acts := []]
    for event in compress(hand, map(_OF_STREETS.__contains__, map(type, hand))):
        if type(event) is ev.Acted:
            acts.append(event)
        else:
            streets.append(acts := [])
    return streets


def count_streets(
    start: ev.HandStarted, streets: list[list[ev.Acted]], seats: Mapping[int, Tendencies]
) -> tuple[dict[int, bool], list[int]]:
    """`count_hand`, for a caller that has its `streets_of` already."""
    live = {each.seat: True for each in start.players}
    for seat in live:
        seats[seat].hands += 1
    played, raisers = _count_preflop(streets[0], seats, live)
    if len(streets) == 1:
        return played, raisers
    if raisers:
        _count_cbet(streets[1], seats, raisers[-1])
    stayed = len(live)
    for acts in streets[1:]:
        for acted in acts:
            if (move := acted.move) == "call":
                seats[acted.seat].calls += 1
            elif move == "fold":
                live[acted.seat], stayed = False, stayed - 1
            elif move != "check":
                seats[acted.seat].bets_and_raises += 1
    for seat, still_in in live.items():
        seats[seat].wtsd.count(still_in and stayed > 1)
    return played, raisers


def _count_preflop(
    acts: list[ev.Acted], seats: Mapping[int, Tendencies], live: dict[int, bool]
) -> tuple[dict[int, bool], list[int]]:
    """Takes those who fold out of `live`."""
    played: dict[int, bool] = {}
    raisers: list[int] = []
    unopened = True
    for acted in acts:
        seat, move = acted.seat, acted.move
        raises = move == "raise" or move == "bet"
        could_raise = not (acted.all_in and move == "call")
        if unopened and could_raise:
            seats[seat].opens.count(raises)
        elif len(raisers) == 1 and could_raise:
            seats[seat].three_bet.count(raises)
        elif len(raisers) == 2 and seat == raisers[0]:
            seats[seat].fold_to_three_bet.count(move == "fold")
        played[seat] = raises or move == "call" or played.get(seat, False)
        if move == "fold":
            del live[seat]
        else:
            unopened = False
            if raises:
                raisers.append(seat)
    for seat, put_in in played.items():
        seats[seat].vpip.count(put_in)
        seats[seat].pfr.count(seat in raisers)
    return played, raisers


def _count_cbet(flop: list[ev.Acted], seats: Mapping[int, Tendencies], raiser: int) -> None:
    continued = False
    for acted in flop:
        bets = acted.move == "bet" or acted.move == "raise"
        if continued:
            seats[acted.seat].fold_to_cbet.count(acted.move == "fold")
        elif acted.seat == raiser:
            seats[raiser].cbet.count(continued := bets)
            continue
        if bets:
            return
