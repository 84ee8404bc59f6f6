"""The facts of the player's open turn."""

from functools import cached_property

import numpy as np

from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.strategy.common.numeric import Vector, sigmoid
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES, matchups
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import hand_class
from sixmax_shared.odds.equity import HOLDING_MASKS, equity, holding_index
from sixmax_shared.review.reviews import LIKELIEST, Range, amount
from sixmax_shared.rules.actions import Action
from sixmax_shared.view.seat import Seat

_TRIALS = 4000
_FLOOR = 1e-7  # Only cards rule a holding out.


class Spot:
    """Good until the sight moves on. Amounts are in chips, and players are the betting's."""

    def __init__(self, hero: HeroView) -> None:
        tracker, view = hero.tracker, hero.tracker.view
        assert view.hand
        assert view.turn
        assert tracker.betting
        self.tracker, self.betting, self.legal = tracker, tracker.betting, view.turn.legal
        self.cards, self.board, self.street = hero.cards, view.board, view.street
        self.holding = holding_index(self.cards)
        self.big_blind, self.decimals, self.unit = (
            hero.big_blind,
            hero.decimals,
            view.hand.blinds.big,
        )
        self.position = hero.positions[view.turn.seat]
        order = [view.seats[each.seat] for each in view.hand.players]
        first = order.index(view.seats[view.hand.big_blind_seat]) + 1
        self.seats: list[Seat] = order[first:] + order[:first]
        self.me = view.seats[view.turn.seat]
        self.reach = round(self.betting.effective_stack * self.unit)
        self.to_call = min(self.legal.to_call, max(self.reach - self.me.bet, 0))
        beyond = (max(each.bet - self.me.bet - self.me.stack, 0) for each in order)
        self.pot = view.total_pot - sum(beyond)
        self.needed = self.to_call / (self.pot + self.to_call)
        prizes = view.hand.prizes[: len(order)]
        self.prizes = prizes if len(prizes) > 1 and len(order) > 2 else ()
        self._free = (HOLDING_MASKS & mask_of(self.cards + self.board)) == 0

    def chips(self, chips: int) -> str:
        return amount(chips, self.decimals)

    def total_of(self, action: Action) -> int:
        """The player's bet after it, as far as anyone can match it."""
        if action.move == "raise":
            return min(action.to, self.reach)
        return self.me.bet + self.to_call * (action.move != "fold")

    def is_all_in(self, action: Action) -> bool:
        """For the player, or for every rival."""
        return self.total_of(action) >= self.reach and self.total_of(action) > self.me.bet

    @property
    def faces_all_in(self) -> bool:
        return bool(self.to_call) and not self.seats[self.opponent].stack

    @property
    def is_last_call(self) -> bool:
        """Whether a call is all that the player can still be made to pay."""
        no_more = len(self.board) == 5 and len(self.betting.waiting) == 1
        return no_more or self.me.bet + self.to_call >= self.reach

    @cached_property
    def opponent(self) -> int:
        """The last to bet or raise, or else the one with most in the pot who acts latest."""
        betting = self.betting
        if betting.aggressor is not None and betting.aggressor in betting.rivals:
            return betting.aggressor
        return max(betting.rivals, key=lambda p: (betting.bets[p], p in betting.entered, p))

    @cached_property
    def contenders(self) -> list[int]:
        """Before the flop, those who have yet to put in a chip by choice will mostly fold."""
        betting = self.betting
        if self.board:
            return betting.rivals
        matched = [p for p in betting.rivals if p not in betting.waiting]
        return sorted({*matched, self.opponent})

    def range_of(self, player: int) -> Vector:
        """By holding, without those that the player's cards and the board rule out."""
        weights = self.tracker.beliefs.ranges[player]
        weights = weights if self.board else weights[CLASS_OF]
        return np.asarray((weights + _FLOOR) * self._free, np.float64)

    @cached_property
    def equity(self) -> float:
        if len(self.contenders) == 1 and not self.board:
            _, edges, _ = matchups().against(self.tracker.beliefs.ranges[self.contenders[0]])
            return sigmoid(float(edges[hand_class(self.cards)]))
        ranges = [self.range_of(player) for player in self.contenders]
        if len(ranges) == 1 and len(self.board) > 3:
            _, shares = board_of(self.board).equities(self.holding, np.array(ranges, np.float32))
            return float(shares.mean())
        return equity(self.cards, self.board, ranges, np.random.default_rng(0), _TRIALS)

    @cached_property
    def standing(self) -> tuple[float, float]:
        """After the flop: the shares of all possible holdings that are ahead now, and behind."""
        board = mask_of(self.board)
        theirs = strengths(HOLDING_MASKS[self._free] | board)
        mine = strengths(HOLDING_MASKS[[self.holding]] | board)[0]
        return float((theirs > mine).mean()), float((theirs < mine).mean())

    def likely_range(self) -> Range:
        weights, seat = self.range_of(self.opponent), self.seats[self.opponent]
        counts = np.bincount(CLASS_OF, self._free, CLASSES)
        fits = np.bincount(CLASS_OF, weights, CLASSES) / np.maximum(counts, 1)
        fits /= fits.max()
        grid = (fits * LIKELIEST).round().astype(np.uint8).tobytes()
        return Range(seat.number, seat.name, grid, round(float(fits @ counts / counts.sum()), 3))
