"""Sorts the opponents' hands by kind, by whether they are ahead, and by their reply to a raise."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.coach.hand_kinds import strengths_and_kinds
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.odds.equity import HOLDING_MASKS, holding_index
from sixmax_shared.review.advice import Breakdown, HandKind, RangePart, Replies
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action

_KINDS = tuple(HandKind)
_CELLS = np.eye(3 * len(_KINDS), dtype=np.float32)  # Worse, tied and better, by kind.
_TINY = 1e-12


class Rival(NamedTuple):
    """The vectors are over the 1,326 holdings. Those that known cards rule out are ignored."""

    weights: Vector  # On any scale.
    replies: Mapping[Action, Sequence[Vector]]
    """For each raise of the player's: the frequencies of folding, of calling and of raising."""


def break_down(spot: Spot, opponent: Rival, others: Sequence[Rival] = ()) -> Breakdown:
    """After the flop. The other rivals need replies to the same raises as `Spot.opponent`."""
    holding, actions = holding_index(spot.cards), list(opponent.replies)
    possible = (HOLDING_MASKS & mask_of(spot.cards + spot.board)) == 0
    rivals, rows = [opponent, *others], []
    for rival in rivals:
        weights = rival.weights * possible
        weights = weights / (weights.sum() + _TINY)
        rows += [weights, *(weights * each for raised in actions for each in rival.replies[raised])]
    ranges = np.array(rows, np.float32)
    values, kinds = strengths_and_kinds(spot.board)
    cells = (np.sign(values - values[holding]) + 1) * len(_KINDS) + kinds
    held = (ranges @ _CELLS[cells]).astype(float).reshape(len(rivals), -1, len(_CELLS))
    equities = board_of(spot.board).equities(holding, ranges)[1].mean(axis=1)
    equities = equities.reshape(len(rivals), -1)
    replies = (
        _replies(action, held[:, at : at + 3], equities[:, at : at + 3])
        for action, at in zip(actions, range(1, held.shape[1], 3), strict=True)
    )
    return Breakdown(_KINDS[kinds[holding]], _part(1, equities[0, 0], held[0, 0]), tuple(replies))


def _replies(action: Action, held: Vector, equities: Vector) -> Replies:
    """Both arrays are by rival and reply. The rivals are taken to be independent."""
    shares = held.sum(axis=2)
    # By rival: the chances of going no further than each reply, and of losing to the player too.
    at_most = shares.cumsum(axis=1)
    beaten = np.hstack([shares[:, :1], shares[:, 1:] * equities[:, 1:]]).cumsum(axis=1)
    chances, wins = (np.diff(each.prod(axis=0), prepend=0) for each in (at_most, beaten))
    against = [equities[:, 0].prod(), *(wins[1:] / (chances[1:] + _TINY))]
    folds, calls, raises = map(_part, chances, against, held.sum(axis=0))
    paid = (1 - beaten[:, 0] / (beaten[:, 2] + _TINY)).sum() * beaten[:, 2].prod()
    callers = max(1.0, round(float(paid / (wins[1:].sum() + 1e-6)), 2))
    return Replies(action, folds, calls, raises, callers)


def _part(share: float, equity: float, held: Vector) -> RangePart:
    worse, _, better = (held / (held.sum() + _TINY)).round(3).reshape(3, -1).tolist()
    return RangePart(
        round(float(share), 4),
        round(float(equity), 4),
        tuple((kind, each) for kind, each in zip(_KINDS, better, strict=True) if each),
        tuple((kind, each) for kind, each in zip(_KINDS, worse, strict=True) if each),
    )
