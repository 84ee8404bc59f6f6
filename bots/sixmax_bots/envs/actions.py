"""The numbered actions, and what each is on one turn of the real rules."""

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.envs.arguments import ArgumentError, whole_number
from sixmax_shared.rules import actions as rules

ACTIONS = (
    "fold",
    "call",
    "min_raise",
    "half_pot",
    "three_quarter_pot",
    "pot",
    "two_pots",
    "all_in",
)
FOLD, CALL, MIN_RAISE, ALL_IN = 0, 1, 2, len(ACTIONS) - 1
POT_QUARTERS = (2, 3, 4, 8)
"""For each action between MIN_RAISE and ALL_IN: what it raises by, of the pot after a call."""

Mask = NDArray[np.bool_]


def mask_of(legal: rules.Legal, pot: int) -> Mask:
    """No two open actions are the same, and folding is closed where checking is free."""
    mask = np.zeros(len(ACTIONS), np.bool_)
    mask[FOLD], mask[CALL] = legal.to_call > 0, True
    if legal.raise_range:
        least, most = legal.raise_range
        sized = [least < to < most for to in _pot_raises(legal, pot)]
        mask[MIN_RAISE:] = least < most, *sized, True
    return mask


def nearest_action(number: int, legal: rules.Legal, pot: int) -> rules.Action:
    """The action itself if the mask has it, and otherwise the nearest that is open."""
    if number == FOLD:
        return legal.default
    if number == CALL or legal.raise_range is None:
        return rules.CALL
    least, most = legal.raise_range
    to = (least, *_pot_raises(legal, pot), most)[number - MIN_RAISE]
    return rules.Action("raise", min(max(to, least), most))


def action_number(action: object) -> int:
    return whole_number("an action", action, 0, ALL_IN)


def open_action(action: object, legal: rules.Legal, pot: int) -> rules.Action:
    """Refuses one that is masked."""
    number, mask = action_number(action), mask_of(legal, pot)
    if not mask[number]:
        raise ArgumentError(why_masked(number, mask))
    return nearest_action(number, legal, pot)


def why_masked(number: int, mask: Mask) -> str:
    open_ones = ", ".join(f"{each} ({ACTIONS[each]})" for each in np.flatnonzero(mask))
    return f"action {number} ({ACTIONS[number]}) is masked; the open actions are {open_ones}"


def _pot_raises(legal: rules.Legal, pot: int) -> list[int]:
    return [legal.high_bet + (pot + legal.to_call) * quarters // 4 for quarters in POT_QUARTERS]
