"""`envs.Tables` beside OpenSpiel, and against the real rules.

python -m tests.benchmarks.envs [speed] [rules]

OpenSpiel is in the extra `peers`. Rates are by CPU time, on one core.
"""

import random
import statistics
import sys
import time
from collections import Counter

import numpy as np

from sixmax import envs
from tests.benchmarks.speed import FOLDS, POT_RAISES, RAISES, open_spiel_rules
from tests.helpers.batch_check import STACKS, compare_with_the_engine

ROUNDS, TABLES, CHECKED_HANDS = 3, 4096, 100_000
FOLD, CALL, MIN_RAISE, POT, ALL_IN = map(
    envs.ACTIONS.index, ("fold", "call", "min_raise", "pot", "all_in")
)


def like_random(mask, rng):
    """The `random` bot: a raise beyond the stack is all in, and what is not open is a call."""
    roll = rng.random(len(mask))
    raises = np.where(roll < POT_RAISES, MIN_RAISE, POT)
    raises = np.where(mask[np.arange(len(mask)), raises], raises, ALL_IN)
    others = np.where((roll < FOLDS) & mask[:, FOLD], FOLD, CALL)
    return np.where((roll >= RAISES) & mask[:, ALL_IN], raises, others)


def tables_rate(hands):
    """Setting up and the first deal are timed too, and hands left unfinished do not count."""
    began, rng, played = time.process_time(), np.random.default_rng(1), 0
    tables = envs.Tables(TABLES, seats=6, seed=1)
    step = tables.reset()
    while played < hands:
        step = tables.step(like_random(step.mask, rng))
        played += np.count_nonzero(step.done)
    return played / (time.process_time() - began)


def open_spiel_rate(hands):
    began = time.process_time()
    open_spiel_rules(hands, random.Random(1))
    return hands / (time.process_time() - began)


def speed():
    open_spiel_rate(10), tables_rate(10)  # Imports and lookup tables.
    rounds = [(open_spiel_rate(20_000), tables_rate(200_000)) for _ in range(ROUNDS)]
    peer, ours = (statistics.median(each) for each in zip(*rounds, strict=True))
    ratios = sorted(ours / peer for peer, ours in rounds)
    print(f"OpenSpiel, without observations: {peer:,.0f} hands a second")
    print(
        f"Tables, with them: {ours:,.0f} hands a second, {statistics.median(ratios):.1f}× "
        f"({ratios[0]:.1f} to {ratios[-1]:.1f})"
    )


def rules():
    """Stops at the first difference."""
    met = Counter()
    for seats in range(2, 7):
        for seed, stacks in enumerate(STACKS):
            hands = CHECKED_HANDS // 5 // len(STACKS)
            met += compare_with_the_engine(hands, seats, 10 * seats + seed, stacks(seats))
    print("No difference in", ", ".join(f"{count:,} {what}" for what, count in met.items()))


if __name__ == "__main__":
    parts = {"speed": speed, "rules": rules}
    for part in sys.argv[1:] or parts:
        parts[part]()
