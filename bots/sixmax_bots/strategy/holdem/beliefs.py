"""What one seat believes about every player in a hand of hold'em."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import OpponentModel


class HoldemBeliefs(NamedTuple):
    """What is believed of everyone, by their number in the betting."""

    ranges: Sequence[Vector]
    models: Sequence[OpponentModel]
    bubble_factor: Callable[[int, int], float] = lambda player, rival: 1.0
    """The bubble factor."""
