"""The dialogs that the game brings up, and the practice sheet."""

from typing import NamedTuple


class Message(NamedTuple):
    title: str
    text: str


class Question(NamedTuple):
    title: str
    text: str
    verb: str  # On the button that agrees.


FOLD_ANYWAY = Message("You can check for free", "Fold all the same?")
WARNING = "Before you play on"
SEAL_BROKEN = "The deck’s seal is broken"
SEALED = Message(
    "The deck is sealed",
    "Before each hand the server commits to the place of every card, and each card that you see is "
    "checked against that. So no card was changed during a hand. This does not prove that the "
    "shuffle was honest, or that the host does not look.",
)
NO_PRACTICE_TABLES = "No table can be opened from this window."
ALREADY_PRACTISING = "Go back to the review first."
HOW_TO_TYPE_PRESETS = (
    "Times the bet (2.5x), a share of the pot (33%, 1/2, pot) or big blinds (3bb)."
)
OTHERS_ARE_WAITING = "Your game with other people cannot wait: play this again once you are out."
# By setting: its label, its key and what it gives.
PRACTICE_AIDS = {
    "advice": ("Hints in hold’em", "I", "Your equity, the pot odds and the expert’s choice."),
    "reveal": ("See the bots’ cards", "V", "After each hand, folded or not."),
}
PRACTICE_TERMS = (
    "A hand in which you use either is a practice hand. It is kept in your history, and "
    "left out of your statistics, the HUD and the coach’s trend. Neither works at a table "
    "that is open to others."
)


def game_error(reason: str, remote: bool) -> Message:
    return Message("You are no longer at the table" if remote else "The game cannot go on", reason)


def stalled(reason: str, remote: bool, seated: bool) -> Message:
    if not remote:
        return Message("The game is paused", reason)
    text = f"{reason} Your seat and your chips are kept." if seated else reason
    return Message("Waiting for the server", text)
