"""One decision, as a player would size it up: position, stacks, price and equity."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sixmax_bots.strategy.line import steps
from sixmax_bots.strategy.ranges import Ranges
from sixmax_bots.strategy.reads import Reads
from sixmax_bots.turn import Turn, legal_of, view_of
from sixmax_shared.equity import Weights, equity
from sixmax_shared.rules.actions import Action

_TRIALS = 2000
_DEEP = 60  # Big blinds.
_COMMITTED = 0.6  # A bet of this share of the stack leaves too little to fold with.


class Spot:
    def __init__(self, turn: Turn, reads: Reads) -> None:
        view = self.view = view_of(turn)
        assert view.hand
        assert view.me
        me = self.me = view.me
        self.legal = legal_of(turn)
        self.turn, self.reads, self.hand = turn, reads, view.hand
        self.big_blind = view.hand.blinds.big
        self.to_call = turn.to_call
        self.rivals = [seat for seat in view.live if seat is not me]
        self.line = list(steps(view))
        self.raises = [step for step in self.line if step.aggressive and step.board == view.board]
        self.in_position = [seat for seat in view.live if not seat.all_in][-1] is me
        self.reach = min(me.bet + me.stack, max(seat.bet + seat.stack for seat in self.rivals))
        """The most that can be bet and matched on this street."""
        unmatched = sum(max(0, seat.bet - me.bet - me.stack) for seat in view.seats.values())
        self.pot = view.total_pot - unmatched
        """What there is to win."""
        high = max(seat.bet for seat in self.rivals)
        self.in_for_it = [seat for seat in self.rivals if seat.bet == high or seat.all_in]
        """The rivals who have nothing more to decide if this turn is a call."""
        self.behind = len(self.rivals) - len(self.in_for_it)

    @cached_property
    def ranges(self) -> Ranges:
        return Ranges(self.hand, self.line, [seat.number for seat in self.rivals], self.reads)

    @cached_property
    def equity(self) -> float:
        """Against those who are in for the current bet."""
        return self.equity_against([self.ranges.weights[seat.number] for seat in self.in_for_it])

    @property
    def price(self) -> float:
        """The equity at which a call breaks even."""
        return self.to_call / (self.pot + self.to_call)

    @property
    def call_ends_betting(self) -> bool:
        return self.to_call == self.me.stack or all(seat.all_in for seat in self.in_for_it)

    def equity_against(self, ranges: Sequence[Weights]) -> float:
        rng = np.random.default_rng(self.turn.rng.getrandbits(64))
        return equity(self.turn.cards, self.view.board, ranges, rng, _TRIALS)

    def danger(self, chips: float) -> float:
        """From 0 to 1: how much of a deep stack these chips are. A short one has to gamble."""
        return min(1.0, chips / max(self.me.starting_stack, _DEEP * self.big_blind))

    def chance(self, probability: float) -> bool:
        return self.turn.rng.random() < probability

    def commits(self, to: float) -> bool:
        return to >= _COMMITTED * self.reach

    def raise_to(self, chips: float) -> Action:
        """A round amount, or everything where little would be left."""
        if self.commits(chips):
            return self.legal.all_in
        return self.turn.raise_to(round_bet(chips, self.big_blind))


def as_if_heads_up(share: float, rivals: int) -> float:
    """Not all of several rivals will call a bet, so the bar is lower than beating them all."""
    each: float = share ** (1 / (1 + 0.6 * (rivals - 1)))
    return each


def round_bet(chips: float, big_blind: int) -> int:
    """The nearest amount that takes only a few chips to count out."""
    coarsest = max(chips / 8, big_blind / 4, 5 if big_blind >= 10 else 1)
    decade: int = 10 ** (len(str(int(coarsest))) - 1)
    step = max(step for step in (decade, 5 * decade) if step <= coarsest)
    if decade >= 10 and step < 2.5 * decade <= coarsest:
        step = 5 * decade // 2
    return round(chips / step) * step
