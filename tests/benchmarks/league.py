"""How often a league's intervals hold the true rate, and how often equal entrants are told apart.

    python -m tests.benchmarks.league 2000

No hand is played: each table's result is drawn, with heavy tails and a spread for each entrant.
"""

import sys

import numpy as np

from sixmax_server.league.ranking import rank
from sixmax_server.league.schedule import make_schedule
from sixmax_shared.rules.table_rules import TableRules

LEAGUES = ((2, 2, 1200), (6, 6, 1200), (8, 6, 1200), (8, 2, 1200), (30, 6, 1200))


def simulate(entrants, seats, hands, runs, equal):
    """The share of intervals that hold, and of leagues in which a pair is told apart wrongly."""
    rng = np.random.default_rng(1)
    seated = np.array(make_schedule(entrants, seats, TableRules(), hands, 100, 1).tables)
    tables, held, wrong = [tuple(each) for each in seated.tolist()], 0, 0
    pairs = seated[:, :, None], seated[:, None, :]
    for _ in range(runs):
        # What each takes from each other: a difference of strength, and a part of the pair's own.
        takes = rng.normal(0, 20, (entrants, 1)) + rng.normal(0, 10, (entrants, entrants))
        takes = 0 * takes if equal else takes - takes.T
        spread = rng.lognormal(3, 0.6, entrants)
        luck = rng.standard_t(4, (*seated.shape, seated.shape[1]))
        luck *= np.sqrt(spread[pairs[0]] * spread[pairs[1]])
        results = (takes[pairs] + luck - luck.transpose(0, 2, 1)).sum(axis=2)
        true = takes.sum(axis=1) * (seated.shape[1] - 1) / (entrants - 1)
        rates, ahead = rank(entrants, tables, results)
        held += sum(not rate.differs_from(each) for rate, each in zip(rates, true, strict=True))
        wrong += (ahead & (true[:, None] <= true)).any()
    return held / runs / entrants, wrong / runs


if __name__ == "__main__":
    print("entrants seats hands   intervals that hold (unequal, equal)   equal told apart")
    for league in LEAGUES:
        held, _ = simulate(*league, int(sys.argv[1]), equal=False)
        held_if_equal, wrong = simulate(*league, int(sys.argv[1]), equal=True)
        print(*league, f"{held:.1%} {held_if_equal:.1%} {wrong:.1%}")
