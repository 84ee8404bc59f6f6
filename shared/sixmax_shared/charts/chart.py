"""A preflop chart. Amounts are in big blinds, and hands are the cells of `cards.class_name`."""

from typing import Literal

from msgspec import Struct

from sixmax_shared.hands.hand_record import MAX_STUDIED
from sixmax_shared.rules.table_rules import MIN_SEATS

ChartMove = Literal["fold", "check", "call", "raise", "all-in"]
SEATS = range(MIN_SEATS, MAX_STUDIED + 1)
LEAST_STACK, MOST_STACK = 0.01, 10_000
RARE = 0.05
"""A hand that comes to a spot less often than this is shown as not coming at all."""
COMBOS = tuple(
    6 if row == column else 4 if row < column else 12 for row in range(13) for column in range(13)
)


class Step(Struct, frozen=True):
    position: str
    move: ChartMove
    to: float = 0  # The total. A raise without one is of the expert's size.


class ChartSpot(Struct, frozen=True, kw_only=True):
    position: str = ""  # Without one, whoever is next after the line.
    line: tuple[Step, ...] = ()  # Whoever is passed over folds.
    stacks: tuple[float, ...] = (100,) * 6  # Before antes and blinds, in the order of `positions`.
    small_blind: float = 0.5  # At 0, nobody sits there.
    ante: float = 0
    big_blind_ante: bool = False  # Only the big blind pays it.
    prizes: tuple[float, ...] = ()
    field: tuple[float, ...] = ()  # With prizes: the stacks at the tournament's other tables.

    @property
    def positions(self) -> tuple[str, ...]:
        """As they act, with the names that a review gives them."""
        blinds = ("SB", "BB") if self.small_blind else ("BB",)
        others = len(self.stacks) - len(blinds)
        early = ["UTG", *(f"UTG+{number}" for number in range(1, others - 4)), "LJ"]
        return (*early[: max(0, others - 3)], *("HJ", "CO", "BTN")[max(0, 3 - others) :], *blinds)

    @property
    def depth(self) -> float | None:
        """None if the stacks are uneven."""
        return self.stacks[0] if len(set(self.stacks)) == 1 else None

    def is_like(self, other: "ChartSpot") -> bool:
        """Whether the same seat faces the same moves, whatever the sizes and the stacks."""
        own, others = ([(s.position, s.move) for s in each.line] for each in (self, other))
        return self.position == other.position and own == others


class Play(Struct, frozen=True):
    """One thing that the player can do."""

    step: Step
    frequencies: tuple[float, ...]
    values: tuple[float, ...]  # Counted from folding. Empty if no hand makes the play.
    share: float  # Of the hands that come here.
    range: str  # Those that make it, as `read_range` reads them, to the nearest quarter.
    ends: bool  # Nobody has a turn after it, before the flop.


class Book(Struct, frozen=True):
    depth: int
    ante: bool


class Chart(Struct, frozen=True, kw_only=True):
    spot: ChartSpot  # With its position, and each size in its line.
    turns: tuple[Step, ...]  # The line with its folds.
    later: tuple[str, ...]  # Those who have a turn if the player and the rest fold.
    pot: float  # As far as the player can win it.
    to_call: float
    effective_stack: float  # After the antes.
    plays: tuple[Play, ...]
    reach: tuple[float, ...]  # How often each hand would have acted as the player has.
    strays: bool  # No hand would have, so `reach` is 1 for them all.
    book: Book | None  # None for a line or a stack that no book has.

    @property
    def made(self) -> list[Play]:
        """The plays that some hand makes."""
        return [each for each in self.plays if each.values]

    def reaches(self, cell: int) -> bool:
        return self.reach[cell] >= RARE
