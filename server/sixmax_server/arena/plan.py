"""Which tables an arena plays, with which seats, decks and seeds.

Everything follows from the plan alone, so it does not matter who plays a block, or when.
"""

import hashlib
import random
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sixmax_server.decks import seeded_decks
from sixmax_server.table.table import Decks
from sixmax_shared.events import TableOpened
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.table_rules import TableRules

MATCH_BLINDS = Blinds(50, 100)
MAX_BLOCK_HANDS = 500
USUAL_BLOCKS = 20
"""Enough for a firm interval, and for several workers."""


class Sitting(NamedTuple):
    """One table. `bots` has the bot in each seat, by its place in the specs."""

    opening: TableOpened
    decks: Decks
    bots: list[int]
    seeds: list[int]  # By seat.
    first_hand: int  # In a match, the number of its first hand among them all.


class Plan(Struct, frozen=True):
    """A block is some of a match's `deals`, played in each rotation; or else it is one game."""

    specs: tuple[str, ...]
    rules: TableRules
    seed: int
    blocks: int
    deals: int = 0
    keeps_hands: bool = False
    keeps_grids: bool = False

    @property
    def is_match(self) -> bool:
        return self.rules.format == "match"

    @property
    def length(self) -> int:
        """In hands for a match, and otherwise in games."""
        return self.deals * len(self.specs) if self.is_match else self.blocks

    def sittings(self, block: int) -> list[Sitting]:
        seats, decks = len(self.specs), seeded_decks(f"{self.seed}/{block}")
        order = list(range(seats))
        random.Random(self.secret("seating", block if self.is_match else block // seats)).shuffle(
            order
        )
        before, size = self.deals * block // self.blocks, 0
        turns, rules = range(block, block + 1), self.rules
        if self.is_match:
            size = self.deals * (block + 1) // self.blocks - before
            turns, rules = range(seats), replace(rules, match_hands=size)
            decks = lru_cache(2 * size + 1)(decks)
        return [
            Sitting(
                TableOpened(rules, "instant", seeded=True),
                decks,
                bots := [order[(seat + turn) % seats] for seat in range(seats)],
                [self.secret("bot", block, turn, bot) for bot in bots],
                before * seats + turn * size + 1,
            )
            for turn in turns
        ]

    def secret(self, *purpose: object) -> int:
        """A one-way hash, so that a bot cannot work the decks out from its own seed."""
        return int.from_bytes(hashlib.sha256(repr((self.seed, purpose)).encode()).digest()[:8])


def match(
    specs: tuple[str, ...],
    rules: TableRules,
    hands: int,
    stack_bb: int,
    seed: int,
    block_hands: int | None = None,
) -> Plan:
    seats, stack = len(specs), stack_bb * MATCH_BLINDS.big
    rules = replace(rules, format="match", seats=seats, stack=stack, blinds=(MATCH_BLINDS,))
    deals = -(-hands // seats)
    blocks = -(-deals // (block_hands or MAX_BLOCK_HANDS))
    return Plan(
        specs, rules, seed, blocks if block_hands else max(blocks, min(deals, USUAL_BLOCKS)), deals
    )


def sit_and_gos(specs: tuple[str, ...], rules: TableRules, games: int, seed: int) -> Plan:
    return Plan(specs, replace(rules, format="tournament", seats=len(specs), rebuys=0), seed, games)


def name_of(bot: int) -> str:
    """What it is called at the table, whichever seat it has."""
    return f"Bot {bot + 1}"
