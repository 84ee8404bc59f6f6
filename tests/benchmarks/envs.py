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
from tests.benchmarks.speed import open_spiel_rules
from tests.helpers.batch_check import STACKS, compare_with_the_engine

ROUNDS, TURNS, TABLES, CHECKED_HANDS = 3, 8, 4096, 100_000
STEPS, PEER_HANDS = 150, 4000  # In each turn.
FOLD, CALL, MIN_RAISE, POT, ALL_IN = map(
    envs.ACTIONS.index, ("fold", "call", "min_raise", "pot", "all_in")
)
# As `random` chooses: 20% folds, 65% calls, and 15% raises, of the minimum or the pot.
CHOICES = np.repeat([FOLD, CALL, MIN_RAISE, POT], [8, 26, 3, 3])


def like_random(mask, rng):
    """The `random` bot: a raise beyond the stack is all in, and what is not open is a call."""
    wanted = CHOICES.take(rng.integers(len(CHOICES), size=len(mask)))
    closed = np.flatnonzero(~mask.take(np.arange(0, mask.size, mask.shape[1]) + wanted))
    wanted[closed] = np.where((wanted[closed] > CALL) & mask[closed, ALL_IN], ALL_IN, CALL)
    return wanted


def one_round(seed):
    """Hands a second for OpenSpiel and for Tables, in short turns so that both meet the same load.

    Setting up and the first deal are timed too, and hands left unfinished do not count.
    """
    began, theirs, played, rng = time.process_time(), 0.0, 0, np.random.default_rng(seed)
    tables = envs.Tables(TABLES, seats=6, seed=seed)
    step = tables.reset()
    for turn in range(TURNS):
        for _ in range(STEPS):
            step = tables.step(like_random(step.mask, rng))
            played += np.count_nonzero(step.done)
        paused = time.process_time()
        open_spiel_rules(PEER_HANDS, random.Random(f"{seed}/{turn}"))
        theirs += time.process_time() - paused
    return TURNS * PEER_HANDS / theirs, played / (time.process_time() - began - theirs)


def speed():
    open_spiel_rules(10, random.Random()), envs.Tables(1).reset()  # Imports and lookup tables.
    rounds = [one_round(seed) for seed in range(ROUNDS)]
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
