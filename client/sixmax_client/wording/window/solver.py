"""The solver's screen in words."""

from sixmax_client.wording.phrases import capitalised, listed
from sixmax_client.wording.window.dialogs import Question
from sixmax_client.wording.window.statistics import abbreviated
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.review.solving import Node, ReviewedSpot, Solved, SolvedAction

PLAYERS = "OOP", "IP"
SEATS = "Out of position", "In position"
BUILDER_KEYS = (
    "Type each range, or paint it on its grid  ·  Enter solves  ·  B picks the board  ·  O opens"
    "  ·  S saves  ·  Tab reaches everything"
)
FIELDS = {  # By the last word of a control's key.
    "pot": "The chips in the middle as this street begins.",
    "stack": "What each player has behind: the smaller of the two stacks.",
    "bets": "The bets that either player may make, in percent of the pot, such as 33, 75.",
    "raises": "The raises that either player may make, in percent of the pot after calling.",
    "cap": "The most raises on this street. With none, only the stack limits them.",
    "in": "Adds all in to the bets and the raises.",
    "accuracy": "It stops when a perfect opponent could gain this little, in percent of the pot.",
    "grid": "Drag to paint, or use the arrows and Space. Start on a painted hand to rub out.",
}
TREE_KEYS = (
    "1–9 take an action  ·  Backspace goes back  ·  Arrows choose a hand  ·  V changes the grid"
    "  ·  C changes the card  ·  L locks  ·  E edits  ·  S saves"
)
LOCK_KEYS = (
    "Choose an action (1–9), then drag over the hands that take it, click a holding, or type a "
    "range or an equity. “No bluffs” stops hands under 50% equity betting. Enter locks."
)
LATER_LOCK = "A lock on a later street is solved exactly, which takes longer."
MODES = {
    False: "Seconds. Hands of like strength play alike on later streets.",
    True: "Every holding on every run-out. A flop can take minutes.",
}
NEVER_PLAYED = "The solution never plays this line. This is what each hand would do."
RARE = "This line is rare, so its figures are rough. A smaller accuracy sharpens them."
STARTED_HERE = "This street is now the spot, with the ranges that reached it."
LEAVE = Question("Leave the solver?", "The spot and its solution have not been saved.", "Leave")
OPEN_ANOTHER = LEAVE._replace(title="Open another spot?", verb="Open")
START_HERE = LEAVE._replace(title="Make this street the spot?", verb="Go on")
OPENS = "A spot file (.toml) or a saved solution (.solved), as sixmax solve reads them."
SAVES_SPOT = "The ranges, sizes and locks, to solve again here or with sixmax solve."
SAVES_SOLUTION = "The whole solution, to open here or with sixmax solve."
SAVES_EXACTLY = "Only an exact solution can be saved, so this one is solved exactly first."
EXPORTS = "Every holding’s frequencies and values at this decision, for a spreadsheet."
FOLDER_UNREADABLE = "This folder cannot be read."

# Rough ranges at six seats and 100 big blinds, to start from.
USUAL_RANGES = {
    "Early open": "55+, A3s+, K9s+, QTs+, JTs, T9s, ATo+, KJo+",
    "Cutoff open": "22+, A2s+, K6s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, A8o+, KTo+, QTo+, JTo",
    "Button open": (
        "22+, A2s+, K2s+, Q3s+, J5s+, T6s+, 96s+, 85s+, 75s+, 64s+, 54s, "
        "A4o+, K8o+, Q9o+, J9o+, T8o+, 98o"
    ),
    "Big blind’s call": (
        "99-22, A9s-A2s, KTs-K2s, QTs-Q2s, J3s+, T5s+, 95s+, 85s+, 74s+, 63s+, 53s+, 43s, "
        "AJo-A3o, KJo-K7o, Q8o+, J8o+, T8o+, 98o, 87o, 76o"
    ),
    "Three-bet": "99+, ATs+, A5s-A4s, KTs+, QJs, JTs, AQo+, KQo:0.5",
    "Call of a three-bet": "JJ-55, AQs-A9s, KTs+, QTs+, JTs, T9s, 98s, 87s, AQo, KQo:0.5",
    "Any two cards": "any",
}


def sentence(error: str) -> str:
    """A message that begins with a file's path keeps its letters."""
    first = error.partition(": ")[0]
    text = error if "/" in first or "\\" in first else capitalised(error)
    text = text.replace("try it without --exact", "choose Quick, or give fewer sizes")
    return text.replace("--exact", "Exact").removesuffix(".") + "."


def step_label(step: str) -> str:
    kind, _, amount = step.partition(" ")
    return f"{capitalised(kind)} {abbreviated(int(amount))}" if amount else capitalised(kind)


def action_label(action: SolvedAction) -> str:
    return f"All in {abbreviated(action.to)}" if action.all_in else step_label(action.step)


def chips(value: float, pot: int) -> str:
    """With a decimal where the pot is so small that whole chips would hide the differences."""
    if pot < 200 and 0 < abs(value) < 99.95:
        return f"{value:z.1f}".replace("-", "−")
    return abbreviated(round(value))


def combinations(count: float) -> str:
    figure = f"{count:,.0f}" if count >= 99.95 else f"{count:.1f}".removesuffix(".0")
    return f"{figure} combo" + "s" * (figure != "1")


def quality(solved: Solved) -> str:
    how = "Exact" if solved.exact else "Quick"
    return f"{how}  ·  exploitable by {solved.exploitability:.2f}% of the pot"


def short_of(solved: Solved, accuracy: float) -> str:
    return f"It stopped after {solved.iterations:,} iterations, short of {accuracy:g}%."


def pot_and_price(node: Node) -> str:
    price = f"  ·  {abbreviated(node.to_call)} to call" if node.to_call else ""
    return f"Pot {abbreviated(node.pot)}{price}"


def so_far(exploitability: float | None, accuracy: float) -> str:
    if exploitability is None:
        return ""
    return f"Exploitable by {exploitability:.2f}% of the pot. It stops at {accuracy:g}%."


def ends_hand(action: SolvedAction) -> str:
    return f"Nobody acts after a {action.kind} here."


def from_review(decision: GradedDecision, found: ReviewedSpot) -> str:
    spot = decision.spot
    cards = "".join(card.symbol for card in spot.cards)
    unit = "Amounts are in cents, and the" if spot.decimals == 2 else "The"
    notes = [f"Hand {decision.hand:,}, with {cards}. {unit} big blind is {spot.big_blind:,}."]
    if found.line is not None:
        return notes[0]
    if not spot.board:
        notes.append("The solver starts on the flop, so the betting before it is left out.")
    else:
        notes.append(f"This is the start of the {spot.street}: its betting is left out.")
    if found.left_out:
        verb = "is" if len(found.left_out) == 1 else "are"
        notes.append(f"It takes two players, so {listed(found.left_out)} {verb} left out too.")
    if spot.prizes:
        notes.append("It counts chips, not prizes.")
    if not found.spot.stack:
        notes.append("A player is all in, so give a stack to bet with.")
    if not found.spot.board:
        notes.append("No flop was dealt: choose one.")
    return " ".join(notes)
