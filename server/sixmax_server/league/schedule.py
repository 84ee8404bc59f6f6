"""Who sits with whom in a league. It follows from the numbers and the seed alone."""

import math
import random
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from sixmax_server.arena.plan import Plan, match
from sixmax_shared.rules.table_rules import TableRules

Lineup = tuple[int, ...]
"""The entrants at one table."""

# The tables of one entrant. They are the units of its interval.
_FEWEST_TABLES, _ENOUGH_TABLES, _MOST_TABLES = 3, 20, 100
_MEETINGS = 2  # Of each pair, on average, if there are hands enough.
_LONG_SITTING = 100  # Past this, more hands make more tables.
_MAX_SWAPS, _SWAP_TABLES = 2000, 64


class Schedule(NamedTuple):
    """Each table is a block of the plan: the same deals, once for each rotation of the seats."""

    plan: Plan
    entrants: int
    tables: list[Lineup]

    @property
    def tables_each(self) -> int:
        return len(self.tables) * self.plan.rules.seats // self.entrants

    @property
    def hands_each(self) -> int:
        return self.plan.length * self.plan.rules.seats // self.entrants

    def lineup(self, sitting: int) -> Lineup:
        return self.tables[sitting // self.plan.sittings_per_block]


def make_schedule(
    entrants: int, seats: int, rules: TableRules, hands: int, stack_bb: int, seed: int
) -> Schedule:
    """Each entrant plays at least `hands`."""
    seats = min(seats, entrants)
    deals = -(-hands // seats)
    each = _tables_each(entrants, seats, deals)
    tables = _lineups(entrants, seats, each, random.Random(f"league/{seed}"))
    block = -(-deals // each)
    plan = match(("",) * seats, rules, len(tables) * block * seats, stack_bb, seed, block)
    return Schedule(replace(plan, is_league=True), entrants, tables)


def meetings(entrants: int, tables: Sequence[Sequence[int]]) -> NDArray[np.int64]:
    """How many tables each pair shares."""
    met, seated = np.zeros((entrants, entrants), np.int64), np.array(tables)
    np.add.at(met, (seated[:, :, None], seated[:, None, :]), 1)
    np.fill_diagonal(met, 0)
    return met


def _tables_each(entrants: int, seats: int, deals: int) -> int:
    """Of the counts near the one wanted, that which adds the fewest hands in rounding."""
    to_meet = math.ceil(_MEETINGS * (entrants - 1) / (seats - 1))
    wanted = max(_ENOUGH_TABLES, to_meet, min(deals // _LONG_SITTING, _MOST_TABLES))
    wanted = max(min(wanted, deals), _FEWEST_TABLES)
    step = every_lineup = math.comb(entrants - 1, seats - 1)
    if every_lineup > min(deals, 1.5 * wanted):
        step = seats // math.gcd(entrants, seats)  # The fewest that leave no seat empty.
    first = -(-wanted // step) * step
    counts = range(first, max(first, wanted * 3 // 2) + 1, step)
    return min(counts, key=lambda count: -(-deals // count) * count)


def _lineups(entrants: int, seats: int, each: int, rng: random.Random) -> list[Lineup]:
    """Every possible table as often as fits, and then the rest as evenly as can be found."""
    repeats, rest = divmod(each, math.comb(entrants - 1, seats - 1))
    every = list(combinations(range(entrants), seats)) if repeats else []
    rng.shuffle(every)
    while True:
        tables = every * repeats + (_spread(entrants, seats, rest, rng) if rest else [])
        if _all_linked(meetings(entrants, tables)):
            return tables


def _spread(entrants: int, seats: int, each: int, rng: random.Random) -> list[Lineup]:
    """Each seat goes to an entrant that has played least, and has met those seated least."""
    met, played = np.zeros((entrants, entrants), np.int64), np.zeros(entrants, np.int64)
    tables = np.zeros((entrants * each // seats, seats), np.int64)
    for table in tables:
        cost = played * seats * each
        for seat in range(seats):
            table[seat] = chosen = rng.choice(np.flatnonzero(cost == cost.min()).tolist())
            cost += met[chosen]
            cost[chosen] = seats * (each + 2) ** 2
        played[table] += 1
        _count(met, table, 1)
    pairs = np.triu_indices(entrants, 1)
    for _ in range(_MAX_SWAPS):
        if np.ptp(met[pairs]) <= 1:
            break
        _swap(tables, met, rng)
    return [tuple(sorted(table)) for table in tables.tolist()]


def _swap(tables: NDArray[np.int64], met: NDArray[np.int64], rng: random.Random) -> None:
    """Makes the exchange of seats with one table that most evens out the meetings, if any does."""
    table = tables[rng.randrange(len(tables))]
    chosen = rng.sample(range(len(tables)), min(len(tables), _SWAP_TABLES))
    others = tables[chosen]
    # By other table, seat here and seat there. Those at both tables neither move nor count.
    same = table[None, :, None] == others[:, None, :]
    here, there = ~same.any(axis=2), ~same.any(axis=1)
    across = met[table[None, :, None], others[:, None, :]]
    leaves = (across * there[:, None, :]).sum(axis=2) - here @ met[np.ix_(table, table)]
    within = (met[others[:, :, None], others[:, None, :]] * there[:, None, :]).sum(axis=2)
    comes = (across * here[:, :, None]).sum(axis=1) - within
    # Half the change in the sum of the squares of the meetings.
    change = leaves[:, :, None] + comes[:, None, :] - 2 * across
    change += 2 * (here.sum(axis=1) - 1)[:, None, None]
    change[~(here[:, :, None] & there[:, None, :])] = 1
    if (best := change.min()) <= 0:
        at, seat, other_seat = rng.choice(np.argwhere(change == best).tolist())
        other = tables[chosen[at]]
        for each in (table, other):
            _count(met, each, -1)
        table[seat], other[other_seat] = other[other_seat], table[seat]
        for each in (table, other):
            _count(met, each, 1)


def _count(met: NDArray[np.int64], table: NDArray[np.int64], times: int) -> None:
    met[np.ix_(table, table)] += times
    met[table, table] = 0


def _all_linked(met: NDArray[np.int64]) -> bool:
    """Groups that shared no rival could not be ranked against each other."""
    return bool(np.linalg.matrix_rank(np.diag(met.sum(axis=0)) - met) == len(met) - 1)
