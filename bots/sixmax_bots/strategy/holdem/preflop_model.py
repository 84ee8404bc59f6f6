"""Predicts a player's preflop actions: by the book where it fits, and otherwise by pot odds."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import Prizes
from sixmax_bots.strategy.common.numeric import Vector, clamp, logit, sigmoid, soft_step
from sixmax_bots.strategy.common.opponent_model import (
    FACING_JAM,
    FIRST_ACTION,
    FREE_CHECK,
    OpponentModel,
    Tendency,
    tendencies_of,
)
from sixmax_bots.strategy.common.ranges import Order, Response, SortedRange, frequency_of
from sixmax_bots.strategy.common.sizes import COMMITTING, SHORT_STACK, is_huge, standard_raise
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.hand_classes import (
    CLASSES,
    COMBOS,
    matchups,
    odds_against,
    position_edge,
    postflop_weight,
    pot_share,
)
from sixmax_bots.strategy.holdem.preflop_prizes import (
    equilibrium,
    gaining_calls,
    may_open_shove,
    without_icm,
)

ANY_HAND: Vector = np.ones(CLASSES, np.float32)
_SAME_POT_ODDS = 0.07
_LIMPS, _LOOSE_LIMPS, _TRAPS, _LIMPED_TRAPS = 0.03, 0.28, 0.1, 0.4
_FEWEST_OPENS = 0.8  # Of those in chips, with prizes, where a small raise risks little.
_BLUFF_EQUITY = 0.32  # What a fair hand has, when its bluff is called.


class PreflopBaseline(NamedTuple):
    """A solid player's frequencies at one decision."""

    spot: int  # The kind of spot, for the opponent model.
    continues: float
    raises: float  # Of the hands that continue.
    jams: float  # Of the raises.
    order: Order
    ranking: SortedRange
    in_book: Response | None = None
    jams_in_book: Vector | None = None  # Who raises huge, or would if anyone did.
    tendencies: tuple[Tendency, Tendency] = FIRST_ACTION

    def response(self, model: OpponentModel, for_prizes: float = 0.0) -> Response:
        """How a player with this model is expected to act with each class.

        `for_prizes` is what ICM adds to the logit of continuing.
        """
        continues, ranking, spot = self.continues, self.ranking, self.spot
        continue_tendency, raise_tendency = self.tendencies
        if continues < 1:
            continues = model.frequency(continue_tendency, spot, continues)
            continues = sigmoid(logit(continues) + for_prizes)
        raises = self.raises and continues * model.frequency(raise_tendency, spot, self.raises)
        continuing = ranking.top(continues) if continues < 1 else ANY_HAND
        raising = np.zeros_like(continuing)
        limps = not spot and self.in_book is not None and not self.in_book.passive.any()
        if raises:
            passive_share = 1 - raises / continues  # A frequent limper limps good hands too.
            traps = max(min(_TRAPS, passive_share), _LIMPED_TRAPS * passive_share * limps)
            raising = np.minimum(ranking.top(raises / (1 - traps)) * (1 - traps), continuing)
        calling = np.maximum(continuing - raising, 0)
        if self.in_book is None:
            return Response(calling, raising)
        if limps and (unknown := _LOOSE_LIMPS - 2 * (continues - raises)) > 0:
            # A player who open-limps may hold a far wider range than the book's marginal hands.
            wide = np.maximum(ranking.top(min(continues + unknown, 0.97)) - raising, 0)
            rate = frequency_of(calling, ranking.weights) / frequency_of(wide, ranking.weights)
            calling = wide * np.float32(rate)
        distance = abs(logit(continues) - logit(self.continues))
        distance += abs(model.deviation(raise_tendency, spot))
        trust = _trust(distance)
        passive, aggressive = self.in_book
        calling = calling + trust * (passive - calling)
        return Response(calling, raising + trust * (aggressive - raising))

    def shifted(self, odds: float) -> "PreflopBaseline":
        """The same baseline, with this much added to the logit of continuing."""
        if self.in_book is None or abs(odds) < 0.01:
            return self
        continues = min(0.97, sigmoid(logit(self.continues) + odds))
        # The hands at the edge of the book's range join it, or leave it.
        edge = self.ranking.top(continues) - self.ranking.top(self.continues)
        passive, aggressive = self.in_book
        calls = np.maximum(passive + edge, 0)
        return self._replace(continues=continues, in_book=Response(calls, aggressive))

    def jamming(self, raising: Vector, model: OpponentModel) -> Vector:
        """The part of the raising range that raises huge. The rarer that is, the stronger."""
        rate = model.frequency("jam", self.spot, self.jams)
        best = SortedRange(self.order, self.ranking.weights * raising).top(rate**0.65)
        jamming = raising * np.maximum(best, 0.01 + 0.7 * rate)
        if self.in_book is None or self.jams_in_book is None:
            return jamming
        weights, in_book = self.ranking.weights, self.jams_in_book
        in_book = in_book * (
            frequency_of(jamming, weights) / (frequency_of(in_book, weights) + 1e-9)
        )
        usual, now = (frequency_of(each, weights) for each in (self.in_book.aggressive, raising))
        distance = abs(model.deviation("jam", self.spot)) + abs(logit(now) - logit(usual))
        return np.asarray(np.minimum(jamming + _trust(distance) * (in_book - jamming), 1))


def _trust(distance: float) -> float:
    """The book's weight in the model of a player who is this many logits from it."""
    return 0.7 * math.exp(-1.5 * distance)


def baseline_at(betting: Betting, ranges: Sequence[Vector]) -> PreflopBaseline:
    return _baseline(betting, ranges)._replace(tendencies=tendencies_of(betting, betting.actor))


def _baseline(betting: Betting, ranges: Sequence[Vector]) -> PreflopBaseline:
    node, own, owed = book.look_up(betting), ranges[betting.actor], betting.to_call
    if not betting.raises:
        spot = 0 if owed else FREE_CHECK
    else:
        huge = owed >= COMMITTING * betting.caps[betting.actor]
        spot = FACING_JAM if huge else min(betting.raises, 2)
        if node and abs(node.betting.pot_odds - betting.pot_odds) > _SAME_POT_ODDS:
            node = None
    if node and node.betting.may_raise == betting.may_raise:
        baseline = _from_book_cached(node, spot) if own is ANY_HAND else _from_book(node, spot, own)
        if not betting.raises:
            return baseline
        return baseline.shifted(math.log(_bluff_reward(betting) / _bluff_reward(node.betting)))
    faces_raise = betting.faces_raise
    shares = pot_shares(betting, ranges) if faces_raise else ANY_HAND
    order = np.argsort(-shares) if faces_raise else opening_order(betting.effective_stack <= 12)
    continues, raises = _from_pot_odds(betting, shares, weights := own * COMBOS)
    jams = 0.9 if betting.may_raise and is_huge(betting, standard_raise(betting)) else 0.1
    raises = min(max(raises, 0.03), 0.93) * betting.may_raise
    return PreflopBaseline(spot, continues, raises, jams, order, SortedRange(order, weights))


def _from_book(node: book.BookNode, spot: int, own: Vector) -> PreflopBaseline:
    frequencies, weights, never = node.frequencies, own * COMBOS, np.zeros_like(own)
    passive, sized, all_in = (frequencies.get(letter, never) for letter in "crj")
    in_book = Response(passive, sized + all_in)
    calls, raising = (frequency_of(part, weights) for part in in_book)
    continues = 1.0 if "f" not in frequencies else min(0.97, raising + max(calls, _LIMPS))
    raises = min(max(raising / continues, 0.03), 0.93) * node.betting.may_raise
    jams = clamp(frequency_of(all_in, weights) / (raising + 1e-6), 0.03, 0.97)
    chosen = node.values.keys() - {"f", *node.mistakes}
    best_value = np.max([node.values[letter] for letter in chosen], axis=0)
    # Hands that the book values alike, such as all its folds, go by their own merit.
    tiebreak = np.argsort(opening_order(node.table.depth <= 14)) * (0.004 * node.betting.pot)
    order = np.argsort(tiebreak - best_value)
    ranking = SortedRange(order, weights)
    jamming = node.mistakes.get("j", all_in if frequency_of(all_in, weights) > 2e-3 else None)
    return PreflopBaseline(spot, continues, raises, jams, order, ranking, in_book, jamming)


@lru_cache(maxsize=512)
def _from_book_cached(node: book.BookNode, spot: int) -> PreflopBaseline:
    return _from_book(node, spot, ANY_HAND)


def pot_shares(betting: Betting, ranges: Sequence[Vector]) -> Vector:
    """For each class, after a call, against those who have matched the bet or are all in."""
    actor, raiser = betting.actor, betting.aggressor
    rivals = [rival for rival in betting.rivals if rival not in betting.waiting]
    rivals = rivals or betting.rivals[:1]
    stake = betting.bets[actor] + betting.to_call
    behind = min(betting.caps[actor], max(betting.caps[rival] for rival in rivals)) - stake
    weight = postflop_weight(behind, betting.pot + betting.to_call)
    _, edges, playability = matchups().against(np.array([ranges[rival] for rival in rivals]))
    position = [[position_edge(betting.has_position(actor, r), False, r == raiser)] for r in rivals]
    odds = odds_against(edges, playability, np.array(position, np.float32), weight)
    return pot_share(odds.sum(axis=0), weight)


@cache
def opening_order(short: bool) -> Order:
    _, edges, playability = matchups().against(ANY_HAND)
    strong = (edges > np.sort(edges)[CLASSES * 2 // 3]).astype(np.float32)
    _, edges, playability = matchups().against(strong + np.float32(0.08))
    return np.argsort(-(edges + playability * (0.15 if short else 0.55)))


def _from_pot_odds(betting: Betting, shares: Vector, weights: Vector) -> tuple[float, float]:
    opens = 0.12 + 0.5 / len(betting.waiting)
    if not betting.faces_raise:
        return (opens, 0.55) if betting.to_call else (1.0, 0.2)
    # Each player still to act may squeeze.
    needed = betting.pot_odds + 0.025 * (len(betting.waiting) - 1)
    priced_in = frequency_of(soft_step((shares - needed) / np.float32(0.015)), weights)
    continues = clamp(priced_in, 0.01, 0.97)
    # Once an all-in has been called, no bluff can win, so nobody else needs to defend.
    defended = betting.callers and betting.to_call >= COMMITTING * betting.effective_stack
    if not defended and (betting.raises < 2 or betting.actor in betting.entered):
        continues = max(continues, _minimum_defence(betting) if betting.raises else opens)
    even = 1 / (1 + len(betting.live) - len(betting.waiting))
    raises = frequency_of(soft_step((shares - even - 0.07) / np.float32(0.02)), weights)
    return continues, raises / continues


def _minimum_defence(betting: Betting) -> float:
    """How often each player to act must continue, so that raising any two does not pay."""
    return float(1 - (1 / (1 + min(_bluff_reward(betting), 2))) ** (1 / len(betting.waiting)))


def _bluff_reward(betting: Betting) -> float:
    """What the last raise wins as a bluff, over what it loses when it is called."""
    assert betting.aggressor is not None
    stake = betting.bets[betting.actor] + betting.to_call
    own = [to for player, to in betting.actions if player == betting.aggressor and to]
    blind = {1: 1.0, 2: 0.5}.get(len(betting.bets) - betting.aggressor, 0.0)
    risk = max(stake - (own[-2] if len(own) > 1 else blind), 0)
    gain = betting.winnable(stake) - risk
    return gain / max(risk - _BLUFF_EQUITY * (gain + risk + betting.to_call), 0.25 * gain)


def preflop_response(betting: Betting, beliefs: HoldemBeliefs) -> tuple[PreflopBaseline, Response]:
    baseline = baseline_at(betting, beliefs.ranges)
    for_prizes = _shift_for_prizes(betting, beliefs, baseline)
    return baseline, baseline.response(beliefs.models[betting.actor], for_prizes)


def _shift_for_prizes(betting: Betting, beliefs: HoldemBeliefs, baseline: PreflopBaseline) -> float:
    prizes, usual = beliefs.prizes, baseline.continues
    if not (prizes and betting.to_call):
        return 0.0
    if betting.faces_raise:
        kept = _calls_kept(betting, beliefs.ranges, prizes, baseline.ranking.weights)
    elif may_open_shove(betting):
        real, in_chips = (equilibrium(betting, each) for each in (prizes, without_icm(prizes)))
        kept = (real.shoves / in_chips.shoves) ** prizes.weight
        if betting.effective_stack > SHORT_STACK:
            kept = max(kept, _FEWEST_OPENS)
    else:
        return 0.0
    return logit(clamp(usual * kept, 0.004, 0.97)) - logit(usual)


def _calls_kept(betting: Betting, ranges: Sequence[Vector], prizes: Prizes, own: Vector) -> float:
    """The hands whose call gains in prizes, over those whose call gains in chips."""
    shares, raiser = pot_shares(betting, ranges), betting.aggressor
    in_chips = gaining_calls(betting, prizes._replace(weight=0), shares, own)
    kept = gaining_calls(betting, prizes, shares, own) / in_chips
    if betting.raises < 2 or raiser is None or kept > 0.9:
        return kept
    # A re-raiser who is called less raises more hands, and the caller knows it.
    width, widened = frequency_of(ranges[raiser], COMBOS), list(ranges)
    wider = SortedRange(opening_order(True), COMBOS).top(width / max(kept, 0.25))
    widened[raiser] = np.maximum(ranges[raiser], wider)
    return min(1.0, gaining_calls(betting, prizes, pot_shares(betting, widened), own) / in_chips)
