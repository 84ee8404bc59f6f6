"""Which tables an arena plays, with which seats and seeds."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.table_rules import TableRules

MATCH_BLINDS = Blinds(50, 100)
BLOCK_HANDS = 480
"""A match is played in blocks, so no journal grows long. Whole rotations at any table size."""


class Plan(NamedTuple):
    """`length` is in hands where the rules are a match's, and in games otherwise."""

    specs: tuple[str, ...]
    rules: TableRules
    length: int
    seed: int

    @property
    def is_match(self) -> bool:
        return self.rules.format == "match"

    def tables(self) -> Iterator[TableRules]:
        if self.is_match:
            for played in range(0, self.length, BLOCK_HANDS):
                yield replace(self.rules, match_hands=min(BLOCK_HANDS, self.length - played))
        else:
            yield from (self.rules for _ in range(self.length))

    def seating(self, table: int) -> list[int]:
        """The bot in each seat, by its place in `specs`. They move on one seat a table."""
        return [(seat + table) % len(self.specs) for seat in range(len(self.specs))]

    def deck_seed(self, table: int) -> str:
        return f"{self.seed}/{table}"

    def bot_seed(self, bot: int) -> int:
        """A one-way hash, so that a bot cannot work the decks out from its own seed."""
        return int.from_bytes(hashlib.sha256(f"bot/{self.seed}/{bot}".encode()).digest()[:8])


def match(specs: tuple[str, ...], rules: TableRules, hands: int, stack_bb: int, seed: int) -> Plan:
    seats, stack = len(specs), stack_bb * MATCH_BLINDS.big
    rules = replace(rules, format="match", seats=seats, stack=stack, blinds=(MATCH_BLINDS,))
    return Plan(specs, rules, -(-hands // seats) * seats, seed)


def sit_and_gos(specs: tuple[str, ...], rules: TableRules, games: int, seed: int) -> Plan:
    return Plan(specs, replace(rules, format="tournament", seats=len(specs), rebuys=0), games, seed)
