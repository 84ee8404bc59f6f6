"""A player within one hand."""

from dataclasses import dataclass
from operator import attrgetter

from sixmax_shared.cards.card import Holding

SEAT, STACK, BET, STAKED, SHOWN = map(attrgetter, ("seat", "stack", "bet", "staked", "shown"))
"""For `map` and `filter`, which are quicker than a comprehension on a list this short."""


@dataclass(slots=True, eq=False)
class HandPlayer:
    """`ante` and `blind` are what is due, which can be more than the stack."""

    seat: int
    id: int
    stack: int
    ante: int = 0
    blind: int = 0
    bet: int = 0
    staked: int = 0  # Chips from finished rounds, which set the side pots.
    cards: Holding = ()
    discards: Holding = ()
    has_acted: bool = False
    shown: bool = False
    strength: int = 0  # Worked out once, at the showdown.

    def pay(self, amount: int) -> int:
        """Bet this much more, or all that is left. Returns what was paid."""
        paid = amount if amount < self.stack else self.stack
        self.stack -= paid
        self.bet += paid
        return paid
