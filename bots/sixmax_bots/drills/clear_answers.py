"""Asks the coach about a set hand, among strangers, and says whether its answer is clear."""

from msgspec.structs import replace

from sixmax_bots.coach.expert_adviser import Estimate
from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.drills.set_walk import SetWalk
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.set_hand import HERO, SetHand
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision, Hint
from sixmax_shared.rules.actions import FOLD, Action, Decision

_CLEAR_MARGIN = 1.5  # Times the adviser's error.


def puzzle_of(hand: SetHand, played: Decision) -> Puzzle | None:
    """None unless `played` is clearly wrong, and no choice is in doubt."""
    assert isinstance(played, Action)
    hint = _hint(hand, played)
    graded = [grade_action(hint.spot, hint.advice, each.action) for each in hint.advice.options]
    if any(map(_is_in_doubt, graded)):
        return None
    choices = tuple(
        Choice(each.played.action, each.played.frequency, each.loss_bb, each.grade == "good")
        for each in graded
    )
    puzzle = Puzzle(drill=Drill.MISTAKES, hand=hand, choices=choices, hint=hint, played=played)
    return None if puzzle.choice_for(played).right else puzzle


def _hint(hand: SetHand, played: Action) -> Hint:
    """Its options have every kind of action that is legal."""
    walk, hero = SetWalk(hand), HeroView()
    for decision in hand.so_far:
        walk.play(decision)
    hero.start(hand.start, HERO)
    for event in walk.events:
        hero.observe(event)
    spot = hero.spot()
    estimate = Estimate(spot, hero.tracker)
    advice = estimate.advice(played)
    options = list(advice.options)
    for other in (FOLD, spot.legal.all_in):
        if other.move != "call" and all(each.action.move != other.move for each in options):
            options.append(estimate.advice(other).option(other))
    options.sort(key=lambda each: (each.action.move != "fold", each.action.to))
    return Hint(spot, replace(advice, options=tuple(options)))


def _is_in_doubt(graded: GradedDecision) -> bool:
    """A free fold is always wrong, however little it loses."""
    free_fold = graded.played.action == FOLD and not graded.spot.legal.to_call
    narrow = graded.loss_bb < _CLEAR_MARGIN * graded.played.error_bb
    return graded.grade == "inaccuracy" and narrow and not free_fold
