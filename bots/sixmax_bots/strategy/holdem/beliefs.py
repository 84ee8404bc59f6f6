"""What one seat believes about every player in a hand of hold'em."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sixmax_bots.strategy.common.icm import Prizes
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import OpponentModel


class HoldemBeliefs(NamedTuple):
    """By each player's number in the betting. Ranges are by class preflop, then by holding."""

    ranges: Sequence[Vector]
    models: Sequence[OpponentModel]
    bubble_factor: Callable[[int, int], float] = lambda player, rival: 1.0
    prizes: Prizes | None = None
