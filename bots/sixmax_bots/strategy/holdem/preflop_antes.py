"""Opening with antes that are not a book's, by the line between the books with and without them.

The lookahead alone overrates antes, since its rivals hardly defend more for them.
"""

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.book import BookNode, node_at
from sixmax_bots.strategy.holdem.book_rules import DEPTHS, Table, options
from sixmax_bots.strategy.holdem.preflop_values import beliefs_at, corrections, value_of

_MOST_ANTES = 2.0  # In big blinds. The books, with 0 and 1, say nothing of more.


def correction_with_antes(node: BookNode, letter: str, betting: Betting) -> Vector:
    """As `corrections`, with the books' measure of the extra antes in place of the lookahead's."""
    if not (books := _books(node, betting)):
        return corrections(node)[letter]
    extra, plain, antes = books
    moved, to = node.betting._replace(dead=node.betting.dead + extra), options(node.betting)[letter]
    assert to is not None
    value = node.values[letter] + extra * (antes.values[letter] - plain.values[letter])
    return np.asarray(value - value_of(moved, to, beliefs_at(node)))


def frequencies_with_antes(node: BookNode, betting: Betting) -> dict[str, Vector]:
    if not (books := _books(node, betting)):
        return node.frequencies
    extra, plain, antes = books
    return {
        letter: (each + extra * (antes.frequencies[letter] - plain.frequencies[letter])).clip(0, 1)
        for letter, each in node.frequencies.items()
    }


def _books(node: BookNode, betting: Betting) -> tuple[float, BookNode, BookNode] | None:
    """The antes beyond the node's own, and the same decision with none and with one big blind."""
    extra = min(betting.dead, _MOST_ANTES) - node.betting.dead
    if abs(extra) < 0.01 or node.betting.entered or node.table.blinds == "no-small-blind":
        return None
    depth = min(DEPTHS["ante"], key=lambda each: abs(each - node.table.depth))
    plain = node_at(Table(node.table.seats, depth), node.line)
    antes = node_at(Table(node.table.seats, depth, "ante"), node.line)
    if plain and antes and plain.values.keys() == antes.values.keys() == node.values.keys():
        return extra, plain, antes
    return None
