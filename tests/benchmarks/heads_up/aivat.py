"""AIVAT (Burch, Schmid, Moravčík, Morrill and Bowling, 2018) for one heads-up hand.

A player whose strategy is known is given every holding that would have played the same way, and
the result is that of range against range. Each deal, and each action of a known player, adds a
correction: the mean value of what could have come, less the value of what came. Its mean is zero
whatever the values are, so poor values add noise but no bias.
"""

from typing import NamedTuple

import numpy as np

from tests.benchmarks.heads_up.showdowns import COUNT, Showdowns, met, possible_on

# By the cards on the board: what a showdown is worth with the betting to come, in stakes.
_GROWTH = {0: 2.0, 3: 1.6, 4: 1.3, 5: 1.0}
_RUNOUTS, _RUNOUTS_IN_BIG_POTS, _BIG_POT = 48, 480, 20


class Option(NamedTuple):
    """One action of a known player."""

    frequencies: np.ndarray  # By holding.
    stake: float | None  # All that the player has put in after it. None is a fold.
    folds: np.ndarray | None = None  # For a raise: how often each rival holding folds, if known.


def only(holding):
    """The range of a player whose strategy is unknown."""
    return np.eye(1, COUNT, holding)[0]


class Aivat:
    """Amounts are in big blinds, and values are player 0's."""

    def __init__(self, ranges, stack, rng, board=()):
        """`rng` must have no part in the play or the deal."""
        self.ranges, self.corrections = [each * possible_on(board) for each in ranges], 0.0
        self._stack, self._rng, self._board, self._tables = stack, rng, board, {}

    def deal_holes(self):
        """Before the deal, neither player is ahead."""
        self.corrections -= self._worth(1) * self._edge(1)

    def deal(self, board, stake):
        """The board grows to this. An edge is the mean of the edges that can follow it."""
        before = self._edge(stake)
        self._board, self._tables = board, {}
        self.ranges = [each * possible_on(board) for each in self.ranges]
        self.corrections += self._worth(stake) * (before - self._edge(stake))

    def act(self, player, stakes, options, chosen):
        """`stakes` is what each player had put in before."""
        own, meets = self.ranges[player], met(self.ranges[1 - player])
        weights = [own * option.frequencies @ meets for option in options]
        totals = [
            self._total(player, stakes, option) if weight else 0.0
            for option, weight in zip(options, weights, strict=True)
        ]
        correction = sum(totals) / sum(weights) - totals[chosen] / weights[chosen]
        self.corrections += -correction if player else correction
        self.ranges[player] = own * options[chosen].frequencies

    def result(self, stake, folder=None):
        """`stake` is what the loser loses. Without a fold, the whole board has been dealt."""
        won = self._edge(stake) if folder is None else 1 if folder else -1
        return stake * won + self.corrections

    def _total(self, player, stakes, option):
        """The option's value to the player, summed over the pairs of holdings that take it."""
        own, theirs = self.ranges[player] * option.frequencies, self.ranges[1 - player]
        if option.stake is None:
            return -stakes[player] * (theirs @ met(own))
        called = -self._worth(option.stake) * self._showdowns(max(stakes)).margins(own)
        if option.stake <= stakes[1 - player]:
            return theirs @ called
        folded = stakes[1 - player] * met(own)
        folds = folded < called if option.folds is None else option.folds
        return theirs @ (called + folds * (folded - called))

    def _worth(self, stake):
        return min(self._stack, stake * _GROWTH[len(self._board)])

    def _edge(self, stake):
        """Player 0's chance of winning a showdown, less that of losing it."""
        own, theirs = self.ranges
        return own @ self._showdowns(stake).margins(theirs) / (own @ met(theirs))

    def _showdowns(self, stake):
        runouts = _RUNOUTS_IN_BIG_POTS if stake >= _BIG_POT else _RUNOUTS
        if runouts not in self._tables:
            self._tables[runouts] = Showdowns(self._board, runouts, self._rng)
        return self._tables[runouts]
