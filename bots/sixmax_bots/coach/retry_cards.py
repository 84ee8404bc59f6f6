"""Chooses the cards of a hand that is played again: the real ones, or ones that fit the play."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sixmax_bots.coach.draw.retry_cards import likely_deal
from sixmax_bots.coach.hero_view import HeroView, is_chosen, seats_in_order
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem import postflop_model
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_bots.strategy.holdem.preflop_model import preflop_response
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.cards.batch_ranking import mask_of, strengths
from sixmax_shared.cards.card import DECK, Cards
from sixmax_shared.odds.equity import HOLDING_MASKS, HOLDINGS
from sixmax_shared.review.practice import Deal, PastDecision, known_cards
from sixmax_shared.rules import events as ev

_FLOOR = 1e-9  # Only cards rule a holding used.


class RetryCards(NamedTuple):
    deal: Deal
    guessed: tuple[int, ...]  # The seats whose cards are made up.
    same_cards: int  # How many of the board's cards to come are the real ones.


def choose_cards(past: PastDecision, real: Deal | None, fresh: bool, seed: int) -> RetryCards:
    """If `fresh`, only the cards that the player had seen stay the same."""
    if past.hand.start.game == "draw":
        return _draw_cards(past, real, fresh, seed)
    seen, known, play = known_cards(past.so_far), real or known_cards(past.whole), past.whole
    if fresh:
        known, play = Deal({past.seat: known.holes[past.seat]}, seen.board), past.so_far
    guessed = _likely_holes(past, play, known, seed)
    deal = Deal({**known.holes, **guessed}, known.board)
    return RetryCards(deal, tuple(sorted(guessed)), len(known.board) - len(seen.board))


def _draw_cards(past: PastDecision, real: Deal | None, fresh: bool, seed: int) -> RetryCards:
    """A showdown does not tell what a hand was dealt, so without the deck all are made up."""
    if real and not fresh:
        return RetryCards(real, (), len(real.board))
    deal = likely_deal(past, past.so_far if fresh else past.whole, seed)
    return RetryCards(deal, tuple(sorted(deal.holes.keys() - {past.seat})), 0)


def _likely_holes(
    past: PastDecision, play: Sequence[ev.Event], known: Deal, seed: int
) -> dict[int, Cards]:
    """By seat, for those whose cards are not `known`. `play` is as much of the hand as must fit."""
    ranges = _ranges(past, play, known)
    used = [*known.board, *(card for cards in known.holes.values() for card in cards)]
    rng, holes = np.random.default_rng(seed), {}
    # The narrowest range chooses first, so that a folded hand seldom takes the cards it needs.
    for seat in sorted(ranges, key=lambda seat: ranges[seat].sum() / ranges[seat].max()):
        if seat not in known.holes:
            weights = ranges[seat] * ((HOLDING_MASKS & mask_of(tuple(used))) == 0)
            holding = HOLDINGS[rng.choice(len(weights), p=weights / weights.sum())]
            holes[seat] = tuple([DECK[card] for card in holding])
            used += holes[seat]
    return holes


def _ranges(past: PastDecision, play: Sequence[ev.Event], known: Deal) -> dict[int, Vector]:
    """By seat and holding."""
    hand, hero = past.hand, HeroView()
    hero.start(hand.start, hand.player, past.whole, hand.decimals)
    tracker, fits = hero.tracker, dict[int, Vector]()
    for event in play:
        if isinstance(event, ev.Acted) and event.move == "fold" and is_chosen(event):
            if hero.is_turn_of(event.seat):
                fits[event.seat] = _fold_chances(tracker)
        elif isinstance(event, ev.Mucked):
            fits[event.seat] = _beaten_holdings(tracker, known.board)
        hero.observe(event)
    ranges = {}
    for seat, weights in zip(seats_in_order(tracker.view), tracker.beliefs.ranges, strict=True):
        likely = np.maximum(_by_holding(weights) * fits.get(seat.number, 1), 0).astype(np.float64)
        ranges[seat.number] = likely + _FLOOR * (likely.max() or 1)
    return ranges


def _fold_chances(tracker: RangeTracker) -> Vector:
    """How likely each holding is to fold. The tracker does not narrow a range at a fold."""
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


def _beaten_holdings(tracker: RangeTracker, board: Cards) -> Vector:
    """A hand is mucked only behind one that was shown."""
    view = tracker.view
    best = max((view.strength_of(seat) or 0 for seat in view.live), default=0)
    free = (HOLDING_MASKS & mask_of(board)) == 0
    beaten = np.zeros(len(free), np.float32)
    beaten[free] = strengths(HOLDING_MASKS[free] | mask_of(board)) < best
    return beaten


def _by_holding(weights: Vector) -> Vector:
    return weights if len(weights) == len(HOLDINGS) else weights[CLASS_OF]
