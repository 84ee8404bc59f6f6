"""The figures in docs/bots.md: `python -m tests.benchmarks.bots [speed] [styles] [matches]`."""

import argparse
import asyncio
import contextlib
import random
import statistics
import time

import numpy as np
import psutil
from pokerkit import Deck, StandardHighHand, calculate_equities, parse_range

from sixmax.bot_starter import start_bot
from sixmax_bots.strategy.styles import PRESETS
from sixmax_server.bot_seats import BotOrder
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby import Lobby
from sixmax_server.network import listen
from sixmax_server.room import Room
from sixmax_shared import events as ev
from sixmax_shared.cards import DECK, parse_cards
from sixmax_shared.equity import equity, showdown_equity
from sixmax_shared.table_rules import TableRules
from tests.bots.matches import BotGame, match, preflop_rates, win_rate, winnings

SEED = 2026
MATCHES = (  # The rival, how many of it, the stacks in big blinds, and the hands.
    ("caller", 1, 100, 1000),
    ("random", 1, 100, 2000),
    ("shover", 1, 100, 2000),
    ("min-raiser", 1, 100, 500),
    ("shover", 1, 10, 6000),
    ("caller", 5, 100, 1000),
    ("random", 5, 100, 2000),
    ("shover", 5, 100, 3000),
)


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def speed():
    aces, rng = parse_cards("AsAh"), np.random.default_rng(SEED)
    print(f"lookup tables: {1000 * cpu_seconds(lambda: equity(aces, (), [None], rng, 1)):.0f} ms")
    ours = 3_000_000 / cpu_seconds(lambda: equity(aces, (), [None], rng, 3_000_000))
    ranges = (parse_range("AsAh"), [[]])  # No known cards is a random hand.
    theirs = 1000 / cpu_seconds(
        lambda: calculate_equities(
            ranges, (), 2, 5, Deck.STANDARD, (StandardHighHand,), sample_count=1000
        )
    )
    print(f"equity trials a second: {ours:,.0f}; pokerkit {theirs:,.0f}; {ours / theirs:,.0f}×")
    for players in (2, 6):
        cards = random.Random(SEED).sample(DECK, 2 * players)
        hands = list(zip(cards[::2], cards[1::2], strict=True))
        seconds = cpu_seconds(lambda hands=hands: showdown_equity(hands, ()))
        print(f"showdown equity before the flop, {players} hands: {1000 * seconds:.0f} ms")
    for spec in ("caller", "average"):
        seconds, resident = asyncio.run(start_up(spec))
        print(f"{spec} process, to its first action: {seconds:.2f} s of CPU, {resident:.0f} MB")


async def start_up(spec):
    room = Room(ev.TableOpened(TableRules(seats=2), "instant", seeded=True), seeded_decks(SEED))
    lobby, acted = Lobby(), asyncio.Event()
    lobby.add(room)
    room.observers.append(lambda _entries: room.table.view.actions and acted.set())
    async with listen(lobby) as address, contextlib.AsyncExitStack() as stack:
        bots = []
        for name in "AB":
            bots.append(bot := await start_bot(BotOrder(spec, address, room.reserve(name, spec))))
            stack.push_async_callback(bot.wait)
            stack.callback(bot.stdin.close)
        await acted.wait()
        first = psutil.Process(bots[room.table.view.button].pid)
        return sum(first.cpu_times()[:2]), first.memory_info().rss / 1e6


class TimedGame(BotGame):
    def __init__(self, *arguments, **rules):
        super().__init__(*arguments, **rules)
        self.seconds = []

    def decide(self, turn):
        start = time.process_time()
        action = super().decide(turn)
        self.seconds.append(time.process_time() - start)
        return action


def styles():
    game = TimedGame([*PRESETS] * 2, SEED, format="match", match_hands=3000, stack=2000).played()
    for seat, style in enumerate(PRESETS):
        vpip, pfr = preflop_rates(game, (seat, seat + 3))
        print(f"{style}: VPIP {vpip:.0f}, PFR {pfr:.0f}")
    mean, slow = statistics.fmean(game.seconds), statistics.quantiles(game.seconds, n=100)[-1]
    print(f"a decision: {1000 * mean:.1f} ms on average, 99% within {1000 * slow:.1f} ms")


def matches():
    print("| Against | Stacks | Hands |", " | ".join(PRESETS), "|")
    for rival, count, depth, hands in MATCHES:
        games = (match([style, *[rival] * count], hands, depth, SEED) for style in PRESETS)
        cells = ("{:+,.0f} ± {:,.0f}".format(*win_rate(winnings(game, 0))) for game in games)
        print(f"| {count} {rival} | {depth} | {hands:,} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, styles, matches)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="all of them, unless some are named")
    for name in parser.parse_args().parts or parts:
        if name not in parts:
            parser.error(f"choose from {', '.join(parts)}")
        parts[name]()
