"""Why the same cards are worth more in a later seat."""

from sixmax_client.learning.lesson import YOU, Lesson, LessonHand, Move, Note, Question, deal
from sixmax_shared.rules import events as ev

_FIRST = LessonHand(
    deal({"Walter": "", "Edith": "", YOU: "Kd 9c", "Rex": "As Ks", "Maya": "", "Oscar": ""}),
    (
        Question(
            "Your seat, counted from the button, is your *position*. You are first to act, which "
            "is called *under the gun*. How many players are still to act after you?",
            {
                "Three": "The two blinds get to act as well.",
                "Five": "Yes, and any of them may have a strong hand.",
            },
            "Five",
            about=("rivals",),
        ),
        Move(
            "With five players to get past, good players play only about one hand in six from "
            "here. A king and a nine look nice, but are not among them.",
            "fold",
            {
                "call": "Someone behind you may well raise, and then you have wasted 20.",
                "raise": "Too often, one of the five has a better king or a big pair.",
            },
            then="60 fold fold fold fold",
            about=("cards",),
        ),
        Note(
            "Rex had a king too, with an ace. Had a king come, his kicker could have cost you a "
            "lot."
        ),
    ),
)

_LAST = LessonHand(
    deal(
        {"Rex": "", "Maya": "8h 7h", "Oscar": "", "Walter": "", "Edith": "", YOU: "Kd 9c"},
        "Ac 9d 4s 2c Jh",
        "fold fold fold",
    ),
    (
        Move(
            "The very same cards, but now you have the button, and three players have folded. "
            "Only the blinds are left. From here, good players raise about two hands in five.",
            "50",
            {
                "fold": (
                    "With only two players left to beat, a king and a nine are well worth playing."
                ),
                "call": "Play it, but raise: both blinds may fold, and you win at once.",
            },
            then="fold call check",
            about=("button", "cards"),
        ),
        Question(
            "Maya calls from the big blind. Which of you acts last on the flop, the turn and the "
            "river?",
            {
                "You": "Yes. After the flop, the button always acts last.",
                "Maya": (
                    "The big blind is last only before the flop. Now play starts at the button's "
                    "left."
                ),
                "We alternate": "The order stays the same until the hand is over.",
            },
            "You",
            about=("button",),
            before=(ev.BoardDealt,),
        ),
        Move(
            "Acting last is being *in position*: you see her move before you choose yours. She "
            "checks. Your nines are fair, but an ace beats them. You can take the next card for "
            "free.",
            "check",
            {"raise": "That is playable too. This time, use your position to take a free card."},
            then="check",
            told=True,
            about=("board",),
        ),
        Move(
            "Maya checks again. With an ace she would often have bet by now, and you know that "
            "only because she had to act first. Bet 60.",
            "60",
            {"check": "That is playable too, but your nines are probably best, so make her pay."},
            then="fold",
            told=True,
            about=("rivals",),
        ),
        Note("She folds. Play few hands from the early seats, and many from the button."),
    ),
)

LESSON = Lesson("position", "Position", "Why it pays to act last.", "Kd 9c", (_FIRST, _LAST))
