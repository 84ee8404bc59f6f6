"""The solver on the reference spots: its speed, its values, and what quick mode gives away.

python -m tests.benchmarks.solver [exact] [values] [quick] [giveaway] [wide_giveaway] [--spots PART]
"""

import argparse
import json
import os
import statistics
import subprocess
from unittest.mock import patch

from sixmax_bots.solver import buckets
from sixmax_bots.solver.solution import Solution
from sixmax_bots.solver.spot_file import read_spot
from sixmax_bots.solver.subgame import PLAYERS
from tests.helpers.paths import SOLVER_SPOTS
from tests.helpers.programs import SIXMAX


def command(name, *flags):
    """Returns its JSON, its CPU seconds with start-up, and its peak megabytes."""
    solve = [*SIXMAX, "solve", SOLVER_SPOTS / f"{name}.toml", "--json", *flags]
    with subprocess.Popen(solve, stdout=subprocess.PIPE) as process:
        found = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return found, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def timed(name, answer, runs, *flags):
    results = [command(name, *flags) for _ in range(runs)]
    seconds, megabytes = (statistics.median(each[at] for each in results) for at in (1, 2))
    peer = f"{answer['peer_cpu_s_to_0.5']} s, {answer['peer_mb']:.0f} MB"
    return f"{seconds:.2f} s, {megabytes:.0f} MB; the peer, as recorded: {peer}"


def exact(name, answer):
    return timed(name, answer, 3, "--exact")


def quick(name, answer):
    return timed(name, answer, 5)


def values(name, answer):
    found = command(name, "--exact", "--accuracy", "0.1")[0]
    error = (found["value"][0] - answer["oop_value"]) / sum(found["value"])
    return f"{error:+.3%} of the pot from the reference"


def giveaway(name, answer):
    """What each player loses by playing the first street as quick mode does, and the rest exactly.

    It is measured against the rival's best response, so the exact solution's own error is in it.
    """
    subgame = read_spot((SOLVER_SPOTS / f"{name}.toml").read_text())
    (fast := Solution(subgame, quick=True)).solve(0.5)
    losses = []
    for player in PLAYERS:
        slow = Solution(subgame)
        source, target = (each.solver.streets[0] for each in (fast, slow))
        for decision, place in target.sequences.places.items():
            if decision.player == player:
                frequencies = source.blocks[0].strategies[player].frequencies(*place)
                target.blocks[0].strategies[player].lock(place, 0, frequencies[:, 0])
        slow.solve(0.15)
        worst = slow.bounds[player]
        losses.append((worst - answer["oop_value"]) * (1 if player else -1) / subgame.pot)
    return "OOP {:.2%}, IP {:.2%} of the pot".format(*losses)


def wide_giveaway(name, answer):
    """A flop as it is played with wide ranges, which are too slow to solve exactly."""
    if not name.startswith("flop"):
        return "as in giveaway"
    with patch.object(buckets, "_FEW_PAIRS", 0):
        return giveaway(name, answer)


if __name__ == "__main__":
    parts = {each.__name__: each for each in (exact, values, quick, giveaway, wide_giveaway)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--spots", default="", help="part of the names of the spots")
    asked = parser.parse_args()
    for part in asked.parts or parts:
        for name, answer in json.loads((SOLVER_SPOTS / "answers.json").read_text()).items():
            if asked.spots in name:
                print(f"{part}, {name}: {parts[part](name, answer)}", flush=True)
