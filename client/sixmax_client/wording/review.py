"""A review in words: its options, its leaks, and the hands that it left out."""

from collections.abc import Callable
from typing import NamedTuple

from sixmax_shared.cards.card import Card
from sixmax_shared.hands.hand_record import MAX_STUDIED
from sixmax_shared.plurals import counted
from sixmax_shared.review.advice import Advice, Option
from sixmax_shared.review.reviews import GradedDecision, Leak, Review, SkipReason
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.table_rules import MAX_SEATS

_SHOWN_DISCARDS = 5
SKIP_REASONS = {
    SkipReason.DRAW: "it is five-card draw, which is reviewed apart from hold'em",
    SkipReason.HOLDEM: "it is hold'em, which is reviewed apart from five-card draw",
    SkipReason.NOT_DEALT_IN: "the player was not dealt in",
    SkipReason.TOO_MANY_PLAYERS: f"it has more than {MAX_STUDIED} players",
    SkipReason.TOO_MANY_FOR_DRAW: f"it is five-card draw with more than {MAX_SEATS} players",
    SkipReason.NO_BLINDS: "it has no blinds",
    SkipReason.BOMB_POT: "it is a bomb pot, which the coach has not learnt",
    SkipReason.SEVERAL_BOARDS: "it has betting on more than one board",
    SkipReason.UNKNOWN_BOARD: "a card of the board is unknown",
    SkipReason.UNKNOWN_CARDS: "the player's cards are unknown",
}


def action_label(spot: Spot, action: Action, amounts: Callable[[int], str]) -> str:
    """Such as "call 120", "bet 300" or "all in for 1,500"."""
    if action.move == "call":
        return f"call {amounts(spot.to_call)}"
    if action.move != "raise":
        return action.move
    if spot.bets_whole_stack(action):
        return f"all in for {amounts(action.to)}"
    return f"{'raise to' if spot.legal.high_bet else 'bet'} {amounts(action.to)}"


def option_label(
    spot: Spot,
    option: Option,
    amounts: Callable[[int], str],
    name: Callable[[Card], str] = lambda card: card.symbol,
) -> str:
    """As `action_label`, or such as "discard 7♦ 2♣" and "stand pat"."""
    if option.discard is None:
        return action_label(spot, option.action, amounts)
    cards = sorted(option.discard.cards, reverse=True)
    return f"discard {' '.join(map(name, cards))}" if cards else "stand pat"


def shown_options(decision: GradedDecision) -> list[Option]:
    """Of the 32 discards: the best few that are different draws, and the one that was made."""
    options = decision.advice.options
    if not decision.spot.is_discard:
        return list(options)
    distinct: dict[tuple[float, ...], Option] = {}
    for option in options:
        assert option.discard
        distinct.setdefault(option.discard.chances, option)
    best = list(distinct.values())[:_SHOWN_DISCARDS]
    return best if decision.played in best else [*best[:-1], decision.played]


def outvalued_note(advice: Advice) -> str:
    return f"The top value leaves out risks that the {advice.source} weighs."


class LeakText(NamedTuple):
    title: str
    tip: str


LEAKS = {
    Leak.LOOSE_OPENS: LeakText(
        "Playing too many hands",
        "The more players are still to act, the better a hand must be.",
    ),
    Leak.TIGHT_OPENS: LeakText(
        "Folding playable hands",
        "When nobody has raised, open more hands, above all from the late seats.",
    ),
    Leak.LIMPING: LeakText(
        "Limping",
        "A hand worth playing is nearly always worth a raise, which can win the blinds at once.",
    ),
    Leak.LOOSE_CALLS: LeakText(
        "Calling raises too loosely",
        "A hand that is fine to open is often behind the hands that raise.",
    ),
    Leak.TIGHT_DEFENCE: LeakText(
        "Folding too often to raises",
        "Look at the price: with chips already in the pot, a fair hand is enough.",
    ),
    Leak.MISSED_RAISES: LeakText(
        "Not raising good hands",
        "Raise your good hands, to build the pot and to play it against fewer opponents.",
    ),
    Leak.LIGHT_RERAISES: LeakText(
        "Re-raising too lightly",
        "A re-raise drives out the hands that you beat and keeps in those that beat you.",
    ),
    Leak.MISSED_SHOVES: LeakText(
        "Not moving in",
        "When you or your opponents are short of chips, go all in rather than limp or fold.",
    ),
    Leak.LOOSE_ALL_INS: LeakText(
        "Going all in too lightly",
        "Before you risk a stack, ask how your hand does against those that will be in with it.",
    ),
    Leak.IGNORING_PRIZES: LeakText(
        "Ignoring the prizes",
        "Near the money the chips that you lose are worth more than those that you win.",
    ),
    Leak.CHASING: LeakText(
        "Chasing draws",
        "Pay for a draw only when the pot, and what you will win later, covers the price.",
    ),
    Leak.PAYING_OFF: LeakText(
        "Calling with beaten hands",
        "Ask which worse hands would bet this way. If there are few, let it go.",
    ),
    Leak.OVERFOLDING: LeakText(
        "Folding too often to bets",
        "A call need not win most of the time, only as often as the pot odds ask.",
    ),
    Leak.MISSED_VALUE: LeakText(
        "Missing value",
        "When worse hands will call, bet or raise and let them.",
    ),
    Leak.MISSED_BLUFFS: LeakText(
        "Missing bluffs",
        "Draws, and hands that cannot win a showdown, often do best by betting.",
    ),
    Leak.BAD_BLUFFS: LeakText(
        "Bluffing in the wrong spots",
        "Bluff one opponent who can fold, and best with a hand that can still improve.",
    ),
    Leak.OVERPLAYING: LeakText(
        "Overplaying fair hands",
        "Keep the pot small with a hand that only better ones will call.",
    ),
    Leak.SIZING: LeakText(
        "Bet sizes",
        "Size a bet by the pot: enough to charge worse hands, and no more than they will pay.",
    ),
    Leak.FREE_FOLDS: LeakText(
        "Folding when a check is free",
        "With nothing to call, a check costs nothing and keeps your share of the pot.",
    ),
    Leak.BREAKING_HANDS: LeakText(
        "Breaking made hands",
        "Keep two pair or better. What you might draw is seldom worth what you give up.",
    ),
    Leak.STANDING_PAT: LeakText(
        "Standing pat on too little",
        "New cards are free. Refuse them with a weak hand only to bluff one or two opponents.",
    ),
    Leak.POOR_DRAWS: LeakText(
        "Keeping the wrong cards",
        "Keep a pair or better and draw to it, or else four cards to a flush or an open straight.",
    ),
}


def sources(review: Review) -> str:
    if solved := review.solved:
        return f"The solver judged {counted(solved, 'decision')}, and the expert any others."
    return "The figures are estimates, not a solver's exact answers."
