"""Traits and morale, as leanings of the one strategy."""

from typing import NamedTuple

from sixmax_shared.morale import STEADY
from sixmax_shared.traits import Traits


class Temper(NamedTuple):
    """The first three are 0 for no leaning, and about 1 either way at the ends of their scales."""

    aggression: float = 0.0
    bluff: float = 0.0
    modesty: float = 0.0
    folly: float = 0.0  # From 0 to 1: the talent that is lacking.


def temper_of(traits: Traits, morale: float = STEADY) -> Temper:
    mood = (morale - STEADY) / 5
    return Temper(
        (traits.aggression - 5) / 5 + 0.9 * mood,
        (traits.bluff - 5) / 5 + 0.6 * mood,
        (traits.modesty - 5) / 5 - 0.25 * mood,
        1 - traits.talent / 10,
    )
