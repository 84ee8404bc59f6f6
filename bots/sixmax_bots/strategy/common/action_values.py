"""The actions on offer at a turn, as the strategy weighs them."""

from typing import NamedTuple

from sixmax_bots.strategy.common.hand_classes import Vector


class ActionValues(NamedTuple):
    """A row for each hand. A column for the check or call, then one for each raise.

    An action's log-odds against folding are its value and its leaning, over `heat`. All three are
    in big blinds.
    """

    values: Vector
    leanings: Vector
    heat: float
