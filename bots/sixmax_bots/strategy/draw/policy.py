"""Weighs the bets: by their values, held near to sound play, and leaning as the character does."""

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.policy import ActionValues, Policy, policy_from, raises_to
from sixmax_bots.strategy.common.sizes import first_round_totals, later_round_totals
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs
from sixmax_bots.strategy.draw.biases import after_the_draw, before_the_draw, doubts_of, sound_odds
from sixmax_bots.strategy.draw.hands import CATEGORY
from sixmax_bots.strategy.draw.holding import draw_hand
from sixmax_bots.strategy.draw.model import ActionModel
from sixmax_bots.strategy.draw.range_tracker import DrawRangeTracker
from sixmax_bots.strategy.draw.values import evaluate
from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.cards.ranking import Category


def draw_policy(tracker: DrawRangeTracker, cards: Cards, style_bias: StyleBias) -> Policy:
    """For the open turn to bet, with these cards. It has one row."""
    view, betting, beliefs = tracker.view, tracker.betting, tracker.beliefs
    assert view.hand
    assert view.turn
    assert betting
    legal, big, seat = view.turn.legal, view.hand.blinds.big, view.seats[view.turn.seat]
    own = draw_hand(cards, face_up(seat.discards), beliefs.drawn, view.hand.tiebreak)
    raises = raises_to(_totals(betting, beliefs), legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    expected = ActionModel(betting, beliefs)
    fits = [expected.likelihood(to) for to in totals]
    worths = [evaluate(betting, beliefs, own, *each) for each in zip(totals, fits, strict=True)]
    if beliefs.drawn:
        snowing = seat.drew == 0 and CATEGORY[own.hand] <= Category.PAIR and not betting.to_call
        biases, temperature = after_the_draw(betting, own, totals, worths, style_bias, snowing)
    else:
        raises_soundly = max([float(fit[own.hand]) for fit in fits[1:]], default=0.0)
        biases, temperature = before_the_draw(
            betting, own, totals, worths, style_bias, raises_soundly
        )
    values = [each.value for each in worths]
    sound = temperature * sound_odds(betting, fits, own.hand)
    held = np.array([biases]) + sound - doubts_of(betting, beliefs, worths)
    return policy_from(
        ActionValues(np.array([values]), held, temperature), betting, raises, legal, big
    )


def _totals(betting: Betting, beliefs: DrawBeliefs) -> list[float]:
    if not beliefs.drawn:
        return first_round_totals(betting, beliefs.models)
    totals = later_round_totals(betting, 0)
    sticky = max(
        beliefs.models[rival].deviation("continue", s) for rival in betting.rivals for s in (1, 2)
    )
    if totals and sticky > 1.5:  # Those who will not fold are charged more.
        totals.append(betting.pot_raise(3))
        totals += [2 * betting.caps[betting.actor]] * (sticky > 3)
    return totals
