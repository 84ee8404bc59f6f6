"""A hold'em hand's share of the pot if all the cards are dealt and nobody folds."""

from collections import defaultdict
from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, Strengths, mask_of, strengths
from sixmax_shared.cards.card import Cards, check_distinct
from sixmax_shared.errors import InputError

Weights = NDArray[np.float64]
"""A range: how likely each of `HOLDINGS` is, on any scale."""

HOLDINGS = np.transpose(np.tril_indices(52, -1))
"""The 1,326 pairs of hole cards, the higher card first."""
HOLDING_MASKS: Masks = CARD_MASKS[HOLDINGS[:, 0]] | CARD_MASKS[HOLDINGS[:, 1]]

BOARD_SIZE = 5
_SHOWDOWN_BOARDS = 40_000
BATCH = 8192  # Small enough to stay in the processor's cache.
_CHOOSE = np.array([[comb(n, k) for n in range(52)] for k in range(BOARD_SIZE + 1)])


def holding_index(hole: Cards) -> int:
    """Where these two cards are in `HOLDINGS`."""
    return comb(max(hole), 2) + min(hole)


def showdown_equity(hands: Sequence[Cards], board: Cards, dead: Cards = ()) -> list[float]:
    """Each hand's share, ties split. `dead` cards cannot come.

    Exact from the flop on. Before it, a fixed sample of boards comes within half a point.
    """
    known = _known(board, dead, *hands)
    boards = _spaced_boards(unseen(CARD_MASKS, known), BOARD_SIZE - len(board)) | mask_of(board)
    won = np.zeros(len(hands))
    for start in range(0, len(boards), BATCH):
        batch = boards[start : start + BATCH]
        values = np.array([strengths(batch | mask_of(hand)) for hand in hands])
        winners = values == values.max(axis=0)
        won += (winners / winners.sum(axis=0)).sum(axis=1)
    return [float(share) for share in won / len(boards)]


def sampled_equities(
    spots: Sequence[tuple[Sequence[Cards], Cards, Cards]], seeds: Sequence[int], boards: int
) -> list[list[float]]:
    """An unbiased `showdown_equity` for each spot of hands, board and dead cards.

    Each has its own seed, so its shares do not depend on the other spots.
    """
    found: list[list[float]] = [[] for _ in spots]
    by_shape = defaultdict(list)
    for at, (hands, board, _) in enumerate(spots):
        by_shape[len(hands), len(board)].append(at)
    for (_, dealt), indices in by_shape.items():
        for first in range(0, len(indices), step := max(1, BATCH // boards)):
            chosen = indices[first : first + step]
            batch = [spots[at] for at in chosen]
            holes = np.array([[mask_of(hand) for hand in hands] for hands, _, _ in batch])
            seen = np.array([(mask_of(board), mask_of(dead)) for _, board, dead in batch])
            used = holes.sum(axis=1) | seen.sum(axis=1)
            drawn = _random_boards(used, [seeds[at] for at in chosen], BOARD_SIZE - dealt, boards)
            full = seen[:, 0].repeat(boards) | drawn
            values = np.array([strengths(full | hole.repeat(boards)) for hole in holes.T])
            winners = values == values.max(axis=0)
            shares = (winners / winners.sum(axis=0)).reshape(len(values), -1, boards).mean(axis=2)
            for at, row in zip(chosen, shares.T.tolist(), strict=True):
                found[at] = row
    return found


def _random_boards(used: Masks, seeds: Sequence[int], size: int, boards: int) -> Masks:
    """For each mask of used cards in turn, so many draws of `size` other cards."""
    taken = used[:, None] & CARD_MASKS != 0
    decks = CARD_MASKS[taken.argsort(axis=1, kind="stable")]  # The cards that are left come first.
    left = (~taken).sum(axis=1)[:, None] - np.arange(size)
    chances = np.array([np.random.default_rng(seed).random((size, boards)) for seed in seeds])
    picks = (chances * left[:, :, None]).astype(np.int64)
    # Each pick is a place among the cards that the earlier picks left, so it skips over those.
    for earlier in reversed(range(size - 1)):
        picks[:, earlier + 1 :] += picks[:, earlier + 1 :] >= picks[:, earlier, None]
    drawn: Masks = decks[np.arange(len(decks))[:, None, None], picks].sum(axis=1)
    return drawn.ravel()


def equity(
    hole: Cards,
    board: Cards,
    rivals: Sequence[Weights | None],
    rng: np.random.Generator,
    trials: int = 2000,
) -> float:
    """The share of `hole` against one range for each rival, where None is a random hand.

    A trial in which two ranges want the same card is dropped, so that neither has first pick.
    """
    known = _known(board, hole)
    cards, pairs = unseen(CARD_MASKS, known), unseen(HOLDING_MASKS, known)
    ranges = [weights for weights in rivals if weights is not None]
    doubles, singles = divmod(BOARD_SIZE - len(board), 2)
    won, played = 0.0, 0
    for start in range(0, trials, BATCH):
        hands = _deal_ranges(ranges, known, min(BATCH, trials - start), rng)
        used = np.bitwise_or.reduce(hands, axis=0)
        random_hands = [deal_from(pairs, used, rng) for _ in range(len(rivals) - len(ranges))]
        boards = np.full(len(used), mask_of(board), np.int64)
        for pool in [pairs] * doubles + [cards] * singles:
            boards |= deal_from(pool, used, rng)
        holes = [mask_of(hole), *hands, *random_hands]
        if len(holes) * len(used) <= BATCH:  # For so few, the call is most of the cost.
            values = strengths(np.concatenate([boards | each for each in holes]))
            mine, *theirs = values.reshape(len(holes), -1)
        else:
            mine, *theirs = (strengths(boards | each) for each in holes)
        won += _shares(mine, theirs)
        played += len(used)
    if not played:
        raise InputError("these ranges cannot all be dealt from one deck")
    return won / played


def _known(board: Cards, *others: Cards) -> int:
    if len(board) > BOARD_SIZE:
        raise InputError(f"a board has at most {BOARD_SIZE} cards, not {len(board)}")
    cards = [card for group in (board, *others) for card in group]
    check_distinct(cards)
    return mask_of(cards)


def unseen(pool: Masks, known: int) -> Masks:
    return pool.compress(pool & known == 0)


def _spaced_boards(deck: Masks, size: int) -> Masks:
    """Every way to draw `size` cards or, if those are too many, evenly spaced ones among them.

    Even spacing gives each card its fair share of boards, so it errs less than random draws.
    """
    total = comb(len(deck), size)
    count = min(total, _SHOWDOWN_BOARDS)
    indices = np.arange(count) * total // count
    boards = np.zeros(count, np.int64)
    for left in range(size, 0, -1):
        top = np.searchsorted(_CHOOSE[left], indices, side="right") - 1
        indices -= _CHOOSE[left].take(top)
        boards |= deck.take(top)
    return boards


def _deal_ranges(
    ranges: Sequence[Weights], known: int, trials: int, rng: np.random.Generator
) -> Masks:
    """A row for each range, and a column for each trial in which no card came twice."""
    hands = np.zeros((len(ranges), trials), np.int64)
    if not ranges:
        return hands
    for hand, weights in zip(hands, ranges, strict=True):
        running = np.cumsum(weights * (HOLDING_MASKS & known == 0))
        if not running[-1] > 0:
            raise InputError("a range holds no hand that the known cards leave possible")
        # Evenly spaced picks give each holding its due number of trials.
        quota = np.floor(running / running[-1] * trials + rng.random()).astype(np.int64)
        hand[:] = rng.permutation(HOLDING_MASKS.repeat(np.diff(quota, prepend=0)))
    return hands[:, np.bitwise_count(np.bitwise_or.reduce(hands, axis=0)) == 2 * len(ranges)]


def deal_from(pool: Masks, used: Masks, rng: np.random.Generator) -> Masks:
    """For each trial, one of the pool that avoids the used cards. It is added to them."""
    dealt = pool.take(rng.integers(len(pool), size=len(used)))
    [again] = (dealt & used != 0).nonzero()
    while len(again):
        dealt[again] = fresh = pool.take(rng.integers(len(pool), size=len(again)))
        again = again[fresh & used.take(again) != 0]
    used |= dealt
    return dealt


def _shares(mine: Strengths, theirs: Sequence[Strengths]) -> float:
    if len(theirs) == 1:
        return float(np.count_nonzero(mine > theirs[0]) + np.count_nonzero(mine >= theirs[0])) / 2
    unbeaten = np.ones(len(mine), np.bool_)
    sharing = np.ones(len(mine), np.float32)
    for rival in theirs:
        unbeaten &= mine >= rival
        sharing += mine == rival
    return float((unbeaten / sharing).sum())


def warm_up() -> None:
    """Builds the lookup tables, which the first call would otherwise wait for."""
    strengths(CARD_MASKS)
    np.random.default_rng(0)  # NumPy imports this part at first use.
