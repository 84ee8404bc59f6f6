"""Puzzles before the flop. Each is graded as a review would grade it, and agrees with its chart."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.expert_adviser import Estimate, error_between
from sixmax_bots.drills.preflop_spots import DrillSpot, drill_spot
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.policy import Policy
from sixmax_bots.strategy.common.ranges import Order
from sixmax_bots.strategy.common.sizes import chips_for
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES, COMBOS, matchups
from sixmax_bots.strategy.holdem.preflop_model import ANY_HAND
from sixmax_shared.cards.card import DECK
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.odds.equity import HOLDINGS
from sixmax_shared.review.advice import Advice
from sixmax_shared.review.judging import SAME_SIZE, STANDARD_SIZES, grade_action
from sixmax_shared.review.reviews import OFTEN, Hint, Reason
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action, Move

_TRIES = 3  # Hands in one spot, before another is dealt.
_PLAIN_FOLD, _PLAIN_PLAY = 0.1, 0.38  # The interest of a hand whose looks give the answer away.
_ENOUGH_INTEREST = 1.5  # Of all the hands that share an answer.
_MOST_WEIGHT = 0.2  # Of one hand, so that kings are not every other four-bet.
_TRASH = 15  # The worst hands are seldom asked.
_LEAST_REACH = 0.5
_SURELY_OFTEN = 1.5 * OFTEN


def puzzle(drill: Drill, seed: int) -> Puzzle:
    """`drill` is opening, defending, three-bets or push-fold."""
    rng = Random(f"{drill} {seed}")
    while True:
        dealt = drill_spot(drill, rng)
        policy = dealt.table.policy()
        for cell in _instructive_hands(dealt, policy, rng):
            if found := _asked(drill, dealt, policy, cell, rng):
                return found


def _instructive_hands(dealt: DrillSpot, policy: Policy, rng: Random) -> Iterator[int]:
    """The likeliest are the best-looking hands that fold, and the worst-looking that go on.

    Each move is about as often the answer, so that none is the safe guess.
    """
    spot, (actions, frequencies, values) = dealt.table.hero.spot(), policy
    errors = np.array([[error_between(spot, one, other) for one in actions] for other in actions])
    best = frequencies.argmax(axis=1)
    losses = (values[np.arange(len(best)), best, None] - values) / spot.big_blind
    right, wrong = frequencies >= _SURELY_OFTEN, (frequencies < OFTEN) & (losses > errors[best])
    if spot.is_unraised_preflop and not frequencies[:, 1].any():
        wrong[:, 1] = True  # The adviser values an open limp lower than the policy does.
    clear = (right | wrong).all(axis=1) & (dealt.table.reach >= _LEAST_REACH)
    moves = np.array([each.move for each in actions])
    # Whether to go on at all is the question, so a hand that may either fold or raise is left out.
    clear &= ~(right[:, 0] & right[:, moves == "raise"].any(axis=1))
    least = np.where(moves[best] == "fold", _PLAIN_FOLD, _PLAIN_PLAY)
    interest = clear * (_misleads(policy, dealt.table.reach) + least) ** 3 / right.sum(axis=1) ** 2
    interest[_by_looks()[-_TRASH:]] *= 0.1
    weights = np.zeros(CLASSES)
    for move in set(moves):
        own = interest * (moves[best] == move)
        weights += own / max(own.sum(), _ENOUGH_INTEREST)
    weights = weights.clip(0, _MOST_WEIGHT)
    # A spot with little to ask is mostly passed over.
    if rng.random() < weights.sum():
        yield from dict.fromkeys(rng.choices(range(CLASSES), weights.tolist(), k=_TRIES))


def _asked(drill: Drill, dealt: DrillSpot, policy: Policy, cell: int, rng: Random) -> Puzzle | None:
    """None if the answer is not clear, or is not the chart's."""
    hero, hand = dealt.table.hero, dealt.hand
    holding = rng.choice(np.flatnonzero(cell == CLASS_OF).tolist())
    hero.cards = tuple(DECK[card] for card in rng.sample(HOLDINGS[holding].tolist(), 2))
    spot = hero.spot()
    estimate = Estimate(spot, hero.tracker)
    advice = estimate.advice(spot.legal.all_in)
    choices = [_choice(spot, advice, each.action) for each in advice.options]
    clear = tuple(each for each in choices if each)
    if len(clear) < len(choices) or all(each.right for each in clear):
        return None
    if _right_moves(clear) != _charted_moves(policy, cell):
        return None
    players = list(hand.players)
    players[hand.seat] = replace(players[hand.seat], cards=hero.cards)
    found = Puzzle(
        drill=drill,
        hand=replace(hand, players=tuple(players)),
        choices=clear,
        hint=Hint(spot, advice),
        difficulty=_difficulty(advice, clear, float(_misleads(policy, dealt.table.reach)[cell])),
    )
    return _with_odd_sizes(found, estimate)


def _choice(spot: Spot, advice: Advice, action: Action) -> Choice | None:
    """None for a play that the expert does not make, and that a review would not fault."""
    graded = grade_action(spot, advice, action)
    right, played = graded.grade == "good", graded.played
    if right and graded.reason not in (Reason.USUAL, Reason.MIXED):
        as_good = advice.best.value_bb - played.value_bb <= played.error_bb
        if not (as_good and advice.frequency(action.move) >= OFTEN):  # Only the size is new.
            return None
    return Choice(action, played.frequency, graded.loss_bb, right)


def _right_moves(choices: tuple[Choice, ...]) -> set[Move]:
    return {c.decision.move for c in choices if c.right and isinstance(c.decision, Action)}


def _charted_moves(policy: Policy, cell: int) -> set[Move]:
    """A review deals out an all-in with prizes, so it can differ from the chart."""
    moves = np.array([each.move for each in policy.actions])
    often = (move for move in moves if policy.frequencies[cell, moves == move].sum() >= OFTEN)
    return set(often)


def _with_odd_sizes(found: Puzzle, estimate: Estimate) -> Puzzle | None:
    """A raise counts as the nearest choice, so a size that a review faults needs its own.

    None if a size that a review accepts would count as wrong.
    """
    spot = found.hint.spot
    for action in _odd_sizes(spot, found.hint.advice):
        option = estimate.option(action)
        options = sorted(
            (*found.hint.advice.options, option),
            key=lambda each: (each.action.move != "fold", each.action.to),
        )
        advice = replace(found.hint.advice, options=tuple(options))
        choice = _choice(spot, advice, action)
        if choice and not choice.right:
            by_action = {each.decision: each for each in (*found.choices, choice)}
            choices = tuple(by_action[each.action] for each in options)
            return replace(found, choices=choices, hint=Hint(spot, advice))
        if not found.choice_for(action).right:
            return None
    return found


def _odd_sizes(spot: Spot, advice: Advice) -> Iterator[Action]:
    """The least raise where the expert only moves in, and otherwise ever larger ones. The first of
    those is so large that every standard size is nearer to the expert's."""
    if spot.legal.raise_range is None:
        return
    least, most = spot.legal.raise_range[0], spot.effective_stack
    usual = next(each.action.to for each in advice.options if each.action.move == "raise")
    if usual >= most > least:
        yield Action("raise", least)
    largest = max((STANDARD_SIZES[1] + spot.callers) * spot.legal.high_bet, SAME_SIZE * usual)
    size = largest**2 / usual
    while usual < size < most / 2:
        yield Action("raise", chips_for(size / spot.big_blind, spot.big_blind))
        size *= 2


def _difficulty(advice: Advice, choices: tuple[Choice, ...], misleads: float) -> float:
    """Half is how narrowly the best wrong move loses, against the adviser's error. A limp is left
    out of that, since it is wrong with any hand."""
    right = _right_moves(choices)
    margins = [
        choice.loss_bb / option.error_bb
        for choice, option in zip(choices, advice.options, strict=True)
        if option.action.move not in right
        and (option.action.move != "call" or advice.opening_share is None)
    ]
    return round((1 / max(1, min(margins, default=math.inf)) + misleads) / 2, 2)


def _misleads(policy: Policy, reach: Vector) -> Vector:
    """By class, from 0 to 1: how hard it is to tell from its looks whether the hand goes on."""
    weights, folds = reach * COMBOS, policy.frequencies[:, 0]
    order, place = _by_looks(), np.empty(CLASSES)
    place[order] = (weights[order].cumsum() - weights[order] / 2 + 1) / weights.sum()
    edge = 1.001 - folds @ weights / weights.sum()
    beyond = (np.sqrt(place) - np.sqrt(edge)) * np.where(folds > 0.5, 1, -1)
    return np.asarray((0.8 - 2.5 * beyond).clip(0, 1))


@cache
def _by_looks() -> Order:
    """As they fare against any hand, the best first. Beginners judge them much like this."""
    return np.argsort(-matchups().against(ANY_HAND)[1])
