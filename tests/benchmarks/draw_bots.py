"""The figures in docs/internals/bots.md, from the arena itself.

python -m tests.benchmarks.draw_bots [PART...] [--seed S] [--scale X] [--jobs N]
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.strategy.common.style_bias import style_bias_of
from sixmax_shared.cards.ranking import Category, category_of, strength
from tests.benchmarks import bots
from tests.benchmarks.bots import RIVALS, STYLES, play
from tests.helpers.bot_games import BotGame
from tests.helpers.draw_spots import DrawSpot
from tests.helpers.spots import by_move

EXPLOITERS = {
    "draw_always_shove": 1000,
    "draw_always_raise": 4000,
    "draw_always_pat": 1000,
    "draw_only_premiums": 1500,
    "plain_draw": 3000,
}


def match(specs, hands, *flags):
    hands = round(hands * bots.ASKED.scale)
    flags = flags or ("--block", max(1, min(500, hands // len(specs) // 20)))
    return bots.arena(specs, "--game", "draw", "--hands", hands, *flags)


def result(specs, hands, *flags):
    found = match(specs, hands, *flags)
    ours, table = found["players"][0], f"{len(specs) - 1} {Path(specs[-1]).stem}"
    rate = f"{ours['bb_per_100']:+.0f} ± {ours['ci95']:.0f}"
    print(f"{specs[0]}, {table}: {rate} over {found['hands']:,} hands; {play([ours])}", flush=True)


def callers():
    result(["expert", *["caller"] * 5], 1800)


def five():
    result(["expert", *["average"] * 5], 6000)


def exploiters():
    for name, hands in EXPLOITERS.items():
        result(["expert", RIVALS / f"{name}.py"], hands, "--block", 50)


def talent():
    """Two each of three talents share a table."""
    levels = (0, 5, 10)
    players = match([f"custom:talent={level}" for level in levels * 2], 3000)["players"]
    for at, level in enumerate(levels):
        rates = (f"{each['bb_per_100']:+.0f} ± {each['ci95']:.0f}" for each in players[at::3])
        print(f"Talent {level}:", " and ".join(rates), flush=True)


def styles():
    players = match(STYLES * 2, 1200)["players"]
    for at, style in enumerate(STYLES):
        print(f"{style}: {play(players[at::3])}", flush=True)


def traits():
    """Each decision of one game is put to every setting, so the spots are the same."""
    settings = {f"{s} at morale {m}": style_bias_of(PRESETS[s], m) for s in STYLES for m in (1, 9)}
    for trait in ("aggression", "bluff", "modesty"):
        for level in (0, 5, 10):
            settings[f"{trait} {level}"] = style_bias_of(
                replace(PRESETS["average"], **{trait: level})
            )
    rules = {"format": "match", "match_hands": round(120 * bots.ASKED.scale), "stack": 2000}
    game = BotGame(["average"] * 6, bots.ASKED.seed, game="draw", **rules)
    seen = defaultdict(lambda: defaultdict(list))
    while turn := game.next_turn():
        decision, player = game.decide(turn), game.bots[turn.seat].draw
        cards, drawn = game.view.seats[turn.seat].cards, game.view.street == "postdraw"
        weak = category_of(strength(cards)) <= Category.PAIR
        for name, style_bias in settings.items():
            rates = seen[name]
            if turn.draw:
                rates["snows"] += [player.discards(cards, style_bias).get((), 0)] * weak
                continue
            actions, chances, _ = player.policy(cards, style_bias)
            moves = by_move(actions, chances[0])
            rates["attacks"].append(moves["raise"])
            rates["bluffs"] += [moves["raise"]] * (drawn and weak)
            rates["plays"] += [1 - moves["fold"]] * bool(turn.legal.to_call and not drawn)
        game.act(decision)
    for name, rates in seen.items():
        print(name, *(f"{k} {np.mean(each):.1%} of {len(each)}" for k, each in rates.items()))


def opens():
    for seats, line in [*((6, "f " * folds) for folds in range(5)), (2, "")]:
        raises = (DrawSpot(line, seats, depth).frequencies()["raise"] for depth in (100, 10))
        print(f"{seats} seats, after {line!r}:", *(f"{each:.0%}" for each in raises))


if __name__ == "__main__":
    every = [callers, five, exploiters, talent, styles, traits, opens]
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=2053)
    parser.add_argument("--scale", type=float, default=1, help="times the hands")
    parser.add_argument("--jobs", type=int, default=1)
    bots.ASKED = parser.parse_args()
    for name in bots.ASKED.parts or parts:
        parts[name]()
