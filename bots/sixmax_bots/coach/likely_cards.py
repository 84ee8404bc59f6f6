"""Deals the rivals of a recorded hand cards that fit their play, by the coach's ranges."""

from collections.abc import Sequence

import numpy as np

from sixmax_bots.coach.hero_view import HeroView, is_chosen
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem import postflop_model
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_bots.strategy.holdem.preflop_model import preflop_response
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS
from sixmax_shared.review.practice import Deal, Drill
from sixmax_shared.rules import events as ev

_FLOOR = 1e-9  # Only cards rule a holding out.


def likely_holes(
    drill: Drill, play: Sequence[ev.Event], known: Deal, seed: int
) -> dict[int, Cards]:
    """By seat, for those whose cards are not `known`. `play` is as much of the hand as must fit."""
    ranges = _ranges(drill, play, known)
    out = [*known.board, *(card for cards in known.holes.values() for card in cards)]
    rng, holes = np.random.default_rng(seed), {}
    # The narrowest range chooses first, so that a folded hand seldom takes the cards it needs.
    for seat in sorted(ranges, key=lambda seat: ranges[seat].sum() / ranges[seat].max()):
        if seat not in known.holes:
            weights = ranges[seat] * ((HOLDING_MASKS & mask_of(tuple(out))) == 0)
            holding = HOLDINGS[rng.choice(len(weights), p=weights / weights.sum())]
            holes[seat] = tuple([DECK[card] for card in holding])
            out += holes[seat]
    return holes


def _ranges(drill: Drill, play: Sequence[ev.Event], known: Deal) -> dict[int, Vector]:
    """By seat and holding."""
    hand, hero = drill.hand, HeroView()
    hero.start(hand.start, hand.player, drill.whole, hand.decimals)
    tracker, fits = hero.tracker, dict[int, Vector]()
    for event in play:
        if isinstance(event, ev.Acted) and event.move == "fold" and is_chosen(event):
            fits[event.seat] = _folds(tracker)
        elif isinstance(event, ev.Mucked):
            fits[event.seat] = _beaten(tracker, known.board)
        hero.see(event)
    seats = [entrant.seat for entrant in hand.start.players]
    first = seats.index(hand.start.big_blind_seat) + 1
    ranges = {}
    for seat, weights in zip(seats[first:] + seats[:first], tracker.beliefs.ranges, strict=True):
        likely = np.maximum(_by_holding(weights) * fits.get(seat, 1), 0).astype(np.float64)
        ranges[seat] = likely + _FLOOR * (likely.max() or 1)
    return ranges


def _folds(tracker: RangeTracker) -> Vector:
    """The reader has no use for the range of someone who folds, and does not narrow it."""
    betting, beliefs, board = tracker.betting, tracker.beliefs, tracker.view.board
    assert betting
    if board:
        weights, habits = beliefs.ranges[betting.actor], beliefs.models[betting.actor]
        response = postflop_model.postflop_response(
            betting, board_of(board), weights, habits, tracker.pressure
        )
    else:
        _, response = preflop_response(betting, beliefs)
    return _by_holding(1 - response.passive - response.aggressive)


def _beaten(tracker: RangeTracker, board: Cards) -> Vector:
    """A hand is mucked only behind one that was shown."""
    view = tracker.view
    best = max((view.strength_of(seat) or 0 for seat in view.live), default=0)
    free = (HOLDING_MASKS & mask_of(board)) == 0
    beaten = np.zeros(len(free), np.float32)
    beaten[free] = strengths(HOLDING_MASKS[free] | mask_of(board)) < best
    return beaten


def _by_holding(weights: Vector) -> Vector:
    return weights if len(weights) == len(HOLDINGS) else weights[CLASS_OF]
