"""The strength of the cast and of the ladder's rungs, and the ratings of bots of known talent.

python -m tests.benchmarks.ladder cast [--games 330] [--master-games 12] [--first 0] [--out FILE]
python -m tests.benchmarks.ladder climb [--games 60] [--out FILE]
python -m tests.benchmarks.ladder drills [--puzzles 180]

`cast` plays the ladder's sit-and-go in the arena, each time among six characters drawn at random.
A rung's strength is the mean of its members', by places and by luck-adjusted winnings. `climb` has
bots play the ladder, and `drills` has them answer puzzles, through the real rating code.
With `--out`, a stopped run goes on. All parts take `--seed`.
"""

import argparse
import json
import random
import tempfile
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import combinations, cycle, islice
from pathlib import Path

import numpy as np

from sixmax.coach import the_coach
from sixmax_bots.roster.characters import CAST, LINEUPS
from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.in_process import InProcessTable
from sixmax_server.arena.plan import Plan
from sixmax_server.arena.scorer import Scorer
from sixmax_server.set_table import SetHandTable
from sixmax_shared.learning.ladder import RULES, RUNGS, STRENGTHS
from sixmax_shared.learning.progress import Progress
from sixmax_shared.learning.puzzles import Drill
from sixmax_shared.learning.rated_games import RatedGames
from sixmax_shared.learning.ratings import GAME_SCALE
from sixmax_shared.learning.set_hand import HERO
from sixmax_shared.rules.events import HandStarted
from sixmax_shared.view.table_view import TableView

TALENTS = [f"custom:talent={talent}" for talent in (0, 5, 10)]
SPECS = [*CAST, "master"]
_RESAMPLES = 300
# Flop and turn puzzles take most of the time, so they are one in nine.
_DRILLS = [*[Drill.OPENING, Drill.DEFENDING, Drill.THREE_BETS, Drill.PUSH_FOLD] * 2, Drill.POSTFLOP]


class Games:
    """Each is known by a key, which also seeds it."""

    def __init__(self, path):
        self._path = path
        lines = path.read_text().split("\n")[:-1] if path and path.exists() else []
        self._played = {game["key"]: game for game in map(json.loads, lines)}

    def play(self, key, choose_specs):
        rng = random.Random(key)
        specs = list(choose_specs(rng))
        if key not in self._played or self._played[key]["specs"] != specs:
            scorer = Scorer(Plan(tuple(specs), RULES, rng.getrandbits(32), 1), 0, print)
            factories = [BotFactory(spec, alone=False) for spec in specs]
            InProcessTable(factories, scorer).play(lambda: False)
            tallies = scorer.finish().tallies
            self._played[key] = game = {
                "key": key,
                "specs": specs,
                "places": [each.places.index(1) + 1 for each in tallies],
                "hands": [each.hands for each in tallies],
                "won": [round(each.big_blinds, 2) for each in tallies],
            }
            if self._path:
                with self._path.open("a") as file:
                    print(json.dumps(game), file=file)
        return self._played[key]


def _counts(game):
    """Who outlasted whom, and each bot's big blinds and hands."""
    ahead, totals = np.zeros((len(SPECS),) * 2), np.zeros((2, len(SPECS)))
    bots = [SPECS.index(spec) for spec in game["specs"]]
    totals[:, bots] = game["won"], game["hands"]
    for (a, first), (b, second) in combinations(zip(bots, game["places"], strict=True), 2):
        ahead[a, b] = (1 + np.sign(second - first)) / 2
        ahead[b, a] = 1 - ahead[a, b]
    return ahead, totals


def _strengths(ahead, totals):
    """Bradley-Terry ratings, with the cast's mean at 1500, and bb/100."""
    ahead = ahead + 0.01  # So that a resample without some bot still has a solution.
    odds = np.ones(len(SPECS))
    for _ in range(100):
        odds = ahead.sum(1) / ((ahead + ahead.T) / np.add.outer(odds, odds)).sum(1)
    ratings = GAME_SCALE * np.log(odds)
    return 1500 + ratings - ratings[: len(CAST)].mean(), 100 * totals[0] / np.maximum(1, totals[1])


def _anchors(ratings):
    """One character's figure is noisy, so it is taken halfway to its line-up's mean."""
    return {
        spec: int(round((ratings[spec] + np.mean([ratings[each] for each in lineup])) / 2, -1))
        for lineup in LINEUPS.values()
        for spec in lineup
        if spec in CAST
    }


def cast(options):
    games, seed = Games(options.out), options.seed
    played = [
        games.play(f"{seed}/cast/{n}", lambda rng: rng.sample(list(CAST), 6))
        for n in range(options.first, options.games)
    ] + [
        games.play(f"{seed}/master/{n}", lambda rng: ["master", *rng.sample(list(CAST), 5)])
        for n in range(options.master_games)
    ]
    ahead, totals = map(np.array, zip(*map(_counts, played), strict=True))
    picks = np.random.default_rng(seed).integers(len(played), size=(_RESAMPLES, len(played)))
    found = np.array(_strengths(ahead.sum(0), totals.sum(0)))
    resampled = np.array([_strengths(ahead[each].sum(0), totals[each].sum(0)) for each in picks])

    def figures(weights, sign=""):
        (rating, rate), margins = found @ weights, 1.96 * (resampled @ weights).std(0)
        return f"{rating:{sign}5.0f} ± {margins[0]:3.0f}  {rate:+4.0f} ± {margins[1]:3.0f} bb/100"

    print(f"{len(played)} games, {sum(max(each['hands']) for each in played):,} hands")
    for bot in (each for each in np.argsort(found[0]) if totals[:, 1, each].any()):
        spec = SPECS[bot]
        print(f"{spec:9}{figures(np.eye(len(SPECS))[bot])}  (rated {STRENGTHS[spec]} in play)")
    print("Anchors:", _anchors(dict(zip(SPECS, found[0], strict=True))))
    below = None
    for rung in RUNGS if options.master_games else RUNGS[:-1]:
        weights = np.array([rung.bots.count(spec) for spec in SPECS]) / len(rung.bots)
        gap = "" if below is None else f"   over the last: {figures(weights - below, '+')}"
        print(f"{rung.id:9}{figures(weights)}{gap}")
        below = weights


@contextmanager
def _new_progress():
    with tempfile.TemporaryDirectory() as home, closing(Progress(Path(home, "progress"))) as new:
        yield new


def _shown(rating):
    return f"{rating.value:.0f} ± {rating.margin:.0f}"


def climb(options):
    """Each plays the highest rung that is open, but stops below the masters, who are slow."""
    games = Games(options.out)
    for spec in options.bot or TALENTS:
        with _new_progress() as progress:
            rated = RatedGames(progress)
            for number in range(options.games):
                rung = min(rated.current_rung(), RUNGS[-2], key=lambda each: each.number)
                key = f"{options.seed}/{spec}/{number}"
                game = games.play(key, lambda _, specs=(spec, *rung.bots): specs)
                rated.enter(key, rung.setup("Bot", "instant"))
                rated.finish(key, game["places"][0])
            records = rated.records()
            won = (
                f"{r.id} {records[r.id].wins}/{records[r.id].tries}"
                for r in RUNGS
                if r.id in records
            )
            print(f"{spec}: {_shown(rated.rating())}; won {', '.join(won)}", flush=True)


def answer(spec, puzzle, seed):
    """The bot is sent the hand so far, as the player is."""
    entries, view = SetHandTable(puzzle.hand, "instant").opening, TableView(HERO)
    for entry in entries:
        view.apply(entry)
    bot = BotFactory(spec).create(seed, print)
    bot.observe(entries)
    start = next(at for at, each in enumerate(entries) if isinstance(each.event, HandStarted))
    return puzzle.choice_for(bot.decide(entries[start:], view.me.cards, view.total_pot, view.rules))


def drills(options):
    trainer, kinds = the_coach().trainer, islice(cycle(_DRILLS), options.puzzles)
    puzzles = [trainer.puzzle(drill, 100_000 * options.seed + n) for n, drill in enumerate(kinds)]
    for spec in options.bot or TALENTS:
        with _new_progress() as progress:
            choices = [answer(spec, puzzle, seed) for seed, puzzle in enumerate(puzzles)]
            for puzzle, choice in zip(puzzles, choices, strict=True):
                progress.record(puzzle, choice, datetime.now(UTC))
            right = sum(each.right for each in choices)
            print(f"{spec}: {_shown(progress.drill_rating())}; {right} of {len(puzzles)} right")


def main():
    parts = {part.__name__: part for part in (cast, climb, drills)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int)
    parser.add_argument("--first", type=int, default=0, help="leave out the games before this")
    parser.add_argument("--master-games", type=int, default=12)
    parser.add_argument("--puzzles", type=int, default=180)
    parser.add_argument("--bot", action="append", help="in place of the three talents")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    options.games = options.games or (330 if options.part == "cast" else 60)
    parts[options.part](options)


if __name__ == "__main__":
    main()
