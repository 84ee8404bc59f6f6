"""The table in play: buttons, tips, notices, prompts and clocks."""

from collections.abc import Callable

from sixmax_client.model.situation import in_waiting_room, next_hand_waits_for, player_must
from sixmax_client.model.table_model import TableModel
from sixmax_client.wording.field import WAITS
from sixmax_client.wording.phrases import listed, ordinal, whole_seconds
from sixmax_client.wording.window.dialogs import Message
from sixmax_shared.plurals import counted
from sixmax_shared.rules.actions import Action, Legal
from sixmax_shared.view.table_view import Seat, TableView

TIPS = (
    "Drag chips over the line to call or raise.",
    "Drag your cards to the muck to fold.",
    "Double-click the felt to check.",
)
DRAW_TIPS = (
    "Drag chips over the line to bet.",
    "Click cards to mark them for the draw.",
    "To fold, drag the bar under your cards.",
)
DRAG_DISCARDS = "Drag your discards here", "or click them"
PRE_ACTION = "Choose now, to act when your turn comes"
WORKING_ON_HINT = "Working out a hint…"
PRACTICE_MARK = "Practice: not in your statistics"
CHAT_ON_YOUR_TURN, CHAT_KEYS = "Your turn: Esc leaves chat", "Enter sends · Esc leaves chat"
CHIPS_BETWEEN_HANDS = "Chips join the table between hands."

STACK_IS_FULL = "A stack cannot be topped up past {most:,}."
NO_LAST_HAND = "No hand has ended yet."
IT_IS_THE_DRAW = "It is the draw: D discards the marked cards, and S stands pat."
CALL_IS_ALL_IN = "Calling puts you all in: press R to do it."

SEAT_IS_FREE = Message("You are watching", "A seat is free.")
WATCHING = Message("You are watching", "You see only the cards that are face up.")
LEAVING = Message("You are leaving", "Your seat is given up when this hand ends.")
NO_CHIPS = Message("You have no chips", "Add some to be dealt in.")
AWAY_IN_CASH = Message("You are sitting out", "You are not dealt in.")
AWAY_IN_TOURNAMENT = Message("You are sitting out", "Your blinds are paid and your hands folded.")
MISSED_BLIND = Message(
    "Waiting for the big blind", "You missed the big blind, so you come in when it reaches you."
)
NOT_DEALT_IN = Message(
    "Waiting to be dealt in", "You come in at the next hand, or once the button has passed you."
)

FOLD, CHECK, CHECK_FOLD, CALL = "Fold", "Check", "Check/fold", "Call {amount}"
HINT = "Hint: {why}"
HAND_IN_PLAY = "Hand {hand:,} is in play."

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


def _with_seconds(label: str, seconds: int | None) -> str:
    return label if seconds is None else f"{label} · {seconds} s"


def deciding_on_rebuy(seconds: int | None) -> str:
    return _with_seconds("Rebuy?", seconds)


def rebuy(seconds: int | None, more: int) -> Message:
    text = f"You can rebuy {more} more after this." if more else "This is your last rebuy."
    return Message("Out of chips. Rebuy?" + ("" if seconds is None else f" {seconds} s"), text)


def reminder(seconds: int | None, is_rebuy: bool) -> str:
    what = "You can rebuy" if is_rebuy else "Your turn"
    return f"{_with_seconds(what, seconds)} · Click here to go back to the table"


def buy_in_range(least: int, most: int, sitting_down: bool) -> str:
    if sitting_down:
        return f"Buy in for {least:,} to {most:,}."
    return f"You can add {least:,} to {most:,}."


def how_to_discard(own_turn: bool, marked: bool, timed: bool) -> str:
    if not own_turn:
        return "Choose your discards now, and confirm on your turn"
    if marked:
        return "These go when you confirm" + (", or when time runs out" if timed else "")
    return "Click or drag cards, or press 1 to 5"


def draw_note(view: TableView) -> str:
    if view.reshuffled:
        return "The muck was reshuffled"
    return "Suits break ties" if (view.hand or view.rules).tiebreak == "suit" else ""


def before_the_game(view: TableView) -> str:
    missing = view.vacancies if view.entrant(view.player) else 0
    return f"Waiting for {counted(missing, 'more player')}" if missing else "Taking seats…"


def between_turns(view: TableView) -> str:
    """What stands in place of the clock."""
    if (me := view.entrant(view.player)) and me.out and me.place:
        if view.field and view.field.registration_open:
            return f"Out, {ordinal(me.place)} so far"
        return f"You finished {ordinal(me.place)}"
    if view.paused:
        return "Paused"
    return "" if not view.finished else "Practice hand over" if view.restaged else "Game over"


def time_left(clock_ms: int, bank_ms: int) -> str:
    clock, bank = whole_seconds(clock_ms), whole_seconds(bank_ms)
    if not bank_ms:
        return f"{clock} s"
    return f"{clock} s + {bank} s" if clock_ms else f"Bank {bank} s"


def acting(view: TableView, seat: Seat, clock: int | None, bank: int) -> str:
    """The label of the seat whose turn it is. The times are in seconds. None is no clock."""
    if not seat.connected:
        return _with_seconds("Not connected", None if clock is None else clock + bank)
    if bank and clock == 0:
        return f"Time bank · {bank} s"
    if view.turn and view.turn.draw:
        return _with_seconds("Your draw" if seat is view.me else "Drawing", clock)
    return _with_seconds("Your turn" if seat is view.me else "Thinking", clock)


def absence(view: TableView, seat: Seat) -> str:
    """Why the seat is not playing. Empty if it is, or if it has a showdown result to show."""
    if view.finished or (view.in_hand and (seat.shown or seat.won)):
        return ""
    if seat.leaving or not seat.connected:
        return "Leaving" if seat.leaving else "Not connected"
    if view.rules.format != "cash" or (view.in_hand and view.dealt_in(seat)):
        return ""
    if not seat.stack + seat.ordered:
        return "No chips"
    if seat.away or not view.in_hand:
        return "Away" if seat.away else ""
    return "Waits for big blind" if seat.missed_blind else "Not dealt in yet"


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
    if player_must(view) == "re-enter or not":
        return "Re-enter?"
    if next_hand_waits_for(view) == "the break":
        return "Break"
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
        case "players" | "other tables" | "re-entry" as wait:
            return WAITS[wait]
    return ""
