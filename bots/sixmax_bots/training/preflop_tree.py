"""Every line of a preflop book, laid out in arrays.

A move is one action at one decision. Move 0 stands for a player who has not acted yet.
"""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.book import options
from sixmax_bots.strategy.holdem.hand_classes import position_edge, postflop_weight

Indices = NDArray[np.intp]


class Layer(NamedTuple):
    """The decisions that come after so many actions."""

    moves: slice
    starts: Indices  # Where each decision's moves begin, within the layer.


class TerminalPots(NamedTuple):
    """A row for each player who is still in where a line ends, with so many rivals."""

    ends: Indices
    players: Indices
    rivals: Indices  # Their last moves.
    position: Vector  # The player's `position_edge` against each rival.
    weight: Vector  # The `postflop_weight`.
    pots: Vector


class PreflopTree:
    def __init__(self, seats: int, depth: int) -> None:
        self.lines, self.layers = [""], list[Layer]()
        earlier, decision_of, actors, paid, before, ends = [0], [0], [0], [0.0], [(0,) * seats], []
        starts_by_length: dict[int, list[int]] = {}
        queue = deque([(Betting.dealt(seats, depth), "", (0,) * seats)])
        while queue:
            betting, line, last = queue.popleft()
            if betting.over:
                ends.append((betting, last))
                continue
            actor, first = betting.actor, len(self.lines)
            starts_by_length.setdefault(len(line), []).append(first)
            for letter, to in options(betting).items():
                moved = (*last[:actor], len(self.lines), *last[actor + 1 :])
                queue.append((betting.after(to), line + letter, moved))
                self.lines.append(line + letter)
                earlier.append(last[actor])
                decision_of.append(first)
                actors.append(actor)
                paid.append(betting.bets[actor])
                before.append(last)
        self.earlier, self.actors = np.array(earlier), np.array(actors)
        """For each move: the same player's move before it, and who makes it."""
        self.before, self.paid = np.array(before), np.array(paid, np.float32)
        """For each move: everyone's last move, and what the player has in the pot already."""
        self.starts, self.decision_of = np.unique(decision_of, return_inverse=True)
        bounds = [starts[0] for starts in starts_by_length.values()] + [len(self.lines)]
        for starts, stop in zip(starts_by_length.values(), bounds[1:], strict=True):
            self.layers.append(Layer(slice(starts[0], stop), np.array(starts) - starts[0]))
        self.end_moves = np.array([last for _, last in ends])
        self.end_bets = np.array([betting.bets for betting, _ in ends], np.float32)
        self.terminal_pots = [_terminal_pots(ends, depth, rivals) for rivals in range(4)]


def _terminal_pots(
    ends: list[tuple[Betting, tuple[int, ...]]], depth: int, rivals: int
) -> TerminalPots:
    indices, players, theirs, edges, weight, pots = [], [], [], [], [], []
    for index, (betting, last) in enumerate(ends):
        for player in betting.live if len(betting.live) == rivals + 1 else ():
            others = [each for each in betting.live if each != player]
            raiser = betting.aggressor
            indices.append(index)
            players.append(player)
            theirs.append([last[each] for each in others])
            pairs = [(betting.has_position(player, other), other) for other in others]
            edges.append([position_edge(ip, raiser == player, raiser == o) for ip, o in pairs])
            weight.append(postflop_weight(depth - betting.high, betting.pot))
            pots.append(betting.pot)
    rows = len(indices), rivals
    return TerminalPots(
        np.array(indices, np.intp),
        np.array(players, np.intp),
        np.array(theirs, np.intp).reshape(rows),
        np.array(edges, np.float32).reshape(rows),
        np.array(weight, np.float32),
        np.array(pots, np.float32),
    )
