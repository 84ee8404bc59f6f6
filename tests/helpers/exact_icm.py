"""ICM straight from its definition, for fields too large to list every order of finishing."""

from collections import Counter, defaultdict

import numpy as np


def exact_equity(stacks, prizes, player):
    """Rivals with equal stacks are counted together, so the stacks must take few values."""
    own, rivals = stacks[player], Counter(stacks[:player] + stacks[player + 1 :])
    sizes, chances, equity = list(rivals), {tuple(rivals.values()): 1.0}, 0.0
    for prize in prizes:
        later = defaultdict(float)
        for counts, chance in chances.items():
            chips = [count * size for count, size in zip(counts, sizes, strict=True)]
            each_chip = chance / (own + sum(chips))
            equity += prize * own * each_chip
            for at in np.flatnonzero(counts):
                later[*counts[:at], counts[at] - 1, *counts[at + 1 :]] += chips[at] * each_chip
        chances = later
    return equity
