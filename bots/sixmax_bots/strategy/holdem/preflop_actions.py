"""Weighs the actions before the flop: the book's values, moved by what is different here."""

import math

import numpy as np

from sixmax_bots.strategy.common.action_values import ActionValues
from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_classes import CLASSES, HIGH, LOW, PAIRED, SUITED, Vector
from sixmax_bots.strategy.common.style_bias import HALF_TALENT, StyleBias
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.book_lines import COMMITTING, PUSH_OR_FOLD, usual_raise
from sixmax_bots.strategy.holdem.preflop_model import (
    AT_FIRST,
    FACING_A_JAM,
    ONCE_IN,
    goes_by_price,
    habits_of,
    opening_order,
)
from sixmax_bots.strategy.holdem.preflop_values import PreflopBeliefs, corrections, value_of

_SHORT = PUSH_OR_FOLD + 1.5
_COMFORTABLE = 30
_JAMS_UP_TO = (25, 45, 120)  # The stacks at which a first, second and third raise may be all in.
_DOUBT = 0.06  # Of the chips in a raise that no book vouches for.
_LOOKS: Vector = 0.5 * SUITED + 0.7 * (HIGH == 14) + 0.6 * PAIRED + 0.5 * (LOW >= 10) - 0.4
_LOOKS += 0.3 * (HIGH - LOW == 1)
"""How much better than it is a hand looks to a weak player."""
_ACES: Vector = LOW == 14
_PREMIUMS: Vector = (PAIRED & (LOW >= 11)) | ((HIGH == 14) & (LOW == 13))
"""Nobody folds these at a profit before a raise, nor aces after one."""


def preflop_totals(betting: Betting, beliefs: PreflopBeliefs) -> list[float]:
    if not betting.may_raise:
        return []
    usual, reach, everything = usual_raise(betting), betting.reach, 2 * betting.caps[betting.actor]
    if reach <= _SHORT or usual >= COMMITTING * reach:
        return [everything]
    if reach <= _JAMS_UP_TO[min(betting.raises, 2)]:
        return [usual, everything]
    # Those who will not fold are charged more.
    spot = min(betting.raises + 1, 2)
    sticky = any(beliefs.habits[r].lean(habits_of(betting, r)[0], spot) > 1 for r in betting.rivals)
    return [usual, 1.8 * usual] if sticky and 1.8 * usual < COMMITTING * reach else [usual]


def preflop_menu(
    betting: Betting, beliefs: PreflopBeliefs, totals: list[float], style_bias: StyleBias
) -> ActionValues:
    page, pot = book.look_up(betting), betting.winnable(betting.caps[betting.actor])
    heat = 0.03 * pot**0.75 * (1 + 1.5 * style_bias.folly)
    values, leanings = [], []
    for to in totals:
        letter = "c" if to <= betting.high else "j" if to >= COMMITTING * betting.reach else "r"
        cost = min(to, betting.reach) - betting.bets[betting.actor]
        stake = (pot * min(max(cost, min(betting.reach, 1)), 2 * pot) / 3) ** 0.5
        leaning = stake * _inclination(betting, letter != "c", style_bias)
        if page and letter in page.values:
            value = _from_the_book(page, letter, betting, to, beliefs, style_bias)
            if letter != "j":
                booked = (page.chances[letter] + 0.04) / (page.chances.get("f", 1) + 0.04)
                leaning = leaning + 0.6 * heat * np.log(booked)
        elif letter != "c":
            value = value_of(betting, to, beliefs) - _DOUBT * cost
        elif cost and not goes_by_price(betting) and (page or not betting.entered):
            # A limp gives up the lead, which costs more than one look ahead can see.
            shunned = 14.0 if betting.reach <= _SHORT else 6.0
            shunned *= (1 - style_bias.folly) ** 2 * (0.6 * cost if betting.entered else 1)
            leaning = leaning - heat * shunned
            hopeless = page and not (betting.entered or style_bias.folly)  # Not worth working out.
            value = np.full(CLASSES, -cost) if hopeless else value_of(betting, to, beliefs)
        else:
            value = value_of(betting, to, beliefs)
        values.append(value)
        leanings.append(leaning)
    sure = (_ACES if betting.raises else _PREMIUMS) & (np.max(values, axis=0) > 0)
    return ActionValues(np.array(values).T, (np.array(leanings) + 20 * heat * sure).T, heat)


def _from_the_book(
    page: book.Page,
    letter: str,
    betting: Betting,
    to: float,
    beliefs: PreflopBeliefs,
    style_bias: StyleBias,
) -> Vector:
    booked = page.values[letter]
    if 1 - style_bias.folly <= HALF_TALENT and _much_alike(page.betting, betting):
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
    habits, spot = beliefs.habits[betting.aggressor], min(betting.raises - 1, 2)
    again = sum(player == betting.aggressor for player, _ in betting.path) > 1
    loose = sum(habits.lean(habit, spot) for habit in (ONCE_IN if again else AT_FIRST))
    timid = -habits.lean("defend", FACING_A_JAM if letter == "j" else min(betting.raises + 1, 2))
    windfall = max(0.0, float(np.median(value - booked)))
    doubted = windfall * math.exp(-max(0.0, 0.5 * loose + timid))
    return np.asarray(value - doubted * (1 - page.chances[letter]))


def _much_alike(booked: Betting, real: Betting) -> bool:
    return len(booked.live) == len(real.live) and 0.75 < real.high / booked.high < 1.35


def _inclination(betting: Betting, raising: bool, style_bias: StyleBias) -> Vector:
    felt = 0.22 * style_bias.folly * _LOOKS - 0.2 * style_bias.modesty
    weakness = np.argsort(opening_order(False)) / CLASSES
    if betting.to_call:
        # A weak player does not loosen up heads-up, nor when the blinds have grown.
        felt = felt - 0.9 * style_bias.folly * weakness**2 * (len(betting.live) == 2)
        pressed = min(1.0, max(0.0, (_COMFORTABLE - betting.reach) / (_COMFORTABLE - _SHORT)))
        felt = felt - 3.8 * style_bias.folly * pressed * (weakness - 0.08).clip(0, 0.4)
    if raising:
        felt = felt + 0.06 * style_bias.aggression + 0.04 * style_bias.bluff * weakness
        return felt - 0.1 * style_bias.folly * bool(betting.raises) * (weakness > 0.03)
    felt = felt + 0.5 * style_bias.folly * bool(betting.raises) * _LOOKS
    return felt + (0.08 * style_bias.folly - 0.03 * style_bias.aggression) * bool(betting.to_call)
