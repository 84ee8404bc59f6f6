"""What traits, morale and a lack of talent add to each bet's value, and the heat of the choice."""

import math

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid
from sixmax_bots.strategy.common.sizes import SHORT_STACK
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs
from sixmax_bots.strategy.draw.hands import CATEGORY, OUTS, RANK, longest_suit
from sixmax_bots.strategy.draw.holding import DrawHand
from sixmax_bots.strategy.draw.model import staying_habit
from sixmax_bots.strategy.draw.values import Evaluation
from sixmax_shared.cards.ranking import ACE, Category

_MOST_POTS = 4  # A huge bet into a small pot is no reason to be careless.
_OUTS_APPEAL = (0.0, 0.75, 1.1, 1.2)
_RARE = 0.01  # The least chance that sound play is taken to give an action.


def before_the_draw(
    betting: Betting,
    own: DrawHand,
    totals: list[float],
    worths: list[Evaluation],
    style_bias: StyleBias,
    raises_soundly: float,
) -> tuple[list[float], float]:
    pot = min(betting.winnable(betting.caps[betting.actor]), 3 * betting.caps[betting.actor])
    temperature, biases = 0.03 * pot**0.75 * (1 + 1.5 * style_bias.inexperience), []
    stakes = [min(to, betting.effective_stack) - betting.bets[betting.actor] for to in totals]
    stakes = [(pot * min(max(cost, 1), 2 * pot, 12) / 3) ** 0.5 for cost in stakes]
    appeal, wish = _appeal(own), 0.0
    if betting.to_call:  # The wish to see the draw, of which the cautious feel less.
        wish = appeal * style_bias.inexperience**1.5 * (1.55 if betting.raises else 2.7)
        wish = stakes[0] * (wish - (0.45 * wish + 0.12 + 0.1 * appeal) * style_bias.modesty)
    limps = betting.to_call and not (betting.entered or betting.raises) and len(totals) > 1
    shame = (8 if betting.effective_stack <= SHORT_STACK else 3) * (
        1 - style_bias.inexperience
    ) ** 2
    biases = [wish - limps * temperature * shame]
    for stake, worth in zip(stakes[1:], worths[1:], strict=True):
        weak = worth.weakness
        felt = (0.05 + 0.1 * appeal) * style_bias.aggression + 0.06 * style_bias.bluff * weak
        felt -= 0.1 * style_bias.modesty + 0.08 * style_bias.inexperience
        # Some of that wish goes into a raise, and more in one who likes the lead.
        bold = logit(0.3 + 0.68 * raises_soundly) + 1.3 * style_bias.aggression - betting.raises
        biases.append(stake * felt + sigmoid(bold) * max(wish, 0))
    return biases, temperature


def _appeal(own: DrawHand) -> float:
    """How much better than it is a hand looks to a weak player: any pair, any draw, an ace."""
    category, outs = CATEGORY[own.hand], OUTS[own.hand]
    if category > Category.PAIR:
        return 1.0
    looks = 0.3 * (len(longest_suit(own.cards)) == 3) + 0.25 * (RANK[own.hand] == ACE)
    return float(max(_OUTS_APPEAL[outs], 0.9 if category == Category.PAIR else looks))


def after_the_draw(
    betting: Betting,
    own: DrawHand,
    totals: list[float],
    worths: list[Evaluation],
    style_bias: StyleBias,
    snowing: bool,
) -> tuple[list[float], float]:
    whole = betting.winnable(betting.caps[betting.actor]) + betting.to_call
    pot, passive = min(whole, _MOST_POTS * betting.dead), worths[0]
    temperature, biases = 0.03 * pot * (1 + 1.5 * style_bias.inexperience), [0.0]
    if betting.to_call:
        cost = min(betting.to_call, whole / 3, 40)
        pays_off = style_bias.inexperience * _attachment(own) * (0.1 * pot + 1.3 * cost)
        sure = passive.called > 0.6 and passive.value > 0  # Nobody folds that.
        biases = [pays_off - 0.07 * pot * style_bias.modesty + 20 * temperature * sure]
    for to, worth in zip(totals[1:], worths[1:], strict=True):
        size, bluffing = betting.size_of(to), worth.weakness
        felt = 0.07 * style_bias.aggression + 0.09 * style_bias.bluff * bluffing
        felt -= 0.05 * style_bias.modesty * min(size, 1.5) + 0.05 * style_bias.inexperience
        felt -= 0.2 * style_bias.inexperience * bluffing * bool(betting.to_call)
        # One size for most hands, since a size that is picked to suit the hand gives it away.
        felt -= 0.035 * abs(math.log(max(size, 0.1) / 0.8))
        lead = max(biases[0], 0) * (1 - bluffing)
        biases.append(pot * (felt + 0.25 * snowing) + lead)
    return biases, temperature


def _attachment(own: DrawHand) -> float:
    """A weak player sees the hand and not the rival: a high pair is good, and two pair is great."""
    category, rank = CATEGORY[own.hand], RANK[own.hand]
    if category == Category.HIGH_CARD:
        return -0.3
    return float(0.1 + 0.04 * rank) if category == Category.PAIR else 0.8


def sound_odds(betting: Betting, fits: list[Vector], hand: int) -> Vector:
    """Each action's log-odds against folding, in sound play."""
    chances = [float(fit[hand]) for fit in fits]
    odds = np.log(np.array(chances) + _RARE)
    if not betting.to_call:
        return np.asarray(odds)
    folds = math.log(max(0.0, 1 - chances[0] - max(chances[1:], default=0)) + _RARE)
    # Against a raise, the price has more say in whether to go on at all.
    return np.asarray(odds - folds - 0.4 * (odds.max() - folds) * bool(betting.raises))


def doubts_of(betting: Betting, beliefs: DrawBeliefs, worths: list[Evaluation]) -> Vector:
    """What is not believed of each action's value.

    Whether raising beats the alternative rests on a guess at the reply, so a small difference is
    believed only as far as the rivals have shown habits. Sound play decides the rest.
    """
    passive, *raises = worths
    if not raises:
        return np.zeros(1)
    leans = [
        beliefs.models[rival].deviation(staying_habit(betting, rival, beliefs.drawn), 1)
        for rival in betting.rivals
    ]
    doubt = 0.85 - 0.6 * min(1.0, float(np.abs(leans).mean()) / 2)
    best = max(each.value for each in raises)
    if not (beliefs.drawn or betting.raises or betting.entered):
        doubts = np.full(len(worths), doubt * min(max(best, -0.15), 0.3))
        # A limp gives up the lead, which costs more than one look ahead can see.
        doubts[0] = max(0.0, doubts[0]) + max(0.0, passive.value - max(best, 0))
        return doubts
    if beliefs.drawn and len(betting.waiting) == 1:
        doubt *= 0.75  # Passing ends the hand, so its value is no guess.
    instead, most = max(passive.value, 0), 0.3 * (betting.pot + betting.to_call)
    shared = doubt * min(max(best - instead, -most), most)
    # What a bluff seems to gain is believed only of rivals who have been seen to fold too much.
    folders = min(0.6, max(0.0, -max(leans) - 0.3) / 2)
    # And one who has been seen to call anything is not bluffed at all, however cheaply.
    futile = most * max(0.0, max(leans) - 1) * beliefs.drawn
    doubts = np.zeros(len(worths))
    for at, each in enumerate(raises, 1):
        gain, bluffing = each.value - instead, each.weakness
        of_a_bluff = (1 - folders) * gain if gain > 0 else doubt * max(gain, -most / 3)
        doubts[at] = bluffing * (of_a_bluff + futile) + (1 - bluffing) * shared
    return doubts
