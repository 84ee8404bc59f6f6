"""Five-card draw."""

from sixmax_client.learning.lesson import YOU, Lesson, LessonHand, Move, Note, deal

_PAIR = LessonHand(
    deal({"Maya": "Kc Kh 8s 5d 3c", YOU: "As Ah 9d 6c 2h"}, "Qd Qs 4h Ad Jc 7s", game="draw"),
    (
        Move(
            "In *five-card draw* there is no board. You get five cards of your own, bet, swap "
            "some, and bet again. The blinds and the hand ranks are the same. A pair of aces is "
            "strong here: raise to 60.",
            "60",
            {
                "fold": "Aces are the best pair, and half of all hands have no pair at all.",
                "call": "You probably have the better hand. Make her pay to swap cards.",
            },
            then="call discard:8s5d3c",
            told=True,
            about=("cards",),
        ),
        Move(
            "Now you may *discard* any cards, and get new ones. Maya takes three, so she probably "
            "has a pair. Keep your aces, and discard the other three.",
            "discard:9d6c2h",
            {
                "discard": (
                    "Keep both aces and nothing else. Three new cards give the best chance to "
                    "improve."
                )
            },
            then="check",
            told=True,
            about=("cards",),
        ),
        Move(
            "A third ace! There is one last round of betting, and Maya checks.",
            "80",
            {"check": "Three aces are nearly always best here. Bet for value."},
            then="call",
            about=("cards",),
        ),
        Note("Maya calls with two pair, and you win 280."),
    ),
)

_FOUR_CLUBS = LessonHand(
    deal(
        {"Maya": "Qs Qd 8h 5s 2d", YOU: "Kc Tc 7c 4c 9h"},
        "Jh 6s 3s 3d",
        "call check discard:8h5s2d",
        game="draw",
    ),
    (
        Move(
            "You have no pair, but you are one card short of something much better. Choose what "
            "to discard.",
            "discard:9h",
            {
                "discard": (
                    "Keep the four clubs. One more makes a flush, so swap only the nine of hearts."
                )
            },
            then="40",
            about=("cards",),
        ),
        Move(
            "No club. With 9 outs among 47 unseen cards, you get one only 19% of the time. Maya "
            "bets the size of the pot.",
            "fold",
            {
                "call": "King high loses to any pair, and she kept two cards.",
                "raise": (
                    "A bluff can work now and then, but she has shown strength. Let this one go."
                ),
            },
            about=("cards", "bets"),
        ),
        Note(
            "There is only one chance to swap, so pay little for a draw, and give up when it "
            "misses."
        ),
    ),
    from_deal=False,
)

_PAT = LessonHand(
    deal(
        {"Maya": "Jc Jd Js 4h 2c", YOU: "9c 8d 7h 6s 5d"},
        "Kd 3h",
        "60 call discard:4h2c",
        game="draw",
    ),
    (
        Move(
            "You need not discard at all. Keeping all five is *standing pat*. Look at your cards.",
            "stand",
            {"discard": "Five to nine is a straight already. Any discard breaks it."},
            then="check",
            about=("cards",),
        ),
        Move(
            "Maya took two cards, which often means three of a kind. She checks.",
            "100",
            {"check": "Your straight beats three of a kind, and she may well call. Bet for value."},
            then="call",
            about=("rivals",),
        ),
        Note(
            "Your straight beats her three jacks. How many cards the others take is your best "
            "clue in this game."
        ),
    ),
    from_deal=False,
)

LESSON = Lesson(
    "draw",
    "Five-card draw",
    "The other game: five cards, and one swap.",
    "9c 8d 7h",
    (_PAIR, _FOUR_CLUBS, _PAT),
)
