"""How often each class is dealt, and what it becomes. `training.draw_tables` works them out."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.draw.hands import CATEGORY, CLASSES, GRADES, OUTS, PAT, RANK, Outs
from sixmax_shared.cards.ranking import Category

TABLES = Path(__file__).with_name("tables.npz")
COUNTS = 6
"""A player draws from none to five cards."""
_JACK = 9


class DrawTables(NamedTuple):
    dealt: Vector  # By class: its chance.
    outcomes: Vector  # By the cards drawn, class and grade: the chance, after the best such draw.
    counts: Vector  # By the cards drawn and class: the chance of that draw, bluffs apart.
    finals: Vector  # By class and grade, however many are drawn.


@cache
def tables() -> DrawTables:
    with np.load(TABLES) as stored:
        dealt, outcomes = stored["dealt"], stored["becomes"].astype(float)
    counts = np.array([_usual_counts(each) for each in range(CLASSES)], float).T + 0.002
    counts[1:, PAT] = 1e-4
    counts[0, ~PAT] = 0
    counts /= counts.sum(axis=0)
    assert outcomes.shape == (COUNTS, CLASSES, GRADES)
    finals = np.einsum("kc,kcg->cg", counts, outcomes)
    return DrawTables(dealt / dealt.sum(), outcomes, counts, finals)


def _usual_counts(hand: int) -> tuple[float, ...]:
    """What players are taken to draw. Some keep a kicker, with a pair or with three of a kind."""
    category, outs = CATEGORY[hand], OUTS[hand]
    if PAT[hand]:
        return 1, 0, 0, 0, 0, 0
    if category in (Category.TWO_PAIR, Category.FOUR_OF_A_KIND):
        return 0, 1, 0, 0, 0, 0
    if category == Category.THREE_OF_A_KIND:
        return 0, 0.35, 0.65, 0, 0, 0
    if category == Category.PAIR:
        breaks = (0, 0.03, 0.3, 0.55)[outs] * (0.25 if RANK[hand] >= _JACK else 1)
        return 0, breaks, 0.07 * (1 - breaks), 0.93 * (1 - breaks), 0, 0
    if outs >= Outs.OPEN_ENDED:
        return 0, 1, 0, 0, 0, 0
    return (0, 0.45, 0.08, 0.22, 0.2, 0.05) if outs else (0, 0, 0.12, 0.42, 0.36, 0.1)
