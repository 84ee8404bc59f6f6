"""The boards of each street: how reach is dealt on to them, and what it wins there.

Every array of a street has the shape (rows, run-outs, holdings).
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from sixmax_bots.solver.buckets import Buckets
from sixmax_bots.solver.matchups import Matchups, card_chance
from sixmax_bots.solver.subgame import OOP, PLAYERS, Floats
from sixmax_shared.cards.batch_ranking import Masks


class Runouts(ABC):
    """Some of a street's boards: for each of the previous street's `parents`, the same number."""

    parents: slice
    boards: Masks  # By parent, and then by the card that is dealt.
    widths: Sequence[int]  # Of each player's arrays.
    _wins: Floats

    @abstractmethod
    def deal(self, player: int, reach: Floats) -> Floats:
        """From the player's reach on the parents to that on these boards."""

    @abstractmethod
    def collect(self, player: int, values: Floats) -> Floats:
        """From the player's values on these boards to their part of those on the parents."""

    @abstractmethod
    def uncontested(self, player: int, reach: Floats) -> Floats:
        """The rival's reach that each holding can meet."""

    def showdown(self, player: int, reach: Floats) -> Floats:
        """The rival's reach that each holding beats, less that which beats it."""
        if player == OOP:
            return _by_board(reach, self._wins.swapaxes(-1, -2))
        return _by_board(-reach, self._wins)


class ExactRunouts(Runouts):
    def __init__(self, matchups: Matchups, parents: slice, boards: Masks, all_ins: bool) -> None:
        self.parents, self.boards, self._matchups = parents, boards, matchups
        self.widths = [len(each) for each in matchups.holdings]
        self._possible = [matchups.possible(player, boards) for player in PLAYERS]
        self._chance = np.float32(card_chance(boards))
        wins = [matchups.wins(board) for board in boards.ravel().tolist() if all_ins]
        self._wins = wins[0] if len(wins) == 1 else np.array(wins, np.float32)

    def deal(self, player: int, reach: Floats) -> Floats:
        return (reach[:, :, None] * self._possible[player]).reshape(
            len(reach), self.boards.size, -1
        )

    def collect(self, player: int, values: Floats) -> Floats:
        by_parent = values.reshape(len(values), *self._possible[player].shape)
        total: Floats = np.einsum("epkh,pkh->eph", by_parent, self._possible[player])
        return total * self._chance

    def uncontested(self, player: int, reach: Floats) -> Floats:
        return self._matchups.against(player, reach)


class BucketRunouts(Runouts):
    """Boards on which the holdings fall into buckets, and play alike within each."""

    def __init__(self, buckets: Buckets, parents: slice, boards: Masks) -> None:
        self.parents, self.boards, self.widths = parents, boards, [buckets.apart.shape[-1]] * 2
        self._moves = [each[parents] for each in buckets.moves]
        self._chance = np.float32(buckets.chance)
        own = slice(parents.start * boards.shape[1], parents.stop * boards.shape[1])
        self._wins, self._apart = (
            m[own] if m.ndim > 2 else m for m in (buckets.wins, buckets.apart)
        )

    def deal(self, player: int, reach: Floats) -> Floats:
        return _by_board(reach, self._moves[player]).reshape(len(reach), self.boards.size, -1)

    def collect(self, player: int, values: Floats) -> Floats:
        by_parent = values.reshape(len(values), len(self.boards), -1)
        return _by_board(by_parent, self._moves[player].swapaxes(1, 2)) * self._chance

    def uncontested(self, player: int, reach: Floats) -> Floats:
        return _by_board(reach, self._apart.swapaxes(-1, -2) if player == OOP else self._apart)


def _by_board(rows: Floats, matrices: Floats) -> Floats:
    """Multiplies each board's rows by its own matrix, or all by the only one."""
    if matrices.ndim == 2:
        return (rows.reshape(-1, rows.shape[2]) @ matrices).reshape(*rows.shape[:2], -1)
    product = np.empty((*rows.shape[:2], matrices.shape[2]), np.float32)
    np.matmul(rows.transpose(1, 0, 2), matrices, out=product.transpose(1, 0, 2))
    return product
