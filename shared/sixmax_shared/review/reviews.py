"""A hint, a graded decision, and the review of a game. The client puts them into words."""

from enum import StrEnum, auto
from typing import Literal, get_args

from msgspec import Struct

from sixmax_shared.review.advice import Advice, Option
from sixmax_shared.review.spot import Spot

Grade = Literal["good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)
Place = tuple[int, int]
"""Where a decision stands in a review: its `index` and its `event`."""
OFTEN = 0.1
"""A move that the adviser makes this often is good."""
_CLEAR_LEAD_BB, _CLEAR_LEAD_OF_POT = 0.2, 0.03
_BLUFF_EQUITY = 0.4  # Against one opponent. It shrinks in proportion with more.


class Reason(StrEnum):
    """Why a decision has its grade."""

    USUAL = auto()  # It is the adviser's most frequent move.
    MIXED = auto()  # The adviser often makes it too.
    CLOSE = auto()  # The loss is within the adviser's error.
    DEPENDS = auto()  # It loses nothing under another reading of the ranges.
    ACES_IN = auto()
    COSTLY = auto()
    COSTLY_SIZE = auto()
    FOLDED_NUTS = auto()
    HOPELESS_CALL = auto()
    FREE_FOLD = auto()
    DECEPTION = auto()  # A disguise or a bluff at the draw.


class Leak(StrEnum):
    """A kind of mistake. The values are in the JSON of `sixmax review`."""

    LOOSE_OPENS = auto()
    TIGHT_OPENS = auto()
    LIMPING = auto()
    LOOSE_CALLS = auto()
    TIGHT_DEFENCE = auto()
    MISSED_RAISES = auto()
    LIGHT_RERAISES = auto()
    MISSED_SHOVES = auto()
    LOOSE_ALL_INS = auto()
    IGNORING_PRIZES = auto()
    CHASING = auto()
    PAYING_OFF = auto()
    OVERFOLDING = auto()
    MISSED_VALUE = auto()
    MISSED_BLUFFS = auto()
    BAD_BLUFFS = auto()
    OVERPLAYING = auto()
    SIZING = auto()
    FREE_FOLDS = auto()
    BREAKING_HANDS = auto()
    STANDING_PAT = auto()
    POOR_DRAWS = auto()


class SkipReason(StrEnum):
    DRAW = auto()  # Among hands of hold'em, since no figure mixes the two.
    HOLDEM = auto()  # Likewise.
    NOT_DEALT_IN = auto()
    TOO_MANY_PLAYERS = auto()
    TOO_MANY_FOR_DRAW = auto()
    NO_BLINDS = auto()
    BOMB_POT = auto()
    SEVERAL_BOARDS = auto()
    UNKNOWN_BOARD = auto()
    UNKNOWN_CARDS = auto()


class Hint(Struct, frozen=True, gc=False, array_like=True):
    spot: Spot
    advice: Advice

    @property
    def equity(self) -> float:
        """As it is shown."""
        return round(self.advice.equity, 4)

    @property
    def needed(self) -> float:
        """The pot odds, as they are shown."""
        return round(self.spot.pot_odds, 4)

    @property
    def is_ahead(self) -> bool:
        """Whether the player's equity is above an even share."""
        return self.advice.equity * (self.spot.contenders + 1) > 1

    @property
    def bet_is_bluff(self) -> bool:
        return self.advice.equity * (self.spot.contenders + 1) / 2 < _BLUFF_EQUITY

    @property
    def best_is_outvalued(self) -> bool:
        """Whether an option is valued so far above the first choice that it needs explaining."""
        lead = max(each.value_bb for each in self.advice.options) - self.advice.best.value_bb
        return lead > max(_CLEAR_LEAD_BB, _CLEAR_LEAD_OF_POT * self.spot.pot / self.spot.big_blind)


class GradedDecision(Hint, frozen=True, kw_only=True):
    index: int  # Of its hand, among those that were reviewed.
    hand: int  # `HandStarted.hand`.
    event: int  # `Entry.n` of the action.
    played: Option  # One of the advice's options.
    grade: Grade
    reason: Reason
    loss_bb: float  # 0 if it is good.
    leak: Leak | None  # None if it is good.
    unsolved: str = ""  # While the solver has yet to judge it: the key to keep its advice under.

    @property
    def place(self) -> Place:
        return self.index, self.event


class Skipped(Struct, frozen=True, gc=False):
    index: int
    hand: int
    reason: SkipReason


class Review(Struct, frozen=True):
    hands: int  # Those that were reviewed, with or without a decision.
    decisions: tuple[GradedDecision, ...]  # In playing order.
    timeouts: int = 0  # Actions that the table took for the player. They are not graded.
    skipped: tuple[Skipped, ...] = ()
    practice: tuple[int, ...] = ()  # The indexes of the practice hands among those reviewed.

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
    def solved(self) -> int:
        """How many decisions the solver judged."""
        return sum(each.advice.source == "solver" for each in self.decisions)

    @property
    def unsolved(self) -> list[GradedDecision]:
        """Those that the solver can judge, and has not."""
        return [each for each in self.decisions if each.unsolved]

    @property
    def costliest(self) -> list[GradedDecision]:
        """All that are not good, the largest loss first."""
        mistakes = (each for each in self.decisions if each.grade != "good")
        return sorted(mistakes, key=lambda each: -each.loss_bb)

    def losses(self, grade: Grade) -> list[float]:
        """In big blinds, for each decision with this grade."""
        return [each.loss_bb for each in self.decisions if each.grade == grade]
