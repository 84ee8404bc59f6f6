"""What an adviser says about a spot. Reviews and hints know advisers only through this."""

from enum import IntEnum, StrEnum, auto
from typing import Protocol

from msgspec import Struct

from sixmax_shared.cards.card import Cards
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action, Decision, Draw, Move

LIKELIEST = 255


class IcmValue(Struct, frozen=True, gc=False, array_like=True):
    """Of an all-in. Both values are in chips, counted from folding."""

    in_prizes: float
    in_chips: float
    needed: float | None  # The share of showdowns to win for a call to break even in prizes.


class Deception(StrEnum):
    """Why a discard is sound although another makes better hands."""

    DISGUISE = auto()  # It keeps a kicker, so that the number drawn tells less.
    BLUFF = auto()  # It stands pat on nothing, to bet afterwards.


class Discard(Struct, frozen=True, gc=False, array_like=True):
    cards: Cards  # In the order of the hand. None of them, to stand pat.
    chances: tuple[float, ...]  # Of ending in each `Category`.
    equity: float  # At a showdown, against the opponents' likely hands.
    best_against_random: bool  # Whether it is as good as any against a random hand.
    deception: Deception | None = None


class Option(Struct, frozen=True, gc=False, array_like=True):
    action: Action  # A free call is a check. With a `discard`, CHECK only fills its place.
    probability: float  # How often the adviser takes it.
    value_bb: float  # Counted from folding.
    error_bb: float = 0.0  # How far it may be valued below the best option without being worse.
    icm: IcmValue | None = None
    other_loss_bb: float | None = None
    """What it loses under another reading of the ranges. For a discard, if nobody bets again."""
    discard: Discard | None = None  # At the draw.

    @property
    def decision(self) -> Decision:
        return Draw(self.discard.cards) if self.discard else self.action

    @property
    def frequency(self) -> float:
        """The probability, as it is shown."""
        return round(self.probability, 3)


class Range(Struct, frozen=True, gc=False, array_like=True):
    grid: bytes
    """For each cell of `cards.class_name`: how well such a hand fits the play, up to LIKELIEST."""
    width: float  # The share of all possible hands that the grid amounts to.


class DrawRange(Struct, frozen=True, gc=False, array_like=True):
    chances: tuple[float, ...]  # Of holding each `Category` at the showdown.


class HandKind(IntEnum):
    """What a holding adds to the board. A pair with a draw counts as the pair."""

    NO_PAIR = 0
    MISSED_DRAW = auto()
    STRAIGHT_DRAW = auto()
    FLUSH_DRAW = auto()
    LOWER_PAIR = auto()  # Below the board's top card.
    TOP_PAIR = auto()
    OVERPAIR = auto()
    TWO_PAIR = auto()
    TRIPS = auto()
    SET = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()


KindShares = tuple[tuple[HandKind, float], ...]


class RangePart(Struct, frozen=True, gc=False, array_like=True):
    """Some of a range, against the player's hand. Ties are neither better nor worse."""

    share: float  # Of the whole range.
    equity: float  # The player's, against this part.
    better: KindShares  # The shares of this part that are ahead on the board so far.
    worse: KindShares


class Replies(Struct, frozen=True, gc=False, array_like=True):
    """To one bet or raise. Against several opponents, `folds` is that they all do."""

    action: Action
    folds: RangePart
    calls: RangePart
    raises: RangePart
    callers: float = 1.0  # How many pay it, on average, when it is called and wins.


class Breakdown(Struct, frozen=True, gc=False, array_like=True, tag=True):
    """The opponent's range after the flop, by kind of hand."""

    own_kind: HandKind  # The player's.
    whole: RangePart  # Of `Spot.opponent`.
    replies: tuple[Replies, ...]  # To those raises among the options for which they are known.

    def replies_to(self, action: Action) -> Replies | None:
        return next((each for each in self.replies if each.action == action), None)


class StartingHands(Struct, frozen=True, gc=False, array_like=True):
    """Some of a range before the flop."""

    share: float  # Of the whole range.
    equity: float  # The player's, against these.
    likeliest: tuple[str, ...]  # Such as "AK", "QQ" and "A5s".
    dominating: float  # The share of these that dominate the player's hand.
    likeliest_dominating: tuple[str, ...]


class PreflopBreakdown(Struct, frozen=True, gc=False, array_like=True, tag=True):
    """The range of `Spot.opponent`, and the part that stays in for each re-raise or all-in."""

    whole: StartingHands
    staying: tuple[tuple[Action, StartingHands], ...]


class Certainty(StrEnum):
    """What the cards alone settle, whatever the estimates say."""

    NUTS = auto()  # No holding is ahead. In draw, a full house or better.
    SPLIT = auto()  # On the river, everyone must play the board.
    HOPELESS = auto()
    """On the river no holding is behind, and ties do not pay for a call. After the draw, a high
    card so low that even most bluffs beat it."""
    ACES = auto()  # Before the flop.


class Advice(Struct, frozen=True, gc=False, array_like=True, kw_only=True):
    source: str  # Which adviser gave it, such as "expert".
    options: tuple[Option, ...]  # The fold, the check or call, and the raises by size.
    """At the draw they are the 32 discards, from the best."""
    best: Option  # The most frequent size of the most frequent move.
    equity: float  # At a showdown, against the likely hands of the spot's contenders.
    opponent_range: Range = Range(b"", 1.0)  # Of `Spot.opponent`, in hold'em.
    certainty: Certainty | None = None
    opening_share: float | None = None
    """In an unraised pot before the flop: the share of all hands that it does not check or fold."""
    breakdown: Breakdown | PreflopBreakdown | None = None
    draw_range: DrawRange | None = None  # Of `Spot.opponent`, in draw.

    def frequency(self, move: Move) -> float:
        """Over all sizes."""
        return sum(each.probability for each in self.options if each.action.move == move)

    def option(self, action: Decision) -> Option:
        if isinstance(action, Draw):
            cards = set(action.discards)
            return next(o for o in self.options if o.discard and set(o.discard.cards) == cards)
        return next(each for each in self.options if each.action == action)


class Adviser(Protocol):
    def advise(self, spot: Spot, also: Action | None = None) -> Advice:
        """The options always have the check or call, and `also`, which is any legal action.

        `also` is there only to be valued: the rest of the advice must not depend on it.
        """
