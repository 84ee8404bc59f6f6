"""The public facts of a hand at a turn, kept up from one turn to the next."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.rules.events import Entry, HandStarted
from sixmax_shared.rules.pots import Pot
from sixmax_shared.stats.results import positions
from sixmax_shared.view.seat import Seat
from sixmax_shared.view.table_view import TableView


class Player(Struct, frozen=True, gc=False):
    """A player in the hand. `bet` is on this street, and has left `stack`."""

    seat: int
    name: str
    position: str
    stack: int
    bet: int
    folded: bool
    all_in: bool
    drew: int | None = None


class Play(Struct, frozen=True, gc=False):
    """A decision in this hand. `total` is the seat's bet on that street after it."""

    street: str
    seat: int
    move: Literal["fold", "check", "call", "bet", "raise"]
    paid: int
    total: int
    all_in: bool


class HandFacts(Struct, frozen=True, gc=False):
    street: str
    board: Cards
    pots: tuple[Pot, ...]
    actions: tuple[Play, ...]
    players: tuple[Player, ...]
    me: Player
    rivals: tuple[Player, ...]


class HandFollower:
    """For one seat in one game. It applies only the events that are new since it was last asked."""

    def __init__(self) -> None:
        self._idle: list[_Progress] = []

    def facts_at(self, hand: Sequence[Entry], length: int, seat: int) -> HandFacts:
        """After the first `length` entries of the hand, with `seat` to act."""
        # It is taken out while in use: a bot may have threads, and a late one is stopped anywhere.
        try:
            progress = self._idle.pop()
        except IndexError:
            progress = _Progress()
        facts = progress.facts_at(hand, length, seat)
        self._idle.append(progress)
        return facts


class _Progress:
    def __init__(self) -> None:
        self._view = TableView()
        self._hand: Sequence[Entry] = ()
        self._applied = 0
        self._seats: list[tuple[Seat, str]] = []  # From the button's left, with their positions.
        self._plays: list[Play] = []

    def facts_at(self, hand: Sequence[Entry], length: int, seat: int) -> HandFacts:
        if hand is not self._hand or length < self._applied:
            self._start(hand)
        view, plays = self._view, self._plays
        view.apply_all(hand[self._applied : length])
        self._applied = length
        for street, act in view.actions[len(plays) :]:
            plays.append(Play(street, act.seat, act.move, act.paid, act.total, act.all_in))
        players, rivals = [], []
        for s, position in self._seats:
            each = Player(s.number, s.name, position, s.stack, s.bet, not s.live, s.all_in, s.drew)
            players.append(each)
            if s.number == seat:
                me = each
            elif s.live:
                rivals.append(each)
        return HandFacts(
            view.street, view.board, view.pots, tuple(plays), tuple(players), me, tuple(rivals)
        )

    def _start(self, hand: Sequence[Entry]) -> None:
        start = hand[0].event
        assert type(start) is HandStarted
        self._view.apply(hand[0])
        names, seats = positions(start), self._view.seats
        self._seats = [(seats[each.seat], names[each.seat]) for each in start.players]
        self._hand, self._applied, self._plays = hand, 1, []
