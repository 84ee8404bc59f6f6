"""Follows a recorded hand, and stops at each of its player's actions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.coach.kept_advice import KeptAdviser
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.advice import Adviser
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules import events as ev


class Met(NamedTuple):
    """An action of the player's, which the view has yet to see."""

    number: int  # Of its hand, among those that are reviewed.
    hand: int
    event: int
    acted: ev.Acted
    rest: Sequence[ev.Event]  # Of the hand.


def decisions_in(hero: HeroView, hand: HandRecord, index: int) -> Iterator[Met]:
    hand = with_turns(hand)
    play = [entry.event for entry in hand.entries]
    hero.start(hand.start, hand.player, play, hand.decimals, hand.currency)
    for at, entry in enumerate(hand.entries):
        acted = entry.event
        if (
            isinstance(acted, ev.Acted)
            and acted.seat == hero.seat
            and hero.cards
            and hero.is_turn_of(acted.seat)
        ):
            yield Met(index, hand.start.hand, entry.n, acted, play[at + 1 :])
        hero.observe(entry.event)


def graded(hero: HeroView, adviser: Adviser, met: Met) -> GradedDecision:
    spot, action = hero.spot(), met.acted.action
    advice = adviser.advise(spot, action)
    decision = grade_action(spot, advice, action, index=met.number, hand=met.hand, event=met.event)
    unsolved = adviser.unsolved if isinstance(adviser, KeptAdviser) else ""
    return replace(decision, unsolved=unsolved)
