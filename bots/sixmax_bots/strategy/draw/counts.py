"""What the number of cards drawn reveals: about the range, and about the player's tendencies."""

import math

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid
from sixmax_bots.strategy.common.opponent_model import Observation, OpponentModel, Tendency
from sixmax_bots.strategy.draw.hands import CATEGORY, PAT, RANK
from sixmax_bots.strategy.draw.tables import tables
from sixmax_shared.cards.ranking import Category

_TENDENCIES: tuple[Tendency, ...] = ("pat", "draw one", "draw two")  # By the cards drawn.
_SNOWS = 0.3  # For each real pat hand: about what makes calling its bet break even.
_DEAD_ZONE = 0.8  # A logit. A few good hands in a row are not a tendency.
_SNOW_WEIGHTS: Vector = np.select(
    [CATEGORY == Category.HIGH_CARD, CATEGORY == Category.PAIR], [1, 0.8**RANK], 0
)


def snow_frequencies(weights: Vector) -> Vector:
    """How often each class stands pat as a bluff, in proportion to the range's real pat hands."""
    allowed = _SNOWS * (PAT @ weights) / (_SNOW_WEIGHTS @ weights + 1e-9)
    return np.asarray(np.minimum(_SNOW_WEIGHTS * allowed, 0.4))


def range_after_draw(
    weights: Vector, count: int, model: OpponentModel
) -> tuple[Vector, list[Observation]]:
    """The range by grade after drawing so many, and the observations for the model."""
    frequencies = tables().counts.copy()
    frequencies[0] += snow_frequencies(weights) + 0.002 * ~PAT
    baseline, likelihood = (frequencies @ weights).tolist(), frequencies[count]
    observations: list[Observation] = [
        (tendency, None, model.frequency(tendency, None, baseline[drawn]), drawn == count)
        for drawn, tendency in enumerate(_TENDENCIES)
    ]
    if count < len(_TENDENCIES):
        deviation, expected = model.deviation(_TENDENCIES[count], None), min(baseline[count], 0.999)
        luck = _DEAD_ZONE * math.tanh(deviation / _DEAD_ZONE)
        actual = sigmoid(logit(expected) + deviation - luck)
        # One who does it more often than the cards allow does it with other cards too.
        likelihood = likelihood + (1 - likelihood) * max(0, actual - expected) / (1 - expected)
    finals = (weights * likelihood) @ tables().outcomes[count]
    return finals / finals.sum(), observations
