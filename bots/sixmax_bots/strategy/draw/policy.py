"""The draw strategy's answer for a bet: each action's frequency and value."""

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.policy import ActionValues, Policy, policy_from, raises_to
from sixmax_bots.strategy.common.sizes import first_round_totals, later_round_totals
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs
from sixmax_bots.strategy.draw.biases import (
    baseline_logits,
    postdraw_biases,
    predraw_biases,
    value_discounts,
)
from sixmax_bots.strategy.draw.discards import discard_frequencies
from sixmax_bots.strategy.draw.hands import CATEGORY, draw_hand
from sixmax_bots.strategy.draw.model import ActionModel
from sixmax_bots.strategy.draw.range_tracker import DrawRangeTracker
from sixmax_bots.strategy.draw.values import evaluate
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.cards.ranking import Category
from sixmax_shared.view.table_view import TableView


def draw_policy(tracker: DrawRangeTracker, cards: Cards, style: StyleBias) -> Policy:
    """For the open turn to bet, with these cards. It has one row."""
    view, betting, beliefs = tracker.view, tracker.betting, tracker.beliefs
    assert view.hand
    assert view.turn
    assert betting
    legal, big, seat = view.turn.legal, view.hand.blinds.big, view.seats[view.turn.seat]
    own = draw_hand(cards, face_up(seat.discards), beliefs.drawn, view.hand.tiebreak)
    raises = raises_to(_totals(betting, beliefs), legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    action_model = ActionModel(betting, beliefs)
    likelihoods = [action_model.likelihood(to) for to in totals]
    evals = [evaluate(betting, beliefs, own, *e) for e in zip(totals, likelihoods, strict=True)]
    if beliefs.drawn:
        snowing = seat.drew == 0 and CATEGORY[own.hand] <= Category.PAIR and not betting.to_call
        biases, temperature = postdraw_biases(betting, own, totals, evals, style, snowing)
    else:
        raise_rate = max([float(each[own.hand]) for each in likelihoods[1:]], default=0.0)
        biases, temperature = predraw_biases(betting, own, totals, evals, style, raise_rate)
    baseline = temperature * baseline_logits(betting, likelihoods, own.hand)
    total_biases = np.array([biases]) + baseline - value_discounts(betting, beliefs, evals)
    valued = ActionValues(np.array([[each.value for each in evals]]), total_biases, temperature)
    return policy_from(valued, betting, raises, legal, big)


def _totals(betting: Betting, beliefs: DrawBeliefs) -> list[float]:
    if not beliefs.drawn:
        return first_round_totals(betting, beliefs.models)
    totals = later_round_totals(betting, 0)
    models = [beliefs.models[rival] for rival in betting.rivals]
    sticky = max(model.deviation("continue", spot) for model in models for spot in (1, 2))
    if totals and sticky > 1.5:  # Larger sizes are added against those who fold too little.
        totals.append(betting.pot_raise(3))
        totals += [2 * betting.caps[betting.actor]] * (sticky > 3)
    return totals


class DrawPlayer:
    """The draw strategy for one seat. It answers for the open turn, with any five cards."""

    def __init__(self, talent: float, view: TableView) -> None:
        self.tracker = DrawRangeTracker(talent, view)

    def policy(self, cards: Cards, style: StyleBias) -> Policy:
        return draw_policy(self.tracker, cards, style)

    def discards(self, cards: Cards, style: StyleBias) -> dict[Cards, float]:
        return discard_frequencies(self.tracker, cards, style)
