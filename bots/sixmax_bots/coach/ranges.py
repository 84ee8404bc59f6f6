"""The player's cards against what the opponents are likely to hold."""

from functools import cached_property

import numpy as np

from sixmax_bots.coach.hero_view import contenders, main_opponent
from sixmax_bots.strategy.common.numeric import Vector, sigmoid
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES, matchups
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import hand_class
from sixmax_shared.odds.equity import HOLDING_MASKS, equity, holding_index
from sixmax_shared.review.advice import LIKELIEST, Range
from sixmax_shared.review.spot import Spot

_TRIALS = 4000
_FLOOR = 1e-7  # Only cards rule a holding out.


class Ranges:
    """Valid while the tracker stands at the spot. Players are numbered as in `betting`."""

    def __init__(self, spot: Spot, tracker: RangeTracker) -> None:
        assert tracker.betting
        self.spot, self.tracker, self.betting = spot, tracker, tracker.betting
        self.holding = holding_index(spot.cards)
        self.opponent = main_opponent(self.betting)
        self._possible = (HOLDING_MASKS & mask_of(spot.cards + spot.board)) == 0

    def of_player(self, player: int) -> Vector:
        """By holding, without those that the player's cards and the board rule out."""
        weights = self.tracker.beliefs.ranges[player]
        weights = weights if self.spot.board else weights[CLASS_OF]
        return np.asarray((weights + _FLOOR) * self._possible, np.float64)

    @cached_property
    def equity(self) -> float:
        cards, board = self.spot.cards, self.spot.board
        players = contenders(self.betting, board)
        if len(players) == 1 and not board:
            _, edges, _ = matchups().against(self.tracker.beliefs.ranges[players[0]])
            return sigmoid(float(edges[hand_class(cards)]))
        ranges = [self.of_player(player) for player in players]
        if len(ranges) == 1 and len(board) > 3:
            _, shares = board_of(board).equities(self.holding, np.array(ranges, np.float32))
            return float(shares.mean())
        return equity(cards, board, ranges, np.random.default_rng(0), _TRIALS)

    def better_and_worse(self) -> tuple[float, float]:
        """After the flop: the shares of all possible holdings that are ahead now, and behind."""
        board = mask_of(self.spot.board)
        theirs = strengths(HOLDING_MASKS[self._possible] | board)
        mine = strengths(HOLDING_MASKS[[self.holding]] | board)[0]
        return float((theirs > mine).mean()), float((theirs < mine).mean())

    def opponent_grid(self) -> Range:
        counts = np.bincount(CLASS_OF, self._possible, CLASSES)
        fits = np.bincount(CLASS_OF, self.of_player(self.opponent), CLASSES) / np.maximum(counts, 1)
        fits /= fits.max()
        grid = (fits * LIKELIEST).round().astype(np.uint8).tobytes()
        return Range(grid, round(float(fits @ counts / counts.sum()), 3))
