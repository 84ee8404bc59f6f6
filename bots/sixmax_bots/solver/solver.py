"""Discounted CFR over a whole subgame, with the best response that says how far it has come.

The discounts are those of DCFR+ (Xu and others, 2024), after Brown and Sandholm, 2019.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from sixmax_bots.solver.buckets import Abstraction
from sixmax_bots.solver.matchups import next_boards
from sixmax_bots.solver.runouts import BucketRunouts, ExactRunouts, Runouts
from sixmax_bots.solver.sequences import Endings, Sequences
from sixmax_bots.solver.strategy import Goal, Strategy
from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Subgame
from sixmax_bots.solver.tree import build_tree
from sixmax_shared.cards.batch_ranking import Masks
from sixmax_shared.errors import InputError

_REGRET_POWER, _AVERAGE_POWER = 1.5, 4
_BLOCK_FLOATS = 250_000  # In one array of a block, so that a block's work stays in the cache.
_GROUP_WORK = 5000  # NumPy's own overhead.


class Block(NamedTuple):
    runouts: Runouts
    strategies: tuple[Strategy, Strategy]


class Street(NamedTuple):
    sequences: Sequences
    boards: Masks  # By the previous street's board, and then by the card that is dealt.
    buckets: int  # How many there are, or 0 where every holding is kept apart.
    blocks: list[Block]


class Bounds(NamedTuple):
    """OOP's value in chips: against IP's best response, and with OOP's own best response."""

    low: float
    high: float

    @property
    def exploitability(self) -> float:
        return max(0.0, self.high - self.low) / 2


Visitor = Callable[[Block, Floats], None]
"""Is given each block, with the value of each of the player's sequences there."""


class Solver:
    """With `quick`, later streets are played in buckets.

    Making one is cheap: ask for `bytes_needed` before `allocate`. `shared` may come from
    another subgame on the same board, whose ranges have every holding of this one's.
    """

    def __init__(
        self, subgame: Subgame, quick: bool = False, shared: Abstraction | None = None
    ) -> None:
        self.subgame, self.root = subgame, build_tree(subgame)
        self._abstraction = shared or Abstraction(subgame)
        self.matchups = self._abstraction.matchups
        self.weights = [subgame.ranges[p][self.matchups.holdings[p]].astype("f4") for p in PLAYERS]
        self.iterations = 0
        oop, ip = self.weights
        if not self.matchups.apart.any():
            raise InputError("the two ranges have no hands that can meet on this board")
        self._pairs = float(oop @ self.matchups.against(OOP, ip))
        self._discount = 1.0
        self.streets: list[Street] = []
        entries, boards = [self.root], np.array([[self.matchups.board]], np.int64)
        while entries:
            buckets = self._abstraction.counts[len(self.streets)] if quick else 0
            boards = self._abstraction.boards[len(self.streets)] if quick else boards
            self.streets.append(Street(Sequences(entries, subgame.pot), boards, buckets, []))
            entries, boards = self.streets[-1].sequences.next_entries, next_boards(boards.ravel())

    @property
    def quick(self) -> bool:
        return bool(self.streets[-1].buckets)

    @property
    def bytes_needed(self) -> int:
        floats = 0.0
        oop, ip = map(len, self.matchups.holdings)
        for street in self.streets:
            # Regrets, averages and scales, and before the river a whole street's working arrays.
            arrays = 2.5 if street is self.streets[-1] else 6
            rows = np.dot(street.sequences.rows, self._widths(street))
            matrices = 4 * street.buckets * (oop + ip) or oop * ip
            floats += street.boards.size * (arrays * rows + matrices)
        return round(4 * (floats + 12 * _BLOCK_FLOATS))

    @property
    def work(self) -> int:
        """Of one iteration. The unit is the work for one number in a street's arrays."""
        pairs = self.matchups.apart.size * sum(s.boards.size for s in self.streets if not s.buckets)
        arrays = sum(
            s.boards.size * np.dot(s.sequences.rows, self._widths(s)) for s in self.streets
        )
        groups = sum(len(each) for street in self.streets for each in street.sequences.groups)
        return int(arrays + pairs // 4 + _GROUP_WORK * groups)

    def allocate(self) -> None:
        for number, street in enumerate(self.streets):
            for runouts in self._runouts(number):
                oop, ip = (
                    Strategy(street.sequences, player, runouts.boards.size, runouts.widths[player])
                    for player in PLAYERS
                )
                street.blocks.append(Block(runouts, (oop, ip)))
        if (opening := self.subgame.opening) and opening.forced:
            action = [move.to for move in self.root.children].index(opening.real)
            self.streets[0].blocks[0].strategies[self.root.player].force(action, opening.forced)

    def iterate(self) -> None:
        """Rather than discount every stored sum, it makes each iteration count for more."""
        self.iterations += 1
        if self.iterations > 1:
            self._discount /= 1 + (self.iterations - 1) ** -_REGRET_POWER
        weight = (self.iterations / 100) ** _AVERAGE_POWER * self._discount
        for player in PLAYERS:
            self.walk(player, Goal.LEARN, 1 / self._discount, weight)

    def bounds(self) -> Bounds:
        high, ip = (self._value(player, Goal.BEST_RESPONSE) for player in PLAYERS)
        return Bounds(self.subgame.pot - ip, high)

    def value(self) -> float:
        """OOP's, when both play their average strategies. IP's is the rest of the pot."""
        return self._value(OOP, Goal.VALUE)

    def walk(
        self,
        player: int,
        goal: Goal,
        scale: float = 1,
        weight: float = 0,
        visit: Visitor | None = None,
    ) -> Floats:
        """The counterfactual value of each of the player's holdings, counted from half the pot."""
        rival = 1 - player

        def play(number: int, block: Block, entry: Floats) -> Floats:
            sequences, runouts = self.streets[number].sequences, block.runouts
            reach = block.strategies[rival].reach(entry, goal, weight)
            values = np.zeros(block.strategies[player].shape, np.float32)
            rows, chips = sequences.folds
            if chips.size:
                folded = reach[rows[rival]]
                folded *= (chips if player == OOP else -chips)[:, None, None]
                values[rows[player]] = runouts.uncontested(player, folded)
            rows, chips = self._showdowns(number)
            if chips.size:
                shown = reach[rows[rival]]
                shown *= chips[:, None, None]
                values[rows[player]] += runouts.showdown(player, shown)
            rows, chips = sequences.continuations
            if chips.size:
                values[rows[player]] += go_on(number + 1, runouts, reach[rows[rival]], chips)
            entries = block.strategies[player].back_up(values, goal)
            if visit:
                visit(block, values)
            return entries

        def go_on(number: int, previous: Runouts, reach: Floats, chips: Floats) -> Floats:
            street, stakes = self.streets[number], chips[:, None, None]
            total = np.zeros((*reach.shape[:2], previous.widths[player]), np.float32)
            for block in street.blocks:
                runouts = block.runouts
                entry = runouts.deal(rival, reach[:, runouts.parents])
                values = play(number, block, entry)
                if street.buckets:
                    values -= runouts.showdown(player, entry * stakes)
                total[:, runouts.parents] += runouts.collect(player, values)
            return total

        entry = self.weights[rival] * np.float32(scale)
        return play(0, self.streets[0].blocks[0], entry).ravel()

    def _showdowns(self, number: int) -> Endings:
        """Buckets give only the gain from betting, so the street before them is also shown down."""
        sequences, later = self.streets[number].sequences, self.streets[number + 1 :]
        return sequences.calls if later and later[0].buckets else sequences.showdowns

    def _value(self, player: int, goal: Goal) -> float:
        won = float(self.walk(player, goal) @ self.weights[player])
        return self.subgame.pot / 2 + won / (self._pairs or 1)

    def _widths(self, street: Street) -> list[int]:
        return [street.buckets or len(each) for each in self.matchups.holdings]

    def _runouts(self, number: int) -> Iterator[Runouts]:
        """The last street is cut into blocks. Each earlier one is a single block."""
        street = self.streets[number]
        parents, cards = street.boards.shape
        size = parents * cards
        if street is self.streets[-1]:
            size = max(1, _BLOCK_FLOATS // (street.sequences.rows[IP] * max(self._widths(street))))
        step = max(1, size // cards)
        for first in range(0, parents, step):
            some = slice(first, first + step)
            if street.buckets:
                yield BucketRunouts(self._abstraction.buckets[number], some, street.boards[some])
                continue
            all_ins = self._showdowns(number).chips.size > 0
            for boards in np.array_split(street.boards[some], -(-cards // size), axis=1):
                yield ExactRunouts(self.matchups, some, boards, all_ins)
