"""Writes the equities and each book that is not there yet, so a run that is stopped can go on."""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.book import FREQUENCY_STEPS, value_step
from sixmax_bots.strategy.holdem.book_rules import DEPTHS, TABLES, Table
from sixmax_bots.strategy.holdem.hand_classes import (
    BOOKS,
    CLASS_OF,
    CLASSES,
    EXAMPLES,
    Matchups,
    all_in_equities,
)
from sixmax_bots.training.preflop_solver import Evaluation, PreflopSolver
from sixmax_bots.training.preflop_tree import Indices, PreflopTree
from sixmax_shared.cards.card import DECK
from sixmax_shared.files.atomic import AtomicFile
from sixmax_shared.odds.equity import HOLDINGS, equity

_MIN_REACH = {"": 2e-5, "ante": 1e-4, "no-small-blind": 1e-4}
"""A decision that comes up less often than this is left out of the book."""
_LEAST_RATES = 0.1, 0.03, 0.003  # At which people call, raise and jam, whatever a book says.
_SMALL_TREE = 1000  # In moves.


def equity_row(seed: int, trials: int, mine: int) -> Vector:
    """Against each later class. The earlier ones follow from their own rows."""
    rng, row = np.random.default_rng([seed, mine]), np.zeros(CLASSES, np.float32)
    hole = tuple(DECK[card] for card in HOLDINGS[EXAMPLES[mine]])
    for theirs in range(mine + 1, CLASSES):
        row[theirs] = equity(hole, (), [np.asarray(theirs == CLASS_OF, float)], rng, trials) - 0.5
    return row


def solve(folder: Path, iterations: int, table: Table) -> str:
    began = time.process_time()
    tree = PreflopTree(table)
    solver = PreflopSolver(tree, Matchups(all_in_equities(folder)))
    for _ in range(iterations * (1 if len(tree.lines) > _SMALL_TREE else 4)):
        solver.iterate()
    found = solver.evaluate()
    reach = _reach(tree, found)
    moves = np.arange(len(tree.lines))
    decisions = [each for block in tree.blocks for each in block.of(moves)]
    kept = [each for each in decisions if reach[each[0]] >= _MIN_REACH[table.blinds]]
    _write(folder / table.file_name, tree, found, kept)
    regrets = 100 * found.regrets[[each[0] for each in kept]]
    return (
        f"{len(kept):,} of {len(decisions):,} decisions kept, which lose {regrets.mean():.2f}% of "
        f"their pots on average and {regrets.max():.2f}% at most; "
        f"{1000 * found.exploitability:.1f} mbb a hand from equilibrium; "
        f"{time.process_time() - began:.0f} s"
    )


def _reach(tree: PreflopTree, found: Evaluation) -> Vector:
    """For each move, how often its decision comes up among players who make mistakes."""
    least = np.select([tree.letters == "c", tree.letters == "r"], _LEAST_RATES[:2], _LEAST_RATES[2])
    rates, after = np.maximum(found.rates, least), np.ones(len(tree.lines))
    for block in tree.blocks:
        after[block.moves] = after[tree.previous[block.moves]] * rates[block.moves]
    return np.asarray(after[tree.previous])


def _write(path: Path, tree: PreflopTree, found: Evaluation, decisions: list[Indices]) -> None:
    """As `book` reads it."""
    rows = [each[tree.letters[each] != "f"] for each in decisions]
    every, lines = np.concatenate(rows), ",".join(tree.lines[each[0]][:-1] for each in rows)
    steps = np.rint(found.values[every] / [[value_step(pot)] for pot in tree.pots[every]])
    with AtomicFile(path) as file:
        np.savez_compressed(
            file,
            lines=np.frombuffer(lines.encode(), np.uint8),
            starts=np.cumsum([0, *map(len, rows[:-1])]),
            frequencies=np.rint(found.frequencies[every] * FREQUENCY_STEPS).astype(np.uint8),
            values=np.diff(steps, prepend=0).astype(np.int16),
        )


def main() -> None:
    parser = argparse.ArgumentParser("python -m sixmax_bots.training", description=__doc__)
    parser.add_argument("--out", type=Path, default=BOOKS, help="by default, the shipped books")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--trials", type=int, default=30_000, help="for each pair of classes")
    parser.add_argument(
        "--iterations", type=int, default=400, help="four times as many for a small book"
    )
    parser.add_argument("--depths", type=int, nargs="+", default=DEPTHS[""], choices=DEPTHS[""])
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    tables = [table for table in TABLES if table.depth in args.depths]
    missing = [table for table in tables if not (args.out / table.file_name).exists()]
    with ProcessPoolExecutor(args.jobs) as pool:
        if not (args.out / "equities.npy").exists():
            row = partial(equity_row, args.seed, args.trials)
            upper = np.array(list(pool.map(row, range(CLASSES))))
            with AtomicFile(args.out / "equities.npy") as file:
                np.save(file, (0.5 + upper - upper.T).astype(np.float16))
        reports = pool.map(partial(solve, args.out, args.iterations), missing)
        for table, report in zip(missing, reports, strict=True):
            print(f"{table.file_name}: {report}", flush=True)
