"""Generates random heads-up spots to solve, with the ranges of many kinds of player."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import OpponentModel, Tendency
from sixmax_bots.strategy.common.ranges import SortedRange, blur, frequency_of, narrowed
from sixmax_bots.strategy.holdem import book
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.book_rules import options
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, COMBOS
from sixmax_bots.strategy.holdem.postflop_model import postflop_response, size_likelihood
from sixmax_bots.strategy.holdem.preflop_model import ANY_HAND, opening_order
from sixmax_shared.cards.card import Cards

_DEPTHS = (14, 20, 30, 50, 100, 100, 100, 100, 200)
_OFF_BOOK = 0.25


class TrainingSpot(NamedTuple):
    """Amounts are in pots. The first range is of the player who acts first on each street."""

    board: Cards
    ranges: list[Vector]
    owed: float
    behind: float


class _RandomModel(OpponentModel):
    def __init__(self, rng: Generator) -> None:
        super().__init__()
        self._rng = rng

    def deviation(self, tendency: Tendency, spot: Hashable) -> float:
        return self._rng.normal(0, 0.7)


def random_spot(rng: Generator, cards: Cards, actor: int, facing: bool) -> TrainingSpot:
    ranges, behind, aggressor = _to_the_flop(rng)
    pot, pressure = 1.0, 0.0
    for shown in range(3, len(cards) + 1):
        board, now = board_of(cards[:shown]), shown == len(cards)
        ranges = [(each + np.float32(1e-5)) * board.possible for each in ranges]
        betting = Betting((0, 0), (1e6, 1e6), (0, 1), (0, 1), (0, 1), pot, aggressor=aggressor)
        script = _script(rng, actor, facing) if now else []
        while script if now else not betting.over:
            weights, model = ranges[betting.actor], _RandomModel(rng)
            reply = postflop_response(betting, board, weights, model, pressure)
            calls, raises = (frequency_of(part, weights) for part in reply)
            raising = script.pop(0) if now else rng.random() * (calls + raises) < raises
            size = _log_uniform(rng, 0.1, 4) if now and rng.random() < 0.4 else rng.uniform(0.3, 1)
            likelihood = (
                size_likelihood(reply, size, board, weights, model) if raising else reply.passive
            )
            ranges[betting.actor] = narrowed(
                weights, blur(likelihood, weights, 0.8 * rng.random() ** 2)
            )
            betting = betting.after(betting.pot_raise(size) if raising else betting.high)
            pressure += raising
        matched = min(betting.bets)
        pot, behind = pot + 2 * matched, behind - matched
        aggressor = betting.aggressor if betting.raises else None
    behind = behind / pot if behind > 0.15 * pot else _log_uniform(rng, 0.15, 3)
    owed = (betting.high - matched) / pot
    if facing and rng.random() < 0.12:
        behind = owed
    return TrainingSpot(cards, ranges, min(owed, behind), behind)


def _script(rng: Generator, actor: int, facing: bool) -> list[bool]:
    """Whether each action that leads to the decision is a bet or a raise."""
    if not facing:
        return [False] * actor
    if rng.random() < 0.25:
        return [False] * actor + [True, True]
    return [False] * (1 - actor) + [True]


def _to_the_flop(rng: Generator) -> tuple[list[Vector], float, int | None]:
    while True:
        seats, depth = (2 if rng.random() < 0.3 else 6), int(rng.choice(_DEPTHS))
        betting, ranges = Betting.dealt(seats, depth), [ANY_HAND] * seats
        while not betting.over:
            if (node := book.look_up(betting)) is None:
                betting = betting.after(None)
                continue
            weights = ranges[betting.actor] * COMBOS
            odds = (
                np.array([frequency_of(each, weights) for each in node.frequencies.values()])
                ** 0.85
            )
            letter = list(node.frequencies)[rng.choice(len(odds), p=odds / odds.sum())]
            likelihood = blur(node.frequencies[letter], weights, 0.4 * rng.random() ** 2)
            ranges[betting.actor] = narrowed(ranges[betting.actor], likelihood)
            betting = betting.after(options(betting)[letter])
        if len(betting.live) == 2 and betting.high < depth:
            break
    players = sorted(betting.live, key=betting.positions.__getitem__)
    ranges = [_top_range(rng) if rng.random() < _OFF_BOOK else ranges[each] for each in players]
    behind = (depth - betting.high) / betting.pot * _log_uniform(rng, 0.7, 1.5)
    aggressor = players.index(betting.aggressor) if betting.aggressor in players else None
    return [each[CLASS_OF] for each in ranges], behind, aggressor


def _top_range(rng: Generator) -> Vector:
    """A random top share of the hands, perhaps without those that would have raised."""
    ranking, played = SortedRange(opening_order(False), COMBOS), rng.uniform(0.2, 1) ** 2
    return np.asarray(ranking.top(played) * (1 - rng.random() * ranking.top(played / 4)))


def _log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())
