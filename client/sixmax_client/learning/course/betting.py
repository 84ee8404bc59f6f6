"""Raising, choosing a size, and the smallest raise."""

from sixmax_client.learning.lesson import YOU, Lesson, LessonHand, Move, Note, Question, deal

_RAISE = LessonHand(
    deal({"Rex": "8c 3d", "Maya": "Th 9h", YOU: "As Ad"}, "Kd 7c 4s"),
    (
        Move(
            "Two aces, the best start there is! You could call the big blind of 20. Better still, "
            "*raise*: make the price higher for everyone. Raise to 60.",
            "60",
            {
                "fold": "Never fold these before the flop. Nothing is better.",
                "call": "That lets the others in cheaply. With the best cards, build the pot.",
            },
            then="fold",
            told=True,
            about=("cards",),
        ),
        Question(
            "Rex folds. Maya has her big blind of 20 in already. How much more must she pay to "
            "call your 60?",
            {
                "20": "That would make 40 in all, and she must reach 60.",
                "40": "Yes. A raise names the total for the round.",
                "60": "Her blind counts towards it. She only makes up the difference.",
            },
            "40",
            about=("bets",),
            then="call check",
        ),
        Move(
            "Maya calls, and checks the flop. This game is *no-limit*: bet anything from one big "
            "blind to your whole stack. Players measure bets by the pot, which is 130. Bet about "
            "half of it.",
            "65",
            {"check": "Your aces are very likely best, so make her pay to see more cards."},
            then="fold",
            told=True,
            counted=False,
            about=("pot",),
        ),
        Note(
            "Maya folds. A bet that nobody calls comes back to you, with the pot, and you need "
            "not show your cards."
        ),
    ),
)

_RAISE_A_BET = LessonHand(
    deal({"Maya": "Kh Jh", YOU: "8s 8d"}, "Kc Jd 8h 3s 2c", "60 call 100", stack=1000),
    (
        Question(
            "You have three eights, and Maya bets 100. A raise must add at least as much as the "
            "last bet or raise did. What is the least that you can raise to?",
            {
                "120": "That adds only 20. You must add at least her 100.",
                "200": "Yes: her 100, and 100 more.",
                "300": "That is allowed, but it is not the least.",
            },
            "200",
            about=("bets",),
        ),
        Move(
            "The smallest raise is cheap to call. About three times the bet is usual. Raise to "
            "300.",
            "300",
            {
                "fold": "Three of a kind is far too strong to fold.",
                "call": "That is playable too, but a raise gets more chips in while you are ahead.",
            },
            then="940",
            told=True,
            about=("cards", "board"),
        ),
        Move(
            "A raise gives the others a new decision, and Maya raises again: all in. Very few "
            "hands beat your three eights.",
            "call",
            {
                "fold": (
                    "She would do this with two pair, which you beat. Your hand is too good to "
                    "fold."
                )
            },
            about=("bets",),
        ),
        Note(
            "Your three eights beat her two pair, and you win 2,000. With no betting left to do, "
            "the cards were shown and the rest of the board was dealt."
        ),
    ),
    from_deal=False,
)

LESSON = Lesson(
    "betting", "Betting", "Raise, and choose how much.", "As Ad", (_RAISE, _RAISE_A_BET)
)
