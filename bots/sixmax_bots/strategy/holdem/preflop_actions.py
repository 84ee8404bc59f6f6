"""Weighs the actions before the flop: the book's values, moved by what is different here."""

import math

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import (
    FACING_JAM,
    FIRST_ACTION,
    LATER_ACTION,
)
from sixmax_bots.strategy.common.policy import ActionValues
from sixmax_bots.strategy.common.sizes import COMMITTING, SHORT_STACK
from sixmax_bots.strategy.common.style_bias import HALF_TALENT, StyleBias
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.hand_classes import CLASSES, HIGH, LOW, PAIRED, SUITED
from sixmax_bots.strategy.holdem.preflop_model import opening_order
from sixmax_bots.strategy.holdem.preflop_values import corrections, value_of

_COMFORTABLE = 30
_DOUBT = 0.06  # Of the chips in a raise that no book vouches for.
_LOOKS: Vector = 0.5 * SUITED + 0.7 * (HIGH == 14) + 0.6 * PAIRED + 0.5 * (LOW >= 10) - 0.4
_LOOKS += 0.3 * (HIGH - LOW == 1)
"""How much better than it is a hand looks to a weak player."""
_ACES: Vector = LOW == 14
_PREMIUMS: Vector = (PAIRED & (LOW >= 11)) | ((HIGH == 14) & (LOW == 13))
"""Nobody folds these at a profit before a raise, nor aces after one."""


def preflop_action_values(
    betting: Betting, beliefs: HoldemBeliefs, totals: list[float], style_bias: StyleBias
) -> ActionValues:
    page, pot = book.look_up(betting), betting.winnable(betting.caps[betting.actor])
    temperature = 0.03 * pot**0.75 * (1 + 1.5 * style_bias.inexperience)
    values, biases = [], []
    for to in totals:
        letter = (
            "c"
            if to <= betting.high
            else "j"
            if to >= COMMITTING * betting.effective_stack
            else "r"
        )
        cost = min(to, betting.effective_stack) - betting.bets[betting.actor]
        stake = (pot * min(max(cost, min(betting.effective_stack, 1)), 2 * pot) / 3) ** 0.5
        bias = stake * _inclination(betting, letter != "c", style_bias)
        if page and letter in page.values:
            value = _from_the_book(page, letter, betting, to, beliefs, style_bias)
            if letter != "j":
                booked = (page.chances[letter] + 0.04) / (page.chances.get("f", 1) + 0.04)
                bias = bias + 0.6 * temperature * np.log(booked)
        elif letter != "c":
            value = value_of(betting, to, beliefs) - _DOUBT * cost
        elif cost and not betting.faces_raise and (page or not betting.entered):
            # A limp gives up the lead, which costs more than one look ahead can see.
            shunned = 14.0 if betting.effective_stack <= SHORT_STACK else 6.0
            shunned *= (1 - style_bias.inexperience) ** 2 * (0.6 * cost if betting.entered else 1)
            bias = bias - temperature * shunned
            hopeless = page and not (
                betting.entered or style_bias.inexperience
            )  # Not worth working out.
            value = np.full(CLASSES, -cost) if hopeless else value_of(betting, to, beliefs)
        else:
            value = value_of(betting, to, beliefs)
        values.append(value)
        biases.append(bias)
    sure = (_ACES if betting.raises else _PREMIUMS) & (np.max(values, axis=0) > 0)
    return ActionValues(
        np.array(values).T, (np.array(biases) + 20 * temperature * sure).T, temperature
    )


def _from_the_book(
    page: book.BookNode,
    letter: str,
    betting: Betting,
    to: float,
    beliefs: HoldemBeliefs,
    style_bias: StyleBias,
) -> Vector:
    booked = page.values[letter]
    if 1 - style_bias.inexperience <= HALF_TALENT and _much_alike(page.betting, betting):
        return booked
    rivals = betting.rivals
    as_booked = sum(betting.caps[rival] >= book.SHORTEST for rival in rivals) / len(rivals)
    correction = corrections(page.seats, page.depth, page.line)[letter]
    value = value_of(betting, to, beliefs) + as_booked * correction
    if letter == "c" or not betting.raises:
        return value
    # In the book many hands all but break even as a re-raise, so a slight error in the rival's
    # folds would have them all raise. That gain is believed only as far as habits account for it.
    assert betting.aggressor is not None
    habits, spot = beliefs.models[betting.aggressor], min(betting.raises - 1, 2)
    again = sum(player == betting.aggressor for player, _ in betting.actions) > 1
    loose = sum(
        habits.deviation(habit, spot) for habit in (LATER_ACTION if again else FIRST_ACTION)
    )
    timid = -habits.deviation("defend", FACING_JAM if letter == "j" else min(betting.raises + 1, 2))
    windfall = max(0.0, float(np.median(value - booked)))
    doubted = windfall * math.exp(-max(0.0, 0.5 * loose + timid))
    return np.asarray(value - doubted * (1 - page.chances[letter]))


def _much_alike(booked: Betting, real: Betting) -> bool:
    return len(booked.live) == len(real.live) and 0.75 < real.high / booked.high < 1.35


def _inclination(betting: Betting, raising: bool, style_bias: StyleBias) -> Vector:
    felt = 0.22 * style_bias.inexperience * _LOOKS - 0.2 * style_bias.modesty
    weakness = np.argsort(opening_order(False)) / CLASSES
    if betting.to_call:
        # A weak player does not loosen up heads-up, nor when the blinds have grown.
        felt = felt - 0.9 * style_bias.inexperience * weakness**2 * (len(betting.live) == 2)
        pressed = min(
            1.0, max(0.0, (_COMFORTABLE - betting.effective_stack) / (_COMFORTABLE - SHORT_STACK))
        )
        felt = felt - 3.8 * style_bias.inexperience * pressed * (weakness - 0.08).clip(0, 0.4)
    if raising:
        felt = felt + 0.06 * style_bias.aggression + 0.04 * style_bias.bluff * weakness
        return felt - 0.1 * style_bias.inexperience * bool(betting.raises) * (weakness > 0.03)
    felt = felt + 0.5 * style_bias.inexperience * bool(betting.raises) * _LOOKS
    return felt + (0.08 * style_bias.inexperience - 0.03 * style_bias.aggression) * bool(
        betting.to_call
    )
