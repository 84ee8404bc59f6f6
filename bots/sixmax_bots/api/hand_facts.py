"""The public facts of a hand at a turn, kept up from one turn to the next."""

from collections import deque
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.rules.events import Entry, HandStarted
from sixmax_shared.rules.pots import Pot
from sixmax_shared.stats.results import positions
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


def facts_at(hand: Sequence[Entry], length: int, seat: int) -> HandFacts:
    """After the first `length` entries of the hand, with `seat` to act.

    It goes on from the last call, if that was for an earlier turn in this very list.
    """
    # It is taken out while in use: a bot may have threads, and a late one is stopped anywhere.
    try:
        progress = _latest.pop()
    except IndexError:
        progress = _Progress(hand)
    if progress.hand is not hand or progress.applied > length:
        progress = _Progress(hand)
    facts = progress.facts_at(length, seat)
    _latest.append(progress)
    return facts


class _Progress:
    def __init__(self, hand: Sequence[Entry]) -> None:
        start, view = hand[0].event, TableView()
        assert type(start) is HandStarted
        view.apply(hand[0])
        self.hand, self.applied, self._view, names = hand, 1, view, positions(start)
        self._seats = [(seat, names[number]) for number, seat in view.seats.items()]
        self._plays: list[Play] = []

    def facts_at(self, length: int, seat: int) -> HandFacts:
        view, plays = self._view, self._plays
        view.apply_all(self.hand[self.applied : length])
        self.applied = length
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


_latest: deque[_Progress] = deque(maxlen=1)
