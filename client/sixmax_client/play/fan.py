"""Where each of the player's five cards lies, and what letting go of one does."""

from collections.abc import Sequence
from typing import NamedTuple

from sixmax_client.art.cards import CARD_ASPECT
from sixmax_client.play.layout import FAN_CARD, MIDDLE_CARD, Layout
from sixmax_client.play.motion import Span, ease
from sixmax_client.play.own_hand import OwnHand
from sixmax_client.ui.geometry import Point, Rect, lerp, shifted
from sixmax_client.wording.window import table as words
from sixmax_shared.cards.card import Card

_LIFT = 12
_GLIDE_SECONDS = 0.2
_NEAR = 44


class CardPosition(NamedTuple):
    at: Point
    width: float

    def contains(self, point: Point) -> bool:
        return Rect.around(self.at, self.width, self.width * CARD_ASPECT).contains(point)


class Fan:
    """Dragging one card never folds the hand, wherever it is dropped."""

    def __init__(self, hand: OwnHand) -> None:
        self.hand = hand
        self._glides: dict[Card, tuple[CardPosition, CardPosition, Span]] = {}

    def positions(self, layout: Layout, order: Sequence[Card | None]) -> dict[Card, CardPosition]:
        """From the left, each on top of the one before."""
        marked, positions = self.hand.marked, {}
        for place, card in enumerate(order):
            if card and card in marked and self.hand.at_the_draw:
                positions[card] = CardPosition(layout.middle_card(place), MIDDLE_CARD)
            elif card:
                at = shifted(layout.fan_card(place), 0, -_LIFT * (card in marked))
                positions[card] = CardPosition(at, FAN_CARD)
        return positions

    def card_under(self, layout: Layout, point: Point) -> Card | None:
        if not self.hand.may_arrange or layout.grip.contains(point):
            return None
        positions = self.positions(layout, self.hand.order)
        return next((card for card in reversed(positions) if positions[card].contains(point)), None)

    def order_with(self, layout: Layout, card: Card, point: Point) -> list[Card | None]:
        """The others make room for a card that is held over the hand."""
        if not layout.own_cards.grown(_NEAR).contains(point):
            return self.hand.order
        place = min(range(5), key=lambda place: abs(layout.fan_card(place)[0] - point[0]))
        return self.hand.with_moved(card, place)

    def tip(self, layout: Layout, card: Card, point: Point) -> tuple[str, bool]:
        """What letting go here would do, and whether that changes the discard."""
        hand = self.hand
        if not layout.in_muck(point):
            kept = self._in_muck(card)
            return words.KEEP.format(card=card.symbol) if kept else "", kept
        if hand.may_mark:
            tip = words.DISCARD if hand.at_the_draw else words.DISCARD_LATER
            return tip.format(card=card.symbol), True
        return words.DRAG_THE_BAR, False

    def drop(self, layout: Layout, card: Card, point: Point) -> None:
        if layout.in_muck(point):
            self.hand.mark(card, True)
            return
        if self._in_muck(card):
            self.hand.mark(card, False)
        self.hand.order = self.order_with(layout, card, point)

    def glide(self, card: Card, to: CardPosition, now: float, at_once: bool) -> CardPosition:
        """Where the card has got to, on its way from wherever it last was."""
        if at_once or card not in self._glides:
            self._glides[card] = to, to, Span(now, 0)
        elif self._glides[card][1] != to:
            self._glides[card] = self._current_position(card, now), to, Span(now, _GLIDE_SECONDS)
        return self._current_position(card, now)

    def last_seen(self, card: Card | None) -> CardPosition | None:
        return self._glides[card][1] if card and card in self._glides else None

    def reset(self) -> None:
        self._glides.clear()

    def _current_position(self, card: Card, now: float) -> CardPosition:
        start, end, span = self._glides[card]
        if (share := ease(span.progress(now))) == 1:
            return end
        width = start.width + (end.width - start.width) * share
        return CardPosition(lerp(start.at, end.at, share), width)

    def _in_muck(self, card: Card) -> bool:
        return self.hand.may_mark and self.hand.at_the_draw and card in self.hand.marked
