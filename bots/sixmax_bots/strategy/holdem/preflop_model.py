"""What a player does before the flop: the book where it fits, and otherwise the pot odds."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid, soft_step
from sixmax_bots.strategy.common.opponent_model import (
    FACING_JAM,
    FIRST_ACTION,
    FREE_CHECK,
    OpponentModel,
    Tendency,
    tendencies_of,
)
from sixmax_bots.strategy.common.ranges import Order, Response, SortedRange, frequency_of
from sixmax_bots.strategy.common.sizes import COMMITTING, is_huge, usual_raise
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.hand_classes import (
    CLASSES,
    COMBOS,
    matchups,
    odds_against,
    position_edge,
    postflop_weight,
)

ANY_HAND: Vector = np.ones(CLASSES, np.float32)
_SAME_PRICE = 0.07
_LIMPS, _LOOSE_LIMPS, _TRAPS, _LIMPED_TRAPS = 0.03, 0.28, 0.1, 0.4
_BLUFF_EQUITY = 0.32  # What a fair hand has, when its bluff is called.


class PreflopBaseline(NamedTuple):
    """What sound play does at one decision."""

    spot: int  # Its kind, for habits.
    stays: float
    raises: float  # Of the hands that stay.
    jams: float  # Of the raises.
    order: Order
    ranking: SortedRange
    booked: Response | None = None
    tendencies: tuple[Tendency, Tendency] = FIRST_ACTION

    def expect(self, habits: OpponentModel, bubble_factor: float = 1.0) -> Response:
        """`bubble_factor` is how many times dearer a chip lost is than a chip won."""
        stays, ranking, (going_on, attacking) = self.stays, self.ranking, self.tendencies
        if stays < 1:
            stays = sigmoid(
                logit(habits.frequency(going_on, self.spot, stays)) - 2.2 * math.log(bubble_factor)
            )
        raises = stays * habits.frequency(attacking, self.spot, self.raises) if self.raises else 0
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
            often = frequency_of(calling, ranking.weights) / frequency_of(wide, ranking.weights)
            calling = wide * np.float32(often)
        departure = abs(logit(stays) - logit(self.stays)) + abs(
            habits.deviation(attacking, self.spot)
        )
        trust = 0.7 * math.exp(-1.5 * departure)
        passive, aggressive = self.booked
        return Response(
            calling + trust * (passive - calling), raising + trust * (aggressive - raising)
        )

    def shifted(self, odds: float) -> "PreflopBaseline":
        """The same, for a price at which the log-odds of staying are so much higher."""
        if self.booked is None or abs(odds) < 0.01:
            return self
        stays = min(0.97, sigmoid(logit(self.stays) + odds))
        # The hands at the edge of the book's range join it, or leave it.
        edge = self.ranking.top(stays) - self.ranking.top(self.stays)
        passive, aggressive = self.booked
        calls = np.maximum(passive + edge, 0)
        return self._replace(stays=stays, booked=Response(calls, aggressive))

    def jamming(self, raising: Vector, habits: OpponentModel) -> Vector:
        """Of the raises, the huge ones. The rarer they are, the more they mean."""
        often = habits.frequency("jam", self.spot, self.jams)
        best = SortedRange(self.order, self.ranking.weights * raising).top(often**0.65)
        return raising * np.maximum(best, 0.01 + 0.7 * often)


def baseline_at(betting: Betting, ranges: Sequence[Vector]) -> PreflopBaseline:
    return _sound_play(betting, ranges)._replace(tendencies=tendencies_of(betting, betting.actor))


def _sound_play(betting: Betting, ranges: Sequence[Vector]) -> PreflopBaseline:
    page, own, owed = book.look_up(betting), ranges[betting.actor], betting.to_call
    if not betting.raises:
        spot = 0 if owed else FREE_CHECK
    else:
        huge = owed >= COMMITTING * betting.caps[betting.actor]
        spot = FACING_JAM if huge else min(betting.raises, 2)
        if page and abs(page.betting.pot_odds - betting.pot_odds) > _SAME_PRICE:
            page = None
    if page and page.betting.may_raise == betting.may_raise:
        norm = (
            _by_the_book_at_first(page, spot) if own is ANY_HAND else _by_the_book(page, spot, own)
        )
        if not betting.raises:
            return norm
        return norm.shifted(math.log(_lure(betting) / _lure(page.betting)))
    priced = betting.faces_raise
    shares = pot_shares(betting, ranges) if priced else ANY_HAND
    order = np.argsort(-shares) if priced else opening_order(betting.effective_stack <= 12)
    stays, raises = _by_the_odds(betting, shares, weights := own * COMBOS)
    jams = 0.9 if betting.may_raise and is_huge(betting, usual_raise(betting)) else 0.1
    raises = min(max(raises, 0.03), 0.93) * betting.may_raise
    return PreflopBaseline(spot, stays, raises, jams, order, SortedRange(order, weights))


def _by_the_book(page: book.BookNode, spot: int, own: Vector) -> PreflopBaseline:
    chances, weights, never = page.chances, own * COMBOS, np.zeros_like(own)
    booked = Response(chances.get("c", never), chances.get("r", never) + chances.get("j", never))
    calls, raising = (frequency_of(part, weights) for part in booked)
    stays = 1.0 if "f" not in chances else min(0.97, raising + max(calls, _LIMPS))
    raises = min(max(raising / stays, 0.03), 0.93) * page.betting.may_raise
    jams = min(max(frequency_of(chances.get("j", never), weights) / (raising + 1e-6), 0.03), 0.97)
    worth = np.max([values for letter, values in page.values.items() if letter != "f"], axis=0)
    # Hands that the book values alike, such as all its folds, go by their own merit.
    order = np.argsort(
        np.argsort(opening_order(page.depth <= 14)) * (0.004 * page.betting.pot) - worth
    )
    return PreflopBaseline(spot, stays, raises, jams, order, SortedRange(order, weights), booked)


@lru_cache(maxsize=512)
def _by_the_book_at_first(page: book.BookNode, spot: int) -> PreflopBaseline:
    return _by_the_book(page, spot, ANY_HAND)


def pot_shares(betting: Betting, ranges: Sequence[Vector]) -> Vector:
    """For each class, after a call, against those who have matched the bet or are all in."""
    actor, ranks = betting.actor, betting.positions
    rivals = [rival for rival in betting.rivals if rival not in betting.waiting]
    rivals = rivals or betting.rivals[:1]
    stake = betting.bets[actor] + betting.to_call
    behind = min(betting.caps[actor], max(betting.caps[rival] for rival in rivals)) - stake
    play = postflop_weight(behind, betting.pot + betting.to_call)
    _, edges, plays = matchups().against(np.array([ranges[rival] for rival in rivals]))
    seats = [
        [position_edge(ranks[actor] > ranks[r], False, r == betting.aggressor)] for r in rivals
    ]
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
    if not betting.faces_raise:
        return (opens, 0.55) if betting.to_call else (1.0, 0.2)
    # Each player still to act may squeeze.
    needed = betting.pot_odds + 0.025 * (len(betting.waiting) - 1)
    stays = min(
        0.97, max(0.01, frequency_of(soft_step((shares - needed) / np.float32(0.015)), weights))
    )
    stays = max(stays, _least_defence(betting) if betting.raises else opens)
    even = 1 / (1 + len(betting.live) - len(betting.waiting))
    return stays, frequency_of(
        soft_step((shares - even - 0.07) / np.float32(0.02)), weights
    ) / stays


def _least_defence(betting: Betting) -> float:
    """Enough, among all who are asked, that raising with any two cards does not pay."""
    return float(1 - (1 / (1 + min(_lure(betting), 2))) ** (1 / len(betting.waiting)))


def _lure(betting: Betting) -> float:
    """What the last raise wins as a bluff, over what it loses when it is called."""
    assert betting.aggressor is not None
    stake = betting.bets[betting.actor] + betting.to_call
    own = [to for player, to in betting.actions if player == betting.aggressor and to]
    blind = {1: 1.0, 2: 0.5}.get(len(betting.bets) - betting.aggressor, 0.0)
    risk = max(stake - (own[-2] if len(own) > 1 else blind), 0)
    gain = betting.winnable(stake) - risk
    return gain / max(risk - _BLUFF_EQUITY * (gain + risk + betting.to_call), 0.25 * gain)


def preflop_response(betting: Betting, beliefs: HoldemBeliefs) -> tuple[PreflopBaseline, Response]:
    norm, bubble_factor = baseline_at(betting, beliefs.ranges), 1.0
    if norm.spot == FACING_JAM and betting.aggressor is not None:
        bubble_factor = beliefs.bubble_factor(betting.actor, betting.aggressor)
    return norm, norm.expect(beliefs.models[betting.actor], bubble_factor)
