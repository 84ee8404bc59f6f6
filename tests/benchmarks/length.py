"""A tournament's expected length against sit-and-gos that the in-process arena plays.

python -m tests.benchmarks.length [--games 42] [--seed 2] [--fit] [--entrants MOST]

Each game has its own seats, structure, stack, level time, antes, rebuys, prizes and pace, drawn
from those that the window offers, and bots from the easy and normal line-ups. A level is as many
hands as the pace gives it. `--fit` also prints the BustRate that suits these games best.
The one in use came from `--games 45 --seed 1 --fit`, so the default games are new to it.
With `--entrants`, each game is a tournament of many tables, with re-entries in place of rebuys.
None of those went into the fit.
"""

import argparse
import itertools
import random
import statistics
from collections import defaultdict

import numpy as np
from msgspec.structs import replace

from sixmax_bots.roster.characters import LINEUPS
from sixmax_bots.roster.lineup import filler_bots, line_up
from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.in_process_field import in_process_game
from sixmax_server.arena.plan import Plan
from sixmax_server.arena.scorer import Scorer
from sixmax_shared.config.entrants import with_entrants
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.rules.length import (
    FITTED,
    PACE_ALONE,
    PACE_WITH_FRIENDS,
    USUAL_RANGE,
    BustRate,
    expected_minutes,
)
from sixmax_shared.rules.structures import STRUCTURES, antes_of, with_antes
from sixmax_shared.rules.table_rules import TableRules

PACES = PACE_WITH_FRIENDS, PACE_WITH_FRIENDS, PACE_ALONE


def play(seed, most_entrants=0):
    """The rules, the hands a minute, the structure's name, and the minutes that the game took."""
    rng = random.Random(seed)
    name, ante = rng.choice(list(STRUCTURES)), rng.choice([None, "each", "big_blind"])
    blinds, stack, level_ms = STRUCTURES[name]
    if rng.random() < 0.5:
        stack = rng.choice([500, 1000, 1500, 3000, 10_000])
        level_ms = 60_000 * rng.choice([2, 3, 5, 10, 15])
    seats, pace = rng.choice([2, 3, 4, 5, 6, 6]), rng.choice(PACES)
    level_hands = round(pace * level_ms / 60_000)
    rules = TableRules(
        game=rng.choice(["holdem", "holdem", "holdem", "draw"]),
        seats=seats,
        stack=stack,
        level_ms=round(60_000 * level_hands / pace),
        level_hands=level_hands,
        prizes=rng.choice([(100.0,), (65.0, 35.0), (50.0, 30.0, 20.0)][: seats - 1]),
        ante=ante or "each",
        blinds=with_antes(blinds, ante),
        rebuys=rng.choice([0, 0, 0, 1, 2, 5]),
    )
    specs = line_up(TableFile(), 0, rng.sample(LINEUPS["easy"] + LINEUPS["normal"], seats)).bots
    if most_entrants:
        rules = replace(rules, rebuys=0, reentries=min(rules.rebuys, 2), suggest_prizes=True)
        rules = with_entrants(rules, rng.randint(7, most_entrants))
        specs = tuple(filler_bots(rng.choice(["easy", "normal"]), (), True)[: rules.entrants])
    scorer = Scorer(Plan(specs, rules, rng.getrandbits(32), 1), 0, print)
    in_process_game([BotFactory(spec, alone=False) for spec in specs], scorer).play(lambda: False)
    scorer.finish()
    return rules, pace, name, max(tally.hands for tally in scorer.seats) / pace


def ratios(games, rate):
    return np.array([took / expected_minutes(rules, pace, rate) for rules, pace, _, took in games])


def fit(games):
    """By gamma deviance, which suits the mean of lengths whose spread grows with them."""

    def deviance(rate):
        found = ratios(games, rate)
        return np.mean(found - np.log(found))

    best = FITTED
    for step in (0.2, 0.1, 0.05, 0.02, 0.01):
        last = None
        while best != last:
            moves = itertools.product((0, -step, step), repeat=3)
            near = (BustRate(best[0] * (1 + a), best[1] + b, best[2] + c) for a, b, c in moves)
            last, best = best, min(near, key=deviance)
    return best


def report(games):
    found, groups = ratios(games, FITTED), defaultdict(list)
    for (rules, _, name, _), ratio in zip(games, found, strict=True):
        seats = "2 or 3 seats" if rules.seats < 4 else "4 to 6 seats"
        if rules.entrants:
            seats = "7 to 20 players" if rules.entrants <= 20 else "over 20 players"
        rebuys = "rebuys" if rules.rebuys or rules.reentries else "no rebuys"
        for group in ("all", rules.game, name, seats, f"ante {antes_of(rules)}", rebuys):
            groups[group].append(ratio)
    print("Real length over expected, with the mean's 95% interval:")
    for group, each in sorted(groups.items()):
        error = 1.96 * statistics.stdev(each) / len(each) ** 0.5 if len(each) > 1 else np.nan
        print(f"  {group:16}{len(each):4} games  {np.mean(each):.2f} ± {error:.2f}")
    low, high = np.percentile(found, [10, 90])
    print(f"Eight games in ten took {low:.2f} to {high:.2f} times the estimate.")
    within = np.mean((USUAL_RANGE[0] <= found) & (found <= USUAL_RANGE[1]))
    print(f"{within:.0%} were within the range that the forms show.")
    print(f"The median miss was {np.median(abs(found - 1)):.0%}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=42)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--entrants", type=int, default=0, choices=range(7, 61), metavar="MOST")
    asked = parser.parse_args()
    games = [play(f"{asked.seed}/{number}", asked.entrants) for number in range(asked.games)]
    report(games)
    if asked.fit:
        print(fit(games))


if __name__ == "__main__":
    main()
