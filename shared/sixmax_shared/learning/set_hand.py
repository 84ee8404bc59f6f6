"""A hand with set cards, as a lesson or a drill deals it."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from sixmax_shared.cards.card import Cards
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.positions import first_positions
from sixmax_shared.rules.table_rules import Ante, Speed

HERO = 1
"""The player's number in the events of a set hand."""


class SetPlayer(Struct, frozen=True):
    name: str
    stack: int
    cards: Cards = ()  # Any that are left out are dealt from the shuffled rest.


class SetHand(Struct, frozen=True, kw_only=True):
    """The seats count from the button's left, so heads-up seat 0 is the big blind."""

    players: tuple[SetPlayer, ...]
    seat: int  # The player's.
    blinds: Blinds
    game: str = "holdem"
    ante: Ante = "each"
    prizes: tuple[float, ...] = ()
    field_stacks: tuple[int, ...] = ()  # At a tournament's other tables.
    board: Cards = ()  # As far as it is set. In draw, the cards that will be drawn, in order.
    so_far: tuple[Decision, ...] = ()  # Everyone's, before the player takes over.
    seed: int = 0  # Shuffles the cards that are not set.

    @property
    def start(self) -> ev.HandStarted:
        seats = range(len(self.players))
        others = [seat for seat in seats if seat != self.seat]
        numbers = {seat: HERO + n for n, seat in enumerate([self.seat, *others])}
        entrants = tuple(
            ev.Entrant(seat, numbers[seat], each.name, each.stack, None)
            for seat, each in enumerate(self.players)
        )
        positions, level = first_positions(seats, seats[-1]), ev.Level(1, self.blinds)
        start = ev.HandStarted(1, self.game, entrants, *positions, self.blinds, self.ante, level)
        return replace(start, prizes=self.prizes, field_stacks=self.field_stacks)


class SetTable(Protocol):
    """A real table with no clock, in this process. Its events are those that the player is sent."""

    opening: list[ev.Entry]
    """Up to the turn that follows `SetHand.so_far`."""

    def play(self, decision: Decision) -> list[ev.Entry]:
        """For whoever's turn it is. Returns the events up to the next turn, or the hand's end.

        Their times hold the table's pauses. Raises RefusedError if the decision is not legal.
        """


OpenSetTable = Callable[[SetHand, Speed], SetTable]
