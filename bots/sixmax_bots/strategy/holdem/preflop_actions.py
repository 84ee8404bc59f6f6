"""Values and biases before the flop: the book's, adjusted for how the real spot differs."""

import math

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector, clamp
from sixmax_bots.strategy.common.opponent_model import FACING_JAM, FIRST_ACTION, LATER_ACTION
from sixmax_bots.strategy.common.policy import ActionValues
from sixmax_bots.strategy.common.sizes import COMMITTING, SHORT_STACK
from sixmax_bots.strategy.common.style_bias import HALF_TALENT, StyleBias
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.hand_classes import CLASSES, HIGH, LOW, PAIRED, SUITED
from sixmax_bots.strategy.holdem.preflop_model import opening_order
from sixmax_bots.strategy.holdem.preflop_values import corrections, value_of

_DEEP_ENOUGH = 30
_OFF_BOOK_PENALTY = 0.06  # Of the chips in a raise that is in no book.
_APPEAL: Vector = 0.5 * SUITED + 0.7 * (HIGH == 14) + 0.6 * PAIRED + 0.5 * (LOW >= 10) - 0.4
_APPEAL += 0.3 * (HIGH - LOW == 1)
"""How much better than it is a hand looks to a weak player."""
_ACES: Vector = LOW == 14
_PREMIUMS: Vector = (PAIRED & (LOW >= 11)) | ((HIGH == 14) & (LOW == 13))
"""No character folds these at a profit before a raise, nor aces after one."""


def preflop_action_values(
    betting: Betting, beliefs: HoldemBeliefs, totals: list[float], style: StyleBias
) -> ActionValues:
    node, pot = book.look_up(betting), betting.effective_pot
    temperature = style.temperature(pot**0.75)
    values, biases, stack = [], [], betting.effective_stack
    for to in totals:
        letter = "c" if to <= betting.high else "j" if to >= COMMITTING * stack else "r"
        cost = min(to, stack) - betting.bets[betting.actor]
        stake = (pot * min(max(cost, min(stack, 1)), 2 * pot) / 3) ** 0.5
        bias = stake * _style_bias(betting, letter != "c", style)
        if node and letter in node.values:
            value = _book_value(node, letter, betting, to, beliefs, style)
            if letter != "j":
                in_book = (node.frequencies[letter] + 0.04) / (node.frequencies.get("f", 1) + 0.04)
                bias = bias + 0.6 * temperature * np.log(in_book)
        elif letter != "c":
            value = value_of(betting, to, beliefs) - _OFF_BOOK_PENALTY * cost
        elif cost and not betting.faces_raise and (node or not betting.entered):
            # A limp gives up the initiative, which the one-step lookahead does not value.
            penalty = 14.0 if stack <= SHORT_STACK else 6.0
            penalty *= (1 - style.inexperience) ** 2 * (0.6 * cost if betting.entered else 1)
            bias = bias - temperature * penalty
            # An expert never open-limps where the book does not, so that value is not computed.
            hopeless = node and not (betting.entered or style.inexperience)
            value = np.full(CLASSES, -cost) if hopeless else value_of(betting, to, beliefs)
        else:
            value = value_of(betting, to, beliefs)
        values.append(value)
        biases.append(bias)
    never_folds = (_ACES if betting.raises else _PREMIUMS) & (np.max(values, axis=0) > 0)
    total_biases = np.array(biases) + 20 * temperature * never_folds
    return ActionValues(np.array(values).T, total_biases.T, temperature)


def _book_value(
    node: book.BookNode,
    letter: str,
    betting: Betting,
    to: float,
    beliefs: HoldemBeliefs,
    style: StyleBias,
) -> Vector:
    in_book = node.values[letter]
    if 1 - style.inexperience <= HALF_TALENT and _similar(node.betting, betting):
        return in_book
    rivals = betting.rivals
    covered = sum(betting.caps[rival] >= book.MIN_STACK for rival in rivals) / len(rivals)
    correction = corrections(node.seats, node.depth, node.line)[letter]
    value = value_of(betting, to, beliefs) + covered * correction
    if letter == "c" or not betting.raises:
        return value
    # In the book many hands nearly break even as a re-raise, so a small error in the rival's folds
    # would make them all raise. The gain counts only as far as the rival's deviations explain it.
    assert betting.aggressor is not None
    model, spot = beliefs.models[betting.aggressor], min(betting.raises - 1, 2)
    again = sum(player == betting.aggressor for player, _ in betting.actions) > 1
    loose = sum(model.deviation(each, spot) for each in (LATER_ACTION if again else FIRST_ACTION))
    faced = FACING_JAM if letter == "j" else min(betting.raises + 1, 2)
    overfolds = -model.deviation("defend", faced)
    gain = max(0.0, float(np.median(value - in_book)))
    discounted = gain * math.exp(-max(0.0, 0.5 * loose + overfolds))
    return np.asarray(value - discounted * (1 - node.frequencies[letter]))


def _similar(in_book: Betting, real: Betting) -> bool:
    return len(in_book.live) == len(real.live) and 0.75 < real.high / in_book.high < 1.35


def _style_bias(betting: Betting, raising: bool, style: StyleBias) -> Vector:
    bias = 0.22 * style.inexperience * _APPEAL - 0.2 * style.modesty
    weakness = np.argsort(opening_order(False)) / CLASSES
    if betting.to_call:
        # A weak player does not loosen up heads-up, nor when the blinds have grown.
        bias = bias - 0.9 * style.inexperience * weakness**2 * (len(betting.live) == 2)
        short = clamp((_DEEP_ENOUGH - betting.effective_stack) / (_DEEP_ENOUGH - SHORT_STACK), 0, 1)
        bias = bias - 3.8 * style.inexperience * short * (weakness - 0.08).clip(0, 0.4)
    if raising:
        bias = bias + 0.06 * style.aggression + 0.04 * style.bluff * weakness
        return bias - 0.1 * style.inexperience * bool(betting.raises) * (weakness > 0.03)
    bias = bias + 0.5 * style.inexperience * bool(betting.raises) * _APPEAL
    return bias + (0.08 * style.inexperience - 0.03 * style.aggression) * bool(betting.to_call)
