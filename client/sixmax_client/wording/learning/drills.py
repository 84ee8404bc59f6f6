"""The drills' names, a puzzle's verdict, and how a run went."""

from collections.abc import Callable, Sequence
from datetime import date

from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.learning.ratings import points, with_margin
from sixmax_client.wording.phrases import capitalised
from sixmax_client.wording.review import option_label
from sixmax_client.wording.review_facts import big_blinds, figure
from sixmax_client.wording.review_reasons import why
from sixmax_shared.learning.progress import Answer
from sixmax_shared.learning.puzzles import Choice, Drill, Puzzle
from sixmax_shared.learning.ratings import Rating, RatingChange
from sixmax_shared.plurals import counted
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import OFTEN
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import FOLD, Action, Decision, Draw

Chips = Callable[[int], str]

TITLES = {
    Drill.OPENING: "Opening",
    Drill.DEFENDING: "Defending",
    Drill.THREE_BETS: "Facing a three-bet",
    Drill.PUSH_FOLD: "Push or fold",
    Drill.POSTFLOP: "After the flop",
    Drill.DISCARDS: "Discards",
    Drill.MISTAKES: "Your mistakes",
}
ABOUT = {
    Drill.OPENING: "Nobody has raised. Is this hand worth playing?",
    Drill.DEFENDING: "Someone has raised. Fold, call or re-raise?",
    Drill.THREE_BETS: "You raised, and were raised back.",
    Drill.PUSH_FOLD: "Short stacks, with prizes at stake.",
    Drill.POSTFLOP: "Heads-up pots, played out against the solver.",
    Drill.DISCARDS: "Which cards to keep, in five-card draw.",
    Drill.MISTAKES: "What cost you chips, until you get it right.",
}
MIX, DAILY = "Mixed drills", "Daily puzzles"
DEALING, SOLVING = "Dealing…", "The solver is playing on…"
NOT_SAVED = "Your answers are not being saved"
CANNOT_GO_ON = "The drill cannot go on"
ANSWERS_KEPT = "Your answers so far are saved."
NOTHING_DUE = "No mistakes to practise now"
COME_BACK = "There is a new set tomorrow."
_MOST_CHOICES = 6


def title(drill: Drill | None, day: date | None) -> str:
    return DAILY if day else TITLES[drill] if drill else MIX


def label(puzzle: Puzzle, choice: Choice, chips: Chips) -> str:
    """Such as "raise to 250"."""
    return option_label(puzzle.hint.spot, puzzle.hint.advice.option(choice.decision), chips)


def row_label(puzzle: Puzzle, choice: Choice, chips: Chips) -> str:
    """For a narrow list. Under the heading "Discard", a draw is only its cards."""
    if isinstance(draw := choice.decision, Draw) and len(draw.discards) in (0, 5):
        return "All five" if draw.discards else "None"
    return capitalised(label(puzzle, choice, chips).removeprefix("discard "))


def sensible_choices(puzzle: Puzzle) -> list[Choice]:
    """All but a fold where a check is free."""
    owed = puzzle.hint.spot.legal.to_call
    return [each for each in puzzle.choices if owed or each.decision != FOLD]


def listed_choices(puzzle: Puzzle, played: Choice) -> list[Choice]:
    """Of many, such as the discards, only the best few and the one that was played."""
    few = sensible_choices(puzzle)
    if len(few) > _MOST_CHOICES:
        few = sorted(few, key=lambda each: (each.loss_bb, -each.frequency))[: _MOST_CHOICES - 2]
    return few if played in few else [*few, played]


def cost(choice: Choice) -> str:
    return "0" if choice.right else f"−{figure(choice.loss_bb)}"


def headline(puzzle: Puzzle, choice: Choice) -> str:
    if choice.right:
        return "Right"
    in_prizes = " in prize value" * bool(puzzle.hint.spot.prizes)
    return f"Wrong: it costs {big_blinds(choice.loss_bb)}{in_prizes}"


def answer(puzzle: Puzzle, played: Choice, chips: Chips) -> str:
    """Right choices that are seldom made are left to the list."""
    right = sorted((c for c in puzzle.choices if c.right), key=lambda each: -each.frequency)
    usual = [each for each in right if each.frequency >= OFTEN] or right[:1]
    also = " Yours is right too." * (played.right and played not in usual)
    return f"Answer: {', or '.join(label(puzzle, each, chips) for each in usual)}.{also}"


def reason(puzzle: Puzzle, choice: Choice, chips: Chips) -> str:
    return why(grade_action(puzzle.hint.spot, puzzle.hint.advice, choice.decision), chips)


def counted_as(puzzle: Puzzle, played: Decision, choice: Choice, chips: Chips) -> str:
    """Empty unless a size counted as another."""
    if not (isinstance(played, Action) and played.to and played != choice.decision):
        return ""
    nearest = label(puzzle, choice, chips)
    return f"Your {chips(played.to)} counts as the puzzle’s nearest size: {nearest}."


def sizes_asked(puzzle: Puzzle) -> list[int]:
    decisions = (each.decision for each in puzzle.choices)
    return sorted(each.to for each in decisions if isinstance(each, Action) and each.to)


def standing(change: RatingChange | None, streak: int) -> str:
    in_a_row = f" {streak} right in a row." if streak > 1 else ""
    if change is None:
        return f"Not saved.{in_a_row}"
    how = points(change.points) if change.rated else "not rated"
    return f"Rating {change.after.value:.0f} ({how}).{in_a_row}"


def score(answers: Sequence[Answer]) -> str:
    return f"{sum(each.right for each in answers)} of {len(answers)} right"


def summary(answers: Sequence[Answer], first: Rating, last: Rating) -> str:
    if not answers:
        return "No puzzle was answered."
    loss, moved = sum(each.loss_bb for each in answers), round(last.value) - round(first.value)
    lost = f", and {big_blinds(loss)} lost" if loss else ""
    change = f" ({points(moved)})" if moved else ""
    return f"{capitalised(score(answers))}{lost}. Your rating is {with_margin(last)}{change}."


def days_in_a_row(days: int) -> str:
    return f"Your streak is {counted(days, 'day')}. {COME_BACK}" if days else COME_BACK


def size_label(spot: Spot, to: int) -> str:
    """For a preset: a bet in percent of the pot, and a raise in big blinds."""
    if to == spot.bet + spot.stack:
        return "All in"
    return Amounts(spot.big_blind)(to) if spot.legal.high_bet else f"{to / spot.pot:.0%} pot"
