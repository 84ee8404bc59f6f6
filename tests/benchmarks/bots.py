"""The figures in docs/internals/bots.md, from the arena itself.

python -m tests.benchmarks.bots [PART...] [--seed S] [--scale X] [--jobs N]
"""

import argparse
import asyncio
import contextlib
import json
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import psutil

from sixmax.processes.bot_starter import start_bot
from sixmax_bots.roster.characters import LINEUPS
from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.strategy.common.style_bias import style_bias_of
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.policy import holdem_policy
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.bot_seats import BotOrder
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import listen
from sixmax_shared.cards.card import class_name, hand_class
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.odds.equity import holding_index
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.bot_games import BotGame
from tests.helpers.programs import SIXMAX
from tests.helpers.spots import Spot

RIVALS = Path(__file__).with_name("rivals")
STYLES = ("safe", "average", "aggressive")
PLAY = ("vpip", "pfr", "three_bet", "cbet", "wtsd", "aggression_factor", "mean_ms", "max_ms")
EXPLOITERS = {
    "always_shove": 2000,
    "always_min_raise": 1000,
    "always_overbet": 2000,
    "reraise_every_hand": 2000,
    "only_premiums": 2000,
    "changing_gears": 4000,
}


def arena(specs, *flags):
    given = ["--in-process", "--json", "--seed", str(ASKED.seed), "--jobs", str(ASKED.jobs)]
    done = subprocess.run(
        [*SIXMAX, "arena", *map(str, (*specs, *flags)), *given], capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    found = json.loads(done.stdout)
    assert not any(each["errors"] + each["illegal"] + each["timeouts"] for each in found["players"])
    return found


def match(specs, hands, block=100):
    return arena(specs, "--hands", round(hands * ASKED.scale), "--block", block)


def result(rival, copies, hands, block=100):
    found = match(["expert", *[rival] * copies], hands, block)
    ours = found["players"][0]
    rate = f"{ours['bb_per_100']:+.0f} ± {ours['ci95']:.0f}"
    print(
        f"{copies} {Path(rival).stem}: {rate} over {found['hands']:,} hands; {play([ours])}",
        flush=True,
    )


def play(players):
    means = {key: np.mean([each[key] or 0 for each in players]) for key in PLAY}
    return ", ".join(f"{key} {mean:.1f}" for key, mean in means.items())


def outside():
    for rival in ("fairpoker_hard.py", "gutcheck_reg.py"):
        result(RIVALS / rival, 5, 24_000)


def regulars():
    result(RIVALS / "regular.py", 1, 8000)
    result(RIVALS / "regular.py", 5, 12_000)


def yardsticks():
    for rival, hands in (("caller", 1000), ("random", 2000)):
        result(rival, 1, hands, block=50)
    for rival, hands in (("caller", 1200), ("random", 2400)):
        result(rival, 5, hands, block=20)


def heads_up():
    for style in STYLES:
        result(style, 1, 6000)


def five():
    for style in STYLES:
        result(style, 5, 7200, block=60)


def exploiters():
    for name, hands in EXPLOITERS.items():
        result(RIVALS / f"{name}.py", 1, hands, block=250 if name == "changing_gears" else 50)


def network():
    result(RIVALS / "look_ahead_only.py", 1, 12_000)


def sit_and_gos():
    found = arena(["expert", *["average"] * 5], "--games", round(720 * ASKED.scale))
    ours = found["players"][0]
    print(
        f"Wins {ours['prize']:.1f}% ± {ours['prize_ci95']:.1f}, with places {ours['places']}",
        flush=True,
    )


def recorded(specs, hands, *flags):
    """The arena's result, and each action before the flop, with the player's name and class and
    the number of raises before it."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "hands.phhs"
        found = arena(specs, "--hands", round(hands * ASKED.scale), "--out", out, *flags)
        return found, [each for hand in read_hands(out) for each in preflop_actions(hand.record)]


def preflop_actions(hand):
    names, classes, raises = {each.seat: each.name for each in hand.start.players}, {}, 0
    for event in (entry.event for entry in hand.entries):
        if isinstance(event, ev.BoardDealt):
            return
        if isinstance(event, ev.HoleDealt):
            classes[event.seat] = class_name(hand_class(event.cards))
        elif isinstance(event, ev.Acted):
            yield names[event.seat], classes[event.seat], raises, event
            raises += event.move == "raise"


def experts():
    for depth in (100, 75):
        found, actions = recorded(["expert"] * 6, 2400, "--block", 200, "--stack", depth)
        jams = [act.all_in for *_, raises, act in actions if raises == 2 and act.move == "raise"]
        four_bets = f"{sum(jams)} of {len(jams)} four-bets all in"
        print(f"Six experts at {depth}: {play(found['players'])}; {four_bets}", flush=True)


def stack_offs():
    """Who is all in before the flop at 75 big blinds, and with what."""
    for specs in ((*LINEUPS["normal"], "average"), (*LINEUPS["easy"], "aggressive")):
        found, actions = recorded(specs, 1200, "--stack", 75)
        held = defaultdict(Counter)
        for name, cards, _, acted in actions:
            held[name][cards] += acted.all_in
        for player, spec in zip(found["players"], specs, strict=True):
            own = +held[spec]
            hands = " ".join(f"{cards}×{times}" for cards, times in own.most_common())
            style = f"VPIP {player['vpip']:.0f}, PFR {player['pfr']:.0f}"
            print(
                f"{spec} ({style}): {own.total()} in {found['hands']:,} hands: {hands}", flush=True
            )


def styles():
    players = match(STYLES * 2, 12000)["players"]
    for at, style in enumerate(STYLES):
        print(f"{style}: {play(players[at::3])}", flush=True)


def traits():
    """Each decision of one game is put to every setting, so the spots are the same."""
    average, seen = PRESETS["average"], {}
    settings = {
        f"{style} at morale {m}": style_bias_of(PRESETS[style], m)
        for style in STYLES
        for m in (1, 9)
    }
    for trait in ("aggression", "bluff", "modesty"):
        fields = {name: getattr(average, name) for name in average.__struct_fields__}
        settings |= {
            f"{trait} {n}": style_bias_of(type(average)(**fields | {trait: n})) for n in (0, 5, 10)
        }
    rules = {"format": "match", "match_hands": round(150 * ASKED.scale), "stack": 2000}
    game = BotGame(["average"] * 6, ASKED.seed, **rules)
    while turn := game.next_turn():
        action, tracker = game.decide(turn), game.bots[turn.seat].tracker
        holding = holding_index(game.view.seats[turn.seat].cards)
        weak = tracker.view.board and board_of(tracker.view.board).strength[holding] < 0.3
        for name, style_bias in settings.items():
            policy = holdem_policy(tracker, [holding], style_bias)
            chances = dict.fromkeys(("fold", "call", "raise"), 0.0)
            for each, chance in zip(policy.actions, policy.frequencies[0], strict=True):
                chances[each.move] += chance
            rates = seen.setdefault(name, {"attacks": [], "bluffs": [], "plays": []})
            rates["attacks"].append(chances["raise"])
            rates["bluffs"] += [chances["raise"]] * bool(weak)
            rates["plays"] += [1 - chances["fold"]] * bool(
                turn.legal.to_call and not tracker.view.board
            )
        game.act(action)
    for name, rates in seen.items():
        print(
            name,
            *(f"{key} {100 * np.mean(each):.1f}% of {len(each)}" for key, each in rates.items()),
        )


def talent():
    for high, low in ((5, 0), (10, 5)):
        found = match([f"custom:talent={high}", f"custom:talent={low}"], 4000)
        ours = found["players"][0]
        print(
            f"Talent {high} against {low}: {ours['bb_per_100']:+.0f} ± {ours['ci95']:.0f}",
            flush=True,
        )


def cost():
    shoves, calls = Spot(depth=10).frequencies(), Spot("1000", depth=10).frequencies()
    print(f"At 10 big blinds: shoves {shoves['raise']:.1%}, calls {calls['call']:.1%}")
    for spec in ("caller", "expert"):
        seconds, resident = asyncio.run(start_up(spec))
        print(f"{spec} process, to its first action: {seconds:.2f} s of CPU, {resident:.0f} MB")


async def start_up(spec):
    room = Room(ev.TableOpened(TableRules(seats=2), "instant", seeded=True), seeded_decks(1))
    lobby, acted = Lobby(), asyncio.Event()
    lobby.add(room)
    room.observers.append(lambda _entries: room.view.actions and acted.set())
    async with listen(lobby) as address, contextlib.AsyncExitStack() as stack:
        bots = []
        for name in "AB":
            bots.append(bot := await start_bot(BotOrder(spec, address, room.reserve(name, spec))))
            stack.push_async_callback(bot.wait)
            stack.callback(bot.stdin.close)
        await acted.wait()
        first = psutil.Process(bots[room.view.button].pid)
        return sum(first.cpu_times()[:2]), first.memory_info().rss / 2**20


if __name__ == "__main__":
    every = [outside, regulars, yardsticks, exploiters, experts, heads_up, five, sit_and_gos]
    every += [network, styles, stack_offs, traits, talent, cost]
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=2053)
    parser.add_argument("--scale", type=float, default=1, help="times the hands and games")
    parser.add_argument("--jobs", type=int, default=1)
    ASKED = parser.parse_args()
    for name in ASKED.parts or parts:
        parts[name]()
