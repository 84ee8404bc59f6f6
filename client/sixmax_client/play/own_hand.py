"""The player's five cards in draw: their order, and which are marked to be discarded."""

from collections import Counter

from sixmax_shared.cards.card import Card, Cards, face_up
from sixmax_shared.rules.events import Event, HandStarted, TableShown
from sixmax_shared.view.table_view import Seat, TableView


def by_rank(cards: Cards) -> Cards:
    """The combination first, and then from the highest."""
    counts = Counter(card.rank for card in cards)
    return tuple(sorted(cards, key=lambda card: (counts[card.rank], card), reverse=True))


def by_suit(cards: Cards) -> Cards:
    """The longest suit first."""
    counts = Counter(card.suit for card in cards)
    return tuple(sorted(cards, key=lambda card: (counts[card.suit], card.suit, card), reverse=True))


def first_drawn(seat: Seat) -> int:
    """Where the new cards start in `seat.cards`, once they have come."""
    return 5 - (seat.drew or 0)


class OwnHand:
    """None of this reaches the server until it is confirmed.

    A discard leaves a gap in `order`, which a drawn card fills.
    """

    def __init__(self, view: TableView) -> None:
        self.order: list[Card | None] = []
        self.committed = False
        """Whether the draw has been sent, and the table has yet to answer."""
        self.picked: Card | None = None
        """The card that the arrow keys move."""
        self._marked: set[Card] = set()
        self._view = view

    @property
    def may_arrange(self) -> bool:
        view, me = self._view, self._view.me
        return view.game.draws and view.in_hand and me is not None and me.live

    @property
    def will_draw(self) -> bool:
        view, me = self._view, self._view.me
        waiting = me is not None and bool(me.cards) and me.drew is None
        return self.may_arrange and waiting and len(view.live) > 1 and not view.awards

    @property
    def may_mark(self) -> bool:
        return self.will_draw and not self.committed

    @property
    def choosing_discards(self) -> bool:
        return (bool(self.marked) or self.at_the_draw) and not self._view.awards

    @property
    def at_the_draw(self) -> bool:
        """Marked cards then lie in the muck. Earlier, they stay in the hand."""
        return self.will_draw and self._view.street == "draw"

    @property
    def marked(self) -> Cards:
        cards = face_up(self.order) if self.will_draw else ()
        return tuple(card for card in cards if card in self._marked)

    def apply(self, event: Event) -> None:
        """The view has just applied the event."""
        if isinstance(event, HandStarted | TableShown):
            self.order, self._marked, self.committed = [], set(), False
        if not self._view.game.draws:
            return
        me = self._view.me
        held = face_up(me.cards) if me else ()
        if isinstance(event, HandStarted) or self.picked not in held or not self.may_arrange:
            self.picked = None
        self.order = [card if card in held else None for card in self.order]
        for card in held:
            if card in self.order:
                continue
            if None not in self.order:
                self.order.append(None)
            self.order[self.order.index(None)] = card

    def mark(self, card: Card, discard: bool) -> None:
        if self.may_mark:
            (self._marked.add if discard else self._marked.discard)(card)

    def toggle(self, card: Card) -> None:
        self.mark(card, card not in self._marked)

    def keep_all(self) -> None:
        if self.may_mark:
            self._marked.clear()

    def with_moved(self, card: Card, place: int) -> list[Card | None]:
        order = [each for each in self.order if each != card]
        order.insert(place, card)
        return order

    def pick_next(self) -> None:
        """Picks each card in turn from the left, and then none."""
        cards: list[Card | None] = [None, *face_up(self.order), None]
        self.picked = cards[cards.index(self.picked) + 1]

    def move_picked(self, steps: int) -> None:
        if self.picked:
            place = max(0, self.order.index(self.picked) + steps)
            self.order = self.with_moved(self.picked, place)

    def sort(self) -> None:
        """By rank, or by suit if it is by rank already."""
        cards = face_up(self.order)
        wanted = by_suit(cards) if cards == by_rank(cards) else by_rank(cards)
        self.order = [*wanted, *[None] * (len(self.order) - len(cards))]
