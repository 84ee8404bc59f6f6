"""Traits and morale, as leanings of the one strategy."""

from typing import NamedTuple

from sixmax_shared.config.traits import Traits
from sixmax_shared.view.morale import STEADY

HALF_TALENT = 0.5
"""Up to here a player goes by rules of thumb alone."""


class StyleBias(NamedTuple):
    """The first three are 0 for no leaning, and about 1 either way at the ends of their scales."""

    aggression: float = 0.0
    bluff: float = 0.0
    modesty: float = 0.0
    inexperience: float = 0.0  # From 0 to 1: the talent that is lacking.


def network_weight(talent: float) -> float:
    """From 0 to 1: how far solved play after the flop is known."""
    return max(0.0, talent - HALF_TALENT) / (1 - HALF_TALENT)


def style_bias_of(traits: Traits, morale: float = STEADY) -> StyleBias:
    mood = (morale - STEADY) / 5
    return StyleBias(
        (traits.aggression - 5) / 5 + 0.9 * mood,
        (traits.bluff - 5) / 5 + 0.6 * mood,
        (traits.modesty - 5) / 5 - 0.25 * mood,
        1 - traits.talent / 10,
    )
