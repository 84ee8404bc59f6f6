"""Names the main hands of a range before the flop, and those that dominate the player's."""

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.hand_classes import (
    CLASSES,
    HIGH,
    LOW,
    PAIRED,
    SUITED,
    all_in_equities,
    availability,
)
from sixmax_shared.cards.card import class_name
from sixmax_shared.review.advice import StartingHands

_NAMED = 3
_RARE = 0.1  # Of the likeliest hand's weight.
_MIRRORED = np.arange(CLASSES).reshape(13, 13).T.ravel()  # Suited for offsuit, and the reverse.


def starting_hands(own: int, weights: Vector, frequencies: Vector) -> StartingHands:
    """The part of a range that acts with these frequencies. All three are by class."""
    whole = (weights + 1e-9) * availability()[own]
    part = whole * (frequencies + 1e-9)
    held = part / part.sum()
    dominating = held * _dominates(own)
    return StartingHands(
        share=round(float(part.sum() / whole.sum()), 3),
        equity=round(float(held @ all_in_equities()[own]), 3),
        likeliest=_likeliest(held),
        dominating=round(float(dominating.sum()), 3),
        likeliest_dominating=_likeliest(dominating),
    )


def _dominates(own: int) -> Vector:
    """A pair that one of the player's cards cannot beat, or a shared card with a better kicker."""
    high, low = HIGH[own], LOW[own]
    if high == low:
        return np.asarray(PAIRED & (high < HIGH))
    outkicks = ((high == HIGH) & (low < LOW)) | ((high < HIGH) & ((high == LOW) | (low == LOW)))
    return np.asarray(outkicks | (PAIRED & (low <= LOW)))


def _likeliest(held: Vector) -> tuple[str, ...]:
    """Two ranks count as one hand, "AK", unless they are held mostly suited."""
    merged = np.where(SUITED, held + held[_MIRRORED], held * PAIRED)
    cells = np.argsort(-merged.round(3), kind="stable")[:_NAMED].tolist()
    return tuple(
        class_name(cell)[: 3 if held[cell] > held[_MIRRORED[cell]] else 2]
        for cell in cells
        if merged[cell] > _RARE * merged.max()
    )
