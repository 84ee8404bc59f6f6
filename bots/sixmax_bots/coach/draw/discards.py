"""Values each of the 32 discards: its exact chances, against the opponents' likely hands."""

from typing import NamedTuple

import numpy as np

from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.beliefs import acts_last, implied_gain, shares_against
from sixmax_bots.strategy.draw.discards import discard_frequencies
from sixmax_bots.strategy.draw.hands import (
    CATEGORY,
    GRADES,
    RANK,
    grades_by_strength,
    kicker_shares,
    unblocked,
)
from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.cards.ranking import Category, category_of, strength
from sixmax_shared.odds.draw_odds import ByStrength, Draws
from sixmax_shared.review.advice import Deception, Discard, Option
from sixmax_shared.review.reviews import OFTEN
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import CHECK

_LEAST_ERROR = 0.03  # In big blinds.
_ERROR, _ALL_IN_ERROR = 0.03, 0.02  # Shares of the pot. All in, no later betting is guessed at.
_BET = 0.5  # Of the pot: enough to make a hand give up.
_POINT = 0.01  # Of equity.
_SPADES = 3
_DISGUISED = Category.PAIR, Category.THREE_OF_A_KIND


class _Outcome(NamedTuple):
    equity: float  # The chance to beat everyone.
    at_showdown: float  # In big blinds, if nobody bets again.
    value: float  # With the betting to come.


def discard_options(hero: DrawView, spot: Spot, bluffs: bool) -> list[Option]:
    """From the best. `bluffs` is whether a player who stands pat means to bet afterwards."""
    assert spot.draw
    draws, showdown = Draws(spot.cards), _Showdown(hero, spot)
    found = {each: showdown.outcome(draws, each) for each in draws.discards}
    randomly = {each: round(draws.value(each), 9) for each in draws.discards}
    expert = discard_frequencies(hero.tracker, spot.cards, StyleBias())
    share = _ERROR if spot.draw.betting_left else _ALL_IN_ERROR
    error = _LEAST_ERROR + share * spot.pot / spot.big_blind
    # Where the opponents' hands make no difference, the better draw still comes first.
    ranked = sorted(
        found, key=lambda d: (-round(found[d].value, 6), -randomly[d], -expert.get(d, 0))
    )
    best, usual = ranked[0], max(expert, key=expert.__getitem__)
    plainest = max(ranked, key=randomly.__getitem__)  # The answer of `sixmax discard`.
    if found[best].value - error <= found[plainest].value and (
        found[best].equity - _POINT <= found[plainest].equity
    ):
        ranked.remove(best := plainest)
        ranked.insert(0, best)
    expert[best] = expert.pop(usual) + expert.get(best, 0)  # It knows no suits or side pots.

    def deception(discard: Cards) -> Deception | None:
        if not discard and (held := category_of(strength(spot.cards))) <= Category.PAIR:
            # A pair that is the favourite if it draws has no need to bluff.
            is_weak = held is Category.HIGH_CARD or found[best].equity < 0.5
            may_bluff = () in expert and (is_weak or expert[()] >= OFTEN)
            return Deception.BLUFF if bluffs and may_bluff else None
        plain = _without_kicker(spot.cards, discard)
        if plain is None or not spot.effective_stack:
            return None
        return Deception.DISGUISE if found[best].value - found[plain].value <= error else None

    def option(cards: Cards) -> Option:
        equity, at_showdown, value = found[cards]
        chances = tuple(round(each, 7) for each in draws.chances(cards).values())
        is_plain = randomly[cards] == randomly[plainest]
        return Option(
            CHECK,
            expert.get(cards, 0.0),
            round(value, 2),
            error,
            # The plain draw is not faulted on a guess at the later betting alone.
            other_loss_bb=found[best].at_showdown - at_showdown if is_plain else None,
            discard=Discard(cards, chances, round(equity, 4), is_plain, deception(cards)),
        )

    return [option(each) for each in ranked]


def _without_kicker(cards: Cards, discard: Cards) -> Cards | None:
    """If this keeps a pair or three of a kind, and one kicker: the plain discard."""
    ranks = [card.rank for card in cards]
    odd = tuple(card for card in cards if ranks.count(card.rank) == 1)
    keeps_one = set(discard) < set(odd) and len(discard) == len(odd) - 1
    return odd if keeps_one and category_of(strength(cards)) in _DISGUISED else None


class _Showdown:
    """What each final hand is worth to the player, pot by pot."""

    def __init__(self, hero: DrawView, spot: Spot) -> None:
        tracker, betting, left = hero.tracker, hero.betting, unblocked(spot.cards)
        view = tracker.view
        assert view.hand
        self._by_suit = view.hand.tiebreak == "suit"
        self._pots = [
            (pot.amount / spot.big_blind, [tracker.number_of(seat) for seat in pot.seats])
            for pot in view.pots
            if hero.seat in pot.seats
        ]
        self._pot = spot.pot / spot.big_blind
        self._last = acts_last(betting, betting.rivals)
        self._behind = spot.effective_stack / spot.pot
        self._faces_pat = any(
            each.drew == 0 and min(each.stack, spot.stack) >= _BET * spot.pot for each in view.live
        )
        self._beaten: dict[int, tuple[Vector, Vector]] = {}  # Losing every tie, and winning it.
        for rival in betting.rivals:
            weights = tracker.beliefs.ranges[rival]
            weights = weights * left[: len(weights)]
            self._beaten[rival] = shares_against(weights, 0.0), shares_against(weights, 1.0)

    def outcome(self, draws: Draws, discard: Cards) -> _Outcome:
        grades, finals = grades_by_strength(), draws.finals(discard)
        ties = _suit_shares(draws.hand, discard)[grades] if self._by_suit else kicker_shares()
        shares: dict[int, ByStrength] = {
            rival: low[grades] + (high - low)[grades] * ties
            for rival, (low, high) in self._beaten.items()
        }

        def wins(players: list[int]) -> ByStrength:
            beaten = [shares[each] for each in players if each in shares]
            return np.asarray(np.prod([np.ones_like(finals), *beaten], axis=0))

        overall = wins(list(shares))
        won = sum(amount * float(finals @ wins(players)) for amount, players in self._pots)
        later = implied_gain(overall, self._last, self._behind)
        if self._faces_pat:  # They will bet, and a call that beats only a bluff breaks even.
            later = np.where(CATEGORY[grades] < Category.STRAIGHT, -overall, later)
        return _Outcome(float(finals @ overall), won, won + self._pot * float(finals @ later))


def _suit_shares(cards: Cards, discard: Cards) -> Vector:
    """Under the suit rule, for each grade: the chance to beat another hand of that grade."""
    kept, shares = [card for card in cards if card not in discard], np.full(GRADES, 0.5)
    for grade in range(GRADES):
        category, rank = CATEGORY[grade], RANK[grade]
        held = [card.suit for card in kept if card.rank == rank]
        unseen = [card.suit for card in DECK[4 * rank : 4 * rank + 4] if card not in cards]
        if category in (Category.PAIR, Category.TWO_PAIR):  # The two pairs hold all four suits.
            drawn = max(2 - len(held), 0) / len(unseen) if _SPADES in unseen else 0
            shares[grade] = 1 if _SPADES in held else min(drawn, 1)
        elif kept and category in (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH):
            shares[grade] = kept[0].suit / _SPADES
        elif suits := held or unseen:
            shares[grade] = sum(suits) / len(suits) / _SPADES
    return shares
