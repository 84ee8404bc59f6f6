"""Which holdings have a clear answer at a solved decision, and how easy it is to miss."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.drills.postflop_streets import SolvedStreet
from sixmax_bots.solver.resolving import Moves
from sixmax_bots.solver.solution import SolvedDecision
from sixmax_bots.solver.subgame import Floats
from sixmax_shared.review.reviews import OFTEN

TOLERANCE = 0.02
"""A move is right if it loses at most this share of the pot, with a call in it."""
# Between these a solution is too rough to tell. The second is by the cards on the board.
_SURELY_RIGHT = 0.005
_SURELY_WRONG = {3: 0.08, 4: 0.045, 5: 0.045}
_NEVER = 0.02  # The most that the solver may make a move that is called wrong.
_RARE = 0.06  # Of a range. A solution says little of a line that less of it takes.


class Answers(NamedTuple):
    """The arrays are by the decision's holdings, and `right` is first by move."""

    decision: SolvedDecision
    right: NDArray[np.bool_]
    clear: NDArray[np.bool_]
    missed: Floats  # How often one who plays by the strength of the hand alone goes wrong.


def can_ask(street: SolvedStreet, moves: Moves) -> bool:
    """At a decision that the solver really comes to, and whose tree has every legal move."""
    faces_all_in = bool(moves) and moves[-1].to == street.street.stack
    complete = faces_all_in or any(move.to for move in street.decisions[moves].moves)
    return complete and bool(street.shares(moves).min() >= _RARE)


def losses(decision: SolvedDecision) -> Floats:
    """By move and holding, as shares of the pot with a call in it."""
    return np.asarray(
        (decision.values.max(axis=0) - decision.values) / (decision.pot + decision.to_call)
    )


def answers(street: SolvedStreet, moves: Moves) -> Answers:
    """A move that loses nothing but is hardly ever made is neither right nor wrong."""
    decision = street.decisions[moves]
    lost, cards = losses(decision), len(decision.board)
    kinds = np.array([move.kind for move in decision.moves])
    in_any_size = (kinds[:, None] == kinds) @ decision.frequencies
    right = (lost <= _SURELY_RIGHT) & (in_any_size >= OFTEN)
    wrong = (lost >= _SURELY_WRONG[cards]) & (decision.frequencies <= _NEVER)
    clear = (right | wrong).all(axis=0) & wrong.any(axis=0)
    missed = (_by_strength(decision, street.equities[decision.player]) * wrong).sum(axis=0)
    return Answers(decision, right, clear, missed)


def _by_strength(decision: SolvedDecision, equities: Floats) -> Floats:
    """By move and holding: the play of one who bets good hands, folds bad ones and never bluffs."""
    raises = sum(bool(move.to) for move in decision.moves)
    if decision.to_call:
        call = (equities - decision.to_call / (decision.pot + decision.to_call) - 0.12) / 0.08
        logits = {"fold": 0 * call, "call": call, "raise": call + (equities - 0.87) / 0.06}
    else:
        logits = {"check": 0 * equities, "bet": (equities - 0.68) / 0.08}
    odds = np.array(
        [np.exp(logits[move.kind]) / (raises if move.to else 1) for move in decision.moves]
    )
    return np.asarray(odds / odds.sum(axis=0))
