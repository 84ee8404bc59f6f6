"""The draw strategy's answer for a discard: the most valuable one, a bluff or a disguise."""

from collections import defaultdict

import numpy as np

from sixmax_bots.strategy.common.numeric import logit, sigmoid
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.draw.beliefs import implied_gain, shares_against
from sixmax_bots.strategy.draw.hands import (
    CATEGORY,
    OUTS,
    PAT,
    Outs,
    class_of,
    grades_by_strength,
    kicker_shares,
    longest_suit,
    straight_ranks,
    unblocked,
)
from sixmax_bots.strategy.draw.model import snow_frequencies
from sixmax_bots.strategy.draw.range_tracker import DrawRangeTracker
from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import Category
from sixmax_shared.odds.draw_odds import ByStrength, Draws
from sixmax_shared.view.seat import Seat

_KING = 11
_DISGUISES = 0.35  # Of the times that it holds three of a kind.


def discard_frequencies(
    tracker: DrawRangeTracker, cards: Cards, style: StyleBias
) -> dict[Cards, float]:
    """For the open turn to draw, with these cards. Each discard is in the order of the hand."""
    view, hand = tracker.view, class_of(cards)
    assert view.turn
    me = view.seats[view.turn.seat]
    rivals = [seat for seat in view.live if seat is not me]
    draws, values = Draws(cards), _final_values(tracker, cards, me, rivals)
    sensible = [each for each in sorted(draws.discards, key=len) if _sensible(cards, each)]
    ranked = sorted(sensible, key=lambda discard: -round(draws.value(discard, values), 12))
    betting_left = bool(me.stack) and any(rival.stack for rival in rivals)
    frequencies: dict[Cards, float] = defaultdict(float)
    left = 1.0
    for discard, frequency in (
        ((), _snow_frequency(tracker, hand, me, rivals, style)),
        *_disguises(hand, ranked, style if betting_left else None),
        *_mistakes(cards, hand, ranked[0], style.inexperience),
        (() if PAT[hand] and style.inexperience > 0.5 else ranked[0], 1.0),
    ):
        frequencies[discard] += left * frequency
        left *= 1 - frequency
    return {discard: frequency for discard, frequency in frequencies.items() if frequency}


def _sensible(cards: Cards, discard: Cards) -> bool:
    """Whether it is worth working out: a made hand is broken only to draw one card."""
    ranks = [card.rank for card in cards]
    return len(discard) < 2 or all(ranks.count(card.rank) == 1 for card in discard)


def _final_values(
    tracker: DrawRangeTracker, cards: Cards, me: Seat, rivals: list[Seat]
) -> ByStrength:
    """The value of ending with each strength, in pots."""
    view, left = tracker.view, unblocked(cards)
    assert view.hand
    numbers = [tracker.number_of(rival.number) for rival in rivals]
    ranges = [tracker.beliefs.ranges[number] for number in numbers]
    behind = min(me.stack, max(rival.stack for rival in rivals)) / view.total_pot
    last = view.live[-1] is me
    ends = []
    for tie_share in (0.0, 1.0):
        shares = np.prod([shares_against(w * left[: len(w)], tie_share) for w in ranges], axis=0)
        # Even a hand that seems to have no chance is drawn to, in case a range is wrong.
        shares = 0.99 * shares + np.linspace(0, 0.01, len(shares))
        ends.append((shares + implied_gain(shares, last, behind))[grades_by_strength()])
    tie_shares = 0.5 if view.hand.tiebreak == "suit" else kicker_shares()
    return np.asarray(ends[0] + (ends[1] - ends[0]) * tie_shares)


def _snow_frequency(
    tracker: DrawRangeTracker, hand: int, me: Seat, rivals: list[Seat], style: StyleBias
) -> float:
    """Standing pat as a bluff needs chips to bet, and few rivals, all of whom can fold."""
    chips = min(seat.stack for seat in (me, *rivals))
    if chips < 0.6 * tracker.view.total_pot or len(rivals) > 2 or any(r.drew == 0 for r in rivals):
        return 0.0
    beliefs = tracker.beliefs
    weights = beliefs.ranges[tracker.number_of(me.number)]
    # A weak player does not ask whether the betting so far makes it believable.
    careless = 0.03 * style.inexperience * (CATEGORY[hand] == Category.HIGH_CARD)
    if not (baseline := float(snow_frequencies(weights)[hand] + careless)):
        return 0.0
    models = (beliefs.models[tracker.number_of(rival.number)] for rival in rivals)
    sticky = max(model.deviation("continue", 1) for model in models)
    deviation = 1.5 * style.bluff + 0.4 - 0.9 * (len(rivals) - 1) - 1.5 * max(sticky, -0.7)
    return sigmoid(logit(baseline) + deviation) if sticky < 1.5 else 0.0


def _disguises(
    hand: int, ranked: list[Cards], style: StyleBias | None
) -> list[tuple[Cards, float]]:
    """Drawing one card passes for two pair or a draw. With no betting left, nobody is fooled."""
    one = next(discard for discard in ranked if len(discard) == 1)
    if style is None:
        return []
    if CATEGORY[hand] == Category.FOUR_OF_A_KIND:
        return [(one, 1.0)]
    if CATEGORY[hand] == Category.THREE_OF_A_KIND:
        return [(one, sigmoid(logit(_DISGUISES) + 0.6 * style.bluff - 1.5 * style.inexperience))]
    return []


def _mistakes(
    cards: Cards, hand: int, best: Cards, inexperience: float
) -> list[tuple[Cards, float]]:
    """A weak player chases inside straights and three-flushes, and cannot part with an ace."""
    if CATEGORY[hand] > Category.PAIR or len(best) < 2:
        return []
    paired, suited = CATEGORY[hand] == Category.PAIR, longest_suit(cards)
    found: list[tuple[Cards, float]] = []
    if OUTS[hand] and OUTS[hand] != Outs.FOUR_FLUSH:
        odd = max(sorted(cards), key=lambda card: straight_ranks(set(cards) - {card}))
        found.append(((odd,), inexperience * (0.15 * OUTS[hand] if paired else 0.9)))
    if len(suited) == 4 or (len(suited) == 3 and not paired):
        found.append((tuple(card for card in cards if card not in suited), 0.7 * inexperience))
    if paired and max(best).rank >= _KING:
        found.append((tuple(card for card in best if card != max(best)), 0.75 * inexperience))
    return found
