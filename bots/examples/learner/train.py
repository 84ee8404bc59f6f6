"""Learns to beat `caller` and `random`, with NumPy alone. It writes the weights for bot.py.

A small network learns what each action goes on to win, from whole hands that it has played.
"""

import argparse
from pathlib import Path

import numpy as np
from network import Floats, Network
from numpy.typing import NDArray

from sixmax import envs

FOLD, CALL, MIN_RAISE, POT, ALL_IN = map(
    envs.ACTIONS.index, ("fold", "call", "min_raise", "pot", "all_in")
)
STACK, BATCH = envs.FIELDS["stack"].start, 512
Actions = NDArray[np.intp]
rng = np.random.default_rng(1)


def rival_actions(mask: NDArray[np.bool_]) -> Actions:
    """Like `random` at every other table, and like `caller` at the rest."""
    tables, roll = np.arange(len(mask)), rng.random(len(mask))
    wanted = np.select([roll < 0.2, roll < 0.85, roll < 0.925], [FOLD, CALL, MIN_RAISE], POT)
    wanted[(wanted > CALL) & ~mask[tables, wanted]] = ALL_IN
    return np.where(mask[tables, wanted] & (tables % 2 == 0), wanted, CALL)


def play(tables: envs.Tables, network: Network, explore: float) -> tuple[Floats, Actions, Floats]:
    """A hand at each table, in seat 0: what it saw, what it did, and what it won from there on."""
    step, playing, won = tables.reset(), np.ones(len(tables), bool), np.zeros(len(tables))
    turns = []
    while playing.any():
        actions, mine = rival_actions(step.mask), np.flatnonzero(playing & (step.seat == 0))
        values = network.values(seen := step.observations[mine])
        exploring = rng.random((len(mine), 1)) < explore
        values = np.where(exploring, rng.random(values.shape), values)
        actions[mine] = np.where(step.mask[mine], values, -np.inf).argmax(axis=1)
        turns.append((mine, seen, actions[mine]))
        step = tables.step(actions)
        won += playing * step.rewards[:, 0]
        playing &= ~step.done
    table, seen, done = (np.concatenate(each) for each in zip(*turns, strict=True))
    # In stacks of 100 big blinds. What was in the pot already is lost whatever it does.
    return seen, done, (won[table] / 10_000 + 1 - seen[:, STACK] / 100).astype(np.float32)


def train(rounds: int, count: int) -> Network:
    network = Network.untrained(rng)
    rooms = [envs.Tables(count, seats, seed=seats) for seats in (2, 6)]
    for number in range(rounds):
        left = 1 - number / rounds
        played = [play(tables, network, explore=0.03 + 0.5 * left**2) for tables in rooms]
        seen, actions, won = (np.concatenate(each) for each in zip(*played, strict=True))
        for batch in np.array_split(rng.permutation(len(seen)), len(seen) // BATCH + 1):
            network.learn(seen[batch], actions[batch], won[batch], rate=0.002 * left)
        print(f"\rRound {number + 1} of {rounds}", end="", flush=True)
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--tables", type=int, default=4096)
    options = parser.parse_args()
    path = Path(__file__).parent / "data" / "weights.npz"
    path.parent.mkdir(exist_ok=True)
    np.savez(path, *train(options.rounds, options.tables).weights)
    print(f"\nWrote {path}")
