"""The final hands of a five-card draw rival who opens with jacks or better, and draws to it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.cards.batch_ranking import Numbers
from sixmax_shared.cards.card import DECK, parse_cards
from sixmax_shared.cards.ranking import strength
from sixmax_shared.errors import InputError
from sixmax_shared.odds.draw_odds import HAND_SIZE, ByStrength, Draws, all_strengths
from sixmax_shared.odds.hand_counts import RankChoices, Ranks, unsuited_strengths

_WEAKEST_OPENERS = strength(parse_cards("Js Jh 4d 3c 2s"))
_WEAKEST_PAT = strength(parse_cards("5s 4h 3d 2c As"))
_MAX_DRAWN = 3


def opener_finals(draws: Draws) -> ByStrength:
    """The chance of each strength. All the rival's cards are among those that `draws` has not seen.

    The rival stands pat on a straight or better, and otherwise keeps just the paired cards.
    """
    strengths, dealt = all_strengths(), draws.finals(draws.hand)
    openers = dealt[strengths >= _WEAKEST_OPENERS].sum()
    if not openers or len(DECK) - len(draws.seen) < HAND_SIZE + _MAX_DRAWN:
        raise InputError(
            "the dead cards leave too few for a rival to draw to jacks or better: "
            "weigh the draws against 'random'"
        )
    unseen = 4 - np.bincount([card.rank for card in draws.seen], minlength=13)
    starts = RankChoices(HAND_SIZE).ranks
    starts = starts[:, starts[0] != starts[-1]]  # There is no five of a kind.
    values = unsuited_strengths(starts)
    drawing = (values >= _WEAKEST_OPENERS) & (values < _WEAKEST_PAT)
    weights = dealt[np.searchsorted(strengths, values[drawing])]
    held = (starts[:, drawing, None] == np.arange(13)).sum(axis=0)  # A count for each rank.
    finals: ByStrength = np.where(strengths >= _WEAKEST_PAT, dealt, 0)
    for size in range(1, _MAX_DRAWN + 1):
        rows, choices = ((held == 1).sum(axis=1) == size) & (weights > 0), RankChoices(size)
        for kept, alike in _by_kept(held[rows]):
            ways = choices.ways(unseen - held[rows][alike])
            chances = weights[rows][alike] @ (ways / ways.sum(axis=1, keepdims=True))
            drawn = choices.ranks[:, chances > 0]
            ends = np.sort(np.vstack([np.repeat(kept[:, None], drawn.shape[1], 1), drawn]), axis=0)
            indices = np.searchsorted(strengths, unsuited_strengths(ends))
            finals[indices] += chances[chances > 0]
    finals /= openers
    return finals


def _by_kept(held: Numbers) -> Iterator[tuple[Ranks, NDArray[np.bool_]]]:
    """Each set of paired ranks, with the rows that hold it."""
    paired = held * (held > 1)
    keys = paired @ 5 ** np.arange(13)
    for key, first in zip(*np.unique(keys, return_index=True), strict=True):
        yield np.repeat(np.arange(13, dtype=np.int8), paired[first]), keys == key
