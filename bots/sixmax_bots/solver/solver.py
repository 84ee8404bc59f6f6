"""Discounted CFR over a whole subgame, with the best response that says how far it has come.

The discounts are those of DCFR+ (Xu and others, 2024), after Brown and Sandholm, 2019.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from sixmax_bots.solver.runouts import (
    BANDS,
    BandedRivers,
    ExactRunouts,
    Matchups,
    Runouts,
    next_boards,
)
from sixmax_bots.solver.sequences import Sequences
from sixmax_bots.solver.strategy import Goal, Strategy
from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Subgame
from sixmax_bots.solver.tree import build_tree
from sixmax_shared.cards.batch_ranking import Masks
from sixmax_shared.errors import InputError

_REGRET_POWER, _AVERAGE_POWER = 1.5, 4
_QUICK_RIVERS = 8  # For each turn, when the subgame starts on the flop.
_BLOCK_FLOATS = 250_000  # In one array of a block, so that a block's work stays in the cache.


class Block(NamedTuple):
    runouts: Runouts
    strategies: tuple[Strategy, Strategy]


class Street(NamedTuple):
    sequences: Sequences
    boards: Masks  # By the previous street's board, and then by the card that is dealt.
    banded: bool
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
    """With `quick`, the river is played in bands, unless the subgame starts there.

    Making one is cheap: ask for `bytes_needed` before `allocate`.
    """

    def __init__(self, subgame: Subgame, quick: bool = False) -> None:
        self.subgame, self.root, self.matchups = subgame, build_tree(subgame), Matchups(subgame)
        self.iterations = 0
        oop, ip = self.matchups.weights
        self._pairs = float(oop @ self.matchups.apart @ ip)
        if not self._pairs:
            raise InputError("the two ranges have no hands that can meet on this board")
        self._discount = 1.0
        self.streets: list[Street] = []
        entries, boards = [self.root], np.array([[self.matchups.board]], np.int64)
        while entries:
            banded = quick and bool(self.streets) and len(self.streets) + 1 == len(subgame.sizes)
            if banded and len(boards) > 1:
                boards = _sampled(boards)
            self.streets.append(Street(Sequences(entries, subgame.pot), boards, banded, []))
            entries, boards = self.streets[-1].sequences.next_entries, next_boards(boards.ravel())

    @property
    def quick(self) -> bool:
        return self.streets[-1].banded

    @property
    def bytes_needed(self) -> int:
        floats = 0.0
        oop, ip = map(len, self.matchups.holdings)
        for street in self.streets:
            # Regrets, averages and scales, and before the river a whole street's working arrays.
            arrays = 2.5 if street is self.streets[-1] else 6
            rows = np.dot(street.sequences.rows, self._widths(street))
            matrices = 2 * BANDS * (oop + ip) if street.banded else oop * ip
            floats += street.boards.size * (arrays * rows + matrices)
        return round(4 * (floats + 12 * _BLOCK_FLOATS))

    def allocate(self) -> None:
        for street in self.streets:
            for runouts in self._runouts(street):
                oop, ip = (
                    Strategy(street.sequences, player, runouts.boards.size, runouts.widths[player])
                    for player in PLAYERS
                )
                street.blocks.append(Block(runouts, (oop, ip)))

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
            rows, chips = sequences.showdowns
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
            # Bands give only the gain from betting. What checking down is worth stays exact.
            if street.banded:
                total = previous.showdown(player, reach * stakes)
            else:
                total = np.zeros((*reach.shape[:2], previous.widths[player]), np.float32)
            for block in street.blocks:
                runouts = block.runouts
                entry = runouts.deal(rival, reach[:, runouts.parents])
                values = play(number, block, entry)
                if street.banded:
                    values -= runouts.showdown(player, entry * stakes)
                total[:, runouts.parents] += runouts.collect(player, values)
            return total

        entry = self.matchups.weights[rival] * np.float32(scale)
        return play(0, self.streets[0].blocks[0], entry).ravel()

    def _value(self, player: int, goal: Goal) -> float:
        won = float(self.walk(player, goal) @ self.matchups.weights[player])
        return self.subgame.pot / 2 + won / self._pairs

    def _widths(self, street: Street) -> list[int]:
        return [BANDS if street.banded else len(each) for each in self.matchups.holdings]

    def _runouts(self, street: Street) -> Iterator[Runouts]:
        """The last street is cut into blocks. Each earlier one is a single block."""
        parents, cards = street.boards.shape
        size = parents * cards
        if street is self.streets[-1]:
            size = max(1, _BLOCK_FLOATS // (street.sequences.rows[IP] * max(self._widths(street))))
        step = max(1, size // cards)
        for first in range(0, parents, step):
            some = slice(first, first + step)
            if street.banded:
                yield BandedRivers(self.matchups, some, street.boards[some])
                continue
            all_ins = street.sequences.showdowns.chips.size > 0 or self.quick
            for boards in np.array_split(street.boards[some], -(-cards // size), axis=1):
                yield ExactRunouts(self.matchups, some, boards, all_ins)


def _sampled(rivers: Masks) -> Masks:
    """For each turn, rivers spread evenly over the ranks, and shifted from turn to turn."""
    stride = rivers.shape[1] // _QUICK_RIVERS
    turns, picks = np.ogrid[: len(rivers), :_QUICK_RIVERS]
    return np.take_along_axis(rivers, picks * stride + (turns + picks // 2) % stride, axis=1)
