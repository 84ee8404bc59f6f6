"""What the books' ranges win in solved flops, beside the share of the pot that the books assume.

python -m tests.benchmarks.pot_shares [SPOT...] [--seed S]

A spot is seats, depth and line, as 6/100/fffrfc. Each takes 10 to 60 s.
"""

import argparse

import numpy as np

from sixmax_bots.solver.solution import Solution
from sixmax_bots.solver.subgame import Sizes, Subgame
from sixmax_bots.strategy.common.numeric import soft_step
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.book_rules import Table, options
from sixmax_bots.strategy.holdem.hand_classes import (
    CLASS_OF,
    COMBOS,
    matchups,
    odds_against,
    position_edge,
    postflop_weight,
    pot_share,
)
from sixmax_shared.cards.card import DECK

SPOTS = "6/100/fffrfc", "2/100/rc", "6/100/fffrrfc", "6/100/frfrffc", "6/100/fffrfrrc", "2/100/rrrc"
HOLDINGS = 200  # A wider range is sampled down to this.
POT, ACCURACY = 1000, 1.5


def to_the_flop(table, line):
    betting, ranges = table.dealt(), [np.ones(len(COMBOS), np.float32)] * table.seats
    for at, letter in enumerate(line):
        if letter != "f":
            played = book.node_at(table, line[:at]).frequencies[letter]
            ranges[betting.actor] = ranges[betting.actor] * played
        betting = betting.after(options(betting)[letter])
    return betting, ranges


def sampled(weights, rng):
    weights = weights[CLASS_OF] / weights.max()
    chances = np.clip(weights * HOLDINGS / weights.sum(), 1e-9, 1)
    return np.asarray((rng.random(len(weights)) < chances) * weights / chances, np.float32)


def gain_on(flop, ranges, behind, rng):
    """What the first to act wins over their equity, in pots. `behind` is in pots too."""
    short = behind < 3
    later = Sizes((0.6 if short else 0.8,), (0.75,), most_raises=1)
    sizes = Sizes((0.33 if short else 0.5,), (0.75,), short, 2), later, later
    held = tuple(sampled(each, rng) for each in ranges)
    solution = Solution(Subgame(flop, POT, round(behind * POT), held, sizes), quick=True)
    solution.solve(ACCURACY)
    pairs = solution.solver.matchups
    first, second = pairs.weights
    lead = first @ pairs.wins(pairs.board) @ second / (first @ pairs.apart @ second)
    return solution.solver.value() / POT - (1 + lead) / 2


def compare(spot, rng):
    seats, depth, line = spot.split("/")
    betting, ranges = to_the_flop(Table(int(seats), int(depth)), line)
    first, second = sorted(betting.live, key=betting.positions.__getitem__)
    behind, raiser = int(depth) - betting.high, betting.aggressor
    mass, edge, playability = matchups().against(ranges[second])
    weight, weights = postflop_weight(behind, betting.pot), ranges[first] * COMBOS * mass
    position = position_edge(False, raiser == first, raiser == second)
    shares = pot_share(odds_against(edge, playability, position, weight), weight)
    equity, assumed = (np.average(each, weights=weights) for each in (soft_step(edge), shares))
    flops = rng.permutation(len(DECK))[:51].reshape(-1, 3)  # Nearly every card comes once.
    held = ranges[first], ranges[second]
    gains = [
        gain_on(tuple(DECK[card] for card in flop), held, behind / betting.pot, rng)
        for flop in flops
    ]
    solved = f"{equity + np.mean(gains):.1%} ± {196 * np.std(gains) / len(gains) ** 0.5:.1f}"
    print(f"{spot}: first to act has {equity:.1%} equity; assumed {assumed:.1%}; solved {solved}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spots", nargs="*", default=SPOTS)
    parser.add_argument("--seed", type=int, default=2053)
    asked = parser.parse_args()
    for each in asked.spots:
        compare(each, np.random.default_rng(asked.seed))
