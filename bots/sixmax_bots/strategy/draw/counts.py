"""What the number of cards that a player draws says of the hand, and of the player."""

import math

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid
from sixmax_bots.strategy.common.opponent_model import Observation, OpponentModel, Tendency
from sixmax_bots.strategy.draw.hands import CATEGORY, PAT, RANK
from sixmax_bots.strategy.draw.tables import tables
from sixmax_shared.cards.ranking import Category

_HABITS: tuple[Tendency, ...] = ("pat", "draw one", "draw two")  # The counts that claim strength.
_SNOWS = 0.3  # For each real pat hand: about what makes calling its bet break even.
_LUCK = 0.8  # In log-odds. A few good hands in a row are no habit.
_SNOW_URGE: Vector = np.select(
    [CATEGORY == Category.HIGH_CARD, CATEGORY == Category.PAIR], [1, 0.8**RANK], 0
)


def snow_chances(weights: Vector) -> Vector:
    """How often each class stands pat as a bluff, in proportion to the range's real pat hands."""
    allowed = _SNOWS * (PAT @ weights) / (_SNOW_URGE @ weights + 1e-9)
    return np.asarray(np.minimum(_SNOW_URGE * allowed, 0.4))


def read_count(
    weights: Vector, count: int, habits: OpponentModel
) -> tuple[Vector, list[Observation]]:
    """The range by grade after drawing so many, and what the draw teaches."""
    chances = tables().counts.copy()
    chances[0] += snow_chances(weights) + 0.002 * ~PAT
    sound, likelihood = (chances @ weights).tolist(), chances[count]
    lessons: list[Observation] = [
        (habit, None, habits.frequency(habit, None, sound[drawn]), drawn == count)
        for drawn, habit in enumerate(_HABITS)
    ]
    if count < len(_HABITS):
        lean, usual = habits.deviation(_HABITS[count], None), min(sound[count], 0.999)
        often = sigmoid(logit(usual) + lean - _LUCK * math.tanh(lean / _LUCK))
        # One who does it more often than the cards allow does it with other cards too.
        likelihood = likelihood + (1 - likelihood) * max(0, often - usual) / (1 - usual)
    finals = (weights * likelihood) @ tables().becomes[count]
    return finals / finals.sum(), lessons
