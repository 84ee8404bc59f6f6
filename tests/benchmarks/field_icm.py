"""ICM over a field of many tables: its error, its cost, and what it wins.

python -m tests.benchmarks.field_icm [PART...] [--games N] [--game draw] [--seed S] [--jobs N]
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median, stdev
from time import process_time

import numpy as np
from msgspec.structs import replace

from sixmax_bots.roster.specs import PRESETS
from sixmax_bots.strategy.character import Character
from sixmax_bots.strategy.common.field_icm import field_equities
from sixmax_bots.strategy.common.icm import prize_equities
from sixmax_shared.cards.card import DECK
from sixmax_shared.cards.ranking import strength as hand_strength
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.prizes import prize_for, suggested_prizes
from sixmax_shared.view.table_view import TableView
from tests.helpers.bot_fields import BotField
from tests.helpers.exact_icm import exact_equity
from tests.helpers.tournaments import Tournament

NINE = suggested_prizes(60)
TURBO = {"stack": 300, "level_hands": 5}  # 15 big blinds.
_RUN_OUTS, _ORDERS = 200, 1_000_000


class Expert(Character):
    def __init__(self):
        super().__init__(PRESETS["expert"], tilts=False)


class ChipExpert(Expert):
    """It is told that the winner takes all, so every chip is worth the same."""

    def observe(self, event):
        if isinstance(event, ev.TableOpened):
            event = replace(event, rules=replace(event.rules, prizes=(100.0,)))
        super().observe(event)


class TableExpert(Expert):
    """It is told of no other table, so its time is that of ICM in a sit-and-go."""

    def observe(self, event):
        if isinstance(event, ev.HandStarted):
            event = replace(event, field_stacks=())
        super().observe(event)


def error(asked):
    """In points of the prize pool, over a table's six players. Stacks differ up to 10,000-fold."""
    rng = random.Random(asked.seed)

    def stacks(count):
        return tuple(round(10 ** rng.uniform(1, 5)) for _ in range(count))

    def errors(chips, truth):
        return np.abs(field_equities(chips[:6], NINE, chips[6:]) - truth[:6])

    small = [stacks(rng.randint(7, 14)) for _ in range(200)]
    worst = max(errors(each, prize_equities(each, NINE)).max() for each in small)
    print(f"200 fields of 7 to 14, against every order: at most {worst:.1e}")
    large = [tuple(rng.choices(stacks(5), k=60)) for _ in range(20)]
    exact = ([exact_equity(each, NINE, player) for player in range(6)] for each in large)
    worst = max(errors(*each).max() for each in zip(large, exact, strict=True))
    print(f"20 fields of 60 with five sizes of stack, against exact values: at most {worst:.1e}")
    chips = tuple(rng.randint(100, 6000) for _ in range(60))
    won = _sampled_prizes(np.array(chips), np.random.default_rng(asked.seed))
    gaps, noise = errors(chips, won.mean(axis=0)), won.std(axis=0) / _ORDERS**0.5
    print(
        f"60 different stacks, against {_ORDERS:,} random orders: at most {gaps.max():.4f}, "
        f"and {(gaps / noise).max():.1f} of the sample's standard errors"
    )


def _sampled_prizes(chips, rng):
    """By order, for the first six. Each place goes to one of those left, by their chips."""
    won = []
    for _ in range(_ORDERS // (batch := 20_000)):
        left, prizes = np.tile(chips, (batch, 1)), np.zeros((batch, len(chips)), np.float32)
        for prize in NINE:
            running = left.cumsum(axis=1)
            placed = (running <= rng.random((batch, 1)) * running[:, -1:]).sum(axis=1)
            prizes[np.arange(batch), placed], left[np.arange(batch), placed] = prize, 0
        won.append(prizes[:, :6].copy())
    return np.concatenate(won, dtype=float)


def cost(asked):
    """CPU time for a decision, with reading the events before it, while 49 to 60 are left."""
    for stack in (1500, 300):
        played = Tournament(60, 0, asked.seed, game=asked.game, stack=stack)
        times = {Expert: [], TableExpert: [], ChipExpert: []}
        kinds = {player: [*times][player % len(times)] for player in played.field.players}
        field = BotField(played, {player: kind() for player, kind in kinds.items()})
        while len(played.field.left) > 48 and len(times[Expert]) < 300:
            played.step(partial(_timed, field, kinds, times))
        for kind, taken in times.items():
            print(
                f"Stacks of {stack}, {kind.__name__}: median {median(taken):.1f} ms, mean "
                f"{mean(taken):.1f}, slowest {max(taken):.0f}, of {len(taken)}"
            )


def _timed(field, kinds, times, table):
    player, began = table.seats[table.turn.seat].player, process_time()
    decision = field.choose(table)
    times[kinds[player]].append(1000 * (process_time() - began))
    return decision


def strength(asked):
    """Half of a field values chips by ICM. Each deal is played twice, with the halves swapped."""
    seeds = range(asked.seed, asked.seed + asked.games // 2)
    with ProcessPoolExecutor(asked.jobs) as pool:
        pairs = list(pool.map(partial(_pair, asked.game, asked.entrants), seeds))
    print(f"{2 * len(pairs)} tournaments of {asked.entrants}, in which an equal half wins 50%:")
    titles = ("as won", "without the luck of all-ins")[: 1 + (asked.game == "holdem")]
    for title, shares in zip(titles, zip(*pairs, strict=True), strict=False):
        print(f"  {mean(shares):.1f}% ± {1.96 * stdev(shares) / len(shares) ** 0.5:.1f} {title}")


def _pair(game, entrants, seed):
    results = []
    for half in (0, 1):
        played = Tournament(entrants, 0, seed, game=game, **TURBO)
        side = {player for player in played.field.players if player % 2 == half}
        bots = {p: Expert() if p in side else ChipExpert() for p in played.field.players}
        played.play_until(choose=BotField(played, bots).choose)
        places, prizes = [seat.place for seat in played.view.entrants], played.view.rules.prizes
        own = (played.view.entrant(player).place for player in side)
        won = sum(prize_for(place, places.count(place), prizes) for place in own)
        results.append((won, won - _luck(played, side, random.Random(seed))))
    return np.mean(results, axis=0).tolist()


def _luck(played, side, rng):
    """What the boards of all-ins gave the side in ICM, beyond other boards. Its mean is 0."""
    whole, tables, luck = TableView(), {}, 0.0
    for entry in (each for each in played.entries if not each.to):
        if not entry.table:
            whole.apply(entry)
            continue
        table = tables.setdefault(entry.table, TableView())
        if isinstance(entry.event, ev.BoardDealt) and sum(s.stack > 0 for s in table.live) < 2:
            luck += _luck_of_street(whole, table, entry.event.cards, side, rng)
        if isinstance(entry.event, ev.Dealt | ev.HandStarted):
            table.apply(entry)
    return luck


def _luck_of_street(whole, table, cards, side, rng):
    dealt = [table.seats[each.seat] for each in table.hand.players]
    seen, values = {card for seat in dealt for card in seat.cards}, {}

    def value(board):
        board += tuple(rng.sample([c for c in DECK if c not in {*seen, *board}], 5 - len(board)))
        ranks = {seat.number: hand_strength(seat.cards + board) for seat in table.live}
        stacks = {seat.player: seat.stack for seat in (*whole.field.left, *dealt)}
        for pot in table.pots:
            best = max(ranks[seat] for seat in pot.seats)
            winners = [table.seats[seat].player for seat in pot.seats if ranks[seat] == best]
            for player in winners:
                stacks[player] += pot.amount / len(winners)
        if (key := tuple(stacks.values())) not in values:
            equities = field_equities(key, whole.rules.prizes, ())
            values[key] = equities[[player in side for player in stacks]].sum()
        return values[key]

    return mean(value(table.board + cards) - value(table.board) for _ in range(_RUN_OUTS))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (error, cost, strength)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--game", choices=("holdem", "draw"), default="holdem")
    parser.add_argument("--entrants", type=int, choices=range(8, 61, 2), default=18, metavar="N")
    parser.add_argument("--seed", type=int, default=2053)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        parts[name](arguments)
