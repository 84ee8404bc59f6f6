"""Which two cards to play."""

from sixmax_client.learning.lesson import YOU, Lesson, LessonHand, Move, Note, deal

_BIG_CARDS = LessonHand(
    deal(
        {"Oscar": "", "Walter": "", "Edith": "", YOU: "As Qs", "Rex": "", "Maya": ""}, so_far="fold"
    ),
    (
        Move(
            "Good starting hands are pairs and two high cards. It helps to be *suited*, of one "
            "suit, as these are. If you are first in with a good hand, raise.",
            "50",
            {
                "fold": "An ace and a queen are strong enough for any seat.",
                "call": "Just calling the big blind lets everyone in cheaply. Raise.",
            },
            then="fold fold fold fold",
            about=("cards",),
        ),
        Note(
            "You win the blinds. The first raise is an *open*, usually to two or three big "
            "blinds. Only calling is a *limp*, and it can never win at once like this."
        ),
    ),
)

_ONLY_SUITED = LessonHand(
    deal({"Walter": "", "Edith": "", YOU: "Jh 4h", "Rex": "", "Maya": "", "Oscar": ""}),
    (
        Move(
            "Suited again, under the gun. Two suited cards make a flush of their suit by the "
            "river only about 6% of the time. Is that enough for a jack and a four?",
            "fold",
            {
                "call": "Usually you end with a weak pair, or with nothing. It is not worth 20.",
                "raise": "With five players behind you, someone usually has better.",
            },
            then="fold fold 50 fold fold",
            about=("cards",),
        ),
        Note("Being suited makes a good hand better, but it does not save a bad one."),
    ),
)

_DOMINATED = LessonHand(
    deal(
        {"Maya": "", "Oscar": "", "Walter": "Ah Kd", "Edith": "", YOU: "Ad 7c", "Rex": ""},
        so_far="60 fold",
    ),
    (
        Move(
            "You have an ace and a seven, *offsuit*: of different suits. Walter opens under the "
            "gun, where he plays only strong hands. If he has an ace too, whose kicker is better?",
            "fold",
            {
                "call": "If an ace comes, you may pay a lot to a better kicker.",
                "raise": "The hands that stay in against a raise have you badly beaten.",
            },
            then="fold fold fold",
            about=("cards", "bets"),
        ),
        Note(
            "Walter had an ace and a king. Your hand was *dominated*: it would have won only "
            "about one time in four."
        ),
    ),
)

_BIG_PAIR = LessonHand(
    deal(
        {"Rex": "", "Maya": "", "Oscar": "", "Walter": "", "Edith": "Ac 9d", YOU: "Kh Kd"},
        so_far="fold fold 50",
    ),
    (
        Move(
            "A pair in your hole cards is a *pocket pair*, and kings are the second best. Edith "
            "opens to 50. With the very best hands, you want a big pot at once.",
            "150",
            {
                "fold": "Only aces start better than kings.",
                "call": "That keeps the pot small, and invites the blinds in. Ask for more.",
            },
            then="fold fold fold",
            about=("cards",),
        ),
        Note(
            "Raising an open is called a *three-bet*. All the hands that you would play one way "
            "are your *range*, and Sixmax's chart shows one for every seat."
        ),
    ),
)

LESSON = Lesson(
    "starting-hands",
    "Starting hands",
    "Which two cards to play, and which to fold.",
    "As Qs",
    (_BIG_CARDS, _ONLY_SUITED, _DOMINATED, _BIG_PAIR),
)
