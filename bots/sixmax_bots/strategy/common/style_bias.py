"""A character's traits and morale, as biases on the one strategy."""

from typing import NamedTuple

from sixmax_shared.config.personas import Traits
from sixmax_shared.view.morale import STEADY

HALF_TALENT = 0.5
"""Up to this talent, a player does not use the network."""


class StyleBias(NamedTuple):
    """The first three are 0 for no bias, and about ±1 at the ends of their traits' scales."""

    aggression: float = 0.0
    bluff: float = 0.0
    modesty: float = 0.0
    inexperience: float = 0.0  # From 0 to 1: one minus the talent.

    def temperature(self, stakes: float) -> float:
        """Of the softmax over the actions. It grows with the stakes, and as talent falls."""
        return 0.03 * stakes * (1 + 1.5 * self.inexperience)


def network_weight(talent: float) -> float:
    """From 0 to 1: how far a player with this talent relies on the postflop network."""
    return max(0.0, talent - HALF_TALENT) / (1 - HALF_TALENT)


def style_bias_of(traits: Traits, morale: float = STEADY) -> StyleBias:
    tilt = (morale - STEADY) / 5
    return StyleBias(
        (traits.aggression - 5) / 5 + 0.9 * tilt,
        (traits.bluff - 5) / 5 + 0.6 * tilt,
        (traits.modesty - 5) / 5 - 0.25 * tilt,
        1 - traits.talent / 10,
    )
