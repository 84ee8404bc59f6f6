"""Writes the equities and each book that is not there yet, so a run that is stopped can go on."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.book import (
    DEPTHS,
    FREQUENCY_STEPS,
    FULL_TABLE,
    VALUE_STEPS,
    book_name,
)
from sixmax_bots.strategy.holdem.hand_classes import (
    BOOKS,
    CLASS_OF,
    CLASSES,
    EXAMPLES,
    Matchups,
    all_in_equities,
)
from sixmax_bots.training.preflop_solver import PreflopSolver
from sixmax_bots.training.preflop_tree import PreflopTree
from sixmax_shared.cards.card import DECK
from sixmax_shared.files.atomic import AtomicFile
from sixmax_shared.odds.equity import HOLDINGS, equity

_MIN_REACH = 2e-5
"""A decision that comes up less often than this is left out of the book."""


def equity_row(seed: int, trials: int, mine: int) -> Vector:
    """Against each later class. The earlier ones follow from their own rows."""
    rng, row = np.random.default_rng([seed, mine]), np.zeros(CLASSES, np.float32)
    hole = tuple(DECK[card] for card in HOLDINGS[EXAMPLES[mine]])
    for theirs in range(mine + 1, CLASSES):
        row[theirs] = equity(hole, (), [np.asarray(theirs == CLASS_OF, float)], rng, trials) - 0.5
    return row


def solve(folder: Path, iterations: int, table: tuple[int, int]) -> str:
    began = time.process_time()
    solver = PreflopSolver(PreflopTree(*table), Matchups(all_in_equities(folder)))
    for _ in range(iterations * (1 if table[0] == FULL_TABLE else 4)):
        solver.iterate()
    values, reach, exploitability = solver.evaluate()
    kept = np.flatnonzero(reach >= _MIN_REACH)[1:]
    with AtomicFile(folder / book_name(*table)) as file:
        np.savez_compressed(
            file,
            lines=np.array(solver.tree.lines)[kept],
            chances=np.rint(solver.strategy[kept] * FREQUENCY_STEPS).astype(np.uint8),
            values=np.rint(values[kept] * VALUE_STEPS).clip(-32_000, 32_000).astype(np.int16),
        )
    size = f"{len(kept):,} of {len(reach) - 1:,} moves kept"
    seconds = time.process_time() - began
    return f"{size}, {1000 * exploitability:.1f} mbb a hand from equilibrium, {seconds:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser("python -m sixmax_bots.training", description=__doc__)
    parser.add_argument("--out", type=Path, default=BOOKS, help="by default, the shipped books")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--trials", type=int, default=30_000, help="for each pair of classes")
    parser.add_argument("--iterations", type=int, default=250, help="four times as many heads-up")
    parser.add_argument("--depths", type=int, nargs="+", default=DEPTHS, choices=DEPTHS)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    tables = [(seats, depth) for seats in (FULL_TABLE, 2) for depth in reversed(args.depths)]
    missing = [table for table in tables if not (args.out / book_name(*table)).exists()]
    with ProcessPoolExecutor(args.jobs) as pool:
        if not (args.out / "equities.npy").exists():
            row = partial(equity_row, args.seed, args.trials)
            upper = np.array(list(pool.map(row, range(CLASSES))))
            with AtomicFile(args.out / "equities.npy") as file:
                np.save(file, (0.5 + upper - upper.T).astype(np.float16))
        reports = pool.map(partial(solve, args.out, args.iterations), missing)
        for table, report in zip(missing, reports, strict=True):
            print(f"{book_name(*table)}: {report}", flush=True)
