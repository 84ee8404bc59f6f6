"""Quick mode's simpler game: after the first street, like holdings share a bucket.

On the river a bucket is a band of strength. On the turn it is a band of mean strength, split by
the chance of improving. From a flop, each turn's rivers are merged into a few groups.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.solver.matchups import Matchups, card_chance, next_boards
from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Subgame
from sixmax_shared.cards.batch_ranking import Masks
from sixmax_shared.odds.equity import HOLDING_MASKS

# The shares of both ranges that are weaker than each band. Strong hands differ most in value.
_EDGES = np.array([7, 15, 25, 36, 47, 56, 64, 71, 78, 84, 89, 93, 96, 98.5, 99.5]) / 100
BANDS = len(_EDGES) + 1
_STRONG = 0.87  # A draw is to a hand that beats this share of both ranges.
_DRAWS = np.array([0.14])  # Of the rivers: six outs are not a draw, and seven are.
TURN_BUCKETS = BANDS * (len(_DRAWS) + 1)
RIVER_GROUPS = 3
_STRONGER: Floats = np.sign(np.subtract.outer(*[np.arange(BANDS)] * 2), dtype=np.float32)

Numbers = NDArray[np.intp]


class Buckets(NamedTuple):
    """One street's. `apart` and `wins` have OOP's buckets by IP's, for each board or for all."""

    moves: list[Floats]
    """By player: for each parent board, the share of each row that goes to each card's buckets."""
    chance: float  # Of each card.
    apart: Floats  # The chance that the two share no card.
    wins: Floats  # That, times the chance to win less the chance to lose.


class Abstraction:
    """What depends only on a board and two ranges, so that several trees can share it."""

    def __init__(self, subgame: Subgame) -> None:
        self.matchups = Matchups(subgame)

    @cached_property
    def buckets(self) -> list[Buckets]:
        """For each street after the first."""
        matchups = self.matchups
        cards = next_boards(np.array([matchups.board]))[0]
        if matchups.board.bit_count() == 3:
            return _turns_and_rivers(matchups, cards)
        percentiles, live = _percentiles(matchups, cards)
        members, apart = _members(matchups, _EDGES.searchsorted(percentiles), live, BANDS)
        return [Buckets(members, card_chance(cards), apart, apart * _STRONGER)]


def _turns_and_rivers(matchups: Matchups, turns: Masks) -> list[Buckets]:
    rivers, weights = next_boards(turns), _both_weights(matchups)
    percentiles, live = _percentiles(matchups, matchups.rivers)
    bands = _EDGES.searchsorted(percentiles).astype(np.uint8)
    buckets = np.empty((len(turns), len(weights)), np.intp)
    moves = np.empty((len(PLAYERS), len(turns), TURN_BUCKETS, rivers.shape[1], BANDS), np.float32)
    for turn, after in enumerate(matchups.rivers.searchsorted(rivers)):
        buckets[turn], order = _turn_buckets(percentiles[after], live[after], weights)
        after = after[order]
        cells = (buckets[turn] * len(after) + np.arange(len(after))[:, None]) * BANDS + bands[after]
        for player, places in enumerate(matchups.places):
            counted = live[after][:, places] * matchups.weights[player]
            found = np.bincount(cells[:, places].ravel(), counted.ravel(), moves[0, 0].size)
            moves[player, turn] = found.reshape(moves.shape[2:])
    # Each holding blocks two of the rivers.
    moves /= np.maximum(moves.sum(axis=(3, 4), keepdims=True) / (rivers.shape[1] - 2), 1e-20)
    on_turn = (turns[:, None] & HOLDING_MASKS[matchups.either]) == 0
    members, apart = _members(matchups, buckets, on_turn, TURN_BUCKETS)
    oop, ip = (each.reshape(*each.shape[:2], -1) for each in (moves[OOP] @ _STRONGER, moves[IP]))
    wins = apart * (oop @ ip.swapaxes(1, 2)) * np.float32(card_chance(rivers))
    merged = moves.reshape(*moves.shape[:3], RIVER_GROUPS, -1, BANDS).mean(axis=4)
    shares = [each / each.sum() for each in matchups.weights]
    mean_apart = np.full_like(_STRONGER, shares[OOP] @ matchups.against(OOP, shares[IP]))
    return [
        Buckets(members, card_chance(turns), apart, wins),
        Buckets(
            list(merged.reshape(*moves.shape[:3], -1)),
            card_chance(rivers) * rivers.shape[1] / RIVER_GROUPS,
            mean_apart,
            mean_apart * _STRONGER,
        ),
    ]


def _turn_buckets(
    percentiles: Floats, live: NDArray[np.bool_], weights: Floats
) -> tuple[Numbers, Numbers]:
    """Each holding's bucket on one turn, and the rivers in order of how much they change."""
    rivers = np.maximum(live.sum(axis=0), 1)
    means, weights = percentiles.sum(axis=0) / rivers, weights * live.any(axis=0)
    bands = _EDGES.searchsorted(_weaker(np.unique(means, return_inverse=True)[1], weights))
    draws = _DRAWS.searchsorted((percentiles > _STRONG).sum(axis=0) / rivers)
    # Cubed, since a change among the strong hands matters most.
    strong = percentiles * percentiles * percentiles
    changes = (np.square(strong - strong.sum(axis=0) / rivers) * live) @ weights
    return bands + BANDS * draws, changes.argsort()


def _percentiles(matchups: Matchups, rivers: Masks) -> tuple[Floats, NDArray[np.bool_]]:
    """By river and holding: the share of both ranges that is weaker, and whether it is possible."""
    ranks, weights = matchups.ranks(rivers), _both_weights(matchups)
    live = ranks > 0
    found = [_weaker(each, weights * free) for each, free in zip(ranks, live, strict=True)]
    return np.array(found, np.float32), live


def _weaker(ranks: NDArray[np.integer], weights: Floats) -> Floats:
    """A tie counts as half."""
    mass = np.bincount(ranks, weights)
    below = mass.cumsum()
    return np.asarray((below - mass / 2) / (below[-1] or 1), np.float32).take(ranks)


def _both_weights(matchups: Matchups) -> Floats:
    weights = np.zeros(len(matchups.either), np.float32)
    for places, own in zip(matchups.places, matchups.weights, strict=True):
        weights[places] += own / own.sum()
    return weights


def _members(
    matchups: Matchups, buckets: Numbers, live: NDArray[np.bool_], count: int
) -> tuple[list[Floats], Floats]:
    """From each card's bucket for each holding: the `moves` and `apart` of the second street."""
    members, shares = [], []
    for places, weights in zip(matchups.places, matchups.weights, strict=True):
        inside = (buckets[:, None, places] == np.arange(count)[:, None]) & live[:, None, places]
        weighted = inside * weights
        shares.append(weighted / np.maximum(weighted.sum(axis=2, keepdims=True), 1e-20))
        members.append(inside.reshape(1, -1, len(places)).astype(np.float32).swapaxes(1, 2))
    return members, shares[OOP] @ matchups.against(OOP, shares[IP]).swapaxes(1, 2)
