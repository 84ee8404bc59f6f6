"""Weighs the bets: by their values, held near to sound play, and leaning as the character does."""

import math

import numpy as np

from sixmax_bots.draw.beliefs import Beliefs
from sixmax_bots.draw.hands import CATEGORY, OUTS, RANK, longest_suit
from sixmax_bots.draw.holding import Holding, holding_of
from sixmax_bots.draw.model import Expectation, staying_habit
from sixmax_bots.draw.norms import SHORT
from sixmax_bots.draw.reader import DrawReader
from sixmax_bots.draw.values import Appraisal, appraise
from sixmax_bots.strategy.betting import Betting
from sixmax_bots.strategy.choice import Advice, advice_from, raises_to
from sixmax_bots.strategy.classes import Vector
from sixmax_bots.strategy.menu import Menu
from sixmax_bots.strategy.preflop_menu import preflop_totals
from sixmax_bots.strategy.preflop_values import Company
from sixmax_bots.strategy.shapes import logit, sigmoid
from sixmax_bots.strategy.sizes import postflop_totals
from sixmax_bots.strategy.temper import Temper
from sixmax_shared.cards import Cards, face_up
from sixmax_shared.ranking import ACE, Category

_MOST_POTS = 4  # A huge bet into a small pot is no reason to be careless.
_RARE = 0.01  # The least chance that sound play is taken to give an action.
_OUTS_APPEAL = (0.0, 0.75, 1.1, 1.2)


def advise(reader: DrawReader, cards: Cards, temper: Temper) -> Advice:
    """For the open turn to bet, with these cards. It has one row."""
    view, betting, beliefs = reader.view, reader.betting, reader.beliefs
    assert view.hand
    assert view.turn
    assert betting
    legal, big, seat = view.turn.legal, view.hand.blinds.big, view.seats[view.turn.seat]
    own = holding_of(cards, face_up(seat.discards), beliefs.drawn, view.hand.tiebreak)
    raises = raises_to(_totals(betting, beliefs), legal, big)
    totals = [betting.high, *(action.to / big for action in raises)]
    expected = Expectation(betting, beliefs)
    fits = [expected.likelihood(to) for to in totals]
    worths = [appraise(betting, beliefs, own, *each) for each in zip(totals, fits, strict=True)]
    if beliefs.drawn:
        snowing = seat.drew == 0 and CATEGORY[own.hand] <= Category.PAIR and not betting.to_call
        leanings, heat = _after_the_draw(betting, own, totals, worths, temper, snowing)
    else:
        raises_soundly = max([float(fit[own.hand]) for fit in fits[1:]], default=0.0)
        leanings, heat = _before_the_draw(betting, own, totals, worths, temper, raises_soundly)
    values = [each.value for each in worths]
    sound = heat * _sound_odds(betting, fits, own.hand)
    held = np.array([leanings]) + sound - _doubts(betting, beliefs, worths)
    return advice_from(Menu(np.array([values]), held, heat), raises, legal, big)


def _sound_odds(betting: Betting, fits: list[Vector], hand: int) -> Vector:
    """Each action's log-odds against folding, in sound play."""
    chances = [float(fit[hand]) for fit in fits]
    odds = np.log(np.array(chances) + _RARE)
    if not betting.to_call:
        return np.asarray(odds)
    folds = math.log(max(0.0, 1 - chances[0] - max(chances[1:], default=0)) + _RARE)
    # Against a raise, the price has more say in whether to go on at all.
    return np.asarray(odds - folds - 0.4 * (odds.max() - folds) * bool(betting.raises))


def _doubts(betting: Betting, beliefs: Beliefs, worths: list[Appraisal]) -> Vector:
    """What is not believed of each action's value.

    Whether raising beats the alternative rests on a guess at the reply, so a small difference is
    believed only as far as the rivals have shown habits. Sound play decides the rest.
    """
    passive, *raises = worths
    if not raises:
        return np.zeros(1)
    leans = [
        beliefs.habits[rival].lean(staying_habit(betting, rival, beliefs.drawn), 1)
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
    doubts = np.zeros(len(worths))
    for at, each in enumerate(raises, 1):
        gain, bluffing = each.value - instead, _weakness(each.called)
        of_a_bluff = (1 - folders) * gain if gain > 0 else doubt * max(gain, -most / 3)
        doubts[at] = bluffing * of_a_bluff + (1 - bluffing) * shared
    return doubts


def _totals(betting: Betting, beliefs: Beliefs) -> list[float]:
    if not beliefs.drawn:
        return preflop_totals(betting, Company(beliefs.ranges, beliefs.habits))
    totals = postflop_totals(betting, 0)
    sticky = max(beliefs.habits[rival].lean("stay", 2) for rival in betting.rivals)
    if totals and sticky > 1.5:  # Those who will not fold are charged more.
        totals.append(betting.pot_raise(3))
        totals += [2 * betting.caps[betting.actor]] * (sticky > 3)
    return totals


def _before_the_draw(
    betting: Betting,
    own: Holding,
    totals: list[float],
    worths: list[Appraisal],
    temper: Temper,
    raises_soundly: float,
) -> tuple[list[float], float]:
    pot = min(betting.winnable(betting.caps[betting.actor]), 3 * betting.caps[betting.actor])
    heat, leanings = 0.03 * pot**0.75 * (1 + 1.5 * temper.folly), []
    stakes = [min(to, betting.reach) - betting.bets[betting.actor] for to in totals]
    stakes = [(pot * min(max(cost, 1), 2 * pot, 12) / 3) ** 0.5 for cost in stakes]
    appeal, wish = _appeal(own), 0.0
    if betting.to_call:
        # The wish to see the draw. The cautious feel less of it, and it fades with the price.
        wish = (
            appeal
            * temper.folly**1.5
            * (1.7 if betting.raises else 3.0)
            * (1 - 0.45 * temper.modesty)
        )
        wish = stakes[0] * (wish - (0.12 + 0.1 * appeal) * temper.modesty)
    limps = betting.to_call and not (betting.entered or betting.raises) and len(totals) > 1
    leanings = [
        wish - limps * heat * (8 if betting.reach <= SHORT else 3) * (1 - temper.folly) ** 2
    ]
    for stake, worth in zip(stakes[1:], worths[1:], strict=True):
        weak = _weakness(worth.called)
        felt = (0.05 + 0.1 * appeal) * temper.aggression + 0.06 * temper.bluff * weak
        felt -= 0.1 * temper.modesty + 0.08 * temper.folly
        # Some of that wish goes into a raise, and more in one who likes the lead.
        bold = sigmoid(
            logit(0.3 + 0.68 * raises_soundly) + 1.3 * temper.aggression - betting.raises
        )
        leanings.append(stake * felt + bold * max(wish, 0))
    return leanings, heat


def _appeal(own: Holding) -> float:
    """How much better than it is a hand looks to a weak player: any pair, any draw, an ace."""
    category, outs = CATEGORY[own.hand], OUTS[own.hand]
    if category > Category.PAIR:
        return 1.0
    looks = 0.3 * (len(longest_suit(own.cards)) == 3) + 0.25 * (RANK[own.hand] == ACE)
    return float(max(_OUTS_APPEAL[outs], 0.9 if category == Category.PAIR else looks))


def _after_the_draw(
    betting: Betting,
    own: Holding,
    totals: list[float],
    worths: list[Appraisal],
    temper: Temper,
    snowing: bool,
) -> tuple[list[float], float]:
    whole = betting.winnable(betting.caps[betting.actor]) + betting.to_call
    pot, passive = min(whole, _MOST_POTS * betting.dead), worths[0]
    heat, leanings = 0.03 * pot * (1 + 1.5 * temper.folly), [0.0]
    if betting.to_call:
        pays_off = (
            temper.folly
            * _attachment(own)
            * (0.1 * pot + 1.3 * min(betting.to_call, whole / 3, 40))
        )
        sure = passive.called > 0.6 and passive.value > 0  # Nobody folds that.
        leanings = [pays_off - 0.07 * pot * temper.modesty + 20 * heat * sure]
    for to, worth in zip(totals[1:], worths[1:], strict=True):
        size, bluffing = betting.size_of(to), _weakness(worth.called)
        felt = 0.07 * temper.aggression + 0.09 * temper.bluff * bluffing
        felt -= 0.05 * temper.modesty * min(size, 1.5) + 0.05 * temper.folly
        felt -= 0.2 * temper.folly * bluffing * bool(betting.to_call)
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


def _weakness(called: float) -> float:
    """Near 1 for a hand that is behind if it is called, and near 0 for one that is ahead."""
    return sigmoid((0.45 - called) / 0.04)
