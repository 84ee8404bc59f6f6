"""What beats what, and how to make each move."""

from sixmax_client.learning.lesson import (
    RESULT,
    YOU,
    Lesson,
    LessonHand,
    Move,
    Note,
    Question,
    deal,
)

_TO_THE_END = "60 call check check check check"

_CALL = LessonHand(
    deal({"Maya": "9h 8h", YOU: "Kh 6d"}, "Ks 9c 7d 3s Ah", f"{_TO_THE_END} 100"),
    (
        Question(
            "Welcome to poker! You hold two cards that only you can see. The five in the middle "
            "are the *board*, which everyone shares. Which of your cards matches one on the "
            "board?",
            {
                "The six": "There is no six on the board. Look at your other card.",
                "The king": "Yes. Two of the same rank make a *pair*.",
            },
            "The king",
            about=("cards", "board"),
        ),
        Move(
            "The best five cards win the chips in the middle, the *pot*. Maya has put in 100 "
            "more: a *bet*. To stay in, you must match it. That is a *call*, and your kings are "
            "worth one.",
            "call",
            {
                "fold": "That gives up, and a pair of kings is often the best here. Stay in.",
                "raise": "Bold! But one pair is not worth that much. Just match her 100.",
            },
            told=True,
            about=("pot", "bets"),
        ),
        Question(
            "Maya shows her cards: she has a pair of nines. Ranks run from two up to ten, then "
            "jack, queen, king and ace. Who wins?",
            {
                "You": "Yes. Kings rank above nines.",
                "Maya": "You each have a pair, so the higher pair wins. Kings or nines?",
            },
            "You",
            about=("cards", "rivals"),
            before=RESULT,
        ),
        Note(
            "You win 320. Your *hand* is always the best five out of your two cards and the board."
        ),
    ),
    from_deal=False,
)

_FOLD = LessonHand(
    deal({"Maya": "Ad Td", YOU: "6c 4c"}, "Ah Kh Js 9d 2s", f"{_TO_THE_END} 120"),
    (
        Move(
            "Nothing matches this time. That is called *high card*, the weakest hand of all. Maya "
            "bets 120. You need not pay: you can *fold*, which gives up your cards and this pot.",
            "fold",
            {
                "call": "Almost any hand beats yours. Keep your 120.",
                "raise": "Brave, but she probably has something. Save your chips for better cards.",
            },
            told=True,
            about=("cards", "board"),
        ),
        Note("Folded cards go to the *muck*, and you lose nothing more. Good players fold a lot."),
    ),
    from_deal=False,
)

_CHECK = LessonHand(
    deal({"Maya": "Qd 8s", YOU: "4s 4d"}, "Qh Qc Ad Js 9c", f"{_TO_THE_END} check"),
    (
        Move(
            "Your fours and the board's queens make *two pair*, which beats one pair. But Maya "
            "shares those queens, so be careful. Nobody has bet, so you can *check*: stay in for "
            "free.",
            "check",
            {"raise": "Any ace, queen, jack or nine gives her a better hand. Find out for free."},
            told=True,
            about=("cards", "board"),
        ),
        Note(
            "Maya had a third queen! That is *three of a kind*, and it beats two pair. Checking "
            "cost you nothing.",
            about=("rivals", "board"),
        ),
    ),
    from_deal=False,
)

_BET = LessonHand(
    deal({"Maya": "Kd 7h", YOU: "9s 8d"}, "7c 6h Kc 2d Ts", f"{_TO_THE_END} check"),
    (
        Move(
            "Six, seven, eight, nine, ten: five ranks in a row are a *straight*, which beats "
            "three of a kind. With a hand this good you want a bigger pot. Bet 80.",
            "80",
            {"check": "That is safe, but it wins no more chips. Make Maya pay."},
            then="call",
            told=True,
            about=("cards", "board"),
        ),
        Note("Maya calls, sees your straight, and mucks her cards. You win 280."),
    ),
    from_deal=False,
)

_ALL_IN = LessonHand(
    deal({"Maya": "Ah 5h", YOU: "Js Jd"}, "Jh 8h 3c 3d 6h", f"{_TO_THE_END} 120", stack=400),
    (
        Move(
            "Three jacks and two threes: three of a kind with a pair is a *full house*. Maya bets "
            "120. Put in your whole *stack*, every chip you have. That is going *all in*.",
            "340",
            {
                "fold": "Not this one! Hardly anything beats a full house.",
                "call": "That wins some, but this hand is worth everything you have.",
            },
            then="call",
            told=True,
            about=("cards", "board"),
        ),
        Question(
            "Maya calls, and has five hearts. Five of one suit are a *flush*. Who wins? {ranks} "
            "to see the order of the hands, now or in any game.",
            {
                "Your full house": "Yes. A full house beats a flush, and a flush beats a straight.",
                "Her flush": "A flush beats a straight, but a full house is one step higher still.",
            },
            "Your full house",
            about=("cards", "rivals"),
            before=RESULT,
        ),
        Note(
            "You win 800! Only *four of a kind* and a *straight flush*, a straight in one suit, "
            "rank higher. The best of those, ten to ace, is the *royal flush*."
        ),
    ),
    from_deal=False,
)

LESSON = Lesson(
    "ranks",
    "Hand ranks",
    "What beats what, and how to make your moves.",
    "Js Jd Jh",
    (_CALL, _FOLD, _CHECK, _BET, _ALL_IN),
)
