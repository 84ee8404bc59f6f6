"""Quick mode's simpler game, in which like holdings share a bucket on later streets.

On the river a bucket is a band of strength. A small flop stays exact on the turn, and takes a
sample of each turn's rivers. A larger one has buckets on the turn too, by mean strength and by
whether a hand draws, and merges each turn's rivers into one.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixmax_bots.solver.matchups import Matchups, card_chance, next_boards
from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, Floats, Subgame
from sixmax_bots.solver.tree import build_tree, decisions
from sixmax_shared.cards.batch_ranking import Masks
from sixmax_shared.odds.equity import HOLDING_MASKS

# The shares of both ranges that are weaker than each band. Strong hands differ most in value.
_EDGES = np.array([7, 15, 25, 36, 47, 56, 64, 71, 78, 84, 89, 93, 96, 98.5, 99.5]) / 100
_BANDS = len(_EDGES) + 1
_STRONGER: Floats = np.sign(np.subtract.outer(*[np.arange(_BANDS)] * 2), dtype=np.float32)
_STRONG, _DRAW = 0.87, 0.14  # A draw beats that share of both ranges, on this share of the rivers.
_TURN_BUCKETS = 2 * _BANDS
_FEW_PAIRS, _FEW_DECISIONS = 40_000, 130  # A flop with exact turns then takes under three seconds.
_RIVERS, _SAMPLED_RIVERS = 48, 8  # After each turn.

Numbers = NDArray[np.integer]
Flags = NDArray[np.bool_]


class Buckets(NamedTuple):
    """One street's. `apart` and `wins` have OOP's buckets by IP's, for each board or for all."""

    moves: list[Floats]
    """By player: for each parent board, the share of each row that goes to each card's buckets."""
    chance: float  # Of each card.
    apart: Floats  # The chance that the two share no card.
    wins: Floats  # That, times the chance to win less the chance to lose.


class Abstraction:
    """What depends only on a board and two ranges, so that several trees can share it.

    If `coarse`, even a small flop has buckets on the turn.
    """

    def __init__(self, subgame: Subgame, coarse: bool = False) -> None:
        self.matchups = Matchups(subgame)
        first = np.array([[self.matchups.board]])
        self.boards = [first, next_boards(first[0])]
        """By street, by the previous street's board, and by the card that is dealt."""
        self.counts = [0, _BANDS]
        """Of each street's buckets. With 0, every holding is kept apart."""
        if len(subgame.board) == 3:
            small = not coarse and self.matchups.apart.size <= _FEW_PAIRS
            small = small and sum(1 for _ in decisions(build_tree(subgame))) <= _FEW_DECISIONS
            rivers = next_boards(self.boards[1][0])
            self.boards.append(_sampled(rivers) if small else rivers[:, :1])
            self.counts.insert(1, 0 if small else _TURN_BUCKETS)

    @cached_property
    def buckets(self) -> dict[int, Buckets]:
        """By the number of the street."""
        matchups, rivers = self.matchups, self.boards[-1]
        if self.counts[1] == _TURN_BUCKETS:
            return dict(enumerate(_turns_and_merged_rivers(matchups, self.boards[1]), 1))
        percentiles, live = _percentiles(matchups, rivers.ravel())
        moves, apart = _members(matchups, rivers, _EDGES.searchsorted(percentiles), live, _BANDS)
        chance = card_chance(rivers) * _RIVERS / rivers.shape[1]
        return {len(self.boards) - 1: Buckets(moves, chance, apart, apart * _STRONGER)}


def _sampled(rivers: Masks) -> Masks:
    """For each turn, rivers spread evenly over the ranks, and shifted from turn to turn."""
    stride = _RIVERS // _SAMPLED_RIVERS
    turns, picks = np.ogrid[: len(rivers), :_SAMPLED_RIVERS]
    return np.take_along_axis(rivers, picks * stride + (turns + picks // 2) % stride, axis=1)


def _turns_and_merged_rivers(matchups: Matchups, turns: Masks) -> tuple[Buckets, Buckets]:
    """On a merged river, a bucket goes to each band as often as it does on the real ones."""
    rivers, chance = (
        matchups.rivers.searchsorted(next_boards(turns[0])),
        card_chance(matchups.rivers),
    )
    (percentiles, live), weights = _percentiles(matchups, matchups.rivers), _both_weights(matchups)
    bands = _EDGES.searchsorted(percentiles).astype(np.uint8)
    buckets = np.array([_turn_buckets(percentiles[each], live[each], weights) for each in rivers])
    on_turn = (turns.T & HOLDING_MASKS[matchups.either]) == 0
    moves, apart = _members(matchups, turns, buckets, on_turn, _TURN_BUCKETS)
    oop, ip = (_moves_by_river(matchups, p, buckets, bands, live, rivers) for p in PLAYERS)
    beaten = (oop @ _STRONGER).reshape(*oop.shape[:2], -1)
    wins = apart * (beaten @ ip.reshape(beaten.shape).swapaxes(1, 2)) * np.float32(chance)
    shares = [each / each.sum() for each in matchups.weights]
    mean_apart = np.full_like(_STRONGER, shares[OOP] @ matchups.against(OOP, shares[IP]))
    merged = [oop.mean(axis=2), ip.mean(axis=2)]
    return (
        Buckets(moves, card_chance(turns), apart, wins),
        Buckets(merged, chance * _RIVERS, mean_apart, mean_apart * _STRONGER),
    )


def _turn_buckets(percentiles: Floats, live: Flags, weights: Floats) -> Numbers:
    """Each holding's on one turn, from its percentile on each river."""
    rivers = np.maximum(live.sum(axis=0), 1)
    ranks = np.unique(percentiles.sum(axis=0) / rivers, return_inverse=True)[1]
    bands = _EDGES.searchsorted(_weaker(ranks, weights * live.any(axis=0)))
    return np.asarray(bands + _BANDS * ((percentiles > _STRONG).sum(axis=0) > _DRAW * rivers))


def _moves_by_river(
    matchups: Matchups, player: int, buckets: Numbers, bands: Numbers, live: Flags, rivers: Numbers
) -> Floats:
    """By turn, bucket, river and band: the share of the player's bucket that is in that band."""
    places = matchups.places[player]
    bands, weights = bands[:, places], live[:, places] * matchups.weights[player]
    moves = np.empty((len(rivers), _TURN_BUCKETS, _RIVERS, _BANDS), np.float32)
    for turn, own, after in zip(moves, buckets[:, places], rivers, strict=True):
        cells = (own * _RIVERS + np.arange(_RIVERS)[:, None]) * _BANDS + bands[after]
        turn[:] = np.bincount(cells.ravel(), weights[after].ravel(), turn.size).reshape(turn.shape)
    # Each holding blocks two of the rivers.
    moves /= np.maximum(moves.sum(axis=(2, 3), keepdims=True) / (_RIVERS - 2), 1e-20)
    return moves


def _percentiles(matchups: Matchups, rivers: Masks) -> tuple[Floats, Flags]:
    """By river and holding: the share of both ranges that is weaker, and whether it is possible."""
    ranks, weights = matchups.ranks(rivers), _both_weights(matchups)
    live = ranks > 0
    found = [_weaker(each, weights * free) for each, free in zip(ranks, live, strict=True)]
    return np.array(found, np.float32), live


def _weaker(ranks: Numbers, weights: Floats) -> Floats:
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
    matchups: Matchups, boards: Masks, buckets: Numbers, live: Flags, count: int
) -> tuple[list[Floats], Floats]:
    """From each holding's bucket on each board: the street's `moves` and `apart`."""
    moves, shares = [], []
    for places, weights in zip(matchups.places, matchups.weights, strict=True):
        inside = (buckets[:, None, places] == np.arange(count)[:, None]) & live[:, None, places]
        weighted = inside * weights
        shares.append(weighted / np.maximum(weighted.sum(axis=2, keepdims=True), 1e-20))
        moves.append(inside.reshape(len(boards), -1, len(places)).astype("f4").swapaxes(1, 2))
    return moves, shares[OOP] @ matchups.against(OOP, shares[IP]).swapaxes(1, 2)
