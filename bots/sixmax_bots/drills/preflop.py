"""Puzzles before the flop. Each is graded as a review would grade it, and agrees with its chart."""

import math
from functools import cache
from random import Random

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.expert_adviser import Estimate, error_between, most_for_a_limp
from sixmax_bots.coach.preflop.table import PreflopTable
from sixmax_bots.drills.preflop_spots import DrillSpot, drill_spot
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.policy import Policy
from sixmax_bots.strategy.common.ranges import Order
from sixmax_bots.strategy.common.sizes import COMMITTING
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES, COMBOS, matchups
from sixmax_bots.strategy.holdem.preflop_model import ANY_HAND
from sixmax_bots.strategy.holdem.preflop_prizes import equilibrium
from sixmax_shared.cards.card import DECK
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.odds.equity import HOLDINGS
from sixmax_shared.review.advice import Advice
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import OFTEN, Hint
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action, Move

_FOLDS = 0.42  # Of the answers.
_TRIES = 3  # Hands in one spot, before another is dealt.
_PLAIN_FOLD, _PLAIN_PLAY = 0.15, 0.5  # Added for a hand whose looks give the answer away.
_LEAST_INTEREST = 0.3  # Of all the hands in a spot.
_TRASH = 15  # The worst hands are seldom asked.
_LEAST_REACH = 0.5
_SURELY_OFTEN = 1.5 * OFTEN
_GAINING_MARGIN = 2
_LEAST_GAIN = 0.15  # In big blinds, at the equilibrium of push or fold.
_OVERSIZE = 5  # Times the expert's raise.


def puzzle(drill: Drill, seed: int) -> Puzzle:
    """`drill` is opening, defending, three-bets or push-fold."""
    rng = Random(f"{drill} {seed}")
    folds = rng.random() < _FOLDS  # Settled first, so that no answer is the safe guess.
    while True:
        dealt = drill_spot(drill, rng)
        policy = dealt.table.policy()
        if (weights := _interest(dealt.table, policy, folds)).sum() < _LEAST_INTEREST:
            continue
        for cell in dict.fromkeys(rng.choices(range(CLASSES), weights.tolist(), k=_TRIES)):
            if found := _asked(drill, dealt, policy, cell, rng):
                return found


def _interest(table: PreflopTable, policy: Policy, folds: bool) -> Vector:
    """By class. It is highest for the best-looking hands that fold, or the worst-looking that go
    on, and 0 where the answer is not clear."""
    usual = policy.frequencies.argmax(axis=1)
    plain = _PLAIN_FOLD if folds else _PLAIN_PLAY
    interest = (_misleads(policy, table.reach) + plain) ** 3 * ((usual == 0) == folds)
    interest[_by_looks()[-_TRASH:]] *= 0.1
    answers = (policy.frequencies >= OFTEN).sum(axis=1)
    return np.asarray(interest * _clear(table, policy) / answers**2)


def _clear(table: PreflopTable, policy: Policy) -> Vector:
    """By class: whether it gets here, and each usual action is plainly right or wrong."""
    spot, (actions, frequencies, values) = table.hero.spot(), policy
    errors = np.array([[error_between(spot, one, other) for one in actions] for other in actions])
    best = frequencies.argmax(axis=1)
    losses = (values[np.arange(CLASSES), best, None] - values) / spot.big_blind
    # Good players differ over calling or raising with a hand that gains either way.
    margins = errors[best] * np.where(values > 0, _GAINING_MARGIN, 1)
    right, wrong = frequencies >= _SURELY_OFTEN, (frequencies < OFTEN) & (losses > margins)
    if spot.is_unraised_preflop and not frequencies[:, 1].any():
        usual = values[np.arange(CLASSES), best]
        limps = np.minimum(values[:, 1], [most_for_a_limp(spot, each) for each in usual])
        wrong[:, 1] = (usual - limps) / spot.big_blind > errors[best, 1]
    # Whether to go on at all is the question, so a hand that may either fold or raise is left out.
    clear = (right | wrong).all(axis=1) & ~(right[:, 0] & right[:, 2:].any(axis=1))
    betting, prizes = table.hero.tracker.betting, table.hero.tracker.beliefs.prizes
    if betting and prizes:
        gains = equilibrium(betting, prizes).all_in * np.where(right[:, 0], -1, 1)
        clear &= (gains > _LEAST_GAIN) & ~(right[:, 0] & right[:, 1])
    return np.asarray(clear & (table.reach >= _LEAST_REACH))


def _asked(drill: Drill, dealt: DrillSpot, policy: Policy, cell: int, rng: Random) -> Puzzle | None:
    """None if the answer is not clear, or is not the chart's."""
    hero, hand = dealt.table.hero, dealt.hand
    holding = rng.choice(np.flatnonzero(cell == CLASS_OF).tolist())
    hero.cards = tuple(DECK[card] for card in rng.sample(HOLDINGS[holding].tolist(), 2))
    spot = hero.spot()
    estimate = Estimate(spot, hero.tracker)
    actions = [*policy.actions, *_oversize(spot, policy.actions)]
    actions.sort(key=lambda each: (each.move != "fold", each.to))
    advice = replace(estimate.advice(), options=tuple(map(estimate.option, actions)))
    choices = tuple(filter(None, (_choice(spot, advice, each) for each in actions)))
    if len(choices) < len(actions) or all(each.right for each in choices):
        return None
    if _right_moves(choices) != _charted_moves(policy, cell):
        return None
    players = list(hand.players)
    players[hand.seat] = replace(players[hand.seat], cards=hero.cards)
    misleads = float(_misleads(policy, dealt.table.reach)[cell])
    return Puzzle(
        drill=drill,
        hand=replace(hand, players=tuple(players)),
        choices=choices,
        hint=Hint(spot, advice),
        difficulty=_difficulty(advice, choices, misleads),
    )


def _oversize(spot: Spot, usual: list[Action]) -> list[Action]:
    """A raise counts as the nearest choice, so sizes that are far too large need their own.

    They depend on the spot alone, since the player is shown them.
    """
    if spot.legal.all_in in usual:
        return []
    large = Action("raise", _OVERSIZE * usual[-1].to)
    return [large] * (large.to < COMMITTING * spot.effective_stack) + [spot.legal.all_in]


def _choice(spot: Spot, advice: Advice, action: Action) -> Choice | None:
    """None for a play that the expert does not make, and that a review would not fault."""
    graded = grade_action(spot, advice, action)
    right, frequency = graded.grade == "good", graded.played.frequency
    if right and frequency < OFTEN:
        return None
    return Choice(action, frequency, graded.loss_bb, right)


def _right_moves(choices: tuple[Choice, ...]) -> set[Move]:
    return {c.decision.move for c in choices if c.right and isinstance(c.decision, Action)}


def _charted_moves(policy: Policy, cell: int) -> set[Move]:
    """A review deals out an all-in with prizes, so it can differ from the chart."""
    moves = np.array([each.move for each in policy.actions])
    often = (move for move in moves if policy.frequencies[cell, moves == move].sum() >= OFTEN)
    return set(often)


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
