"""The exact outcome of each of the 32 ways to draw to five cards.

Five-card hands have 7,462 different strengths. A `ByStrength` array has a number for each, so one
shape serves for what a draw may become, what a rival may hold and what a final hand pays:

    draws = Draws(hand)
    draws.chances(discard)[Category.FLUSH]
    draws.best_first()                                   # against a random hand
    draws.best_first(shares_against(rival) ** 2)         # roughly, against two such rivals
"""

from collections.abc import Iterable
from functools import cache, cached_property
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_shared.cards.batch_ranking import Numbers, Strengths
from sixmax_shared.cards.card import DECK, Card, Cards, check_distinct
from sixmax_shared.cards.ranking import Category
from sixmax_shared.errors import InputError
from sixmax_shared.odds.hand_counts import RankChoices, suited_strengths, unsuited_strengths

ByStrength = NDArray[np.float64]
"""A number for each of `all_strengths()`."""

HAND_SIZE = 5
_RANK_KEYS = 5 ** np.arange(13)  # Summed, they give each rank's count as a base-5 digit.


class _DrawLookup(NamedTuple):
    strengths: Strengths
    dealt: ByStrength  # How many hands have each strength.
    choices: list[RankChoices]  # By the number of cards drawn.
    choice_keys: list[Numbers]  # Likewise.
    keys: Numbers  # Of every five ranks, in order.
    unsuited: Numbers  # By index in `keys`: the index in `strengths`.
    suited: Numbers  # Likewise, where the five ranks differ.


class Draws:
    """Every draw to one hand. New cards come from the other 47, less any `dead` ones."""

    def __init__(self, hand: Iterable[Card], dead: Iterable[Card] = ()) -> None:
        self.hand = tuple(hand)
        self.seen = seen = (*self.hand, *dead)
        if len(self.hand) != HAND_SIZE:
            raise InputError(f"a draw hand has {HAND_SIZE} cards, not {len(self.hand)}")
        check_distinct(seen)
        if len(DECK) - len(seen) < HAND_SIZE:
            raise InputError(f"the dead cards leave fewer than {HAND_SIZE} to draw")
        self.discards: list[Cards] = [
            tuple(card for at, card in enumerate(self.hand) if chosen >> at & 1)
            for chosen in range(1 << HAND_SIZE)
        ]
        """The 32 choices, each in the order of the hand. The first stands pat."""
        self._stub = _Stub(seen)
        self._outcomes: dict[frozenset[Card], tuple[Numbers, NDArray[np.int32]]] = {}

    def finals(self, discard: Iterable[Card]) -> ByStrength:
        """The chance of ending with each strength."""
        indices, ways = self._outcome(discard)
        chances: ByStrength = np.bincount(indices, ways, len(all_strengths())) / ways.sum()
        return chances

    def chances(self, discard: Iterable[Card]) -> dict[Category, float]:
        """The chance of ending in each category, the impossible ones included."""
        indices, ways = self._outcome(discard)
        counts = np.bincount(all_strengths().take(indices) >> 20, ways, len(Category))
        return dict(zip(Category, (counts / ways.sum()).tolist(), strict=True))

    def value(self, discard: Iterable[Card], payoffs: ByStrength | None = None) -> float:
        """The final hand's mean payoff: by default, its share against a random hand.

        That hand is any five of the unseen cards, whichever of them are then drawn.
        """
        indices, ways = self._outcome(discard)
        payoffs = self._against_random if payoffs is None else payoffs
        return float((payoffs.take(indices) * ways).sum() / ways.sum())

    def best_first(self, payoffs: ByStrength | None = None) -> list[tuple[Cards, float]]:
        """Each discard with its `value`. Of equals, the smaller discard comes first."""
        valued = [(discard, self.value(discard, payoffs)) for discard in self.discards]
        return sorted(valued, key=lambda each: (-round(each[1], 12), len(each[0]), sorted(each[0])))

    @cached_property
    def _against_random(self) -> ByStrength:
        return shares_against(self.finals(self.hand))

    def _outcome(self, discard: Iterable[Card]) -> tuple[Numbers, NDArray[np.int32]]:
        chosen = frozenset(discard)
        if missing := chosen.difference(self.hand):
            raise InputError(f"{max(missing)} is not in the hand")
        if chosen not in self._outcomes:
            self._outcomes[chosen] = self._stub.outcomes([c for c in self.hand if c not in chosen])
        return self._outcomes[chosen]


class _Stub:
    """The cards left to draw, counted by their ranks."""

    def __init__(self, seen: Cards) -> None:
        left = np.ones(len(DECK), np.int8)
        left[list(seen)] = 0
        by_suit = left.reshape(13, 4).T
        choices = _tables().choices
        self._ways = [each.ways(by_suit.sum(axis=0).tolist()) for each in choices]
        self._in_suit = [[each.ways(suit.tolist()) for suit in by_suit] for each in choices]

    def outcomes(self, kept: list[Card]) -> tuple[Numbers, NDArray[np.int32]]:
        """Indices into `all_strengths()`, and how many draws lead to each."""
        tables, size = _tables(), HAND_SIZE - len(kept)
        possible = np.flatnonzero(self._ways[size])
        keys = tables.choice_keys[size].take(possible) + sum(5**card.rank for card in kept)
        found, ways = np.searchsorted(tables.keys, keys), self._ways[size].take(possible)
        flushes = np.zeros_like(ways)
        for suit, in_suit in enumerate(self._in_suit[size]):
            if all(card.suit == suit for card in kept):
                flushes += in_suit.take(possible)
        suited = np.flatnonzero(flushes)
        indices = [tables.unsuited.take(found), tables.suited.take(found.take(suited))]
        return np.concatenate(indices), np.concatenate([ways - flushes, flushes.take(suited)])


def all_strengths() -> Strengths:
    """Every `ranking.strength` that five cards can have, weakest first."""
    return _tables().strengths


def strength_index(value: int) -> int:
    """Where a five-card strength is in a `ByStrength`."""
    index = int(np.searchsorted(all_strengths(), value))
    if index == len(all_strengths()) or all_strengths()[index] != value:
        raise ValueError(f"no five cards have the strength {value:#x}")
    return index


def random_hand() -> ByStrength:
    """The chance of each strength in five cards from a full deck."""
    return _tables().dealt / comb(len(DECK), HAND_SIZE)


def shares_against(rival: ByStrength) -> ByStrength:
    """Each strength's share of the pot against a rival's final hand, weighted on any scale."""
    if not rival.sum() > 0:
        raise ValueError("the rival holds no hand")
    shares: ByStrength = (np.cumsum(rival) - rival / 2) / rival.sum()
    return shares


@cache
def _tables() -> _DrawLookup:
    choices = [RankChoices(size) for size in range(HAND_SIZE + 1)]
    choice_keys = [_RANK_KEYS.take(each.ranks).sum(axis=0) for each in choices]
    five, keys = choices[HAND_SIZE], choice_keys[HAND_SIZE]
    real = np.flatnonzero(five.ways(4))
    real = real[np.argsort(keys[real])]
    ranks, ways, flushes = five.ranks[:, real], five.ways(4)[real], 4 * five.ways(1)[real]
    plain, flush = unsuited_strengths(ranks), suited_strengths(ranks[:, flushes > 0])
    values = np.sort(np.concatenate([plain, flush]))
    values.flags.writeable = False
    unsuited, suited = np.searchsorted(values, plain), np.zeros(len(real), np.int64)
    suited[flushes > 0] = np.searchsorted(values, flush)
    dealt = np.zeros(len(values))
    dealt[unsuited], dealt[suited[flushes > 0]] = ways - flushes, flushes[flushes > 0]
    return _DrawLookup(values, dealt, choices, choice_keys, keys[real], unsuited, suited)
