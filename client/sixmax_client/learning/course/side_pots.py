"""All in for less, side pots and split pots."""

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
from sixmax_shared.rules import events as ev

_SHORT = LessonHand(
    deal(
        {"Rex": "Qs Qc", YOU: "Ah Ad", "Maya": "Ks Kd"},
        "9c 7d 4h 2s Jc",
        "1000 call",
        stack=1000,
        stacks={YOU: 300},
    ),
    (
        Move(
            "Maya and Rex are both all in for 1,000. You have aces, but began with only 300. "
            "Nobody is ever forced out for lack of chips: you may call with what you have.",
            "call",
            {"fold": "You do not need 1,000. Call with the chips that you have."},
            told=True,
            about=("stack", "bets"),
        ),
        Question(
            "From each player you can win only as much as you put in. Those chips are the *main "
            "pot*. You put in 300. How big is it?",
            {
                "600": "Count your own 300 too. There are three of you.",
                "900": "Yes: 300 from each of the three.",
                "2,300": "That is every chip. You matched only 300 of each 1,000.",
            },
            "900",
            about=("bets",),
            before=(ev.BetsCollected,),
        ),
        Question(
            "The other 700 each from Maya and Rex make a *side pot* of 1,400. Your aces beat "
            "Maya's kings, which beat Rex's queens. Who wins the side pot?",
            {
                "You": "You have the best hand, but you put nothing into that pot.",
                "Maya": "Yes. Only Maya and Rex paid into it, and hers is the better hand.",
                "Rex": "Rex did pay into it, but kings beat queens.",
            },
            "Maya",
            about=("pot",),
            before=RESULT,
        ),
        Note("Maya takes 1,400, and you take 900: three times what you started with."),
    ),
)

_DEEP = LessonHand(
    deal(
        {"Rex": "Jh Js", YOU: "Kh Kc", "Edith": "Ac Qd"},
        "As 8d 5c 3h 9s",
        "200 800",
        stacks={"Edith": 200, "Rex": 800},
    ),
    (
        Move(
            "Now you have the most chips. Edith is all in for 200, and Rex for 800. You hold "
            "kings, and only aces start better.",
            "call",
            {"fold": "Kings are ahead of nearly everything that they could hold."},
            about=("bets",),
        ),
        Question(
            "Edith has made a pair of aces, and your kings beat Rex's jacks. The main pot is 600 "
            "and the side pot is 1,200. What do you win?",
            {
                "Nothing": "Edith beats you, but she paid only into the main pot.",
                "1,200": "Yes. The side pot is between you and Rex.",
                "1,800": "Edith's aces beat you for the main pot.",
            },
            "1,200",
            about=("pot",),
            before=RESULT,
        ),
        Note("You put in 800 and get back 1,200: a profit, with only the second best hand."),
    ),
)

_TIE = LessonHand(
    deal(
        {"Maya": "Ah 4c", YOU: "7d 6d"},
        "Ks Qh Jc Td As",
        "60 call check check check check 140",
        stack=200,
    ),
    (
        Move(
            "Maya goes all in, and your own cards are no help. But look at the board: it is a "
            "straight to the ace, and no flush is possible. Can she beat it?",
            "call",
            {"fold": "The board is your hand too, and nothing can beat it. Stay in."},
            about=("board",),
        ),
        Note("You both play the board. Equal hands share the chips in a *split pot*: 200 each."),
    ),
    from_deal=False,
)

LESSON = Lesson(
    "side-pots",
    "Side pots",
    "Who wins what when someone is all in.",
    "Qs Ks Ah",
    (_SHORT, _DEEP, _TIE),
)
