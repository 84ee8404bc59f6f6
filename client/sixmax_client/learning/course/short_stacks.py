"""Push or fold, and the bubble."""

from sixmax_client.learning.lesson import YOU, Lesson, LessonHand, Move, Note, Question, deal
from sixmax_shared.rules.blinds import Blinds

_HIGH = Blinds(100, 200)

_PUSH = LessonHand(
    deal(
        {"Rex": "Qd 6c", "Maya": "9h 4s", "Edith": "", YOU: "Ac 7d"},
        so_far="fold",
        stack=3000,
        stacks={YOU: 1600},
        blinds=_HIGH,
    ),
    (
        Question(
            "In a *tournament* the blinds keep rising until one player has all the chips, so "
            "measure your stack in big blinds. You have 1,600, and the big blind is 200. How many "
            "is that?",
            {
                "8": "Yes. About 10 or fewer is a *short stack*.",
                "16": "That is in small blinds. Divide by 200.",
                "80": "Fewer than that. Divide 1,600 by 200.",
            },
            "8",
            about=("stack", "bets"),
        ),
        Move(
            "A short stack cannot afford to raise and then fold. So either fold or *push*: go all "
            "in. On the button, with 8 big blinds, any ace is good enough.",
            "1600",
            {
                "fold": (
                    "The blinds will eat your stack while you wait, and an ace is well above "
                    "average."
                ),
                "call": "A limp costs an eighth of your stack, and makes nobody fold.",
            },
            then="fold fold",
            about=("cards",),
        ),
        Note("Both fold. The 300 in blinds adds nearly a fifth to your stack, with no showdown."),
    ),
)

_CALL = LessonHand(
    deal(
        {"Maya": "Kc 8c", YOU: "Ad Th", "Edith": "", "Rex": ""},
        "Qs 7h 4d 2c 5s",
        "fold fold 1600",
        stack=3000,
        stacks={YOU: 1900, "Maya": 1600},
        blinds=_HIGH,
    ),
    (
        Move(
            "Maya is short too, and pushes from the small blind. With only you to get past, she "
            "does that with more than half of her hands. You have an ace and a ten.",
            "call",
            {
                "fold": (
                    "Against so wide a range you are well ahead, and you need to win only 44% of "
                    "the time."
                )
            },
            about=("cards", "bets"),
        ),
        Note(
            "Your ace holds. To call a push you need a better hand than to make one, since a call "
            "cannot make anyone fold."
        ),
    ),
)

_BUBBLE = LessonHand(
    deal(
        {"Rex": "Js 6s", YOU: "Ad Th", "Edith": "", "Oscar": ""},
        so_far="fold fold 5000",
        stack=2000,
        stacks={"Rex": 5000, "Edith": 100},
        blinds=_HIGH,
        prizes=(50, 30, 20),
    ),
    (
        Move(
            "Four are left and three get prizes, so the next one out gets nothing. This is the "
            "*bubble*. Rex pushes, and has more than you. You have the same cards again, but "
            "Edith has only 100.",
            "fold",
            {
                "call": (
                    "You are probably ahead, but if you lose you get nothing. Edith is almost "
                    "out: wait."
                )
            },
            about=("cards", "bets"),
        ),
        Note(
            "Near the prizes, the chips that you may lose are worth more than those you may win. "
            "*ICM* is the usual way to work out how much more."
        ),
    ),
)

LESSON = Lesson(
    "short-stacks",
    "Short stacks",
    "All in or fold, when the blinds are high.",
    "Ac 7d",
    (_PUSH, _CALL, _BUBBLE),
)
