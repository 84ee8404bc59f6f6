"""Whether postflop puzzles keep their answers under the exact solver, and how long they take.

python -m tests.benchmarks.puzzles FILE [--later 500] [--flops 10] [--first-seed 0]

Hands are played from consecutive seeds, by a player who picks at random one time in four and is
otherwise right. Every puzzle that they meet is checked, until its quota is full. Its street is
solved again from the start, with the same ranges and sizes and every holding kept apart on every
run-out. There a move is right if it loses at most 2% of the pot, with a call in it, and otherwise
wrong. A puzzle keeps its answer if every move is marked as it is there. A fold where a check is
free is in no tree, and is left out.

FILE gets a line for each hand, and a run goes on from where the last one stopped.
"""

import argparse
import json
import random
import statistics
import time
from collections import Counter
from functools import lru_cache
from pathlib import Path

from sixmax_bots.drills import postflop
from sixmax_bots.drills.postflop_streets import read_solution
from sixmax_bots.solver.solution import Solution
from sixmax_bots.solver.subgame import STREETS
from sixmax_shared.rules.actions import FOLD

TOLERANCE = 0.02
ACCURACY = {3: 0.5, 4: 0.05, 5: 0.01}  # In percent of the pot, by the cards on the board.


@lru_cache(maxsize=1)
def exact(street):
    solution = Solution(street.subgame)
    solution.solve(ACCURACY[len(street.board)])
    assert solution.exploitability <= ACCURACY[len(street.board)]
    return read_solution(street, solution)


def changed(puzzle):
    """The choices that the exact solver marks otherwise, each with its loss there in pots."""
    solved, moves, player, holdings = postflop.state_of(puzzle)
    decision = exact(solved.street).decisions[moves]
    values = decision.of_holding(holdings[player])[1]
    losses = ((values.max() - values) / (decision.pot + decision.to_call)).tolist()
    choices = [each for each in puzzle.choices if decision.to_call or each.decision != FOLD]
    assert [each.decision.to for each in choices] == [move.to for move in decision.moves]
    return {
        str(move): round(loss, 4)
        for move, choice, loss in zip(decision.moves, choices, losses, strict=True)
        if not (loss <= TOLERANCE if choice.right else loss > TOLERANCE)
    }


def timed(function, *arguments, **keywords):
    start = time.process_time()
    return function(*arguments, **keywords), time.process_time() - start


def quota_of(street):
    return "flops" if street == "flop" else "later"


def play_hand(seed, left):
    """Takes the puzzles that it checks off `left`."""
    rng, checked = random.Random(seed), []
    puzzle, seconds = timed(postflop.puzzle, seed)
    times = [(f"puzzle, {puzzle.hint.spot.street}", seconds)]
    if seed % 4 == 0:
        times.append(("quick puzzle", timed(postflop.puzzle, seed, quick=True)[1]))
    first = puzzle
    while puzzle:
        street = puzzle.hint.spot.street
        if left[quota_of(street)] > 0:
            left[quota_of(street)] -= 1
            checked.append({"street": street, "first": puzzle is first, "changed": changed(puzzle)})
        right = [each for each in puzzle.choices if each.right]
        choice = rng.choice(puzzle.choices if rng.random() < 0.25 else right)
        (_, puzzle), seconds = timed(postflop.play_on, puzzle, choice)
        times.append((f"play_on, from the {street}", seconds))
    return {"seed": seed, "checked": checked, "times": times}


def report(hands):
    puzzles = [each | {"seed": hand["seed"]} for hand in hands for each in hand["checked"]]
    for name, streets in [*((each, [each]) for each in STREETS), ("all", STREETS)]:
        some = [each for each in puzzles if each["street"] in streets]
        kept, later = sum(not p["changed"] for p in some), sum(not p["first"] for p in some)
        print(f"{name}: {kept} of {len(some)} keep their answer; {later} are follow-ups")
    for each in puzzles:
        if each["changed"]:
            print(f"  seed {each['seed']}, {each['street']}: loses {each['changed']}")
    times = [each for hand in hands for each in hand["times"]]
    for name in sorted({name for name, _ in times}):
        seconds = [each for kind, each in times if kind == name]
        median, worst = statistics.median(seconds), max(seconds)
        print(f"{name}: median {median:.2f} s of CPU, worst {worst:.2f} s, in {len(seconds)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--later", type=int, default=500, help="puzzles on the turn and river")
    parser.add_argument("--flops", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=0)
    asked = parser.parse_args()
    with asked.file.open("a+") as file:
        file.seek(0)
        hands = [json.loads(line) for line in file]
        left = Counter(later=asked.later, flops=asked.flops)
        left.subtract(quota_of(each["street"]) for hand in hands for each in hand["checked"])
        while +left:
            hands.append(play_hand(asked.first_seed + len(hands), left))
            print(json.dumps(hands[-1]), file=file, flush=True)
    report(hands)
