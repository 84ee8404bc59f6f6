"""What traits, morale and a lack of talent add to each bet's value, and the heat of the choice."""

import math

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.curves import logit, sigmoid
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.hands import CATEGORY, OUTS, RANK, longest_suit
from sixmax_bots.strategy.draw.holding import Holding
from sixmax_bots.strategy.draw.norms import SHORT
from sixmax_bots.strategy.draw.values import Appraisal
from sixmax_shared.cards.ranking import ACE, Category

_MOST_POTS = 4  # A huge bet into a small pot is no reason to be careless.
_OUTS_APPEAL = (0.0, 0.75, 1.1, 1.2)


def before_the_draw(
    betting: Betting,
    own: Holding,
    totals: list[float],
    worths: list[Appraisal],
    style_bias: StyleBias,
    raises_soundly: float,
) -> tuple[list[float], float]:
    pot = min(betting.winnable(betting.caps[betting.actor]), 3 * betting.caps[betting.actor])
    heat, leanings = 0.03 * pot**0.75 * (1 + 1.5 * style_bias.folly), []
    stakes = [min(to, betting.reach) - betting.bets[betting.actor] for to in totals]
    stakes = [(pot * min(max(cost, 1), 2 * pot, 12) / 3) ** 0.5 for cost in stakes]
    appeal, wish = _appeal(own), 0.0
    if betting.to_call:  # The wish to see the draw, of which the cautious feel less.
        wish = appeal * style_bias.folly**1.5 * (1.55 if betting.raises else 2.7)
        wish = stakes[0] * (wish - (0.45 * wish + 0.12 + 0.1 * appeal) * style_bias.modesty)
    limps = betting.to_call and not (betting.entered or betting.raises) and len(totals) > 1
    shame = (8 if betting.reach <= SHORT else 3) * (1 - style_bias.folly) ** 2
    leanings = [wish - limps * heat * shame]
    for stake, worth in zip(stakes[1:], worths[1:], strict=True):
        weak = worth.weakness
        felt = (0.05 + 0.1 * appeal) * style_bias.aggression + 0.06 * style_bias.bluff * weak
        felt -= 0.1 * style_bias.modesty + 0.08 * style_bias.folly
        # Some of that wish goes into a raise, and more in one who likes the lead.
        bold = logit(0.3 + 0.68 * raises_soundly) + 1.3 * style_bias.aggression - betting.raises
        leanings.append(stake * felt + sigmoid(bold) * max(wish, 0))
    return leanings, heat


def _appeal(own: Holding) -> float:
    """How much better than it is a hand looks to a weak player: any pair, any draw, an ace."""
    category, outs = CATEGORY[own.hand], OUTS[own.hand]
    if category > Category.PAIR:
        return 1.0
    looks = 0.3 * (len(longest_suit(own.cards)) == 3) + 0.25 * (RANK[own.hand] == ACE)
    return float(max(_OUTS_APPEAL[outs], 0.9 if category == Category.PAIR else looks))


def after_the_draw(
    betting: Betting,
    own: Holding,
    totals: list[float],
    worths: list[Appraisal],
    style_bias: StyleBias,
    snowing: bool,
) -> tuple[list[float], float]:
    whole = betting.winnable(betting.caps[betting.actor]) + betting.to_call
    pot, passive = min(whole, _MOST_POTS * betting.dead), worths[0]
    heat, leanings = 0.03 * pot * (1 + 1.5 * style_bias.folly), [0.0]
    if betting.to_call:
        cost = min(betting.to_call, whole / 3, 40)
        pays_off = style_bias.folly * _attachment(own) * (0.1 * pot + 1.3 * cost)
        sure = passive.called > 0.6 and passive.value > 0  # Nobody folds that.
        leanings = [pays_off - 0.07 * pot * style_bias.modesty + 20 * heat * sure]
    for to, worth in zip(totals[1:], worths[1:], strict=True):
        size, bluffing = betting.size_of(to), worth.weakness
        felt = 0.07 * style_bias.aggression + 0.09 * style_bias.bluff * bluffing
        felt -= 0.05 * style_bias.modesty * min(size, 1.5) + 0.05 * style_bias.folly
        felt -= 0.2 * style_bias.folly * bluffing * bool(betting.to_call)
        # One size for most hands, since a size that is picked to suit the hand gives it away.
        felt -= 0.035 * abs(math.log(max(size, 0.1) / 0.8))
        lead = max(leanings[0], 0) * (1 - bluffing)
        leanings.append(pot * (felt + 0.25 * snowing) + lead)
    return leanings, heat


def _attachment(own: Holding) -> float:
    """A weak player sees the hand and not the rival: a high pair is good, and two pair is great."""
    category, rank = CATEGORY[own.hand], RANK[own.hand]
    if category == Category.HIGH_CARD:
        return -0.3
    return float(0.1 + 0.04 * rank) if category == Category.PAIR else 0.8
