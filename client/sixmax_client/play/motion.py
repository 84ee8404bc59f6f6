"""The timing of animations. The view has where cards and chips end up; this has how far along."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from sixmax_client.ui.geometry import Point
from sixmax_shared.cards.card import Cards
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.pots import Pot
from sixmax_shared.rules.table_rules import TEMPO
from sixmax_shared.view.table_view import TableView

Spot = Literal["stack", "bet", "pot", "hand"]


class ChipPlace(NamedTuple):
    kind: Spot
    number: int = 0  # Of a seat or a pot.


class Span(NamedTuple):
    start: float
    seconds: float

    def progress(self, now: float) -> float:
        if not self.seconds or now >= self.start + self.seconds:
            return 1.0
        return max(0.0, (now - self.start) / self.seconds)


class Flight(NamedTuple):
    amount: int
    source: ChipPlace
    target: ChipPlace
    span: Span


def ease(share: float) -> float:
    """Cubic ease-out."""
    return 1 - (1 - share) ** 3


class Motion:
    """Give it each event before the view applies it. Nothing ever waits for an animation."""

    def __init__(self, view: TableView) -> None:
        self.reduced = False
        self.flights: list[Flight] = []
        self.pots_before: tuple[Pot, ...] = ()
        self.button_before: int | None = None
        self.dropped_at: Point | None = None
        """Where the player let go of the chips or cards that the table is about to take."""
        self._view = view
        self._spans: dict[Hashable, Span] = {}

    @property
    def tempo(self) -> float:
        """0 while the table is not pausing for anyone."""
        view = self._view
        people = [seat for seat in view.people_in if not seat.away] or view.people_in
        skipped = people and all(seat.skipping for seat in people)
        return 0 if view.skips_pauses or skipped else min(1.3, TEMPO[view.speed])

    def progress(self, key: Hashable, now: float) -> float:
        """From 0 to 1; 1 for whatever is not moving."""
        span = self._spans.get(key)
        return span.progress(now) if span else 1.0

    def moving(self, now: float) -> bool:
        self.flights = [flight for flight in self.flights if flight.span.progress(now) < 1]
        return bool(self.flights) or any(span.progress(now) < 1 for span in self._spans.values())

    def stop(self) -> None:
        self.flights, self._spans, self.pots_before = [], {}, ()
        self.button_before = self.dropped_at = None

    def board(self, now: float) -> Cards:
        """The cards that have turned over. Hand names and equities must not give away the rest."""
        cards = enumerate(self._view.board)
        return tuple(card for n, card in cards if self.progress(("board flip", n), now) > 0.5)

    def on_the_way(self, target: ChipPlace, now: float) -> int:
        flying = (each for each in self.flights if each.span.progress(now) < 1)
        return sum(each.amount for each in flying if each.target == target)

    def apply(self, event: ev.Event, now: float) -> None:
        view = self._view
        pace = 0 if self.reduced else self.tempo

        def span(seconds: float, after: float = 0) -> Span:
            return Span(now + after * pace, seconds * pace)

        def fly(
            amount: int, seat: int, source: Spot, target: Spot, seconds: float, pot: int = 0
        ) -> None:
            start, end = (ChipPlace(at, pot if at == "pot" else seat) for at in (source, target))
            if amount and pace:
                self.flights.append(Flight(amount, start, end, span(seconds)))

        match event:
            case ev.ButtonDrawn():
                for order, (seat, _) in enumerate(event.cards):
                    self._spans["deal", seat, 0] = span(0.22, 0.03 * order)
                    self._spans["flip", seat] = span(0.16, 0.22 + 0.03 * order)
            case ev.HandStarted():
                self._spans = {"button": span(0.35)}
                self.button_before, self.dropped_at = view.button, None
            case ev.HoleDealt():
                for number in range(len(event.cards)):
                    after = 0.16 * number / len(event.cards)
                    self._spans["deal", event.seat, number] = span(0.28, after)
                self._spans["flip", event.seat] = span(0.2, 0.34)
            case ev.Discarded():
                for number in range(len(event.cards)):
                    self._spans["discard", event.seat, number] = span(0.3, 0.03 * number)
            case ev.Reshuffled():
                self._spans["reshuffle"] = span(0.55)
            case ev.Drew():
                for order in range(len(event.cards)):
                    number = len(view.seats[event.seat].cards) + order
                    self._spans["deal", event.seat, number] = span(0.28, 0.04 * order)
                self._spans["drawn flip", event.seat] = span(0.2, 0.26 + 0.04 * len(event.cards))
            case ev.Posted():
                fly(event.amount, event.seat, "stack", "bet", 0.25)
            case ev.Acted(move="fold") | ev.Mucked():
                self._spans["fold", event.seat] = span(0.38)
            case ev.Acted():
                by_hand = self.dropped_at and view.seats[event.seat] is view.me
                fly(event.paid, event.seat, "hand" if by_hand else "stack", "bet", 0.28)
            case ev.BetReturned():
                fly(event.amount, event.seat, "bet", "stack", 0.3)
            case ev.BetsCollected():
                self.pots_before, self._spans["collect"] = view.pots, span(0.36)
                self.flights = [flight for flight in self.flights if flight.target.kind != "bet"]
                for each in view.seats.values():
                    fly(each.bet, each.number, "bet", "pot", 0.36)
            case ev.BoardDealt():
                for order in range(len(event.cards)):
                    number = len(view.board) + order
                    self._spans["board", number] = span(0.24, 0.05 * order)
                    self._spans["board flip", number] = span(0.2, 0.2 + 0.05 * order)
            case ev.Revealed() if view.seats[event.seat].shown:
                pass
            case ev.Shown() | ev.Revealed() if view.seats[event.seat] is not view.me:
                self._spans["flip", event.seat] = span(0.26)
            case ev.PotAwarded():
                self._spans["award"] = span(0.25)
                for share in event.shares:
                    fly(share.amount, share.seat, "pot", "bet", 0.6, event.pot)
            case ev.HandEnded():
                for each in view.seats.values():
                    fly(each.won, each.number, "bet", "stack", 0.25)
