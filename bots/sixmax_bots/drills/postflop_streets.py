"""One street of a postflop puzzle's hand: its sizes, its solution, and the ranges that leave it."""

from typing import NamedTuple, Self

import numpy as np

from sixmax_bots.drills.postflop_pots import BLINDS, CHIP
from sixmax_bots.solver.buckets import Abstraction
from sixmax_bots.solver.matchups import Matchups
from sixmax_bots.solver.resolving import RARE, Moves, carried
from sixmax_bots.solver.solution import Solution, SolvedDecision
from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Sizes, Subgame
from sixmax_bots.solver.tree import RoundEnd
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.cards.card import Card, Cards
from sixmax_shared.odds.equity import HOLDING_MASKS

FLOP_BETS = 0.33, 0.33, 0.66
"""A hand has one of these. Sizes are in pots."""
_BETS, _LATER_BET, _RAISE = (0.33, 0.75), 0.75, 0.6
_ALL_IN_POTS = 2  # After the flop, with a stack of at most this, all in is one of the sizes.
_RERAISE_POTS = 4  # With more, only the river has re-raises.
_ALL_IN_FROM = 0.6  # Of the stack.
_ACCURACY = {3: 0.5, 4: 0.25, 5: 0.05}  # By the cards on the board.
_ROUGH_ACCURACY = 2.0
_LEAST_FREQUENCY, _LEAST_ROUGH_FREQUENCY = 0.01, 0.05
_LEAST_WEIGHT = 0.05  # Of the highest. A holding with less does not go on to the next street.
_TRACE = 1e-6  # Gives a holding a strategy, and changes nobody else's.


class Street(NamedTuple):
    """As it starts."""

    board: Cards
    pot: int
    stack: int
    weights: bytes  # As `pack` gives them.
    flop_bet: float

    @property
    def ranges(self) -> Floats:
        """By player and holding."""
        return np.frombuffer(self.weights, np.float32).reshape(len(PLAYERS), -1)

    @property
    def subgame(self) -> Subgame:
        cards, pots = len(self.board), self.stack / self.pot
        later = Sizes((_LATER_BET,), (_RAISE,), False, 0, BLINDS.big, CHIP, _ALL_IN_FROM)
        first = later._replace(
            bets=_BETS if cards > 3 else (self.flop_bet,),
            all_in=cards > 3 and pots <= _ALL_IN_POTS,
            most_raises=2 if cards == 5 or pots <= _RERAISE_POTS else 1,
        )
        ranges = self.ranges[OOP], self.ranges[IP]
        return Subgame(self.board, self.pot, self.stack, ranges, (first, *[later] * (5 - cards)))

    def with_holdings(self, holdings: tuple[int, int]) -> Self:
        """A player who has left the solver's range still needs a strategy."""
        ranges = self.ranges.copy()
        ranges[PLAYERS, holdings] = np.maximum(ranges[PLAYERS, holdings], _TRACE)
        return self._replace(weights=ranges.tobytes())


def pack(ranges: Floats, board: Cards) -> bytes:
    ranges = ranges * ((HOLDING_MASKS & mask_of(board)) == 0)
    ranges /= ranges.max(axis=1, keepdims=True)
    return np.asarray(ranges * (ranges >= _LEAST_WEIGHT), np.float32).tobytes()


class SolvedStreet(NamedTuple):
    """Its keys are the moves since the street's start."""

    street: Street
    decisions: dict[Moves, SolvedDecision]
    calls: dict[Moves, int]  # The lines that go on to another street, and what each player put in.
    equities: tuple[Floats, ...]  # Of each player's holdings, against the range that began it.

    def from_here(self, moves: Moves) -> Self:
        """Without the decisions that cannot follow these moves."""
        kept = {line: each for line, each in self.decisions.items() if line[: len(moves)] == moves}
        return self._replace(decisions=kept)

    def frequencies(self, moves: Moves) -> Floats:
        """By move, for each of the 1,326 holdings."""
        decision = self.decisions[moves]
        return _spread(decision, decision.frequencies)

    def ranges(self, moves: Moves) -> Floats:
        """By player and holding."""
        if decision := self.decisions.get(moves):
            own = decision.reach
        else:
            decision = self.decisions[moves[:-1]]
            own = decision.reach * decision.frequencies[decision.moves.index(moves[-1])]
        ranges = np.array([decision.rival_range] * len(PLAYERS))
        ranges[decision.player] = _spread(decision, own)
        return ranges

    def shares(self, moves: Moves) -> Floats:
        """How much of each player's range makes these moves."""
        return np.asarray(self.ranges(moves).sum(axis=1) / self.street.ranges.sum(axis=1))

    def next_street(self, moves: Moves, card: Card) -> Street:
        """A line that the solver hardly takes says little of the hands that take it."""
        street, ranges, each = self.street, self.ranges(moves), self.calls[moves]
        for player in np.flatnonzero(self.shares(moves) < RARE):
            start = street.ranges[player]
            ranges[player] = carried(start, ranges[player], start, 1)
        board, pot = (*street.board, card), street.pot + 2 * each
        return Street(board, pot, street.stack - each, pack(ranges, board), street.flop_bet)


def solve(street: Street, rough: bool = False) -> SolvedStreet:
    """Nothing is asked about a rough solution. Any other is exact from the turn on.

    Quick mode's river buckets miss what a holding blocks, which changes one turn answer in ten.
    """
    subgame, quick = street.subgame, rough or len(street.board) == 3
    solution = Solution(subgame, quick, shared=Abstraction(subgame, coarse=rough))
    solution.solve(_ROUGH_ACCURACY if rough else _ACCURACY[len(street.board)])
    solution.settle(_LEAST_ROUGH_FREQUENCY if rough else _LEAST_FREQUENCY)
    return read_solution(street, solution)


def read_solution(street: Street, solution: Solution) -> SolvedStreet:
    decisions, calls = {}, {}
    for line, decision in solution.first_street():
        moves = tuple(move for _, move in line.before)
        decisions[moves] = decision
        for move, child in line.end.decision.children.items():
            if isinstance(child, RoundEnd) and child.next:
                calls[(*moves, move)] = child.each
    equities = tuple(_equities(solution.solver.matchups, player) for player in PLAYERS)
    return SolvedStreet(street, decisions, calls, equities)


def _equities(matchups: Matchups, player: int) -> Floats:
    wins, rival = matchups.wins(matchups.board), matchups.weights[1 - player]
    edges = wins @ rival if player == OOP else -(rival @ wins)
    return np.asarray(0.5 + 0.5 * edges / np.maximum(matchups.against(player, rival), _TRACE))


def _spread(decision: SolvedDecision, figures: Floats) -> Floats:
    """From the decision's holdings to all of them."""
    spread = np.zeros((*figures.shape[:-1], len(HOLDING_MASKS)), np.float32)
    spread[..., decision.holdings] = figures
    return spread
