"""Solves heads-up spots after the flop, and fits the network to them. A run that is stopped goes on
from the samples that it has written."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from sixmax_bots.strategy.holdem.hand_classes import BOOKS
from sixmax_bots.strategy.holdem.network import FILE_NAME
from sixmax_bots.training.fitting import errors, fit
from sixmax_bots.training.samples import Sample, solve_samples
from sixmax_shared.files.atomic import AtomicFile

BATCHES = (5, 8, 24)
"""In each file of samples, by the cards to come."""
_HELD_OUT = 20  # One file in so many.


def write_samples(seed: int, batches: tuple[int, ...], path: Path) -> Path:
    np.empty(30_000_000, np.int8)  # Once this is freed, glibc keeps freed pages: twice as quick.
    rng = np.random.default_rng([seed, int(path.stem)])
    streets = [to_come for to_come, count in enumerate(batches) for _ in range(count)]
    solved = [sample for to_come in streets for sample in solve_samples(rng, to_come)]
    with AtomicFile(path) as file:
        np.savez(file, *(np.array(each, np.float16) for each in zip(*solved, strict=True)))
    return path


def read_samples(paths: list[Path]) -> Sample:
    files = []
    for path in paths:
        with np.load(path) as saved:
            files.append(list(saved.values()))
    return Sample(*map(np.concatenate, zip(*files, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser("python -m sixmax_bots.training.postflop", description=__doc__)
    parser.add_argument("samples", type=Path, help="a folder for the solved spots, 3 MB a file")
    parser.add_argument("--out", type=Path, default=BOOKS, help="by default, the shipped books")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--files", type=int, default=40, help="at least 2")
    parser.add_argument(
        "--batches", type=int, nargs=3, default=BATCHES, help="rivers, turns, flops"
    )
    parser.add_argument("--steps", type=int, default=80_000)
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    if args.files < 2:
        parser.error("--files must be at least 2, since one is kept back to test on")
    for folder in (args.samples, args.out):
        folder.mkdir(parents=True, exist_ok=True)
    paths = [args.samples / f"{number}.npz" for number in range(args.files)]
    with ProcessPoolExecutor(args.jobs) as pool:
        write = partial(write_samples, args.seed, tuple(args.batches))
        for path in pool.map(write, [path for path in paths if not path.exists()]):
            print(f"{path.name} of {args.files}", flush=True)
    rng, held_out = np.random.default_rng(args.seed), paths[::_HELD_OUT]
    training = read_samples([path for path in paths if path not in held_out])
    net, test = fit(training, rng, args.steps), read_samples(held_out)
    with AtomicFile(args.out / FILE_NAME) as file:
        np.savez_compressed(file, *(each.astype(np.float16) for each in net.weights))
    for to_come, street in enumerate(("river", "turn", "flop")):
        if (rows := test.spot[:, to_come] > 0).any():
            value, wrong = errors(net, Sample(*(field[rows] for field in test)), rng)
            print(
                f"{street}: {np.count_nonzero(training.spot[:, to_come]):,} decisions. On others, "
                f"values are {value:.1%} of the pot out, and {wrong:.0%} of the play is misplaced"
            )


if __name__ == "__main__":
    main()
