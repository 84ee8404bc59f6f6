"""The sentences around the lessons. What each teaches is in its own module, beside its cards."""

from sixmax_client.wording.text.sentences import LOOKING_UP
from sixmax_shared.rules.actions import Decision, Draw, Legal

WHAT_NOW = "What do you do?"
WELL_PLAYED = "Well played."
FREE_TO_STAY = "There is nothing to pay, so staying in is free. Keep your cards."
NOT_ALL_IN = "The right idea, but put in all of your chips."
NEAR_SIZE = "Well played. The lesson goes on with {total:,}."
TOO_SMALL = "The right idea, but this lesson takes more chips. Make it {total:,}."
TOO_LARGE = "The right idea, but this lesson takes fewer chips. Make it {total:,}."
STEP = "Step {number} of {steps}"
NOT_SAVED = "Your place cannot be saved. {problem}"

# In the window.
KEYS = {"ranks": "Press Y", "glossary": "Press J"}
INVITATION = "Ten short lessons, played at the table with set cards and no clock."
OFFER = "New to poker? Start with the lessons"
ALL_DONE = "That was the last lesson. Now climb the ladder, and train with the drills."
DRAG_CALL, DRAG_BET = "Drag the Call pile over the line", "Drag the {pile} pile over the line"
DRAG_STACK, DRAG_CARDS = "Drag your whole stack over the line", "Drag your cards to the muck"
DRAG_GRIP = "Drag the bar under your cards to the muck"
RESTART = "Restart the lesson?", "You go back to its first step.", "Restart it"
DOUBLE_CLICK = "Double-click the felt"
PICK_SIZE = "Click ½ below, then drag the Bet pile"
PICK_DISCARDS, PICK_NONE = "Click these cards, then Discard", "Click Stand pat"

# In text.
COMMANDS = {"ranks": "Type ranks", "glossary": "Type glossary"}
WELCOME = "Welcome to the Sixmax lessons. Type help at any time for the commands."
TEXT_OFFER = "New to poker? Type learn in place of a name, for ten short lessons."
HEADING = "Lesson {number} of {lessons}: {title}. {summary}"
RESUMED = "You go on from where you stopped. Type restart to begin the lesson again."
PRESS_ENTER = "Press Enter to go on."
ASK_NEXT = "Press Enter for the next lesson, {title}, or type quit."
LESSON_DONE = "Lesson {number} is done."
ALL_DONE_IN_TEXT = (
    "That was the last lesson. Now climb the ladder with sixmax ladder, and practise with "
    "sixmax train."
)
NOTHING_LEFT = "You have done every lesson. To take one again, name it: sixmax learn 7"
LEFT = "You leave the lessons."
LEFT_SAVED = f"{LEFT} Your place is saved: sixmax learn goes on from it."
NOT_AN_ANSWER = "That is not one of the answers."
NOT_A_MOVE = "That is not a move."
SHOWN_MOVE, SHOWN_ANSWER = (
    "The move here is {move}, so it is made for you.",
    "The answer is {}: {}.",
)
HELP = f"""\
Type one of these and press Enter.
To move: fold, check, call, bet 80, raise 120, or allin. A raise names your total for the round.
At the draw: discard 2c 7d, or stand to keep all five.
To answer a question, type the answer's number. skip gives the answer, and goes on.
cards gives your hand and the board, and status everyone's chips.
{LOOKING_UP}
lessons lists the lessons, lesson 3 goes to one, and restart begins this one again.
quit leaves, and saves your place."""


def standing(done: bool, step: int, steps: int) -> str:
    """`step` is from 0."""
    if step:
        return STEP.format(number=step + 1, steps=steps)
    return "Done" if done else f"{steps} steps"


def as_typed(decision: Decision, legal: Legal) -> str:
    if isinstance(decision, Draw):
        return " ".join(["discard", *map(str, decision.discards)]) if decision.discards else "stand"
    if decision.move != "raise":
        return decision.move
    if decision == legal.all_in:
        return "allin"
    return f"{'raise' if legal.high_bet else 'bet'} {decision.to}"
