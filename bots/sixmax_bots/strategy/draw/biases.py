"""What is added to each bet's value in draw: the character's biases, and a pull to the baseline."""

import math

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid
from sixmax_bots.strategy.common.sizes import SHORT_STACK
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs
from sixmax_bots.strategy.draw.hands import CATEGORY, OUTS, RANK, DrawHand, longest_suit
from sixmax_bots.strategy.draw.model import continue_tendency
from sixmax_bots.strategy.draw.values import Evaluation
from sixmax_shared.cards.ranking import ACE, Category

_MAX_POTS = 4  # Caps the temperature, so that a huge bet does not make the choice random.
_OUTS_APPEAL = (0.0, 0.75, 1.1, 1.2)
_MIN_FREQUENCY = 0.01  # The baseline is taken to rule out no action.


def predraw_biases(
    betting: Betting,
    own: DrawHand,
    totals: list[float],
    evaluations: list[Evaluation],
    style: StyleBias,
    baseline_raises: float,
) -> tuple[list[float], float]:
    pot = min(betting.effective_pot, 3 * betting.caps[betting.actor])
    temperature = style.temperature(pot**0.75)
    stakes = [min(to, betting.effective_stack) - betting.bets[betting.actor] for to in totals]
    stakes = [(pot * min(max(cost, 1), 2 * pot, 12) / 3) ** 0.5 for cost in stakes]
    appeal, call_bias = _appeal(own), 0.0
    if betting.to_call:  # A weak player wants to see the draw, and a modest one less so.
        call_bias = appeal * style.inexperience**1.5 * (1.55 if betting.raises else 2.7)
        caution = (0.45 * call_bias + 0.12 + 0.1 * appeal) * style.modesty
        call_bias = stakes[0] * (call_bias - caution)
    limps = betting.to_call and not (betting.entered or betting.raises) and len(totals) > 1
    short = betting.effective_stack <= SHORT_STACK
    limp_penalty = (8 if short else 3) * (1 - style.inexperience) ** 2
    biases = [call_bias - limps * temperature * limp_penalty]
    for stake, evaluation in zip(stakes[1:], evaluations[1:], strict=True):
        weak = evaluation.weakness
        bias = (0.05 + 0.1 * appeal) * style.aggression + 0.06 * style.bluff * weak
        bias -= 0.1 * style.modesty + 0.08 * style.inexperience
        # Part of the calling bias goes to raising, and more for an aggressive player.
        raise_logit = logit(0.3 + 0.68 * baseline_raises) + 1.3 * style.aggression - betting.raises
        biases.append(stake * bias + sigmoid(raise_logit) * max(call_bias, 0))
    return biases, temperature


def _appeal(own: DrawHand) -> float:
    """How much better than it is a hand looks to a weak player: any pair, any draw, an ace."""
    category, outs = CATEGORY[own.hand], OUTS[own.hand]
    if category > Category.PAIR:
        return 1.0
    appeal = 0.3 * (len(longest_suit(own.cards)) == 3) + 0.25 * (RANK[own.hand] == ACE)
    return float(max(_OUTS_APPEAL[outs], 0.9 if category == Category.PAIR else appeal))


def postdraw_biases(
    betting: Betting,
    own: DrawHand,
    totals: list[float],
    evaluations: list[Evaluation],
    style: StyleBias,
    snowing: bool,
) -> tuple[list[float], float]:
    whole = betting.effective_pot + betting.to_call
    pot, passive = min(whole, _MAX_POTS * betting.dead), evaluations[0]
    temperature, biases = style.temperature(pot), [0.0]
    if betting.to_call:
        cost = min(betting.to_call, whole / 3, 40)
        pays_off = style.inexperience * _calling_bias(own) * (0.1 * pot + 1.3 * cost)
        never_folds = passive.called_equity > 0.6 and passive.value > 0
        biases = [pays_off - 0.07 * pot * style.modesty + 20 * temperature * never_folds]
    for to, evaluation in zip(totals[1:], evaluations[1:], strict=True):
        size, bluffing = betting.size_of(to), evaluation.weakness
        bias = 0.07 * style.aggression + 0.09 * style.bluff * bluffing
        bias -= 0.05 * style.modesty * min(size, 1.5) + 0.05 * style.inexperience
        bias -= 0.2 * style.inexperience * bluffing * bool(betting.to_call)
        # One size for most hands, since a size that is picked to suit the hand gives it away.
        bias -= 0.035 * abs(math.log(max(size, 0.1) / 0.8))
        inherited = max(biases[0], 0) * (1 - bluffing)
        biases.append(pot * (bias + 0.25 * snowing) + inherited)
    return biases, temperature


def _calling_bias(own: DrawHand) -> float:
    """A weak player ignores the rival's range, and overvalues high pairs and better."""
    category, rank = CATEGORY[own.hand], RANK[own.hand]
    if category == Category.HIGH_CARD:
        return -0.3
    return float(0.1 + 0.04 * rank) if category == Category.PAIR else 0.8


def baseline_logits(betting: Betting, likelihoods: list[Vector], hand: int) -> Vector:
    """Each action's logit against folding, in the baseline."""
    frequencies = [float(likelihood[hand]) for likelihood in likelihoods]
    logits = np.log(np.array(frequencies) + _MIN_FREQUENCY)
    if not betting.to_call:
        return np.asarray(logits)
    fold_frequency = max(0.0, 1 - frequencies[0] - max(frequencies[1:], default=0))
    folds = math.log(fold_frequency + _MIN_FREQUENCY)
    # Against a raise, the values have more say in whether to continue at all.
    return np.asarray(logits - folds - 0.4 * (logits.max() - folds) * bool(betting.raises))


def value_discounts(
    betting: Betting, beliefs: DrawBeliefs, evaluations: list[Evaluation]
) -> Vector:
    """How much of each action's value to ignore.

    A raise's value rests on a guess at the reply, so a small gain counts only as far as the rivals
    have been seen to deviate. The baseline decides the rest.
    """
    passive, *raises = evaluations
    if not raises:
        return np.zeros(1)
    deviations = [
        beliefs.models[rival].deviation(continue_tendency(betting, rival, beliefs.drawn), 1)
        for rival in betting.rivals
    ]
    discount = 0.85 - 0.6 * min(1.0, float(np.abs(deviations).mean()) / 2)
    best = max(each.value for each in raises)
    if not (beliefs.drawn or betting.raises or betting.entered):
        discounts = np.full(len(evaluations), discount * min(max(best, -0.15), 0.3))
        # A limp gives up the initiative, which the one-step lookahead does not value.
        discounts[0] = max(0.0, discounts[0]) + max(0.0, passive.value - max(best, 0))
        return discounts
    if beliefs.drawn and len(betting.waiting) == 1:
        discount *= 0.75  # Passing ends the hand, so its value is no guess.
    passive_value, limit = max(passive.value, 0), 0.3 * (betting.pot + betting.to_call)
    value_discount = discount * min(max(best - passive_value, -limit), limit)
    # A bluff's gain counts only against rivals who have been seen to overfold.
    overfolding = min(0.6, max(0.0, -max(deviations) - 0.3) / 2)
    # A calling station is not bluffed at all, however cheaply.
    futility = limit * max(0.0, max(deviations) - 1) * beliefs.drawn
    discounts = np.zeros(len(evaluations))
    for at, each in enumerate(raises, 1):
        gain, bluffing = each.value - passive_value, each.weakness
        bluff_discount = (1 - overfolding) * gain if gain > 0 else discount * max(gain, -limit / 3)
        discounts[at] = bluffing * (bluff_discount + futility) + (1 - bluffing) * value_discount
    return discounts
