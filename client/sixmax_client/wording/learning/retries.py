"""A decision that is played again, beside the real one."""

from collections.abc import Callable

from sixmax_client.wording.review import option_label
from sixmax_client.wording.review_reasons import why
from sixmax_shared.review.practice import PastDecision
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules.events import HandEnded
from sixmax_shared.view.seat import Seat

Amounts = Callable[[int], str]

FIRST_TIME, THIS_TIME = "In the real hand", "This time"
UNRATE_TITLE = "This game will not be rated"
UNRATES = (
    "A game that is still going on is not rated once you play one of its decisions again, and "
    "does not count on the ladder. After its end, you can play any of them again freely."
)
NOT_UNRATED = "Your progress cannot be saved"
STAYS_RATED = "The game is still rated."
YOUR_MOVE = "Make your move, and it is graded here."
GRADING = "The coach is grading it…"
NOT_GRADED = "The table acted for you, so there is nothing to grade."

NO_HANDS_YET = "You have no finished hand in this game to review yet."
NO_COACH = "This table was opened without a coach."
NOTHING_TO_FAULT = "The coach found nothing to fault."
HOW_TO_RETRY = "Type again to play the costliest again, or again 2 for the second."
AFTER_RETRY = "Type again for the same cards or fresh for new ones, or press Enter to leave them."
RETRY_BEGINS = "Practice: hand {hand} again, from your decision. Type quit to leave it."
BACK_AT_THE_GAME = "You are back at your game."


def bad_number(typed: str, most: int) -> str:
    numbers = f"a number from 1 to {most}" if most > 1 else "only the number 1 here"
    return f"again takes {numbers}, as review lists them, not {typed[:20]!r}."


def change(old: GradedDecision, new: GradedDecision) -> str:
    saved = round(old.loss_bb - new.loss_bb, 2)
    if new.played == old.played:
        return "The same play as then"
    if not saved:
        return "Just as good" if new.grade == "good" else "No better"
    size = f"{abs(saved):,.{2 if abs(saved) < 0.1 else 1}f} BB"
    return f"Better by {size}" if saved > 0 else f"Worse by {size}"


def graded_line(decision: GradedDecision, amounts: Amounts) -> str:
    """Such as "call 120: blunder, -6.20 bb"."""
    cost = f", -{decision.loss_bb:,.2f} bb" if decision.loss_bb else ""
    return f"{option_label(decision.spot, decision.played, amounts, str)}: {decision.grade}{cost}"


def comparison(old: GradedDecision, new: GradedDecision, amounts: Amounts) -> str:
    lines = [f"{THIS_TIME}, {graded_line(new, amounts)}. {why(new, amounts)}"]
    if new.played != old.played:
        lines.append(f"{FIRST_TIME}, {graded_line(old, amounts)}. {why(old, amounts)}")
    return "\n".join([*lines, f"{change(old, new)}."])


def outcomes(me: Seat, past: PastDecision, amounts: Amounts) -> tuple[str, str]:
    """How the hand ended this time, and the first time if that is known."""
    real = ""
    if isinstance(end := past.whole[-1], HandEnded):
        stacks = zip(past.hand.start.players, end.stacks, strict=True)
        net = next(stack - each.stack for each, stack in stacks if each.seat == past.seat)
        real = f"{FIRST_TIME} you {_outcome(net, amounts)}."
    return f"{THIS_TIME} you {_outcome(me.stack - me.starting_stack, amounts)}", real


def _outcome(net: int, amounts: Amounts) -> str:
    return f"{'won' if net > 0 else 'lost'} {amounts(abs(net))}" if net else "broke even"
