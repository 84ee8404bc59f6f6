"""The kinds of mistake."""

from enum import StrEnum


class Leak(StrEnum):
    LOOSE_OPENS = "loose_opens"
    TIGHT_OPENS = "tight_opens"
    LIMPING = "limping"
    LOOSE_CALLS = "loose_calls"
    TIGHT_DEFENCE = "tight_defence"
    MISSED_RAISES = "missed_raises"
    LIGHT_RERAISES = "light_reraises"
    MISSED_SHOVES = "missed_shoves"
    LOOSE_ALL_INS = "loose_all_ins"
    IGNORING_PRIZES = "ignoring_prizes"
    CHASING = "chasing"
    PAYING_OFF = "paying_off"
    OVERFOLDING = "overfolding"
    MISSED_VALUE = "missed_value"
    MISSED_BLUFFS = "missed_bluffs"
    BAD_BLUFFS = "bad_bluffs"
    OVERPLAYING = "overplaying"
    SIZING = "sizing"
    FREE_FOLDS = "free_folds"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def advice(self) -> str:
        return _WORDS[self][1]


_WORDS = {
    Leak.LOOSE_OPENS: (
        "Playing too many hands",
        "The more players are still to act, the better a hand must be.",
    ),
    Leak.TIGHT_OPENS: (
        "Folding playable hands",
        "When nobody has raised, open more hands, above all from the late seats.",
    ),
    Leak.LIMPING: (
        "Limping",
        "A hand worth playing is nearly always worth a raise, which can win the blinds at once.",
    ),
    Leak.LOOSE_CALLS: (
        "Calling raises too loosely",
        "A hand that is fine to open is often behind the hands that raise.",
    ),
    Leak.TIGHT_DEFENCE: (
        "Folding too often to raises",
        "Look at the price: with chips already in the pot, a fair hand is enough.",
    ),
    Leak.MISSED_RAISES: (
        "Not raising before the flop",
        "Raise your good hands, to build the pot and to play it against fewer opponents.",
    ),
    Leak.LIGHT_RERAISES: (
        "Re-raising too lightly",
        "A re-raise drives out the hands that you beat and keeps in those that beat you.",
    ),
    Leak.MISSED_SHOVES: (
        "Not moving in",
        "When you or your opponents are short of chips, go all in rather than limp or fold.",
    ),
    Leak.LOOSE_ALL_INS: (
        "Going all in too lightly",
        "Before you risk a stack, ask how your hand does against those that will be in with it.",
    ),
    Leak.IGNORING_PRIZES: (
        "Ignoring the prizes",
        "Near the money the chips that you lose are worth more than those that you win.",
    ),
    Leak.CHASING: (
        "Chasing draws",
        "Pay for a draw only when the pot, and what you will win later, covers the price.",
    ),
    Leak.PAYING_OFF: (
        "Calling with beaten hands",
        "Ask which worse hands would bet this way. If there are few, let it go.",
    ),
    Leak.OVERFOLDING: (
        "Folding too much after the flop",
        "A call need not win most of the time, only as often as the pot odds ask.",
    ),
    Leak.MISSED_VALUE: (
        "Missing value",
        "When worse hands will call, bet or raise and let them.",
    ),
    Leak.MISSED_BLUFFS: (
        "Missing bluffs",
        "Draws, and hands that cannot win a showdown, often do best by betting.",
    ),
    Leak.BAD_BLUFFS: (
        "Bluffing in the wrong spots",
        "Bluff one opponent who can fold, and best with a hand that can still improve.",
    ),
    Leak.OVERPLAYING: (
        "Overplaying fair hands",
        "Keep the pot small with a hand that only better ones will call.",
    ),
    Leak.SIZING: (
        "Bet sizes",
        "Size a bet by the pot: enough to charge worse hands, and no more than they will pay.",
    ),
    Leak.FREE_FOLDS: (
        "Folding when a check is free",
        "With nothing to call, a check costs nothing and keeps your share of the pot.",
    ),
}
