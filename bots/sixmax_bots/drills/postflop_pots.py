"""The play before the flop that leaves two players, with the ranges that the books give them."""

from typing import NamedTuple

import numpy as np

from sixmax_bots.solver.subgame import Floats
from sixmax_bots.strategy.holdem.book import node_at
from sixmax_bots.strategy.holdem.book_rules import FULL_TABLE, Table, options
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds

BLINDS, CHIP = Blinds(50, 100), 25
_DEPTHS = 30, 50, 75, 100, 100, 100
_THREE_BETS = 0.45  # Of the pots that are tried.
_LEAST_WEIGHT = 0.1  # A hand that the book plays less often is left out.
_FEWEST_HOLDINGS = 40  # A narrower range belongs to a line that is hardly played.


class Pot(NamedTuple):
    """The pairs have the player out of position first. Seats count from the button's left."""

    actions: tuple[Action, ...]
    seats: tuple[int, int]
    ranges: tuple[Floats, Floats]
    chips: int
    starting_stack: int
    stack: int

    @property
    def pairs(self) -> int:
        """Of holdings. The solver's time grows with them."""
        return int(np.prod(np.count_nonzero(self.ranges, axis=1)))


def random_pot(rng: np.random.Generator, most_pairs: float) -> Pot:
    """One raise and a call, or a three-bet that the opener calls, at a table of six."""
    while True:
        table, three_bet = Table(FULL_TABLE, int(rng.choice(_DEPTHS))), rng.random() < _THREE_BETS
        for opener, rival in np.sort([rng.permutation(FULL_TABLE)[:2] for _ in range(4)]):
            line = ["f"] * FULL_TABLE + ["c"] * three_bet
            line[opener], line[rival] = "r", "r" if three_bet else "c"
            if (pot := _pot_after(table, "".join(line))) and pot.pairs <= most_pairs:
                return pot


def _pot_after(table: Table, line: str) -> Pot | None:
    """None if the book seldom or never takes the line."""
    weights, betting = np.ones((table.seats, CLASSES), np.float32), table.dealt()
    actions = []
    for at, letter in enumerate(line):
        node = node_at(table, line[:at])
        if node is None or letter not in node.frequencies:
            return None
        weights[betting.actor] *= node.frequencies[letter]
        betting = betting.after(options(betting)[letter])
        raised = Action("raise", _chips(betting.high))
        actions.append({"f": FOLD, "c": CALL, "r": raised}[letter])
    players = sorted(betting.live, key=betting.positions.__getitem__)
    oop, ip = (weights * (weights >= _LEAST_WEIGHT))[players][:, CLASS_OF]
    if min(oop.sum(), ip.sum()) < _FEWEST_HOLDINGS:
        return None
    first, second = (betting.positions[each] for each in players)
    chips, stack = sum(map(_chips, betting.bets)), table.depth * BLINDS.big
    behind = stack - _chips(betting.high)
    return Pot(tuple(actions), (first, second), (oop, ip), chips, stack, behind)


def _chips(big_blinds: float) -> int:
    return CHIP * round(big_blinds * BLINDS.big / CHIP)
