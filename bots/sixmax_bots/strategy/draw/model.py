"""Predicts a player's bets and draws: the baseline's frequencies, moved by their deviations."""

import math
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
    standard_raise,
)
from sixmax_bots.strategy.draw.baseline import baseline_at
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs
from sixmax_bots.strategy.draw.hands import CATEGORY, OUTS, PAT, RANK, Outs, tables
from sixmax_shared.cards.ranking import Category

STANDARD_BET = 0.7
"""After the draw, as a share of the pot."""
_TINY_BET = 0.25
_SEMI_BLUFFS: Vector = np.where(
    OUTS >= Outs.OPEN_ENDED, 1, 0.02 + 0.1 * (CATEGORY == Category.PAIR)
)
_TENDENCIES: tuple[Tendency, ...] = ("pat", "draw one", "draw two")  # By the cards drawn.
_STRAYS = 0.002  # How often any other hand stands pat.
_SNOWS = 0.3  # For each real pat hand: about what makes calling its bet break even.
_DEAD_ZONE = 0.8  # A logit. A few good hands in a row are not a tendency.
_SNOW_WEIGHTS: Vector = np.select(
    [CATEGORY == Category.HIGH_CARD, CATEGORY == Category.PAIR], [1, 0.8**RANK], 0
)


class ActionModel:
    """How the player whose turn it is would act with each hand."""

    def __init__(self, betting: Betting, beliefs: DrawBeliefs) -> None:
        self._betting, self._drawn = betting, beliefs.drawn
        self._model = model = beliefs.models[betting.actor]
        self._baseline = baseline = baseline_at(betting, beliefs)
        spot, continues, raise_rate = baseline.spot, baseline.continues, baseline.raise_rate
        self._continue_tendency = tendency = continue_tendency(betting, betting.actor, self._drawn)
        if tendency == "defend":  # The loose stay loose, but the tight already have a hand.
            continues = sigmoid(logit(continues) + 0.7 * max(0.0, model.deviation("enter", 1)))
        self._continues = model.frequency(tendency, spot, continues) if betting.to_call else 1
        self._raise_tendency: Tendency = "raise" if betting.to_call else "bet"
        if not self._drawn:
            self._raise_tendency = "open"
        self._raise_rate = raise_rate and model.frequency(self._raise_tendency, spot, raise_rate)

    def response(self) -> Response:
        ranking, continues = self._baseline.ranking, self._continues
        continuing = ranking.top(continues) if continues < 1 else np.ones_like(ranking.weights)
        if not self._raise_rate:
            return Response(continuing, np.zeros_like(continuing))
        raising = self._raising_range(1.0, 1.0)
        return Response(np.maximum(continuing - raising, 0), raising)

    def likelihood(self, to: float) -> Vector:
        """Of a check, call or raise to this total. The larger it is, the fewer hands make it."""
        betting = self._betting
        if to <= betting.high or not self._raise_rate:
            return self.response().passive
        size = betting.size_of(to)
        if not self._drawn:
            width = min(1.0, _standard_total(betting) / min(to, betting.effective_stack)) ** 0.55
            return self._raising_range(width + (1 - width) * self._overbet_rate() ** 2, 1.0)
        if size < _TINY_BET:  # It also comes from some of the hands that would check.
            passive, aggressive = self.response()
            return aggressive + 0.35 * (1 - size / _TINY_BET) * passive
        width = ((1 + STANDARD_BET) / (1 + size)) ** 0.85
        bluffs = size / (1 + size) * (1 + STANDARD_BET) / STANDARD_BET
        width += max(0, 1 - width) * self._overbet_rate() ** 2
        return self._raising_range(width, min(bluffs, 1.6))

    def observations(self, to: float | None) -> list[Observation]:
        betting, spot = self._betting, self._baseline.spot
        observations: list[Observation] = []
        if betting.to_call:
            observations.append((self._continue_tendency, spot, self._continues, to is not None))
        if to is not None and self._raise_rate:
            observations.append((self._raise_tendency, spot, self._raise_rate, to > betting.high))
            if to > betting.high:
                huge = betting.size_of(to) >= OVERBET if self._drawn else is_huge(betting, to)
                observations.append((*self._overbet_key(), self._overbet_rate(), huge))
        return observations

    def _overbet_key(self) -> tuple[Tendency, Hashable]:
        return ("overbet", None) if self._drawn else ("jam", self._baseline.spot)

    def _overbet_rate(self) -> float:
        """How many of this player's raises are huge."""
        jams = not self._drawn and is_huge(self._betting, _standard_total(self._betting))
        return self._model.frequency(*self._overbet_key(), 0.9 if jams else OVERBET_RATE)

    def _raising_range(self, width: float, bluffing: float) -> Vector:
        """Against a standard bet, `width` scales the range and `bluffing` its bluffs."""
        baseline, ranking = self._baseline, self._baseline.ranking
        raise_rate = self._continues * self._raise_rate
        baseline_rate = baseline.continues * baseline.raise_rate
        value = baseline_rate * (1 - baseline.bluffs)
        if raise_rate > baseline_rate:
            value += (0.45 if self._drawn else 0.85) * (raise_rate - baseline_rate)
        else:  # A player who bets less than the baseline drops the bluffs first.
            value = min(value, raise_rate * (1 - baseline.bluffs * raise_rate / baseline_rate))
        bluffs = min(1.0, (raise_rate - value) * width * bluffing)
        bets = 1 - baseline.traps * (1 - raise_rate)
        raising = ranking.top(min(1.0, value * width / bets)) * bets
        if self._drawn:
            return np.minimum(raising + ranking.bottom(bluffs), 1)
        bluff_weights = (1 - raising) * (_SEMI_BLUFFS + raise_rate**2)
        scale = bluffs / (bluff_weights @ ranking.weights + 1e-9)
        return np.minimum(raising + bluff_weights * scale, 1)


def continue_tendency(betting: Betting, player: int, drawn: bool) -> Tendency:
    return "continue" if drawn else "defend" if player in betting.entered else "enter"


def noise_of(model: OpponentModel, drawn: bool) -> float:
    """The share of actions that ignore the cards. Bluffs are modelled apart from these."""
    noise = model.noise(drawn)
    return noise * (0.3 + 0.7 * noise)


def _standard_total(betting: Betting) -> float:
    standard, stack = standard_raise(betting), betting.effective_stack
    return stack if stack <= SHORT_STACK or standard >= COMMITTING * stack else 1.35 * standard


def snow_frequencies(weights: Vector) -> Vector:
    """How often each class stands pat as a bluff, in proportion to the range's real pat hands."""
    allowed = _SNOWS * (PAT @ weights) / (_SNOW_WEIGHTS @ weights + 1e-9)
    return np.asarray(np.minimum(_SNOW_WEIGHTS * allowed, 0.4))


def range_after_draw(
    weights: Vector, count: int, model: OpponentModel
) -> tuple[Vector, list[Observation]]:
    """The range by grade after drawing so many, and the observations for the model."""
    frequencies = tables().counts.copy()
    # Stray stands must not outnumber the real ones in a range that has few, such as a caller's.
    strays = min(_STRAYS, _SNOWS * float(PAT @ weights) / float(weights.sum()))
    frequencies[0] += snow_frequencies(weights) + strays * ~PAT
    baseline, likelihood = (frequencies @ weights).tolist(), frequencies[count]
    observations: list[Observation] = [
        (tendency, None, model.frequency(tendency, None, baseline[drawn]), drawn == count)
        for drawn, tendency in enumerate(_TENDENCIES)
    ]
    if count < len(_TENDENCIES):
        deviation, expected = model.deviation(_TENDENCIES[count], None), min(baseline[count], 0.999)
        luck = _DEAD_ZONE * math.tanh(deviation / _DEAD_ZONE)
        actual = sigmoid(logit(expected) + deviation - luck)
        # One who does it more often than the cards allow does it with other cards too.
        likelihood = likelihood + (1 - likelihood) * max(0, actual - expected) / (1 - expected)
    finals = (weights * likelihood) @ tables().outcomes[count]
    return finals / finals.sum(), observations
