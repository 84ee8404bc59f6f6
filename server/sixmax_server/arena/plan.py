"""Which tables an arena plays, with which seats, decks and seeds.

Everything follows from the plan alone, so it does not matter who plays a sitting, or when.
"""

import hashlib
import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sixmax_server.decks import seeded_decks
from sixmax_server.table.table import Decks
from sixmax_shared.config.entrants import with_entrants
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.events import TableOpened
from sixmax_shared.rules.table_rules import MAX_SEATS, TableRules

MATCH_BLINDS = Blinds(50, 100)
_SEQUENTIAL_BLOCKS, _SEQUENTIAL_BLOCK_HANDS = 100, 100
_FIRST_BLOCK_HANDS = 5  # At least. Every sitting starts its bots, and they need hands to learn.
_EARLY_BLOCKS = 20  # Then each is the deals so far over this, so that none outweighs the rest.


class PlannedTable(NamedTuple):
    """One table, with fresh bots. `bots` has the bot in each seat, by its place in the specs.

    It may be a tournament of many tables. What the arena calls a seat is then a place in the order
    of entry, which a bot keeps wherever it is moved. Either way it is the player's id less one.
    """

    opening: TableOpened
    deck_seed: str
    bots: list[int]
    seeds: list[int]
    """By seat. A negative one starts the bot's random numbers afresh in each hand, so that one
    hand which two versions play differently does not change their rivals' luck in all the rest."""
    first_hand: int  # In a match, the number of its first hand among them all.
    luck_seed: int  # The same for all sittings with these decks.

    @property
    def decks(self) -> Decks:
        return seeded_decks(self.deck_seed)


class Plan(Struct, frozen=True):
    """A block is some of a match's `deals`, played in one sitting for each rotation of the seats;
    or else it is one game."""

    specs: tuple[str, ...]
    rules: TableRules
    seed: int
    blocks: int
    deals: int = 0
    keeps_hands: bool = False
    keeps_grids: bool = False
    is_league: bool = False
    """Each block is then a table of other entrants."""
    until_clear: bool = False
    """`blocks` is then the most that are played."""
    baseline: str | None = None
    """Each sitting is then followed by a copy in which this spec takes the first one's place."""
    early_blocks: tuple[int, ...] = ()
    """The deals in each of the first blocks, if those are short. The others share the rest."""

    @property
    def versions(self) -> int:
        return 1 if self.baseline is None else 2

    def is_baseline(self, sitting: int) -> bool:
        return sitting % self.versions == 1

    def names(self, sitting: int) -> list[str]:
        """What the outputs call its bots. The two versions never share a name."""
        names = numbered(self.specs)
        return [baseline_name(self.baseline), *names[1:]] if self.is_baseline(sitting) else names

    @property
    def is_match(self) -> bool:
        return self.rules.format == "match"

    @property
    def has_many_tables(self) -> bool:
        return bool(self.rules.entrants)

    @property
    def is_single_block(self) -> bool:
        """Whether it is a match without --block, whose sittings are as long as they can be."""
        return self.is_match and self.blocks == 1

    @property
    def length(self) -> int:
        """In hands for a match, and otherwise in games."""
        return self.deals * len(self.specs) if self.is_match else self.blocks

    @property
    def length_unit(self) -> Literal["hands", "games"]:
        return "hands" if self.is_match else "games"

    @property
    def sample_unit(self) -> Literal["deal", "block", "game"]:
        """What an interval needs at least two of."""
        return "deal" if self.is_single_block else "block" if self.is_match else "game"

    @property
    def interval_needs(self) -> str:
        return f"{'more' if self.until_clear else 'two'} {self.sample_unit}s"

    @property
    def stack_bb(self) -> int:
        return self.rules.stack // self.rules.blinds[0].big

    @property
    def even_prize(self) -> float:
        """The percentage of the prizes that each bot would average, were they all equal."""
        return 100 / len(self.specs)

    @property
    def sittings(self) -> int:
        each = self._deck_sets * len(self.specs) if self.is_match else self.blocks
        return each * self.versions

    @property
    def sittings_per_block(self) -> int:
        return self.sittings // self.blocks

    @property
    def sitting_hands(self) -> int:
        """The most in one sitting of a match."""
        early = self.early_blocks
        return -(-(self.deals - sum(early)) // (self._deck_sets - len(early)))

    def deals_before(self, deck_set: int) -> int:
        """Each block of a match has its own set of decks."""
        early = self.early_blocks
        late, rest = max(0, deck_set - len(early)), self.deals - sum(early)
        return sum(early[:deck_set]) + rest * late // (self._deck_sets - len(early))

    def share(self, blocks: int) -> float:
        """How much of the length is in the first `blocks`."""
        return self.deals_before(blocks) / self.deals if self.is_match else blocks / self.blocks

    def planned(self, number: int) -> PlannedTable:
        seats, rules = len(self.specs), self.rules
        number, version = divmod(number, self.versions)
        deck_set, rotation, first_hand = number, number, 1
        if self.is_match:
            deck_set, rotation = divmod(number, seats)
            before = self.deals_before(deck_set)
            size = self.deals_before(deck_set + 1) - before
            rules = replace(rules, match_hands=size)
            first_hand = (before * seats + rotation * size) * self.versions + version * size + 1
        # A sequential test needs independent games, so they share no seating.
        shuffle = number if self.until_clear and not self.is_match else number // seats
        bots = self._seating(shuffle, rotation)
        seeds = [self._derive_seed("bot", deck_set, rotation, bot) for bot in bots]
        return PlannedTable(
            TableOpened(rules, "instant", seeded=True),
            f"{self.seed}/{deck_set}",
            bots,
            [~(seed >> 1) for seed in seeds] if self.baseline else seeds,
            first_hand,
            self._derive_seed("luck", deck_set),
        )

    @property
    def _deck_sets(self) -> int:
        """No rotation changes which of three bots sits on whose left. So if they all differ, a
        single block has a second half with the seating reversed."""
        three_kinds = len(self.specs) == len(set(self.specs)) == 3
        return min(2, self.deals) if self.is_single_block and three_kinds else self.blocks

    def _seating(self, shuffle: int, rotation: int) -> list[int]:
        seats = len(self.specs)
        order, places = list(range(seats)), list(range(seats))
        seed = self._derive_seed("seating", 0 if self.is_single_block else shuffle)
        random.Random(seed).shuffle(order)
        if self.is_single_block or self.is_league:
            # These bots get one shuffle, so rotations must vary the neighbours: 0, 1, -1, 2, -2, 3.
            places = [(seat + 1) // 2 if seat % 2 else -(seat // 2) for seat in range(seats)]
            order = order[::-1] if shuffle else order
        return [order[(place + rotation) % seats] for place in places]

    def _derive_seed(self, *purpose: object) -> int:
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
    """Without `block_hands` it is one block, since any bot may learn as it plays."""
    seats, stack = len(specs), stack_bb * MATCH_BLINDS.big
    rules = replace(rules, format="match", seats=seats, stack=stack, blinds=(MATCH_BLINDS,))
    deals = -(-hands // seats)
    return Plan(specs, rules, seed, -(-deals // (block_hands or deals)), deals)


def with_growing_blocks(plan: Plan) -> Plan:
    """A match cut up for --until-clear. Short blocks come first, to show a large gap early."""
    longest = min(max(1, plan.deals // _SEQUENTIAL_BLOCKS), _SEQUENTIAL_BLOCK_HANDS)
    first, early = max(_FIRST_BLOCK_HANDS, longest // 10), list[int]()
    while (size := max(first, sum(early) // _EARLY_BLOCKS)) < longest:
        early.append(size)
    late = -(-(plan.deals - sum(early)) // longest)
    return replace(plan, blocks=len(early) + late, early_blocks=tuple(early))


def sit_and_gos(specs: tuple[str, ...], rules: TableRules, games: int, seed: int) -> Plan:
    """With more than six specs, each is a tournament of many tables."""
    rules = replace(rules, format="tournament", rebuys=0)
    if len(specs) > MAX_SEATS:
        return Plan(specs, with_entrants(rules, len(specs)), seed, games)
    return Plan(specs, replace(rules, seats=len(specs)), seed, games)


def name_of(bot: int) -> str:
    """What it is called at the table, whichever seat it has."""
    return f"Bot {bot + 1}"


def baseline_name(spec: str | None) -> str:
    return f"{spec} (baseline)"


def numbered(names: Sequence[str]) -> list[str]:
    """What every output calls the bots. Copies are numbered by their places among them all."""
    return [f"{name} #{n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]
