"""Follows a recorded hand of draw, and grades each of its player's decisions."""

from collections.abc import Iterator, Sequence

from sixmax_bots.coach.draw.adviser import DrawAdviser
from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.coach.hero_view import is_chosen
from sixmax_shared.cards.card import face_up
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Draw


def graded_in(hero: DrawView, hand: HandRecord, index: int) -> Iterator[GradedDecision | None]:
    """None stands for a decision that the table made for the player."""
    hand, adviser = with_turns(hand), DrawAdviser(hero)
    play = [entry.event for entry in hand.entries]
    hero.start(hand.start, hand.player, play, hand.decimals, hand.currency)
    for at, entry in enumerate(hand.entries):
        event = entry.event
        if isinstance(event, ev.Discarded):
            hero.open_draw_turn(event.seat)
        if (
            isinstance(event, ev.Acted | ev.Discarded)
            and event.seat == hero.seat
            and hero.cards
            and hero.is_turn_of(event.seat)
        ):
            if is_chosen(event):
                spot = hero.spot()
                made = event.action if isinstance(event, ev.Acted) else Draw(face_up(event.cards))
                bluffs = made == Draw() and _follows_through(play[at + 1 :], event.seat)
                advice = adviser.advise(spot, made, bluffs)
                yield grade_action(
                    spot, advice, made, index=index, hand=hand.start.hand, event=entry.n
                )
            else:
                yield None
        hero.observe(event)


def _follows_through(rest: Sequence[ev.Event], seat: int) -> bool:
    """Whether one who stood pat went on to bet, or was stopped by another's bet or the clock."""
    own = [each for each in rest if isinstance(each, ev.Acted) and each.seat == seat]
    if any(each.action.move == "raise" for each in own):
        return True
    return bool(own) and (own[0].move == "fold" or not is_chosen(own[0]))
