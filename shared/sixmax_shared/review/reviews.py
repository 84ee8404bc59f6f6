"""A hint, a graded decision, and the review of a game."""

import re
from collections.abc import Callable
from typing import Literal, get_args

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.review.leaks import Leak
from sixmax_shared.rules.actions import Action

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)
LIKELIEST = 255
OUTBID = "The top value leaves out risks that the expert weighs."
_CLEAR_LEAD = 0.2, 0.03  # In big blinds, and as a share of the pot.


class Option(Struct, frozen=True, gc=False):
    action: Action  # A free call is a check.
    label: str  # Such as "call 120", "bet 300" or "all in for 1,500".
    frequency: float  # The expert's, from 0 to 1.
    value_bb: float  # Counted from folding.


class Range(Struct, frozen=True, gc=False):
    """What one opponent is likely to hold."""

    seat: int
    name: str
    grid: bytes
    """For each cell of `cards.class_name`: how well such a hand fits the play, up to LIKELIEST."""
    width: float  # The share of all possible hands that the grid amounts to.


class Hint(Struct, frozen=True, kw_only=True):
    """One turn, as its player knew it. Amounts are in chips."""

    street: str
    position: str  # From UTG to BB.
    cards: Cards
    board: Cards
    pot: int  # With the bets on the table, as far as the player can win them.
    to_call: int
    big_blind: int
    decimals: int  # Decimal places of the amounts.
    equity: float  # At a showdown, against the likely hands of those who are in the pot.
    needed: float  # The pot odds: the equity at which a call breaks even in chips.
    options: tuple[Option, ...]  # The fold, the check or call, and the raises by size.
    best: Option  # The most frequent size of the most frequent kind of action.
    opponent: Range
    by_prizes: bool  # The values are in prize money, at what the player's chips are worth.
    reason: str  # With its amounts `marked`.

    @property
    def why(self) -> str:
        return self.why_in(lambda chips: amount(chips, self.decimals))

    def why_in(self, amounts: Callable[[int], str]) -> str:
        return re.sub(r"\{([0-9]+)\}", lambda found: amounts(int(found[1])), self.reason)

    def label_in(self, option: Option, amounts: Callable[[int], str]) -> str:
        if option.action.move not in ("call", "raise"):
            return option.label
        return f"{option.label.rpartition(' ')[0]} {amounts(option.action.to or self.to_call)}"

    @property
    def outbid(self) -> bool:
        """Whether an option is valued so far above the expert's choice that it needs explaining."""
        lead = max(each.value_bb for each in self.options) - self.best.value_bb
        return lead > max(_CLEAR_LEAD[0], _CLEAR_LEAD[1] * self.pot / self.big_blind)


class Graded(Hint, frozen=True, kw_only=True):
    """`options` has the one that was played, with a frequency of 0 if it is not the expert's."""

    index: int  # Of its hand, among those that were reviewed.
    hand: int  # `HandStarted.hand`.
    event: int  # `Entry.n` of the action.
    played: Option
    loss_bb: float  # 0 if it is good.
    grade: Grade
    leak: Leak | None  # None if it is good.


class Skipped(Struct, frozen=True, gc=False):
    index: int
    hand: int
    reason: str  # Such as "it is five-card draw".


class Review(Struct, frozen=True):
    hands: int  # Those that were judged, with or without a decision.
    decisions: tuple[Graded, ...]  # In playing order.
    timeouts: int = 0  # Actions that the table took for the player. They are not graded.
    skipped: tuple[Skipped, ...] = ()
    practice: tuple[int, ...] = ()  # The indexes of the practice hands among those judged.

    @property
    def without_practice(self) -> "Review":
        decisions = tuple(each for each in self.decisions if each.index not in self.practice)
        return Review(self.hands - len(self.practice), decisions, self.timeouts, self.skipped)

    @property
    def loss_bb(self) -> float:
        return sum(each.loss_bb for each in self.decisions)

    @property
    def loss_per_100(self) -> float:
        return 100 * self.loss_bb / self.hands if self.hands else 0.0

    @property
    def costliest(self) -> list[Graded]:
        """All that are not good, the largest loss first."""
        faults = (each for each in self.decisions if each.grade != "good")
        return sorted(faults, key=lambda each: -each.loss_bb)

    def count(self, grade: Grade) -> int:
        return sum(each.grade == grade for each in self.decisions)


def marked(chips: int) -> str:
    """An amount in a reason, for its reader to give in chips or in big blinds."""
    return f"{{{chips}}}"


def amount(chips: int, decimals: int) -> str:
    return f"{chips / 10**decimals:,.{decimals}f}" if decimals else f"{chips:,}"
