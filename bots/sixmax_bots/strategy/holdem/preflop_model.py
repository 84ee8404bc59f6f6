"""What a player does before the flop: the book where it fits, and otherwise the pot odds."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.curves import Order, Ranking, logit, share, sigmoid, soft_step
from sixmax_bots.strategy.common.habits import Habit, Habits
from sixmax_bots.strategy.common.hand_classes import (
    CLASSES,
    COMBOS,
    Vector,
    matchups,
    odds_against,
    play_left,
    standing,
)
from sixmax_bots.strategy.common.response import Response
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.book_lines import COMMITTING, usual_raise

ANY_HAND: Vector = np.ones(CLASSES, np.float32)
FACING_A_JAM, FREE = 3, 4
"""Kinds of spot. The others are the number of raises faced, up to 2."""
AT_FIRST: tuple[Habit, Habit] = ("enter", "open")
ONCE_IN: tuple[Habit, Habit] = ("defend", "reopen")
"""The habits of going on and of raising."""
_SAME_PRICE = 0.07
_LIMPS, _LOOSE_LIMPS, _TRAPS, _LIMPED_TRAPS = 0.03, 0.28, 0.1, 0.4
_HUGE_POTS = 3.5
_BLUFF_EQUITY = 0.32  # What a fair hand has, when its bluff is called.


class Norm(NamedTuple):
    """What sound play does at one decision."""

    spot: int  # Its kind, for habits.
    stays: float
    raises: float  # Of the hands that stay.
    jams: float  # Of the raises.
    order: Order
    ranking: Ranking
    booked: Response | None = None
    habits: tuple[Habit, Habit] = AT_FIRST

    def expect(self, habits: Habits, wariness: float = 1.0) -> Response:
        """`wariness` is how many times dearer a chip lost is than a chip won."""
        stays, ranking, (going_on, attacking) = self.stays, self.ranking, self.habits
        if stays < 1:
            stays = sigmoid(
                logit(habits.chance(going_on, self.spot, stays)) - 2.2 * math.log(wariness)
            )
        raises = stays * habits.chance(attacking, self.spot, self.raises) if self.raises else 0
        staying = ranking.top(stays) if stays < 1 else ANY_HAND
        raising = np.zeros_like(staying)
        limps = not self.spot and self.booked is not None and not self.booked.passive.any()
        if raises:
            passive_share = 1 - raises / stays  # One who often limps does so with good hands too.
            traps = max(min(_TRAPS, passive_share), _LIMPED_TRAPS * passive_share * limps)
            raising = np.minimum(ranking.top(raises / (1 - traps)) * (1 - traps), staying)
        calling = np.maximum(staying - raising, 0)
        if self.booked is None:
            return Response(calling, raising)
        if limps and (unknown := _LOOSE_LIMPS - 2 * (stays - raises)) > 0:
            # A first limp is from a player who may hold far more than the book's near misses.
            wide = np.maximum(ranking.top(min(stays + unknown, 0.97)) - raising, 0)
            often = share(calling, ranking.weights) / share(wide, ranking.weights)
            calling = wide * np.float32(often)
        departure = abs(logit(stays) - logit(self.stays)) + abs(habits.lean(attacking, self.spot))
        trust = 0.7 * math.exp(-1.5 * departure)
        passive, aggressive = self.booked
        return Response(
            calling + trust * (passive - calling), raising + trust * (aggressive - raising)
        )

    def shifted(self, odds: float) -> "Norm":
        """The same, for a price at which the log-odds of staying are so much higher."""
        if self.booked is None or abs(odds) < 0.01:
            return self
        stays = min(0.97, sigmoid(logit(self.stays) + odds))
        # The hands at the edge of the book's range join it, or leave it.
        edge = self.ranking.top(stays) - self.ranking.top(self.stays)
        passive, aggressive = self.booked
        calls = np.maximum(passive + edge, 0)
        return self._replace(stays=stays, booked=Response(calls, aggressive))

    def jamming(self, raising: Vector, habits: Habits) -> Vector:
        """Of the raises, the huge ones. The rarer they are, the more they mean."""
        often = habits.chance("jam", self.spot, self.jams)
        best = Ranking(self.order, self.ranking.weights * raising).top(often**0.65)
        return raising * np.maximum(best, 0.01 + 0.7 * often)


def is_huge(betting: Betting, to: float) -> bool:
    return to >= COMMITTING * betting.reach or betting.size_of(to) >= _HUGE_POTS


def goes_by_price(betting: Betting) -> bool:
    """Whether the first round asks for a call of a raise or an all-in, and not for an opening."""
    return bool(betting.raises) or betting.calls_all_in


def habits_of(betting: Betting, player: int) -> tuple[Habit, Habit]:
    return ONCE_IN if player in betting.entered else AT_FIRST


def norm_at(betting: Betting, ranges: Sequence[Vector]) -> Norm:
    return _sound_play(betting, ranges)._replace(habits=habits_of(betting, betting.actor))


def _sound_play(betting: Betting, ranges: Sequence[Vector]) -> Norm:
    page, own, owed = book.look_up(betting), ranges[betting.actor], betting.to_call
    if not betting.raises:
        spot = 0 if owed else FREE
    else:
        huge = owed >= COMMITTING * betting.caps[betting.actor]
        spot = FACING_A_JAM if huge else min(betting.raises, 2)
        if page and abs(page.betting.price - betting.price) > _SAME_PRICE:
            page = None
    if page and page.betting.may_raise == betting.may_raise:
        norm = (
            _by_the_book_at_first(page, spot) if own is ANY_HAND else _by_the_book(page, spot, own)
        )
        if not betting.raises:
            return norm
        return norm.shifted(math.log(_lure(betting) / _lure(page.betting)))
    priced = goes_by_price(betting)
    shares = pot_shares(betting, ranges) if priced else ANY_HAND
    order = np.argsort(-shares) if priced else opening_order(betting.reach <= 12)
    stays, raises = _by_the_odds(betting, shares, weights := own * COMBOS)
    jams = 0.9 if betting.may_raise and is_huge(betting, usual_raise(betting)) else 0.1
    raises = min(max(raises, 0.03), 0.93) * betting.may_raise
    return Norm(spot, stays, raises, jams, order, Ranking(order, weights))


def _by_the_book(page: book.Page, spot: int, own: Vector) -> Norm:
    chances, weights, never = page.chances, own * COMBOS, np.zeros_like(own)
    booked = Response(chances.get("c", never), chances.get("r", never) + chances.get("j", never))
    calls, raising = (share(part, weights) for part in booked)
    stays = 1.0 if "f" not in chances else min(0.97, raising + max(calls, _LIMPS))
    raises = min(max(raising / stays, 0.03), 0.93) * page.betting.may_raise
    jams = min(max(share(chances.get("j", never), weights) / (raising + 1e-6), 0.03), 0.97)
    worth = np.max([values for letter, values in page.values.items() if letter != "f"], axis=0)
    # Hands that the book values alike, such as all its folds, go by their own merit.
    order = np.argsort(
        np.argsort(opening_order(page.depth <= 14)) * (0.004 * page.betting.pot) - worth
    )
    return Norm(spot, stays, raises, jams, order, Ranking(order, weights), booked)


@lru_cache(maxsize=512)
def _by_the_book_at_first(page: book.Page, spot: int) -> Norm:
    return _by_the_book(page, spot, ANY_HAND)


def pot_shares(betting: Betting, ranges: Sequence[Vector]) -> Vector:
    """For each class, after a call, against those who have matched the bet or are all in."""
    actor, ranks = betting.actor, betting.ranks
    rivals = [rival for rival in betting.rivals if rival not in betting.waiting]
    rivals = rivals or betting.rivals[:1]
    stake = betting.bets[actor] + betting.to_call
    behind = min(betting.caps[actor], max(betting.caps[rival] for rival in rivals)) - stake
    play = play_left(behind, betting.pot + betting.to_call)
    _, edges, plays = matchups().against(np.array([ranges[rival] for rival in rivals]))
    seats = [[standing(ranks[actor] > ranks[r], False, r == betting.aggressor)] for r in rivals]
    return np.asarray(
        1 / (1 + odds_against(edges, plays, np.array(seats, np.float32), play).sum(axis=0))
    )


@cache
def opening_order(short: bool) -> Order:
    _, edges, plays = matchups().against(ANY_HAND)
    strong = (edges > np.sort(edges)[CLASSES * 2 // 3]).astype(np.float32)
    _, edges, plays = matchups().against(strong + np.float32(0.08))
    return np.argsort(-(edges + plays * (0.2 if short else 0.8)))


def _by_the_odds(betting: Betting, shares: Vector, weights: Vector) -> tuple[float, float]:
    opens = 0.12 + 0.5 / len(betting.waiting)
    if not goes_by_price(betting):
        return (opens, 0.55) if betting.to_call else (1.0, 0.2)
    # Each player still to act may squeeze.
    needed = betting.price + 0.025 * (len(betting.waiting) - 1)
    stays = min(0.97, max(0.01, share(soft_step((shares - needed) / np.float32(0.015)), weights)))
    stays = max(stays, _least_defence(betting) if betting.raises else opens)
    even = 1 / (1 + len(betting.live) - len(betting.waiting))
    return stays, share(soft_step((shares - even - 0.07) / np.float32(0.02)), weights) / stays


def _least_defence(betting: Betting) -> float:
    """Enough, among all who are asked, that raising with any two cards does not pay."""
    return float(1 - (1 / (1 + min(_lure(betting), 2))) ** (1 / len(betting.waiting)))


def _lure(betting: Betting) -> float:
    """What the last raise wins as a bluff, over what it loses when it is called."""
    assert betting.aggressor is not None
    stake = betting.bets[betting.actor] + betting.to_call
    own = [to for player, to in betting.path if player == betting.aggressor and to]
    blind = {1: 1.0, 2: 0.5}.get(len(betting.bets) - betting.aggressor, 0.0)
    risk = max(stake - (own[-2] if len(own) > 1 else blind), 0)
    gain = betting.winnable(stake) - risk
    return gain / max(risk - _BLUFF_EQUITY * (gain + risk + betting.to_call), 0.25 * gain)
