"""What a player bets with: the norm's frequencies, moved by their habits, as parts of a range."""

from collections.abc import Hashable

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, logit, sigmoid
from sixmax_bots.strategy.common.opponent_model import Observation, OpponentModel, Tendency
from sixmax_bots.strategy.common.ranges import Response
from sixmax_bots.strategy.common.sizes import (
    COMMITTING,
    OVERBET,
    OVERBET_RATE,
    SHORT_STACK,
    is_huge,
    usual_raise,
)
from sixmax_bots.strategy.draw.baseline import baseline_at
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs
from sixmax_bots.strategy.draw.hands import CATEGORY, OUTS, Outs
from sixmax_shared.cards.ranking import Category

USUAL_BET = 0.7
"""After the draw, as a share of the pot."""
_TOKEN_BET = 0.25
_SEMI_BLUFFS: Vector = np.where(
    OUTS >= Outs.OPEN_ENDED, 1, 0.02 + 0.1 * (CATEGORY == Category.PAIR)
)


class ActionModel:
    """Of the player whose turn it is."""

    def __init__(self, betting: Betting, beliefs: DrawBeliefs) -> None:
        self._betting, self._drawn = betting, beliefs.drawn
        self._habits = habits = beliefs.models[betting.actor]
        self._norm = norm = baseline_at(betting, beliefs)
        self._staying, stays = staying_habit(betting, betting.actor, self._drawn), norm.stays
        if self._staying == "defend":  # The loose stay loose, but the tight already have a hand.
            stays = sigmoid(logit(stays) + 0.7 * max(0.0, habits.deviation("enter", 1)))
        self._attacking: Tendency = "raise" if betting.to_call else "bet"
        if not self._drawn:
            self._attacking = "open"
        self._stays = habits.frequency(self._staying, norm.spot, stays) if betting.to_call else 1
        self._attacks = norm.attacks and habits.frequency(self._attacking, norm.spot, norm.attacks)

    def response(self) -> Response:
        ladder = self._norm.ladder
        staying = ladder.top(self._stays) if self._stays < 1 else np.ones_like(ladder.weights)
        if not self._attacks:
            return Response(staying, np.zeros_like(staying))
        attacking = self._attack(1.0, 1.0)
        return Response(np.maximum(staying - attacking, 0), attacking)

    def likelihood(self, to: float) -> Vector:
        """Of a check, call or raise to this total. The larger it is, the fewer hands make it."""
        betting = self._betting
        if to <= betting.high or not self._attacks:
            return self.response().passive
        size = betting.size_of(to)
        if not self._drawn:
            kept = min(1.0, _usual_total(betting) / min(to, betting.effective_stack)) ** 0.55
            return self._attack(kept + (1 - kept) * self._habitual() ** 2, 1.0)
        if size < _TOKEN_BET:  # It is made with more hands than a real bet, and yet is no check.
            passive, aggressive = self.response()
            return aggressive + 0.35 * (1 - size / _TOKEN_BET) * passive
        kept = ((1 + USUAL_BET) / (1 + size)) ** 0.85
        bluffs = size / (1 + size) * (1 + USUAL_BET) / USUAL_BET
        return self._attack(kept + max(0, 1 - kept) * self._habitual() ** 2, min(bluffs, 1.6))

    def lessons(self, to: float | None) -> list[Observation]:
        betting, spot = self._betting, self._norm.spot
        lessons: list[Observation] = []
        if betting.to_call:
            lessons.append((self._staying, spot, self._stays, to is not None))
        if to is not None and self._attacks:
            lessons.append((self._attacking, spot, self._attacks, to > betting.high))
            if to > betting.high:
                huge = betting.size_of(to) >= OVERBET if self._drawn else is_huge(betting, to)
                lessons.append((*self._overbetting(), self._habitual(), huge))
        return lessons

    def _overbetting(self) -> tuple[Tendency, Hashable]:
        return ("overbet", None) if self._drawn else ("jam", self._norm.spot)

    def _habitual(self) -> float:
        """How many of this player's raises are huge."""
        jams = not self._drawn and is_huge(self._betting, _usual_total(self._betting))
        return self._habits.frequency(*self._overbetting(), 0.9 if jams else OVERBET_RATE)

    def _attack(self, kept: float, bluffing: float) -> Vector:
        """Both scale the usual bet: how many hands make it, and its bluffs for each value hand."""
        norm, ladder = self._norm, self._norm.ladder
        attacks, sound = self._stays * self._attacks, norm.stays * norm.attacks
        value = sound * (1 - norm.bluffs)
        if attacks > sound:
            value += (0.45 if self._drawn else 0.85) * (attacks - sound)
        else:  # One who attacks less than is sound has dropped the bluffs first.
            value = min(value, attacks * (1 - norm.bluffs * attacks / sound))
        bluffs = min(1.0, (attacks - value) * kept * bluffing)
        bets = 1 - norm.traps * (1 - attacks)
        attacking = ladder.top(min(1.0, value * kept / bets)) * bets
        if self._drawn:
            return np.minimum(attacking + ladder.bottom(bluffs), 1)
        urge = (1 - attacking) * (_SEMI_BLUFFS + attacks**2)
        return np.minimum(attacking + urge * (bluffs / (urge @ ladder.weights + 1e-9)), 1)


def staying_habit(betting: Betting, player: int, drawn: bool) -> Tendency:
    return "continue" if drawn else "defend" if player in betting.entered else "enter"


def noise_of(habits: OpponentModel, drawn: bool) -> float:
    """The share of a player's actions that say nothing. The model has its own bluffs besides."""
    noise = habits.noise(drawn)
    return noise * (0.3 + 0.7 * noise)


def _usual_total(betting: Betting) -> float:
    usual, reach = usual_raise(betting), betting.effective_stack
    return reach if reach <= SHORT_STACK or usual >= COMMITTING * reach else 1.35 * usual
