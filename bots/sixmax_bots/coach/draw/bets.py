"""The draw expert's frequency and value for each bet, corrected where the cards know better."""

import numpy as np

from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.baseline import baseline_at
from sixmax_bots.strategy.draw.beliefs import shares_against
from sixmax_bots.strategy.draw.hands import CATEGORY, GRADES, PAT, RANK, draw_hand, tables
from sixmax_bots.strategy.draw.model import ActionModel
from sixmax_bots.strategy.draw.policy import draw_policy
from sixmax_bots.strategy.draw.values import evaluate
from sixmax_shared.cards.card import face_up
from sixmax_shared.cards.ranking import Category
from sixmax_shared.review.advice import Advice, Certainty, Option
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import CALL, FOLD, Action

_LEAST_ERROR = 0.05  # In big blinds.
_PREDRAW_ERROR, _POSTDRAW_ERROR = 0.04, 0.07
"""Shares of the pot that is played for. Wider than in hold'em, where a solver checks them."""
_LIMP_PENALTY = 0.25  # In big blinds, as in hold'em.
_HUGE = 2  # Times the pot.
_TEN, _NEXT_TO_NOTHING = 8, 0.03


class DrawEstimate:
    """At a turn to bet. Values are in chips."""

    def __init__(self, hero: DrawView, spot: Spot) -> None:
        tracker = hero.tracker
        view, self._beliefs, self._betting = tracker.view, tracker.beliefs, hero.betting
        assert view.hand
        assert hero.seat is not None
        self._spot, discards = spot, face_up(view.seats[hero.seat].discards)
        self._own = draw_hand(spot.cards, discards, self._beliefs.drawn, view.hand.tiebreak)
        found = draw_policy(tracker, spot.cards, StyleBias())
        actions = [spot.check_or_call if each == CALL else each for each in found.actions]
        self._probabilities = dict(zip(actions, found.frequencies[0].tolist(), strict=True))
        self._values = dict(zip(actions, found.values[0].tolist(), strict=True))
        self._equity = self._equity_against([self._beliefs.ranges[p] for p in hero.contenders])
        self._value_limp()
        self._certainty = self._apply_certainty()

    def advice(self, also: Action | None = None) -> Advice:
        spot, values, chances = self._spot, self._values, self._probabilities
        usual = max(values, key=lambda a: sum(p for b, p in chances.items() if b.move == a.move))
        best = max((each for each in values if each.move == usual.move), key=chances.__getitem__)
        if also and also not in values:
            values = {**values, also: self._value_of(also)}
        share = _POSTDRAW_ERROR if spot.is_last_round else _PREDRAW_ERROR
        options = {
            action: Option(
                action,
                chances.get(action, 0.0),
                round(values[action] / spot.big_blind, 2) + 0.0,  # Never -0.0.
                _LEAST_ERROR + share * spot.pot_played_for(action, best) / spot.big_blind,
            )
            for action in sorted(values, key=lambda action: (action.move != "fold", action.to))
        }
        return Advice(
            source="expert",
            options=tuple(options.values()),
            best=options[best],
            equity=self._equity,
            certainty=self._certainty,
            opening_share=self._opening_share() if spot.is_unraised_preflop else None,
        )

    def _equity_against(self, ranges: list[Vector]) -> float:
        own = self._own
        shares = [shares_against(each * own.unblocked, own.tie_share) for each in ranges]
        return float(own.finals @ np.prod(shares, axis=0))

    def _at_showdown(self) -> float:
        """What a call is worth if there is no more betting."""
        return self._equity * (self._spot.pot + self._spot.to_call) - self._spot.to_call

    def _value_of(self, action: Action) -> float:
        """For an action that the expert never takes."""
        if action.move == "fold":
            return 0.0
        spot, betting, beliefs = self._spot, self._betting, self._beliefs
        to = max(spot.bet_after(action) / spot.largest_blind, betting.high)
        likelihood = ActionModel(betting, beliefs).likelihood(to)
        value = evaluate(betting, beliefs, self._own, to, likelihood).value * spot.largest_blind
        is_bluff = spot.is_last_round and CATEGORY[self._own.hand] <= Category.PAIR
        if is_bluff and betting.size_of(to) > _HUGE:
            # The model folds all but its very best to such a bet. Few fold three of a kind.
            below = CATEGORY[:GRADES] < Category.THREE_OF_A_KIND
            folds = float(np.prod([beliefs.ranges[rival] @ below for rival in betting.rivals]))
            value = min(value, folds * spot.pot - (1 - folds) * (spot.bet_after(action) - spot.bet))
        return value

    def _value_limp(self) -> None:
        """The look ahead does not see that the first to limp gives up the initiative."""
        spot, values = self._spot, self._values
        raises = [value for action, value in values.items() if action.move == "raise"]
        if spot.is_unraised_preflop and spot.to_call and raises and not spot.entered:
            most = max(*raises, 0) - _LIMP_PENALTY * spot.largest_blind
            values[CALL] = min(values[CALL], most)

    def _opening_share(self) -> float:
        baseline = baseline_at(self._betting, self._beliefs)
        may_limp = self._spot.entered and self._spot.to_call
        return baseline.continues * (1 if may_limp else baseline.raise_rate)

    def _apply_certainty(self) -> Certainty | None:
        spot, hand, values = self._spot, self._own.hand, self._values
        if CATEGORY[hand] >= Category.FULL_HOUSE:
            if spot.prizes and FOLD in values and max(values.values()) <= 0:
                return None  # A prize can be too near to risk even this hand.
            # No bet is trusted to promise more than a straight or better.
            pat = (tables().dealt * PAT)[: len(self._own.unblocked)]
            self._equity = max(self._equity, self._equity_against([pat] * spot.contenders))
            if FOLD in values and not spot.prizes:
                values[CALL] = max(values[CALL], self._at_showdown())
            self._rule_out(FOLD)
            return Certainty.NUTS
        is_low = CATEGORY[hand] == Category.HIGH_CARD and (
            RANK[hand] <= _TEN or self._equity < _NEXT_TO_NOTHING
        )
        if spot.is_last_round and is_low and self._equity < spot.pot_odds / 2:
            values[CALL] = min(values[CALL], self._at_showdown())
            self._rule_out(CALL)
            return Certainty.HOPELESS
        return None

    def _rule_out(self, action: Action) -> None:
        if freed := self._probabilities.get(action):
            rest = {each: value for each, value in self._values.items() if each != action}
            self._probabilities[max(rest, key=rest.__getitem__)] += freed
            self._probabilities[action] = 0
