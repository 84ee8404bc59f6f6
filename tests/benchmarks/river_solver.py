"""Solves a heads-up river afresh, for the two ranges and the bets that were really made."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.sizes import later_round_totals
from sixmax_bots.strategy.holdem.board import Board

BANDS, ITERATIONS = 40, 150
_MOST_RAISES = 3


class _Node(NamedTuple):
    betting: Betting
    totals: list[float | None]
    children: list["_Node"]
    regrets: Vector
    played: Vector


def solve(
    start: Betting, now: Betting, totals: Sequence[float], board: Board, ranges: Sequence[Vector]
) -> Vector:
    """For each holding, the chances of folding if there is a bet, and then of each total.

    `ranges` are as the river began. Holdings of like strength are played alike.
    """
    both = sum(ranges[player] / ranges[player].sum() for player in start.live)
    _, ranks = np.unique(board.strength, return_inverse=True)
    mass = np.bincount(ranks, both) / 2
    below = np.cumsum(mass) - mass / 2
    bands = (BANDS * (1 - (1 - below.clip(0, 1)) ** 0.6)).astype(int).clip(0, BANDS - 1)[ranks]
    reach = {p: np.bincount(bands, ranges[p] / ranges[p].sum(), BANDS) + 1e-7 for p in start.live}
    root = _grow(start, now, totals)
    for turn in range(1, ITERATIONS + 1):
        for hero in start.live:
            rival = next(player for player in start.live if player != hero)
            _walk(root, hero, np.ones(BANDS), reach[rival], turn)
    for _, to in now.actions:
        root = root.children[root.totals.index(to)]
    return np.asarray((root.played / root.played.sum(axis=0)).T[bands])


def _grow(betting: Betting, now: Betting, asked: Sequence[float]) -> _Node:
    totals: list[float | None] = []
    if not betting.over:
        cap, depth = betting.caps[betting.actor], len(betting.actions)
        wanted = [
            betting.high,
            *(later_round_totals(betting, 0)[-2:] if betting.raises < _MOST_RAISES else ()),
        ]
        if betting.actions == now.actions:
            wanted = list(asked)
        elif betting.actions == now.actions[:depth] and (real := now.actions[depth][1]) is not None:
            wanted = [
                real,
                *(
                    to
                    for to in wanted
                    if abs(min(to, cap) - real) > 0.15 * betting.pot or to == betting.high != real
                ),
            ]
        totals = [None] * bool(betting.to_call) + [min(to, cap) for to in wanted]
    children = [_grow(betting.after(to), now, asked) for to in totals]
    return _Node(
        betting,
        totals,
        children,
        np.zeros((len(totals), BANDS)),
        np.full((len(totals), BANDS), 1e-12),
    )


def _walk(node: _Node, hero: int, own: Vector, theirs: Vector, turn: int) -> Vector:
    betting = node.betting
    if not node.children:
        stake, total = min(betting.bets[p] for p in betting.live), theirs.sum()
        if len(betting.live) == 1:
            won = betting.pot if hero in betting.live else 0
            return np.full(BANDS, (won - betting.bets[hero]) * total)
        return (np.cumsum(theirs) - theirs / 2) * betting.winnable(stake) - stake * total
    strategy = node.regrets + 1e-12
    strategy /= strategy.sum(axis=0)
    if betting.actor != hero:
        return sum(
            _walk(c, hero, own, theirs * s, turn)
            for c, s in zip(node.children, strategy, strict=True)
        )
    values = np.array(
        [
            _walk(c, hero, own * s, theirs, turn)
            for c, s in zip(node.children, strategy, strict=True)
        ]
    )
    expected = (values * strategy).sum(axis=0)
    np.maximum(node.regrets + values - expected, 0, out=node.regrets)
    node.played[:] += turn * turn * (own + 1e-9) * strategy
    return expected
