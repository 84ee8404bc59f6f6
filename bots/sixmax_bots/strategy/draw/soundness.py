"""Holds the choice of bet near to sound play, until the rivals give reason to leave it."""

import math

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_classes import Vector
from sixmax_bots.strategy.draw.beliefs import Beliefs
from sixmax_bots.strategy.draw.model import staying_habit
from sixmax_bots.strategy.draw.values import Appraisal

_RARE = 0.01  # The least chance that sound play is taken to give an action.


def sound_odds(betting: Betting, fits: list[Vector], hand: int) -> Vector:
    """Each action's log-odds against folding, in sound play."""
    chances = [float(fit[hand]) for fit in fits]
    odds = np.log(np.array(chances) + _RARE)
    if not betting.to_call:
        return np.asarray(odds)
    folds = math.log(max(0.0, 1 - chances[0] - max(chances[1:], default=0)) + _RARE)
    # Against a raise, the price has more say in whether to go on at all.
    return np.asarray(odds - folds - 0.4 * (odds.max() - folds) * bool(betting.raises))


def doubts_of(betting: Betting, beliefs: Beliefs, worths: list[Appraisal]) -> Vector:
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
    # And one who has been seen to call anything is not bluffed at all, however cheaply.
    futile = most * max(0.0, max(leans) - 1) * beliefs.drawn
    doubts = np.zeros(len(worths))
    for at, each in enumerate(raises, 1):
        gain, bluffing = each.value - instead, each.weakness
        of_a_bluff = (1 - folders) * gain if gain > 0 else doubt * max(gain, -most / 3)
        doubts[at] = bluffing * (of_a_bluff + futile) + (1 - bluffing) * shared
    return doubts
