"""The rules, the arena, the tutorial and equity beside their peers, interleaved in one run.

python -m tests.benchmarks.speed [rules] [arena] [tutorial] [equity] [memory]

With no part named, all but `memory` run. Six seats, 100 big blinds and the `random` bot's policy.
The peers are the extra `peers`. A peer is timed by its CPU, and the arena by its own `seconds`.
"""

import contextlib
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from subprocess import PIPE

import numpy as np
import psutil

from sixmax_server.decks import fresh_decks
from sixmax_server.table.dealer import Dealer
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.odds.equity import equity
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.programs import SIXMAX

ROUNDS = 3
ROOT = Path(__file__).parents[2]
READER = str(Path(__file__).with_name("reader_bot.py"))
SEATS, BIG, STACK = 6, 100, 10_000
FOLDS, RAISES, POT_RAISES = 0.2, 0.85, 0.925  # Of one roll.
SPIEL_RULES = {
    "betting": "nolimit",
    "numPlayers": SEATS,
    "numRounds": 4,
    "blind": "50 100 0 0 0 0",
    "firstPlayer": "3 1 1 1",
    "numSuits": 4,
    "numRanks": 13,
    "numHoleCards": 2,
    "numBoardCards": "0 3 1 1",
    "stack": " ".join([str(STACK)] * SEATS),
    "bettingAbstraction": "fchpa",  # Its quick form: half pot stands in for the minimum.
}


def rate(count, work):
    began = time.process_time()
    work(count, random.Random(count))
    return count / (time.process_time() - began)


def our_rules(hands, rng):
    """With the operating system's shuffle, and every event kept."""
    players = tuple(ev.Entrant(seat, seat + 1, "", STACK, None) for seat in range(SEATS))
    blinds = Blinds(BIG // 2, BIG)
    start = ev.HandStarted(1, "holdem", players, 5, 0, 1, blinds, "each", ev.Level(1, blinds))
    decks = fresh_decks()
    for number in range(hands):
        dealer, pot = Dealer(start, decks(number)), 3 * BIG // 2
        events, hand = dealer.run(), dealer.hand
        while legal := hand.legal:
            roll, action = rng.random(), CALL
            if roll < FOLDS and legal.to_call:
                action = FOLD
            elif roll >= RAISES and legal.raise_range:
                least, most = legal.raise_range
                full = min(most, max(least, legal.high_bet + pot + legal.to_call))
                action = Action("raise", least if roll < POT_RAISES else full)
            events += (new := dealer.act(hand.actor.seat, action))
            pot += new[0].paid


def pokerkit_rules(hands, rng):
    """One game is made for all the hands, and it deals, mucks and pays by itself."""
    from pokerkit import Automation, NoLimitTexasHoldem

    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (BIG // 2, BIG), BIG)
    for _ in range(hands):
        state = game(STACK, SEATS)
        while state.status:
            roll = rng.random()
            if roll < FOLDS and state.checking_or_calling_amount:
                state.fold()
            elif roll >= RAISES and state.can_complete_bet_or_raise_to():
                least = roll < POT_RAISES
                state.complete_bet_or_raise_to(
                    None if least else state.pot_completion_betting_or_raising_to_amount
                )
            else:
                state.check_or_call()


def open_spiel_rules(hands, rng):
    """It is dealt card by card from Python, as its API requires."""
    import pyspiel

    game = pyspiel.load_game("universal_poker", SPIEL_RULES)
    fold, call, pot, half_pot = 0, 1, 2, 4
    for _ in range(hands):
        state, deck = game.new_initial_state(), rng.sample(range(52), 17)
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(deck.pop())
                continue
            roll = rng.random()
            wanted = fold if roll < FOLDS else call if roll < RAISES else half_pot
            wanted = pot if roll >= POT_RAISES else wanted
            state.apply_action(
                wanted if wanted == call or wanted in state.legal_actions() else call
            )
        state.returns()


def arena_command(hands, *flags, spec="random"):
    return [*SIXMAX, "arena", *[spec] * SEATS, "--hands", str(hands), "--json", *flags]


def run(command, one_core=False, folder=None):
    """What it printed, and the CPU seconds of it and its workers."""
    before = os.times()
    with psutil.Popen(command, stdout=PIPE, stderr=PIPE, cwd=folder) as process:
        if one_core:
            process.cpu_affinity(process.cpu_affinity()[-1:])
        printed, errors = process.communicate()
    assert process.returncode == 0, errors.decode()
    after = os.times()
    user = after.children_user - before.children_user
    return printed, user + after.children_system - before.children_system


def arena_rate(hands, *flags, spec="random", one_core=False):
    found = json.loads(run(arena_command(hands, *flags, spec=spec), one_core)[0])
    assert not any(p["errors"] or p["illegal"] or p["timeouts"] for p in found["players"])
    return found["hands"] / found["seconds"]


def our_equity(trials, rng):
    equity(parse_cards("As Kd"), (), [None], np.random.default_rng(rng.getrandbits(32)), trials)


def treys_equity(trials, rng):
    from treys import Card, Deck

    mine, judge = [Card.new("As"), Card.new("Kd")], treys_evaluator()
    rest, won = [card for card in Deck.GetFullDeck() if card not in mine], 0
    for _ in range(trials):
        dealt = rng.sample(rest, 7)
        won += judge.evaluate(mine, dealt[2:]) < judge.evaluate(dealt[:2], dealt[2:])


@cache
def treys_evaluator():
    from treys import Evaluator

    return Evaluator()


def eval7_equity(trials, _rng):
    import eval7

    mine, deck = [eval7.Card("As"), eval7.Card("Kd")], eval7.Deck().cards
    anything = [((a, b), 1.0) for at, a in enumerate(deck) for b in deck[:at]]
    eval7.py_hand_vs_range_monte_carlo(mine, anything, [], trials)


def compare(unit, contenders):
    """The first is the peer. Each ratio is the median of the rounds' own ratios.

    A shared host can halve a peer's speed from one second to the next, even by its CPU time. So
    it is timed before and after each of the others, which is set beside the quicker of the two.
    """
    (peer, measure_peer), *others = contenders.items()
    peer_speeds, speeds = [measure_peer()], {name: [] for name, _ in others}
    ratios = {name: [] for name in speeds}
    for _ in range(ROUNDS):
        for name, measure in others:
            speeds[name].append(measure())
            peer_speeds.append(measure_peer())
            ratios[name].append(speeds[name][-1] / max(peer_speeds[-2:]))
    peer_speeds += [measure_peer() for _ in range(ROUNDS - len(peer_speeds))]
    spread = f"{min(peer_speeds):,.0f} to {max(peer_speeds):,.0f}"
    print(f"{peer}: {statistics.median(peer_speeds):,.0f} {unit} a second ({spread})", flush=True)
    for name, found in ratios.items():
        beside = f"{statistics.median(found):.2f}× {peer} ({min(found):.2f} to {max(found):.2f})"
        print(
            f"{name}: {statistics.median(speeds[name]):,.0f} {unit} a second, {beside}", flush=True
        )
    return speeds


def warmed(count, work):
    """Imports and lookup tables are not timed."""
    work(1, random.Random(0))
    return lambda: rate(count, work)


def rules():
    contenders = {
        "pokerkit": warmed(200, pokerkit_rules),
        "OpenSpiel": warmed(10_000, open_spiel_rules),
        "Sixmax's rules": warmed(6000, our_rules),
    }
    compare("hands", contenders)


def arena():
    alone = {"one_core": True}
    contenders = {
        "pokerkit": warmed(200, pokerkit_rules),
        "In process, random": lambda: arena_rate(12_000, "--in-process", **alone),
        "In process, from a file": lambda: arena_rate(4800, "--in-process", spec=READER, **alone),
        "In process, two jobs": lambda: arena_rate(12_000, "--in-process", "--jobs", "2"),
        "Over sockets, random": lambda: arena_rate(900),
        "Over sockets, from a file": lambda: arena_rate(450, spec=READER),
    }
    speeds = compare("hands", contenders)
    pairs = zip(speeds["In process, two jobs"], speeds["In process, random"], strict=True)
    print(f"Two jobs: {statistics.median(two / one for two, one in pairs):.2f}× one", flush=True)


def tutorial():
    """The guide's first command, whole. pokerkit's speed is a measure of the machine."""
    guide = (ROOT / "docs/guide/writing-bots.md").read_text(encoding="utf-8")
    line = re.search(r"^sixmax (arena .*)", guide, re.MULTILINE)
    command, peer = [*SIXMAX, *line[1].split()], warmed(200, pokerkit_rules)
    rounds = [(run(command, folder=ROOT / "bots/examples")[1], peer()) for _ in range(ROUNDS)]
    seconds = sorted(each for each, _ in rounds)
    hands = statistics.median(each * speed for each, speed in rounds)
    print(
        f"{line[0]}: {statistics.median(seconds):.1f} CPU seconds "
        f"({seconds[0]:.1f} to {seconds[-1]:.1f}), in which pokerkit plays {hands:,.0f} hands",
        flush=True,
    )


def equity_():
    contenders = {
        "treys": warmed(20_000, treys_equity),
        "eval7": warmed(3_000_000, eval7_equity),
        "Sixmax's equity": warmed(3_000_000, our_equity),
    }
    compare("trials", contenders)


def memory():
    """The most that all the arena's processes hold at once."""
    for hands in (20_000, 200_000):
        with subprocess.Popen(
            arena_command(hands, "--in-process"), stdout=subprocess.DEVNULL
        ) as process:
            parent, most = psutil.Process(process.pid), 0
            while process.poll() is None:
                with contextlib.suppress(psutil.Error):
                    family = [parent, *parent.children(recursive=True)]
                    most = max(most, sum(each.memory_info().rss for each in family))
                time.sleep(0.1)
        print(f"{hands:,} hands: {most / 2**20:.0f} MB", flush=True)


if __name__ == "__main__":
    parts = {"rules": rules, "arena": arena, "tutorial": tutorial, "equity": equity_}
    for part in sys.argv[1:] or parts:
        {**parts, "memory": memory}[part]()
