"""Solves a batch of random spots, and turns each decision in them into a training sample."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.board import ShowdownTable, board_of
from sixmax_bots.strategy.holdem.network import Stakes, range_features
from sixmax_bots.training.postflop_solver import BetSizes, StreetNode, StreetSolver
from sixmax_bots.training.random_spots import TrainingSpot, random_spot
from sixmax_shared.cards.batch_ranking import CARD_MASKS, Masks, mask_of, strengths
from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.odds.equity import HOLDING_MASKS

HOLDINGS_EACH = 48
# By the cards to come.
GAMES = (48, 6, 1)
_ITERATIONS = (130, 80, 80)
_CARDS_TRIED = ((), (16,), (8, 4))
_MIN_REACH = (0.02, 0.006, 0.002)
_ROOTS = ((0, False),) * 4 + ((1, False), (0, True), (1, True))


class Sample(NamedTuple):
    """One decision. The actions are fold, check or call, and the small and the large raise."""

    spot: Vector
    hands: Vector
    weights: Vector  # How much each holding matters.
    allowed: Vector
    frequencies: Vector
    values: Vector  # Relative to folding, in pots once the action is called. The fold has none.


def solve_samples(rng: Generator, to_come: int) -> Iterator[Sample]:
    actor, facing = _ROOTS[rng.integers(len(_ROOTS))]
    spots: list[TrainingSpot] = []
    while len(spots) < GAMES[to_come]:
        cards = tuple(DECK[card] for card in rng.permutation(len(DECK))[: 5 - to_come])
        spots += [random_spot(rng, cards, actor, facing) for _ in range(min(6, GAMES[to_come]))]
    tables, ranges = zip(*(_sample_holdings(rng, spot) for spot in spots), strict=True)

    def each(amounts: object) -> Vector:
        return np.asarray(amounts, np.float32).reshape(-1, 1, 1, 1)

    def between(low: float, high: float) -> Vector:
        return each(low * (high / low) ** rng.random(len(spots)))

    street = StreetSolver(
        _wins(np.array(tables)[:, :-1], to_come),
        each([1] * len(spots)),
        each([spot.behind for spot in spots]),
        BetSizes(
            [between(0.22, 0.6), between(0.6, 1.5 if to_come else 2.2)],
            [[between(0.45, 1.1), np.inf], [np.inf]],
        ),
        actor,
        each([spot.owed for spot in spots]) if facing else None,
    )
    starts = np.array(ranges, np.float32).swapaxes(0, 1)[:, :, None, :, None]
    street.solve(list(starts), _ITERATIONS[to_come])
    for game, table in enumerate(tables):
        showdowns = ShowdownTable(table)
        for node in street.nodes:
            if node.children and (sample := _sample(street, node, game, showdowns, to_come)):
                yield sample


def _sample_holdings(rng: Generator, spot: TrainingSpot) -> tuple[Vector, list[Vector]]:
    """Samples holdings from each range, the best most densely. Returns their strengths on some
    runouts and on the board as it is, and their weights."""
    board, holdings, ranges = board_of(spot.board), [], []
    for weights in spot.ranges:
        density = (weights**0.75 * (0.5 + board.strength**3))[board.order].astype(np.float64)
        marks = (np.arange(HOLDINGS_EACH) + rng.random()) / HOLDINGS_EACH * density.sum()
        indices = np.searchsorted(density.cumsum(), marks)
        holdings.append(board.order[indices])
        counted = weights[holdings[-1]] / density[indices]
        ranges.append(counted / counted.sum())
    boards = np.append(_runouts(rng, spot.board), mask_of(spot.board))
    # A card that is dealt to the board and also held is a blank for that holding.
    hands = boards[:, None] | HOLDING_MASKS[np.concatenate(holdings)]
    return strengths(hands.ravel()).reshape(hands.shape), ranges


def _runouts(rng: Generator, cards: Cards) -> Masks:
    """The cards that are tried are spread evenly over the ranks and the suits."""
    boards = [mask_of(cards)]
    for count in _CARDS_TRIED[5 - len(cards)]:
        dealt = []
        for known in boards:
            ranks = ((np.arange(count) + rng.random()) * 13 / count).astype(int)
            suits = np.concatenate([rng.permutation(4) for _ in range(count // 4)])
            for card in CARD_MASKS[4 * ranks + suits].tolist():
                while card & known:
                    card = int(rng.choice(CARD_MASKS))
                dealt.append(known | card)
        boards = dealt
    return np.array(boards, np.int64)


def _wins(tables: Vector, to_come: int) -> list[Vector]:
    first, second = tables[:, :, :HOLDINGS_EACH, None], tables[:, :, None, HOLDINGS_EACH:]
    wins = [np.sign(first - second).astype(np.float32)]
    for count in reversed(_CARDS_TRIED[to_come]):
        wins.insert(0, wins[0].reshape(len(tables), -1, count, *wins[0].shape[2:]).mean(axis=2))
    return wins


def _sample(
    street: StreetSolver, node: StreetNode, game: int, showdowns: ShowdownTable, to_come: int
) -> Sample | None:
    def of(sums: Vector | float) -> Vector:
        return np.ravel(np.asarray(sums)[game])

    me, root = node.actor, street.nodes[0]
    own, theirs = of(node.reach[me]), of(node.reach[1 - me])
    node_reach = own.sum() * theirs.sum() / of(root.reach[0]).sum() ** 2
    mine, high = of(node.bets[me])[0], of(node.bets[1 - me])[0]
    folds = node.children[0].kind == "fold"
    # Once the stack is in, the tree goes on with bets of nothing.
    if node_reach < _MIN_REACH[to_come] or (folds and high <= mine):
        return None
    pot, costs, fold_value = 1 + 2 * mine, [0.0] * 4, -(0.5 + mine)
    frequencies, values = np.zeros((2, 4, HOLDINGS_EACH), np.float32)
    allowed, behind = np.zeros(4, np.bool_), of(street.behind)[0]
    for slot, child in enumerate(node.children, not folds):
        to = of(child.bets[me])[0]
        if slot > 1 and to >= behind:
            slot = 3 if to > high else 1
        value = (of(child.value[me]) / theirs.sum() - fold_value) / pot
        values[slot] = np.maximum(values[slot], value) if allowed[slot] else value
        allowed[slot], costs[slot] = True, (to - mine) / pot
        frequencies[slot] += of(child.reach[me]) / own
    stakes = Stakes(to_come, bool(me), (high - mine) / pot, (behind - mine) / pot, *costs[2:])
    zeros = np.zeros_like(own)
    padded = [
        np.concatenate([zeros, each] if p else [each, zeros])
        for p, each in ((me, own), (1 - me, theirs))
    ]
    hands, ranges = range_features(showdowns, *padded)
    return Sample(
        np.concatenate([stakes.features(), ranges]),
        hands[me * HOLDINGS_EACH :][:HOLDINGS_EACH],
        0.7 * own / own.sum() + 0.3 / HOLDINGS_EACH,
        allowed,
        frequencies.T,
        values[1:].T / stakes.pots,
    )
