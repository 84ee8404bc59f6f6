"""Makes up the opponents' cards for a hand of draw that is played again, to fit their play."""

from collections.abc import Callable, Sequence
from random import Random

from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.draw.hands import class_of, grade_of, tables
from sixmax_shared.cards.card import DECK, Card, Cards, face_up
from sixmax_shared.odds.draw_odds import Draws
from sixmax_shared.review.practice import Deal, PastDecision, discards_first
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import DRAW

_DEALS, _DRAWS = 2000, 500  # To choose among. One deal in 140 is a pat hand.
_FLOOR = 1e-12


def likely_deal(past: PastDecision, play: Sequence[ev.Event], seed: int) -> Deal:
    """`play` is as much of the hand as must fit. Only the draws before the decision are set."""
    rng, (dealt, after_draw) = Random(seed), _fits(past, play)
    counts = {each.seat: len(each.cards) for each in play if isinstance(each, ev.Discarded)}
    drawing = [each.seat for each in past.so_far if isinstance(each, ev.Discarded)]
    own = (e for e in past.so_far if isinstance(e, ev.Drew) and e.seat == past.seat)
    holes, drawn = {past.seat: past.dealt}, {each.seat: face_up(each.cards) for each in own}
    deck = [card for card in DECK if card not in past.dealt + drawn.get(past.seat, ())]
    # Those who drew least have the rarest hands, and choose first.
    for seat in sorted(dealt.keys() - holes.keys(), key=lambda seat: counts.get(seat, 6)):
        count = counts.get(seat)
        fit = dealt[seat] if count is None else dealt[seat] * tables().counts[count]
        cards = _take(rng, deck, (), _DEALS if count is not None else _DRAWS, fit, class_of)
        holes[seat] = discards_first(cards, _best_discard(cards, count)) if count else cards
    for seat in drawing:
        if seat != past.seat and counts[seat]:
            kept = holes[seat][counts[seat] :]
            drawn[seat] = _take(rng, deck, kept, _DRAWS, after_draw[seat], grade_of)
    return Deal(holes, tuple(card for seat in drawing for card in drawn.get(seat, ())))


def _take(
    rng: Random,
    deck: list[Card],
    kept: Cards,
    tries: int,
    fit: Vector,
    index: Callable[[Cards], int],
) -> Cards:
    """Removes from the deck the cards that fill a hand, each hand being as likely as it fits."""
    offers = [tuple(rng.sample(deck, DRAW.hole_cards - len(kept))) for _ in range(tries)]
    [cards] = rng.choices(offers, [fit[index(kept + each)] + _FLOOR for each in offers])
    deck[:] = [card for card in deck if card not in cards]
    return cards


def _best_discard(cards: Cards, count: int) -> Cards:
    draws = Draws(cards)
    return max((each for each in draws.discards if len(each) == count), key=draws.value)


def _fits(
    past: PastDecision, play: Sequence[ev.Event]
) -> tuple[dict[int, Vector], dict[int, Vector]]:
    """By seat: how well each class fits the first round's bets, and each grade the second's."""
    hero, first, drew = DrawView(), dict[int, Vector](), dict[int, Vector]()
    hero.start(past.hand.start, past.hand.player, past.whole)

    def weights(seat: int) -> Vector:
        return hero.tracker.beliefs.ranges[hero.tracker.number_of(seat)]

    for event in play:
        if isinstance(event, ev.Discarded):
            hero.open_draw_turn(event.seat)
            first[event.seat] = weights(event.seat)
        hero.observe(event)
        if isinstance(event, ev.Discarded):
            drew[event.seat] = weights(event.seat)
    seats = [each.seat for each in past.hand.start.players]
    return (
        {seat: first.get(seat, weights(seat)) / (tables().dealt + _FLOOR) for seat in seats},
        {seat: weights(seat) / (before + _FLOOR) for seat, before in drew.items()},
    )
