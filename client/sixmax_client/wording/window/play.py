"""What the window says while a person plays: buttons, tips and notices."""

from collections.abc import Callable

from sixmax_client.model.situation import in_waiting_room, next_hand_waits_for
from sixmax_client.model.table_model import TableModel
from sixmax_client.wording.phrases import listed
from sixmax_shared.rules.actions import Action, Legal
from sixmax_shared.view.table_view import TableView

FOLD, CHECK, CHECK_FOLD, CALL = "Fold", "Check", "Check/fold", "Call {amount}"
HINT = "Hint: {why}"

PAUSED = "The game is paused."
NOT_YOUR_TURN = "It is not your turn."
TOO_LATE = "Too late: the clock ran out."
TOO_SOON = "The turn has only just reached you: try again."
TOO_FEW_CHIPS = "Too few chips: it is {amount} to call."
NO_BETTING_IN_DRAW = "There is no betting in the draw: discard, or stand pat."
UNMARK_TO_STAND = "To stand pat, first take your cards back from the muck."
MARK_DISCARDS = "Choose the cards to discard, or stand pat."

DRAG_TO_MUCK = "Drag to the muck to fold"
DRAG_OVER_LINE = "{amount}: drag over the line"
DRAG_THE_BAR = "To fold, drag the bar under your cards"
KEEP, DISCARD, DISCARD_LATER = "Keep {card}", "Discard {card}", "Discard {card} at the draw"


def action_label(action: Action, legal: Legal, all_in: bool, amounts: Callable[[int], str]) -> str:
    if action.move == "raise":
        verb = "All in" if all_in else "Raise to" if legal.high_bet else "Bet"
        return f"{verb} {amounts(action.to)}"
    if action.move == "fold":
        return FOLD
    if not legal.to_call:
        return CHECK
    amount = amounts(legal.to_call)
    return f"Call all in {amount}" if all_in else CALL.format(amount=amount)


def title_status(model: TableModel) -> str:
    """For the title bar, which someone who is in another window can still see."""
    view = model.view
    if view.finished:
        return "Practice" if view.restaged else "Game over"
    if model.error or model.stalled:
        return ""
    if view.me and view.me.rebuy_by:
        return "Rebuy?"
    if (turn := model.unanswered_turn) and not view.paused:
        return "Your turn to draw" if turn.draw else "Your turn"
    return "Waiting" if in_waiting_room(view) else ""


def why_no_hand(view: TableView) -> str:
    """Empty unless the table is waiting for someone else."""
    names = [seat.name for seat in view.seats.values() if seat.rebuy_by and seat is not view.me]
    match next_hand_waits_for(view):
        case "rebuys" if names:
            return f"Waiting for {listed(names)} to decide on a rebuy"
        case "two players":
            return "Waiting for two players who have chips and are sitting in"
        case "a person":
            return "The bots wait until a person has chips and is sitting in"
    return ""
