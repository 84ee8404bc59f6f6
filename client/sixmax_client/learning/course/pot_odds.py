"""Outs, and the price of a call."""

from sixmax_client.learning.lesson import YOU, Lesson, LessonHand, Move, Note, Question, deal

_TO_THE_TURN = "50 call 50 call"

_CHEAP = LessonHand(
    deal(
        {"Maya": "Ks Qd", YOU: "6h 5h"},
        "Kh Jh 9c 2s 3h",
        f"{_TO_THE_TURN} 40",
        stacks={"Maya": 140},
    ),
    (
        Question(
            "You have four hearts, one short of a flush. An unfinished hand is a *draw*, and the "
            "cards that finish it are your *outs*. A suit has 13 cards. How many outs have you?",
            {
                "4": "Those are the hearts that you can see. How many are left?",
                "9": "Yes: 13 hearts, less the 4 that you see.",
                "13": "Four of the 13 are in view already.",
            },
            "9",
            about=("cards", "board"),
        ),
        Question(
            "There are 46 cards that you have not seen, and the river will be one of them. How "
            "often is it one of your 9 hearts?",
            {
                "About 10%": "More often than that. Divide 9 by 46.",
                "About 20%": "Yes. Each out is worth about 2% for each card to come.",
                "About 50%": "Much less often than that. Divide 9 by 46.",
            },
            "About 20%",
            about=("board",),
        ),
        Move(
            "Maya is all in for 40. If you call, the pot will be 280, and 40 is 14% of that. "
            "Those are your *pot odds*: a call pays if you win more than 14% of the time.",
            "call",
            {"fold": "You win about 20% of the time, and need only 14%. The price is right."},
            about=("pot", "bets"),
        ),
        Note(
            "A heart! You win 280. Four times in five you would have missed, and the call would "
            "still have been right."
        ),
    ),
    from_deal=False,
)

_DEAR = LessonHand(
    deal(
        {"Maya": "Ks Qd", YOU: "6h 5h"}, "Kh Jh 9c 2s", f"{_TO_THE_TURN} 200", stacks={"Maya": 300}
    ),
    (
        Question(
            "The same draw, but now Maya is all in for 200. If you call, the pot will be 600. How "
            "often must you win for the call to pay?",
            {
                "20%": "That is your chance of a flush. Divide the call, 200, by the final pot.",
                "33%": "Yes: 200 out of 600.",
                "50%": "The final pot includes your own call: 200 out of 600.",
            },
            "33%",
            about=("pot", "bets"),
        ),
        Move(
            "You need to win 33% of the time, and you still have 9 outs.",
            "fold",
            {"call": "You make the flush about 20% of the time, and need 33%. It costs too much."},
            about=("cards", "board"),
        ),
        Note(
            "The same cards, another price, and another answer. Your chance to win is your "
            "*equity*. Call when it is above the pot odds."
        ),
    ),
    from_deal=False,
)

_TWO_TO_COME = LessonHand(
    deal({"Maya": "Kd Qc", YOU: "9s 8s"}, "Kc 7d 6h 2d 3c", "100 call 100", stacks={"Maya": 200}),
    (
        Move(
            "Any five or ten makes you a straight: 8 outs, with two cards to come. Maya is all in "
            "for 100, and a call makes the pot 400. Work out your chance and the pot odds.",
            "call",
            {
                "fold": (
                    "With 8 outs and two cards, you make it about 31% of the time. You need only "
                    "25%."
                )
            },
            about=("cards", "board"),
        ),
        Note(
            "You missed, but you played it well: you had a 31% chance of the straight, and needed "
            "25%. Judge the decision, not the result."
        ),
    ),
    from_deal=False,
)

LESSON = Lesson(
    "pot-odds",
    "Pot odds",
    "Count your chances, and know when a call pays.",
    "6h 5h Kh",
    (_CHEAP, _DEAR, _TWO_TO_COME),
)
