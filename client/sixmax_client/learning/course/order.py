"""One hand from the deal to the showdown."""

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

_WHOLE_HAND = LessonHand(
    deal({"Rex": "Th 6c", YOU: "Qd 9c", "Maya": "Qs 8s"}, "Kc 4h 2d Qh 7s", "call call"),
    (
        Note(
            "This is *hold'em*, from the start. The *button* marks the dealer, Maya. The next two "
            "players must bet before they see a card: Rex the *small blind* of 10, and you the "
            "*big blind* of 20.",
            about=("button", "bets"),
            before=(ev.HoleDealt,),
        ),
        Move(
            "Everyone gets two *hole cards*, and play goes clockwise from the big blind's left. "
            "Maya and Rex have each matched your 20. You owe nothing more, so check.",
            "check",
            {
                "raise": (
                    "You may bet more, but these cards are only middling. See the board for free."
                )
            },
            then="check",
            told=True,
            about=("cards", "bets"),
        ),
        Move(
            "The first three cards of the board are the *flop*. A new round of betting starts, "
            "from the button's left. Rex checks. The flop has not helped you.",
            "check",
            {"raise": "You have no pair, and two players to beat. The next card may be free."},
            then="check check",
            about=("board",),
        ),
        Move(
            "The fourth card is the *turn*, and another round starts. You now have a pair of "
            "queens, though a king would beat it. Check, and see what Maya does.",
            "check",
            {"raise": "That is playable too. This time, check and let Maya act."},
            then="40 fold",
            told=True,
            about=("cards", "board"),
        ),
        Move(
            "Maya bets 40 and Rex folds, so it comes back to you. A round ends only when everyone "
            "still in has paid the same. Your pair is worth 40.",
            "call",
            {
                "fold": "A pair of queens is too good to give up for 40.",
                "raise": "If she has a king, that only loses more. Match her 40.",
            },
            about=("bets",),
        ),
        Move(
            "The fifth and last card is the *river*. There is one more round. Your hand is fair, "
            "and not great, so keep the pot small.",
            "check",
            {"raise": "A king would call you, and most worse hands would fold. Pay nothing."},
            then="60",
            about=("board",),
        ),
        Move(
            "Maya bets 60. The pot has 200 in it now, and your queens beat many of the hands that "
            "she could have.",
            "call",
            {
                "fold": "It is only 60 to win 200, and your queens are often best.",
                "raise": "She would mostly stay in with hands that beat yours. Just call.",
            },
            about=("pot", "bets"),
        ),
        Question(
            "Now comes the *showdown*: the best hand takes the pot. Maya has queens too, with an "
            "eight. You have queens with a nine. Who wins?",
            {
                "You": "Yes. Your five are Q-Q-K-9-7, and hers are Q-Q-K-8-7.",
                "Maya": "The pairs are equal, so compare the other cards, from the highest down.",
                "It is a tie": "All five cards count. You both use the king. What comes next?",
            },
            "You",
            about=("cards", "rivals"),
            before=RESULT,
        ),
        Note(
            "You win 260. A side card that settles it, like your nine, is a *kicker*. Suits do "
            "not break ties."
        ),
    ),
)

_NEXT_HAND = LessonHand(
    deal(
        {YOU: "7d 2c", "Maya": "Jc 8d", "Rex": "9s 3h"},
        so_far="fold",
        stacks={YOU: 2140, "Maya": 1880, "Rex": 1980},
    ),
    (
        Move(
            "After each hand the button moves one seat to the left, so everyone pays the *blinds* "
            "in rotation. Rex has folded. You have a seven and a two, about the worst there is.",
            "fold",
            {
                "call": (
                    "It is only 10 more, but these cards will seldom win. Your blind is spent "
                    "already."
                ),
                "raise": "Not with these. Your blind is spent already, so let it go.",
            },
            about=("button", "cards"),
        ),
        Note(
            "Maya is the last one in, so she wins with no showdown. That is a hand: blinds, hole "
            "cards, flop, turn and river. {glossary} whenever a word is new."
        ),
    ),
)

LESSON = Lesson(
    "order",
    "The order of a hand",
    "Blinds, flop, turn, river and showdown.",
    "Kc 4h 2d",
    (_WHOLE_HAND, _NEXT_HAND),
)
