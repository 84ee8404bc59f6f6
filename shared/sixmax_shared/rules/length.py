"""How long a tournament can be expected to last. tests/benchmarks/length.py fits and checks it."""

import math
from functools import lru_cache
from typing import NamedTuple

from sixmax_shared.rules.blinds import blinds_at
from sixmax_shared.rules.table_rules import TableRules

MAX_MINUTES = 24 * 60
PACE_WITH_FRIENDS, PACE_ALONE = 1.5, 3.0
"""Hands a minute. These are assumed, and the forms say so."""
USUAL_RANGE = 0.5, 1.5
"""Most simulated games take between these multiples of the estimate."""


class BustRate(NamedTuple):
    """The players who lose a stack in a hand: `scale` * players ** `by_players` * pressure **
    `by_pressure`, at each table. The pressure is a hand's blinds and antes over the average stack.
    """

    scale: float
    by_players: float
    by_pressure: float


FITTED = BustRate(1.69, -0.58, 0.82)


@lru_cache(maxsize=16)
def expected_minutes(rules: TableRules, hands_a_minute: float, rate: BustRate = FITTED) -> float:
    """Until one player has every chip, if all seats are taken and all rebuy or re-enter.

    Many tables each deal at that pace, and their breaks are included. At most a day.
    """
    playing = _playing_minutes(rules, hands_a_minute, rate)
    levels_played = int(60_000 * playing // rules.level_ms)
    breaks = levels_played // rules.break_levels if rules.entrants and rules.break_levels else 0
    return min(playing + breaks * rules.break_ms / 60_000, MAX_MINUTES)


def _playing_minutes(rules: TableRules, hands_a_minute: float, rate: BustRate) -> float:
    players, chips = float(rules.capacity), float(rules.capacity * rules.stack)
    rebuy_levels = rules.late_levels if rules.entrants else rules.rebuy_levels
    hand = 0
    while (minutes := hand / hands_a_minute) < MAX_MINUTES:
        level = int(60_000 * minutes // rules.level_ms) + 1
        blinds = blinds_at(rules.blinds, level, rules.most_chips)
        tables = math.ceil(players / rules.seats)
        seated = players / tables
        cost = blinds.small + blinds.big + blinds.ante * (seated if rules.ante == "each" else 1)
        pressure = min(1, cost * players / chips)
        busts = tables * rate.scale * seated**rate.by_players * pressure**rate.by_pressure
        rebought = (
            min(busts * rules.stack, rules.most_chips - chips) if level <= rebuy_levels else 0
        )
        chips, out = chips + rebought, busts - rebought / rules.stack
        if players - out <= 1:
            return (hand + max((players - 1) / out, 0 if hand else 1)) / hands_a_minute
        players, hand = players - out, hand + 1
    return MAX_MINUTES
