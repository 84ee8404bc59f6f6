"""What one seat believes about every player in a hand of draw, and equities against that."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import OpponentModel
from sixmax_bots.strategy.draw.hands import GRADES, tables

_USABLE_POTS = 3.0  # A stack deeper than this adds little to the one round that is left.


class DrawBeliefs(NamedTuple):
    """By each player's number in the betting."""

    ranges: tuple[Vector, ...]  # By class, and by grade once the player has drawn.
    beats: tuple[Vector, ...]  # Each grade's share against what the player will end with.
    models: Sequence[OpponentModel]
    bubble_factor: Callable[[int, int], float]
    predraw_bets: tuple[float, ...] = ()  # What each bet before the draw, once that round is over.

    @property
    def drawn(self) -> bool:
        return bool(self.predraw_bets)

    def with_range(self, player: int, weights: Vector) -> Self:
        ranges, beats = list(self.ranges), list(self.beats)
        ranges[player] = weights / weights.sum()
        beats[player] = shares_against(ranges[player])
        return self._replace(ranges=tuple(ranges), beats=tuple(beats))


def shares_against(weights: Vector, tie_share: float = 0.5) -> Vector:
    """Each grade's equity against a range, or against each of several rows of ranges."""
    finals = weights if weights.shape[-1] == GRADES else weights @ tables().finals
    below = finals.cumsum(axis=-1)
    return np.asarray((below - finals * (1 - tie_share)) / (below[..., -1:] + 1e-30))


def acts_last(betting: Betting, rivals: Sequence[int]) -> bool:
    """Whether the actor will act after all of these rivals in the second round."""
    return all(betting.has_position(betting.actor, rival) for rival in rivals)


def implied_gain(shares: Vector, last: bool, behind: float) -> Vector:
    """In pots, what the betting after the draw adds to a share, with `behind` pots left to bet.

    A sure winner is paid off, and a middling hand has to pay or give up.
    """
    play, cubes = min(1.0, max(behind, 0) / _USABLE_POTS) ** 0.5, shares * shares * shares
    wins, losses = (0.72, 0.42) if last else (0.62, 0.62)
    return np.asarray(play * wins * cubes * cubes - play * losses * shares * (1 - shares))
