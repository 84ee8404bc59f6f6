"""Hands the solver the streets of a real hand that began with two players."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.solver.resolving import Moves, StreetSolver, StreetStart, carried
from sixmax_bots.solver.solution import Budget
from sixmax_bots.solver.subgame import IP, OOP, PLAYERS, STREETS, Floats
from sixmax_bots.solver.tree import Move
from sixmax_bots.strategy.common.numeric import clamp
from sixmax_bots.strategy.common.opponent_model import Tendency
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import Cards
from sixmax_shared.odds.equity import HOLDING_MASKS
from sixmax_shared.rules.actions import CALL, FOLD, Action, Legal

WORK = 150_000_000
"""For one tree, in the solver's units. It is about a second."""
_UNLIKELY = {3: 0.25, 4: 0.1, 5: 0.03}
"""By the cards on the board. Holdings with less of the top weight are sampled, to save time."""
_LEAST_WEIGHT = 1e-6
_BETS: tuple[Tendency, ...] = "bet", "raise"
_WILD, _MOST_WILD = 1.2, 0.8
"""A rival whose bets are this many logits too frequent begins to be taken to bet any cards."""
_ANY_CARDS_IN_REVIEW = 0.01  # Less would make a huge bluff seem hardly ever to be called.
_TRUST_IN_PLAY, _TRUST_IN_REVIEW = 0.9, 0.5
"""In the solver's account of what an action means, as against the tracker's."""


class PlayedStreet(NamedTuple):
    start: StreetStart  # With the tracker's ranges.
    moves: Moves


class Hero(NamedTuple):
    """The player for whom a hand is solved."""

    player: int  # OOP or IP.
    holding: int | None
    """The one that must have values. With None, they play the solutions, and every holding must."""
    any_cards: Mapping[str, float]  # As for `StreetSolver`.

    @property
    def known(self) -> int | None:
        return self.player if self.holding is None else None


def heads_up_streets(tracker: RangeTracker) -> list[PlayedStreet]:
    """Up to the current one. The solver counts chips, so there are none where prizes matter."""
    view, streets = tracker.view, list[PlayedStreet]()
    assert view.hand
    if len(live := view.live) != 2 or tracker.beliefs.prizes:
        return streets
    pot, stacks = view.total_pot, {seat.number: seat.stack for seat in live}
    for street in reversed(range(len(view.board) - 2)):
        actions = [acted for name, acted in view.actions if name == STREETS[street]]
        if any(acted.move == "fold" or acted.seat not in stacks for acted in actions):
            break
        for acted in actions:
            pot -= acted.paid
            stacks[acted.seat] += acted.paid
        oop, ip = (tracker.street_ranges[street][tracker.number_of(seat)] for seat in stacks)
        stack = min(stacks.values())
        start = StreetStart(view.board[: 3 + street], pot, stack, (oop, ip), view.hand.blinds.big)
        totals = [a.total * (a.move in ("bet", "raise")) for a in actions]
        moves = (Move(a.move, min(to, start.stack)) for a, to in zip(actions, totals, strict=True))
        streets.insert(0, PlayedStreet(start, tuple(moves)))
    return streets


def hero_of(tracker: RangeTracker, holding: int | None) -> Hero:
    player = OOP if tracker.view.live[0].player == tracker.view.player else IP
    if holding is not None:
        return Hero(player, holding, dict.fromkeys(_BETS, _ANY_CARDS_IN_REVIEW))
    model = tracker.beliefs.models[tracker.number_of(tracker.view.live[1 - player].number)]
    excess = {kind: (model.deviation(kind, None) - _WILD) / _WILD for kind in _BETS}
    return Hero(player, None, {kind: clamp(each, 0, _MOST_WILD) for kind, each in excess.items()})


def solver_for(
    streets: Sequence[PlayedStreet], hero: Hero, budget: Budget, last: StreetSolver | None
) -> StreetSolver:
    """For the last of these streets. Each street's solution gives the next its ranges.

    `last` is one that this gave earlier in the hand, if any.
    """
    start = streets[-1].start
    if last and last.start.board == start.board:
        return last
    ranges, known = list(start.ranges), hero.known
    if len(streets) > 1:
        earlier = solver_for(streets[:-1], hero, budget, last)
        before, after = earlier.start.ranges, earlier.ranges_after(streets[-2].moves)
        trust = _TRUST_IN_REVIEW if known is None else _TRUST_IN_PLAY
        for p in PLAYERS:
            ranges[p] = (
                after[p]
                if p == known and after[p].any()
                else carried(before[p], after[p], ranges[p], trust)
            )
    return street_solver(start._replace(ranges=(ranges[OOP], ranges[IP])), hero, budget)


def street_solver(start: StreetStart, hero: Hero, budget: Budget) -> StreetSolver:
    ranges, known = list(start.ranges), hero.known
    if known is not None:
        ranges[known] = ranges[known] + np.float32(_LEAST_WEIGHT * (ranges[known].max() or 1))
    for player in PLAYERS:
        weights = ranges[player] * ((HOLDING_MASKS & mask_of(start.board)) == 0)
        weights = (weights / weights.max()).astype(np.float32)
        ranges[player] = weights if player == known else _thinned(weights, start.board)
    if hero.holding is not None:
        ranges[hero.player][hero.holding] += _LEAST_WEIGHT
    return StreetSolver(
        start._replace(ranges=(ranges[OOP], ranges[IP])), budget, known, hero.any_cards
    )


def action_of(move: Move, legal: Legal) -> Action:
    if move.kind == "fold":
        return FOLD
    if not move.to or legal.raise_range is None:
        return CALL
    least, most = legal.raise_range
    return Action("raise", min(max(move.to, least), most))


def _thinned(weights: Floats, board: Cards) -> Floats:
    """Unlikely holdings are taken at even steps of weight, in order of suits and strength.

    Each that is taken stands for those between, so every kind of hand keeps its share.
    """
    step = _UNLIKELY[len(board)]
    light = np.flatnonzero((weights > 0) & (weights < step))
    hands = HOLDING_MASKS[light] | mask_of(board)
    suited = np.bitwise_count(hands.view(np.uint16).reshape(-1, 4)).max(axis=1) > 3
    order = light[np.lexsort((strengths(hands), suited & (len(board) < 5)))]
    thinned = weights.copy()
    thinned[order] = np.diff((weights[order].cumsum() / step).round(), prepend=0) * step
    return thinned
