"""The two reasons to bet."""

from sixmax_client.learning.lesson import YOU, Lesson, LessonHand, Move, Note, Question, deal

_TO_THE_RIVER = "50 call check 50 call check check check"

_VALUE = LessonHand(
    deal({"Maya": "Kc 9d", YOU: "Ah Kd"}, "Ks 8d 3c 5h 2s", _TO_THE_RIVER),
    (
        Move(
            "There are two good reasons to bet. The first is that a worse hand may call: a *value "
            "bet*. You have kings with the best kicker, and Maya checks the river.",
            "130",
            {
                "check": (
                    "You would probably win, but a weaker king or an eight would have paid you "
                    "more."
                )
            },
            then="call",
            about=("cards", "board"),
        ),
        Note(
            "Maya calls with a weaker king. Your bet won 130 that a check would have left in her "
            "stack."
        ),
    ),
    from_deal=False,
)

_MIDDLING = LessonHand(
    deal({"Maya": "Qd 9d", YOU: "4h 4c"}, "Ks Qc 8d 7h 2s", _TO_THE_RIVER),
    (
        Move(
            "Now you have only a pair of fours, and Maya checks the river. Before you bet, ask: "
            "would a worse hand call? Would a better one fold?",
            "check",
            {"raise": "Hands with no pair fold, and you beat those anyway. Kings and queens call."},
            about=("cards", "board"),
        ),
        Note(
            "Her queens win, and she would have called a bet. With a middling hand, take the free "
            "showdown."
        ),
    ),
    from_deal=False,
)

_BLUFF = LessonHand(
    deal({"Maya": "8c 7c", YOU: "5h 4h"}, "Qh 7h 3s Kd As", _TO_THE_RIVER),
    (
        Question(
            "The second reason to bet is that a better hand may fold: a *bluff*. Your draw has "
            "missed. If you risk 100 to win this pot of 200, how often must Maya fold for you to "
            "break even?",
            {
                "1 time in 3": "Yes. One win of 200 pays for two losses of 100.",
                "1 time in 2": (
                    "Less than that. You win 200 when it works, and lose only 100 when it fails."
                ),
                "Every time": "A bluff may fail often and still pay. You risk 100 to win 200.",
            },
            "1 time in 3",
            about=("pot",),
        ),
        Move(
            "You cannot win a showdown. But you raised before the flop, so the king and the ace "
            "could well have helped you, and Maya knows it.",
            "100",
            {"check": "That gives up the pot. Only a bet can win it."},
            then="fold",
            about=("cards", "board"),
        ),
        Note(
            "Maya folds a pair of sevens, the better hand. Bet your best hands for value, bluff "
            "with some of your worst, and check those in between."
        ),
    ),
    from_deal=False,
)

_SEMI_BLUFF = LessonHand(
    deal({"Maya": "Ac 4c", YOU: "Js Ts"}, "Ks 9s 2d", "50 call check"),
    (
        Move(
            "The best bluffs can still improve. You have no pair yet, but any spade makes a flush "
            "and any queen a straight. Betting a draw is a *semi-bluff*. Bet 60.",
            "60",
            {"check": "That is playable too, but a bet gives you a second way to win."},
            then="fold",
            told=True,
            about=("cards", "board"),
        ),
        Note(
            "She folds. Had she called, you would still have had 12 outs. A semi-bluff has two "
            "ways to win."
        ),
    ),
    from_deal=False,
)

LESSON = Lesson(
    "bluffs",
    "Value and bluffs",
    "The two good reasons to bet.",
    "Ah Kd",
    (_VALUE, _MIDDLING, _BLUFF, _SEMI_BLUFF),
)
