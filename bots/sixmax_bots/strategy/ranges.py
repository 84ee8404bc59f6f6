"""What each rival is likely to hold, given how the hand has gone."""

from collections.abc import Collection, Sequence

import numpy as np

from sixmax_bots.strategy.boards import texture
from sixmax_bots.strategy.line import Step
from sixmax_bots.strategy.reads import OVERBET, SHOVE, Reads
from sixmax_bots.strategy.starting_hands import PLACES, open_width, push_width
from sixmax_shared.cards import Cards
from sixmax_shared.equity import Weights
from sixmax_shared.events import HandStarted

_RERAISES = 0.35  # Each further raise before the flop is this share as wide as the last.
_NARROWEST = 0.015
_BLUFFS = {3: 0.27, 4: 0.22, 5: 0.2}  # The chance that a weak hand bets, by the board's size.


class Ranges:
    """Each move keeps the hands that would make it, and a little of all the others."""

    def __init__(
        self, hand: HandStarted, line: Sequence[Step], rivals: Collection[int], reads: Reads
    ) -> None:
        self._hand, self._reads = hand, reads
        self.weights: dict[int, Weights] = {seat: np.ones(len(PLACES)) for seat in rivals}
        self.raiser_width = 1.0
        """The share of all hands that would make the last raise before the flop."""
        for step in line:
            if step.aggressive and not step.board:
                self.raiser_width = self._raise_width(step)
            if step.seat in rivals:
                chances = self._after_flop(step) if step.board else self._before_flop(step)
                self.weights[step.seat] *= chances

    def calling(self, seat: int, board: Cards, size: float) -> Weights:
        """The part of a range that would go on against a bet of `size` pots."""
        return self.weights[seat] * self._stays(seat, board, size)

    def _raise_width(self, step: Step) -> float:
        depth = step.paid / self._hand.blinds.big
        shove = step.all_in or step.paid >= SHOVE * step.pot
        if step.raises:
            usual = max(self.raiser_width * _RERAISES, _NARROWEST)
            if shove:  # The less it adds to the pot, the more hands are priced in.
                usual = max(usual * min(1.0, 8 * step.pot / step.paid), 0.035)
                usual = max(usual, min(self.raiser_width, 1.6 / depth))
        elif shove:
            usual = push_width(depth, step.behind)
        else:
            usual = open_width(step.behind, len(self._hand.players))
        if shove:
            return self._reads.rate(step.seat, "shove", usual)
        if not step.raises:
            return self._reads.rate(step.seat, "open", usual)
        # Someone who re-raises a tenth of hands does not do so again with all of them.
        return max(usual, self._reads.rate(step.seat, "reraise", usual) ** step.raises)

    def _before_flop(self, step: Step) -> Weights:
        if step.aggressive:
            return _best(PLACES, self.raiser_width, rest=0.01 * self.raiser_width)
        would_raise = _best(PLACES, 0.2 * self.raiser_width if step.raises else 0.15, rest=0)
        if step.move == "check":
            return 1 - 0.8 * would_raise
        defends = step.seat == self._hand.big_blind_seat
        usual = min(self.raiser_width * (1.8 if defends else 1.2), 0.7)
        width = self._reads.rate(step.seat, "enter", usual)
        chances = _best(PLACES, width if step.raises < 2 else max(usual, width**2), rest=0.02)
        return chances if step.all_in else chances * (1 - 0.6 * would_raise)

    def _after_flop(self, step: Step) -> Weights:
        size = step.paid / step.pot
        if step.move == "call":
            return self._stays(step.seat, step.board, step.paid / max(step.pot - step.paid, 1))
        places = self._places(step.seat, step.board)
        if step.move == "check":
            return 1 - 0.45 * _best(places, 0.25, rest=0)
        value, bluffs = 0.55 / (1 + size), _BLUFFS[len(step.board)] / max(1, size)
        if step.raises:
            value, bluffs = 0.6 * value, 0.3 * bluffs
        usual = value + (1 - value) * bluffs
        if size > OVERBET:
            seen = self._reads.rate(step.seat, "overbet", usual)
        else:
            seen = self._reads.rate(step.seat, "raise" if step.raises else "bet", usual)
        # However much more often than usual a player bets, there are no more good hands to do so.
        return _best(places, value, rest=(seen - value) / (1 - value))

    def _stays(self, seat: int, board: Cards, size: float) -> Weights:
        """A sound player defends just enough that a bluff does not pay for itself."""
        sound = 0.9 / (1 + size)
        sticky = max(0.0, self._reads.rate(seat, "stay", 0.6) - 0.7) / 0.3
        return _best(self._places(seat, board), sound, rest=max(0.03, sticky))

    def _places(self, seat: int, board: Cards) -> Weights:
        """For each holding, the share of this seat's range that is better on this board."""
        made, _, appeal = texture(board)
        order = np.argsort(-appeal, kind="stable")
        running = np.cumsum((self.weights[seat] * (made > 0))[order])
        better = np.concatenate(([0.0], running / running[-1]))
        places: Weights = better[np.searchsorted(-appeal[order], -appeal)]
        return places


def _best(places: Weights, width: float, rest: float) -> Weights:
    """Near 1 for the best `width` of hands, and falling smoothly to `rest` for the others."""
    return rest + (1 - rest) / (1 + (places / width) ** 6)
