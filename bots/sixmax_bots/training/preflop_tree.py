"""Every line of a preflop book, laid out in arrays.

A move is one action at one decision. Move 0 stands for a player who has not acted yet. A fold that
is the only option is in the line, but is no move.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.book_rules import Table, mistakes, options
from sixmax_bots.strategy.holdem.hand_classes import position_edge, postflop_weight

Indices = NDArray[np.intp]


class Block(NamedTuple):
    """The decisions that come after so many moves, and have so many options."""

    moves: slice
    options: int

    def of(self, rows: Vector) -> Vector:
        """A view, by decision and option, of an array that has a row for each move."""
        return rows[self.moves].reshape(-1, self.options, *rows.shape[1:])


class Endings(NamedTuple):
    """A row for each player who has not chosen to fold where a line ends, with so many rivals."""

    last: Indices  # The line's last move.
    own: Indices  # The player's last move.
    rivals: Indices  # Their last moves.
    position: Vector  # The player's `position_edge` against each rival.
    weight: Vector  # The `postflop_weight`.
    pots: Vector  # Nothing, for one who had to fold.
    bets: Vector


class Move(NamedTuple):
    line: str = ""
    previous: int = 0  # The move before it.
    earlier: int = 0  # The same player's move before it.
    actor: int = 0
    paid: float = 0.0  # What the player has in the pot already.
    pot: float = 1.0  # After a call.
    mistake: bool = False


class _State(NamedTuple):
    betting: Betting
    line: str
    previous: int
    last: tuple[int, ...]  # Each player's last move.


class PreflopTree:
    """Its arrays are the fields of `Move`, for every move."""

    def __init__(self, table: Table) -> None:
        self.blocks = list[Block]()
        moves, ends = [Move()], list[_State]()
        states = [_State(table.dealt(), "", 0, (0,) * table.seats)]
        while states:
            by_options: dict[int, list[_State]] = {}
            for state in map(_past_forced_folds, states):
                if state.betting.over:
                    ends.append(state)
                else:
                    by_options.setdefault(len(options(state.betting)), []).append(state)
            states = []
            for count, decisions in by_options.items():
                first = len(moves)
                for state in decisions:
                    states += _add_moves(state, moves)
                self.blocks.append(Block(slice(first, len(moves)), count))
        self.lines = [move.line for move in moves]
        _, self.previous, self.earlier, self.actors, paid, pots, self.mistakes = map(
            np.array, zip(*moves, strict=True)
        )
        self.paid, self.pots = paid.astype(np.float32), pots.astype(np.float32)
        self.letters = np.array([line[-1:] for line in self.lines])
        self.endings = _endings(ends, self.lines)


def _past_forced_folds(state: _State) -> _State:
    while not state.betting.over and len(options(state.betting)) == 1:
        state = state._replace(betting=state.betting.after(None), line=state.line + "f")
    return state


def _add_moves(state: _State, moves: list[Move]) -> list[_State]:
    """Returns where each leads."""
    betting, line, previous, last = state
    actor, pot, wrong, after = betting.actor, betting.pot + betting.to_call, mistakes(betting), []
    for letter, to in options(betting).items():
        moved = (*last[:actor], len(moves), *last[actor + 1 :])
        after.append(_State(betting.after(to), line + letter, len(moves), moved))
        paid = betting.bets[actor]
        moves.append(Move(line + letter, previous, last[actor], actor, paid, pot, letter in wrong))
    return after


def _endings(ends: list[_State], lines: list[str]) -> list[Endings]:
    rows: dict[int, list[tuple[object, ...]]] = {}
    for betting, _, previous, last in ends:
        raiser, live = betting.aggressor, betting.live
        weight = postflop_weight(betting.caps[0] - betting.high, betting.pot)
        for player, own in enumerate(last):
            if not own or lines[own].endswith("f"):
                continue
            others = [each for each in live if each != player] if player in live else []
            edges = [
                position_edge(betting.has_position(player, each), raiser == player, raiser == each)
                for each in others
            ]
            pot, theirs = betting.pot * (player in live), [last[each] for each in others]
            row = previous, own, theirs, edges, weight, pot, betting.bets[player]
            rows.setdefault(len(others), []).append(row)
    types = (np.intp,) * 3 + (np.float32,) * 4
    return [Endings(*map(np.array, zip(*each, strict=True), types)) for each in rows.values()]
