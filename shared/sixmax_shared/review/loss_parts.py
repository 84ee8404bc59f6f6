"""Splits a loss after the flop into what a showdown would explain, and the rest.

Amounts are in chips. An action's showdown value is what it wins, counted from folding, if the
opponents reply and nobody bets again.
"""

from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from sixmax_shared.review.advice import Breakdown, HandKind, Option, RangePart, Replies
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action

_SLIGHT = 0.15  # Of the loss. A smaller rest is left to the word "about".
_MOST = 0.6  # Of the rest: what a cause must account for, to be named.


class Cause(Enum):
    LATER_BETTING = auto()
    BET_AFTER_CHECK = auto()  # On the river, by an opponent.
    MISSED_RAISE = auto()  # The count is for a check or a call, and a raise was worth more.
    PRIZES = auto()
    ESTIMATE = auto()  # The adviser's values differ from the count, with no betting to explain it.


class Rest(NamedTuple):
    chips: float  # The loss, less the difference at a showdown.
    cause: Cause


class RaiseGain(NamedTuple):
    """Over a fold, a check or a call, at a showdown."""

    over_folding: bool
    from_folds: float
    from_calls: float  # And from raises, as if they were calls.
    folds_needed: float | None  # To break even, where folds gain and calls lose.

    @property
    def total(self) -> float:
        return self.from_folds + self.from_calls


def staying(replies: Replies) -> RangePart:
    """The hands that call or raise."""
    parts = replies.calls, replies.raises
    share = sum(part.share for part in parts)
    better: dict[HandKind, float] = defaultdict(float)
    worse: dict[HandKind, float] = defaultdict(float)
    equity = 0.0
    for part in parts:
        weight = part.share and part.share / share
        equity += weight * part.equity
        for total, kinds in ((better, part.better), (worse, part.worse)):
            for kind, held in kinds:
                total[kind] += weight * held
    return RangePart(share, equity, tuple(better.items()), tuple(worse.items()))


def call_value(spot: Spot, equity: float) -> float:
    """Or a check's."""
    return equity * (spot.pot + spot.to_call) - spot.to_call


def raise_gain(spot: Spot, replies: Replies, over_folding: bool) -> RaiseGain:
    folds, stays = replies.folds, staying(replies)
    risk = spot.bet_after(replies.action) - spot.bet
    per_fold, per_call = float(spot.pot), stays.equity * _pot_if_called(spot, replies) - risk
    if not over_folding:
        per_fold -= call_value(spot, folds.equity)
        per_call -= call_value(spot, stays.equity)
    trades = folds.share and per_call < 0 < per_fold
    needed = per_call / (per_call - per_fold) if trades else None
    return RaiseGain(over_folding, folds.share * per_fold, stays.share * per_call, needed)


def raise_value(spot: Spot, replies: Replies) -> float:
    return raise_gain(spot, replies, over_folding=True).total


def rest_of(decision: GradedDecision, right: Option, at_showdown: float) -> Rest | None:
    """`at_showdown` is how much more `right` is worth than the play. None if that is the loss."""
    spot, played, breakdown = decision.spot, decision.played, decision.advice.breakdown
    assert isinstance(breakdown, Breakdown)
    loss = decision.loss_bb * spot.big_blind
    if abs(rest := loss - at_showdown) <= _SLIGHT * loss:
        return None
    later = 0.0
    for option, sign in (right, 1), (played, -1):
        later += (own := sign * _later(decision, breakdown, option))
        if option.action.move == "check" and len(spot.board) == 5 and own / rest >= _MOST:
            return Rest(rest, Cause.BET_AFTER_CHECK)
    if (best := decision.advice.best).action.move == "raise" and right != best:
        raising = max(best.value_bb - right.value_bb, 0) * spot.big_blind
        if raising / rest >= _MOST:
            return Rest(rest, Cause.MISSED_RAISE)
        later += raising * (not _ends_betting(spot, best.action))
    if later / rest >= _MOST:
        return Rest(rest, Cause.LATER_BETTING)
    # The prizes count against the action that risks more.
    more_at_risk = spot.bet_after(played.action) - spot.bet_after(right.action)
    return Rest(rest, Cause.PRIZES if spot.prizes and rest * more_at_risk > 0 else Cause.ESTIMATE)


def _later(decision: GradedDecision, breakdown: Breakdown, option: Option) -> float:
    """How much of an option's value can come from the betting that follows it."""
    spot, action, value = decision.spot, option.action, option.value_bb * decision.spot.big_blind
    if _ends_betting(spot, action):
        return 0.0
    if (replies := breakdown.replies_to(action)) is None:
        return value - call_value(spot, decision.advice.equity)
    extra = value - raise_value(spot, replies)
    if len(spot.board) < 5:
        return extra
    # On the river only a raise can follow. It takes the player's share, or pays off the stack.
    wins = replies.raises.share * replies.raises.equity
    behind = spot.effective_stack - spot.bet_after(action)
    return min(max(extra, -wins * _pot_if_called(spot, replies)), wins * behind)


def _ends_betting(spot: Spot, action: Action) -> bool:
    if action.move == "raise":
        return spot.is_all_in(action)
    return action.move == "fold" or (spot.is_last_call and not spot.yet_to_act)


def _pot_if_called(spot: Spot, replies: Replies) -> float:
    risk = spot.bet_after(replies.action) - spot.bet
    return spot.pot + risk + replies.callers * (risk - spot.to_call)
