"""Values and biases before the flop: the book's, adjusted for how the real spot differs."""

import math

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.icm import Prizes
from sixmax_bots.strategy.common.numeric import Vector, clamp
from sixmax_bots.strategy.common.opponent_model import FACING_JAM, NEUTRAL
from sixmax_bots.strategy.common.policy import ActionValues
from sixmax_bots.strategy.common.sizes import COMMITTING, SHORT_STACK
from sixmax_bots.strategy.common.style_bias import HALF_TALENT, StyleBias
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.hand_classes import CLASSES, COMBOS, HIGH, LOW, PAIRED, SUITED
from sixmax_bots.strategy.holdem.preflop_antes import correction_with_antes, frequencies_with_antes
from sixmax_bots.strategy.holdem.preflop_model import opening_order
from sixmax_bots.strategy.holdem.preflop_prizes import (
    equilibrium,
    may_open_shove,
    may_shove_over,
    shove_over,
)
from sixmax_bots.strategy.holdem.preflop_values import beliefs_at, value_of

_DEEP_ENOUGH = 30
_OFF_BOOK_PENALTY = 0.06  # Of the chips in a raise that is in no book.
_MOST_STAKE = 8.0  # In big blinds. Style decides small pots, and does not grow with a large one.
_COLD_CALL_SHARE, _COLD_CALL_POTS = 0.85, 0.05  # Of a four-bet's value, and of the pot.
_DEAR = 12, 30  # The totals between which a weak player comes to want a premium hand.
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
    values, biases, stack = list[Vector](), [], betting.effective_stack
    for to in totals:
        letter = "c" if to <= betting.high else "j" if to >= COMMITTING * stack else "r"
        cost = min(to, stack) - betting.bets[betting.actor]
        stake = min((pot * min(max(cost, min(stack, 1)), 2 * pot) / 3) ** 0.5, _MOST_STAKE)
        bias = stake * _style_bias(betting, letter != "c", style) - _caution(betting, to, style)
        if node and letter in node.values:
            value = _book_value(node, letter, betting, to, beliefs, style)
        else:
            value = value_of(betting, to, beliefs) - _OFF_BOOK_PENALTY * cost * (letter != "c")
            if node and letter == "r" and "j" in node.values:
                # The book leaves this size out because it commits the player, as a jam does.
                jam = _book_value(node, "j", betting, stack, beliefs, style)
                value = np.minimum(value, np.maximum(jam, np.maximum(values[0], 0)))
        if letter == "j" and may_shove_over(betting):
            otherwise = np.max(values, axis=0).clip(0)
            if prizes := beliefs.prizes:
                fair = _shove_over_value(betting, beliefs, prizes, otherwise)
                value = value + prizes.weight * (fair - value)
            elif node and _shove_is_off_book(node, betting):
                chips = Prizes((1.0,), betting.caps, weight=0)
                value = np.minimum(value, _shove_over_value(betting, beliefs, chips, otherwise))
        in_book = node is not None and letter in node.values.keys() - node.mistakes.keys()
        if letter == "c" and cost and not betting.faces_raise and not in_book:
            bias = bias - temperature * _limp_penalty(betting, node is not None, style)
        elif node and in_book and letter != "j":
            often = frequencies_with_antes(node, betting)
            odds = (often[letter] + 0.04) / (often.get("f", 1) + 0.04)
            # A weak player limps behind where the book would raise or fold.
            heeded = 1 - style.inexperience * (letter == "c" and not betting.raises)
            bias = bias + 0.6 * temperature * heeded * np.log(odds)
        values.append(value)
        biases.append(bias)
    if node and "c" not in node.values and betting.raises > 1 and len(values) > 1:
        # No book calls a three-bet cold, and the lookahead overrates that for the best hands.
        most = np.maximum(_COLD_CALL_SHARE * np.max(values[1:], axis=0), _COLD_CALL_POTS * pot)
        values[0] = np.minimum(values[0], most)
    never_folds = (_ACES if betting.raises else _PREMIUMS) & (np.max(values, axis=0) > 0)
    total_biases = np.array(biases) + 20 * temperature * never_folds
    return ActionValues(np.array(values).T, total_biases.T, temperature)


def _limp_penalty(betting: Betting, in_book: bool, style: StyleBias) -> float:
    """In logits, for giving up the initiative. An expert limps first only where the book does."""
    if betting.entered:
        return 3.0 * betting.to_call * (1 - style.inexperience) ** 2
    if in_book and not style.inexperience:
        return 1000.0
    return (14.0 if betting.effective_stack <= SHORT_STACK else 6.0) * (1 - style.inexperience) ** 2


def _caution(betting: Betting, to: float, style: StyleBias) -> Vector:
    """In big blinds. A weak player reads ranges poorly, but wants a good hand for many chips."""
    total = min(to, betting.effective_stack)
    dear = clamp((total - _DEAR[0]) / (_DEAR[1] - _DEAR[0]), 0, 1)
    weakness = np.argsort(opening_order(True)) / CLASSES
    cost = total - betting.bets[betting.actor]
    return np.asarray(style.inexperience**0.5 * dear * cost * (6 * (weakness - 0.04)).clip(0, 0.4))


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
    correction = correction_with_antes(node, letter, betting)
    value = value_of(betting, to, beliefs) + covered * correction
    if (prizes := beliefs.prizes) and may_open_shove(betting):
        # The books count chips. With prizes, only the rivals' habits move it from the equilibrium.
        solved = equilibrium(betting, prizes)
        if letter == "c":
            return np.asarray(value - prizes.weight * solved.fold)
        strangers = beliefs._replace(models=[NEUTRAL] * len(beliefs.models))
        usual_value = value_of(betting, to, strangers) + covered * correction
        # Prizes widen a smaller raise no further than they do a shove.
        most = np.minimum(usual_value, np.maximum(in_book, solved.all_in))
        fair = solved.all_in if letter == "j" else most
        return np.asarray(value + prizes.weight * (fair - usual_value))
    if letter == "c" or not betting.raises:
        return value
    # In the book many hands nearly break even as a re-raise, so a small error in the rival's folds
    # would make them all raise. The gain counts only as far as the rival's deviations explain it.
    assert betting.aggressor is not None
    model = beliefs.models[betting.aggressor]
    real, usual = (each.ranges[betting.aggressor] @ COMBOS for each in (beliefs, beliefs_at(node)))
    faced = FACING_JAM if letter == "j" else min(betting.raises + 1, 2)
    overfolds = -model.deviation("defend", faced)
    gain = max(0.0, float(np.median(value - in_book)))
    if beliefs.prizes and gain:  # Folds that the prizes explain are not in doubt.
        in_chips = value_of(betting, to, beliefs._replace(prizes=None)) + covered * correction
        gain = clamp(float(np.median(in_chips - in_book)), 0, gain)
    discounted = gain * math.exp(-max(0.0, 0.7 * math.log(real / usual) + overfolds))
    return np.asarray(value - discounted * (1 - node.frequencies[letter]))


def _shove_is_off_book(node: book.BookNode, betting: Betting) -> bool:
    """The book has none, or never makes it over limps, or a rival in the pot is far shorter."""
    if "j" not in node.values or ("j" in node.mistakes and not betting.raises):
        return True
    entrants = (each for each in betting.rivals if each in betting.entered)
    return any(betting.caps[each] < betting.effective_stack / 2 for each in entrants)


def _shove_over_value(
    betting: Betting, beliefs: HoldemBeliefs, prizes: Prizes, otherwise: Vector
) -> Vector:
    """Far from the book, rivals who expected its shoves would fold so much that any two gain."""
    strangers = beliefs._replace(models=[NEUTRAL] * len(beliefs.models))
    real, usual = (
        value_of(betting, betting.effective_stack, each) for each in (beliefs, strangers)
    )
    fair = shove_over(betting, prizes, beliefs.ranges, otherwise)
    return np.asarray(fair + real - usual)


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
