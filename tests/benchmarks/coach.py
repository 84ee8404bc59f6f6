"""The figures in docs/internals/bots.md.

python -m tests.benchmarks.coach [PART...] [--hands FILE.phhs] [--scale X] [--seed S] [--jobs N]

`--hands` is a file of the public Pluribus hands, for `pluribus` and `full_ring`.
"""

import argparse
import json
import re
import subprocess
import tempfile
import time
import tomllib
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from itertools import combinations, islice
from pathlib import Path

import numpy as np

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.coach.expert_adviser import Estimate, ExpertAdviser, error_between
from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.coach.solver_adviser import SolverAdviser
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, COMBOS, EXAMPLES
from sixmax_shared.cards.card import DECK
from sixmax_shared.formats.reading import FileHand, read_hands
from sixmax_shared.odds.equity import HOLDINGS
from sixmax_shared.odds.equity import equity as equity_of
from sixmax_shared.odds.weighted_ranges import read_weights
from sixmax_shared.review import driver
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GRADES
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from tests.benchmarks.rivals.look_ahead_only import without_the_network
from tests.helpers.bot_games import BotGame
from tests.helpers.full_tables import folds, holding
from tests.helpers.paths import SOLVER_SPOTS
from tests.helpers.programs import SIXMAX
from tests.helpers.reviews import hands_of, last, phh
from tests.helpers.reviews import read as read_texts

PLURIBUS = "Pluribus"
TALENTS = (*(f"custom:talent={n}" for n in (0, 2, 4, 6, 8)), "expert")
STYLES = ("safe", "average", "aggressive", "expert")
YARDSTICKS = ("caller", "random", "expert")
CHARTS = (  # Players, the opener's number, and the range.
    (9, 3, "77+,A3s+,K9s+,QTs+,JTs,T9s,AQo+,KQo"),
    (9, 4, "77+,A3s+,K8s+,QTs+,JTs,T9s,AJo+,KQo"),
    (9, 5, "66+,A2s+,K8s+,Q9s+,J9s+,T9s,98s,76s,ATo+,KJo+"),
    (6, 3, "66+,A2s+,K7s+,QTs+,JTs,T9s,ATo+,KJo+"),
)


def read(path, most):
    return [each.record for each in islice(read_hands(path), most) if isinstance(each, FileHand)]


def take_options(asked):
    """A worker that is not forked does not inherit them."""
    global ASKED
    ASKED = asked


def reviews_of(hands, names):
    """By name."""
    own = [list(driver.hands_of(hands, name).values()) for name in names]
    with ProcessPoolExecutor(ASKED.jobs, initializer=take_options, initargs=(ASKED,)) as pool:
        reviews = list(pool.map(review, own))
    return dict(zip(names, reviews, strict=True))


def review(hands):
    with without_the_network() if ASKED.no_network else nullcontext():
        return StrategyCoach(adviser=adviser_for).review(hands)


def adviser_for(tracker):
    return (SolverAdviser if ASKED.solve else ExpertAdviser)(tracker)


def blamed(decisions):
    return np.mean([each.grade in ("mistake", "blunder") for each in decisions])


def losses(*reviews):
    """Per 100 hands, with the 95% interval."""
    by_hand = []
    for each in reviews:
        indexes = np.array([decision.index for decision in each.decisions], int)
        costs = [decision.loss_bb for decision in each.decisions]
        by_hand += np.bincount(indexes, costs, each.hands).tolist()
    spread = 196 * np.std(by_hand) / len(by_hand) ** 0.5
    good = np.mean([decision.grade == "good" for each in reviews for decision in each.decisions])
    rate = f"loses {100 * np.mean(by_hand):.1f} ± {spread:.1f}"
    return f"{rate} over {len(by_hand):,} hands, {good:.1%} good"


def pluribus():
    if ASKED.hands is None:
        print("pluribus: left out, for want of --hands")
        return
    hands = read(ASKED.hands, round(5000 * ASKED.scale))
    names = Counter(each.name for hand in hands for each in hand.start.players)
    reviews = reviews_of(hands, list(names))
    own = reviews.pop(PLURIBUS)
    for title, after in (("Before the flop", False), ("After it", True)):
        pairs = [
            (each.advice.best.action.move, each.played.action.move)
            for each in own.decisions
            if bool(each.spot.board) == after
        ]
        agreed = np.mean([best == played for best, played in pairs])
        # The peer: always the cheapest action, a fold or else a check.
        idle = ("fold", "check") if after else ("fold",)
        peer = np.mean([played in idle for _, played in pairs])
        print(f"{title}: agrees in {agreed:.1%} of {len(pairs):,}; {' or '.join(idle)}: {peer:.1%}")
    kinds = defaultdict(list)
    for each in own.decisions:
        players = "heads-up" if each.spot.players == 2 else "multiway"
        kinds[players if each.spot.board else "preflop"].append(each)
    for kind, found in kinds.items():
        print(f"{kind}: {blamed(found):.1%} of {len(found):,} are called mistakes or blunders")
    print(f"Pluribus {losses(own)}\nThe professionals: each {losses(*reviews.values())}")
    for name, each in sorted(reviews.items(), key=lambda pair: pair[1].loss_per_100):
        print(f"  {name} {losses(each)}", flush=True)


def full_ring():
    """Sound play with nine dealt in, beside six: Pluribus's, with three more players who fold
    first, and a conventional chart's opens from each early seat."""
    if ASKED.hands:
        fields = list(tomllib.loads(ASKED.hands.read_text()).values())[: round(500 * ASKED.scale)]
        for more in (0, 3):
            hands = read_texts(*(with_early_folds(each, more) for each in fields))
            found = review(list(driver.hands_of(hands, PLURIBUS).values()))
            wrong = blamed(found.decisions)
            print(f"Pluribus at {6 + more} seats: {wrong:.1%} blamed, {losses(found)}")
    for players, player, chart in CHARTS:
        opens, faulted, wrong = read_weights(chart), 0.0, 0.0
        for example in EXAMPLES:
            cards = "".join(str(DECK[each]) for each in HOLDINGS[example])
            play = f"{folds(3, player)}, p{player} {'cbr 250' if opens[example] else 'f'}"
            decision = last(player, holding(cards, player, players), play)
            share = COMBOS[CLASS_OF[example]] / COMBOS.sum()
            faulted += share * (decision.grade != "good")
            wrong += share * blamed([decision])
        print(
            f"{decision.spot.position} of {players}: opens {decision.advice.opening_share:.1%}, "
            f"the chart {opens.mean():.1%}; {faulted:.1%} of its plays faulted, {wrong:.1%} blamed"
        )


def with_early_folds(fields, more):
    def renumbered(found):
        return f"p{int(found[1]) + more * (int(found[1]) > 2)}"

    actions = [re.sub(r"\bp(\d)", renumbered, each) for each in fields["actions"]]
    holes = [each.split()[-1] for each in actions[:6]]
    names, stacks = fields["players"], fields["starting_stacks"]
    holes[2:2], stacks = ["?"] * more, stacks + stacks[:more]
    names = [*names[:2], *(f"Folder{n}" for n in range(more)), *names[2:]]
    return phh(" ".join(holes), ",".join([folds(3, 3 + more), *actions[6:]]), stacks, names)


def pokerbench():
    """Each hand ends with a solver's play. The peer always checks or calls."""
    hands = read(SOLVER_SPOTS.parent / "pokerbench.phhs", 10**4)[:: round(1 / ASKED.scale)]
    began = time.process_time()
    found = review(list(driver.hands_of(hands, "Hero").values()))
    print(f"{(time.process_time() - began) / len(hands):.2f} s of CPU a hand")
    cases = {each.index: each for each in found.decisions}.values()
    agreed = np.mean([each.advice.best.action.move == each.played.action.move for each in cases])
    peer = np.mean([each.played.action.move in ("check", "call") for each in cases])
    print(f"PokerBench: agrees in {agreed:.1%} of {len(cases)}; checking or calling: {peer:.1%}")
    print(f"{blamed(cases):.1%} of the solver's plays are called mistakes or blunders", flush=True)


def planted():
    """Blunders that the cards alone define, in place of experts' plays at 100 big blinds."""
    rules = {"format": "match", "match_hands": round(400 * ASKED.scale), "stack": 2000}
    game, caught = BotGame(["expert"] * 6, ASKED.seed, **rules).played(), defaultdict(list)
    for seat in range(6):
        adviser = None
        for spot, tracker in spots_in(hands_of(game.sent_to(seat), seat + 1)):
            adviser = adviser or adviser_for(tracker)
            for name, action in blunders_at(spot):
                advice = adviser.advise(spot, action)
                caught[name].append(grade_action(spot, advice, action).grade in GRADES[2:])
    for name, each in caught.items():
        print(f"{name}: {sum(each)} of {len(each)} are called mistakes or blunders")
    print(f"The mean over the kinds: {np.mean([np.mean(each) for each in caught.values()]):.1%}")


def blunders_at(spot):
    """`equity` is against one random hand, and `size` is the bet faced, in pots."""
    legal, deep = spot.legal, spot.effective_stack >= 50 * spot.big_blind
    equity = equity_of(spot.cards, spot.board, [None], np.random.default_rng(0))
    size = spot.to_call / (spot.pot - spot.to_call)
    if spot.to_call and equity > (0.93 if spot.board else 0.79):
        yield "Folding queens or better, or a near lock", FOLD
    if len(spot.board) == 5 and size >= 0.5 and equity < 0.25:
        yield "Calling a large river bet with nothing", CALL
    if deep and legal.raise_range and equity < 0.36 and spot.effective_stack > 5 * spot.pot:
        street = "after the flop" if spot.board else "before the flop"
        yield f"Moving in deep with nothing, {street}", Action("raise", legal.raise_range[1])
    if not spot.board and spot.raises > 1 and equity < 0.42:
        yield "Calling a three-bet cold with junk", CALL


def table(specs, hands):
    """The arena's result needs many more hands than the coach's, so only the first are reviewed."""
    with tempfile.TemporaryDirectory() as folder:
        out, played = Path(folder) / "hands.phhs", round(hands * ASKED.scale)
        flags = ["--hands", played, "--seed", ASKED.seed, "--jobs", ASKED.jobs, "--out", out]
        # Short sittings, so that the hands reviewed cover every seat.
        flags += ["--block", max(1, min(500, played // len(specs) // 20))]
        command = [*SIXMAX, "arena", *specs, *map(str, flags), "--in-process", "--json"]
        found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        reviews = reviews_of(read(out, played // ASKED.sample), specs)
    rows = [(reviews[spec], result) for spec, result in zip(specs, found["players"], strict=True)]
    for each, result in rows:
        wins = f"{result['bb_per_100']:+.0f} ± {result['ci95']:.0f} over {found['hands']:,}"
        print(f"{result['bot']}: {losses(each)}; wins {wins}")
    agreed, clear = [], []
    for (one, first), (other, second) in combinations(rows, 2):
        lead = first["bb_per_100"] - second["bb_per_100"]
        agreed.append((lead > 0) == (one.loss_per_100 < other.loss_per_100))
        if abs(lead) > np.hypot(first["ci95"], second["ci95"]):
            clear.append(agreed[-1])
    print(
        f"Pairs in the arena's order: {sum(agreed)} of {len(agreed)}, "
        f"and {sum(clear)} of the {len(clear)} that the arena tells apart",
        flush=True,
    )


def talents():
    table(TALENTS, 7200)


def styles():
    table(STYLES, 3200)


def yardsticks():
    table(YARDSTICKS, 800)


def sit_and_go(seed):
    specs = ["expert", "average", "safe", "aggressive", "average", "expert"]
    return BotGame(specs, seed, prizes=(50.0, 30.0, 20.0), level_hands=6).played()


def bubble():
    """Wherever ICM prices an all-in: is the expert's own choice by ICM the same?"""
    tallies = {"call": Counter(), "raise": Counter()}
    for number in range(max(1, round(5 * ASKED.scale))):
        game = sit_and_go(ASKED.seed + number)
        for seat in range(6):
            for spot, tracker in spots_in(hands_of(game.sent_to(seat), seat + 1)):
                estimate = Estimate(spot, tracker)
                advice, move = estimate.advice(), estimate.uncorrected_move
                no_smaller_raise = move == "call" or len(advice.options) == 3
                for option in advice.options:
                    if not (spot.to_call and (icm := option.icm)):
                        continue
                    gain, tally = icm.in_prizes / spot.big_blind, tallies[option.action.move]
                    clear = abs(gain) > error_between(spot, option.action)
                    folds, takes = move == "fold", move == option.action.move
                    tally["all-ins"] += 1
                    tally["turned by the prizes"] += icm.in_prizes < 0 < icm.in_chips
                    tally["clearly too tight"] += clear and gain > 0 and folds
                    tally["clearly too loose"] += clear and gain < 0 and takes and no_smaller_raise
    for move, tally in tallies.items():
        print(f"{move}:", ", ".join(f"{times:,} {what}" for what, times in tally.items()))


def spots_in(hands):
    hero = HeroView()
    for hand in hands:
        hero.start(hand.start, hand.player)
        for entry in hand.entries:
            hero.observe(entry.event)
            if isinstance(entry.event, ev.TurnStarted) and entry.event.seat == hero.seat:
                yield hero.spot(), hero.tracker


def speed():
    """A loose player sees the most flops, and prizes add ICM. The peer is playing the hands."""
    rules = {"format": "match", "match_hands": 100, "stack": 2000}
    for spec in ("average", "caller"):
        began = time.process_time()
        game = BotGame([spec, "safe", "average", "aggressive", "expert", "average"], 1, **rules)
        hands = hands_of(game.played().sent_to(0), 1)
        timed(f"As {spec}", hands, time.process_time() - began)
    began, hands, seed = time.process_time(), [], ASKED.seed
    while len(hands) < 100:
        hands += hands_of(sit_and_go(seed := seed + 1).sent_to(0), 1)
    timed("With three prizes", hands[:100], time.process_time() - began)


def timed(title, hands, playing):
    began = time.process_time()
    done = review(hands)
    took = f"{time.process_time() - began:.1f} s of CPU, where six bots played for {playing:.1f} s"
    print(f"{title}: {done.hands} hands and {len(done.decisions)} decisions in {took}", flush=True)


if __name__ == "__main__":
    every = speed, pluribus, full_ring, pokerbench, planted, talents, styles, yardsticks, bubble
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--hands", type=Path)
    parser.add_argument("--seed", type=int, default=2053)
    parser.add_argument("--scale", type=float, default=1, help="times the hands and games")
    parser.add_argument("--sample", type=int, default=4, help="review one in so many arena hands")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--no-network", action="store_true", help="grade by the look ahead alone")
    parser.add_argument("--solve", action="store_true", help="as `sixmax review --solve` does")
    ASKED = parser.parse_args()
    for name in ASKED.parts or parts:
        parts[name]()
