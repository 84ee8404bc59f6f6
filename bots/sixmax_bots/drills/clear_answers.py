"""Asks the coach about a set hand, among strangers, and says whether its answer is clear."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from sixmax_bots.coach.draw.adviser import DrawAdviser
from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.coach.expert_adviser import Estimate
from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.drills.set_walk import follow
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.set_hand import SetHand
from sixmax_shared.review.advice import Advice
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision, Hint, Reason
from sixmax_shared.rules.actions import CHECK, FOLD, Action, Decision, Draw

_CLEAR_MARGIN = 1.5  # Times the adviser's error.


def puzzle_of(hand: SetHand, played: Decision) -> Puzzle | None:
    """None unless `played` is clearly wrong, and no choice is in doubt."""
    hint = _hint(hand, played)
    graded = [grade_action(hint.spot, hint.advice, each.decision) for each in hint.advice.options]
    if any(map(_is_in_doubt, graded)):
        return None
    choices = tuple(
        Choice(each.played.decision, each.played.frequency, each.loss_bb, each.grade == "good")
        for each in graded
    )
    puzzle = Puzzle(drill=Drill.MISTAKES, hand=hand, choices=choices, hint=hint, played=played)
    return None if puzzle.choice_for(played).right else puzzle


def _hint(hand: SetHand, played: Decision) -> Hint:
    """Its options have every kind of action that is legal."""
    hero = DrawView() if hand.game == "draw" else HeroView()
    follow(hand, hero)
    spot = hero.spot()
    advise: Callable[[Action], Advice]
    if isinstance(hero, DrawView):
        advise = partial(DrawAdviser(hero).advise, spot)
    else:
        advise = Estimate(spot, hero.tracker).advice
    if isinstance(played, Draw):
        return Hint(spot, advise(CHECK))
    advice = advise(played)
    options = list(advice.options)
    for other in (FOLD, spot.legal.all_in):
        if other.move != "call" and all(each.action.move != other.move for each in options):
            options.append(advise(other).option(other))
    options.sort(key=lambda each: (each.action.move != "fold", each.action.to))
    return Hint(spot, replace(advice, options=tuple(options)))


def _is_in_doubt(graded: GradedDecision) -> bool:
    """A free fold is always wrong, however little it loses."""
    if graded.reason is Reason.FREE_FOLD:
        return False
    played, best = graded.played, graded.advice.best
    if graded.reason is Reason.CLOSE and FOLD in (played.action, best.action):
        # To call it right would teach a fold, or a loose play, that the adviser hardly makes.
        return best.value_bb - played.value_bb > played.error_bb / 2
    narrow = 0 < graded.loss_bb < _CLEAR_MARGIN * graded.played.error_bb
    return narrow or graded.reason is Reason.DEPENDS
