"""Deals a hand from a deck, and runs it on to each decision."""

from msgspec.structs import replace

from sixmax_shared.cards.card import Card, Cards, face_up
from sixmax_shared.protocol.seals import salt_at, seal_deck
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision, Draw
from sixmax_shared.rules.hand import Hand, Phase

_OVER = Phase.OVER


class Dealer:
    def __init__(self, start: ev.HandStarted, deck: Cards, secret: bytes = b"") -> None:
        """With a `secret`, the deck is sealed."""
        self.hand = Hand.from_start(start)
        self._deck, self._secret = deck, secret
        self._stub, self._stub_secret = deck, secret  # What is dealt from, until a reshuffle.
        self._drawn: dict[tuple[int, Card], bytes] = {}  # Salts, by seat and card.
        self.to_reshuffle: Cards = ()
        """The cards to shuffle when the deck runs short. Dealing waits for `reshuffle`."""
        if self._secret:
            self.hand.events.insert(0, ev.DeckSealed(seal_deck(deck, self._secret)))
        self._top = len(start.players) * self.hand.game.hole_cards
        self.hand.deal_holes(deck[: self._top])

    def act(self, seat: int, decision: Decision) -> list[ev.Event]:
        hand = self.hand
        if isinstance(decision, Draw):
            hand.discard(seat, decision.discards)
            return self._deal_draw()
        hand.act(seat, decision)
        if hand.actor is None:
            return self.run()
        events = hand.events
        hand.events = []
        return events

    def reshuffle(self, stub: Cards, secret: bytes) -> list[ev.Event]:
        """`stub` is `to_reshuffle` in a new order."""
        self._stub, self._stub_secret, self._top, self.to_reshuffle = stub, secret, 0, ()
        return self._deal_draw()

    def with_salts(self, event: ev.Event) -> ev.Event:
        """Adds the salts that let a client check these cards against the sealed deck."""
        if not self._secret:
            return event
        if isinstance(event, ev.Reshuffled):
            return replace(event, hashes=seal_deck(self._stub, self._stub_secret))
        if not isinstance(event, ev.HoleDealt | ev.BoardDealt | ev.Drew | ev.Shown | ev.Revealed):
            return event
        seat = -1 if isinstance(event, ev.BoardDealt) else event.seat
        salts = (
            self._drawn.get((seat, card)) or salt_at(self._secret, self._deck.index(card))
            for card in face_up(event.cards)
        )
        return replace(event, salts=tuple(salts))

    def run(self) -> list[ev.Event]:
        """Deal and show until a player must act or the hand is over. Returns the new events."""
        hand = self.hand
        while hand.actor is None and hand.phase is not _OVER and not self.to_reshuffle:
            if hand.betting_over and not hand.live[0].shown:
                hand.show_down()
            else:
                first = self._top + 1  # Burn one.
                self._top = first + hand.streets[0].board_cards
                hand.lay_board(self._deck[first : self._top])
        events, hand.events = hand.events, []
        return events

    def _deal_draw(self) -> list[ev.Event]:
        """From the top, with no burn, to the player who has just discarded."""
        draw = self.hand.draw
        if draw and draw.owed:
            player, first = draw.owed[0], self._top
            cards = self._stub[first : first + len(player.discards)]
            if len(cards) < len(player.discards):
                self.to_reshuffle = cards + draw.muck
                return self.run()
            self._top += len(cards)
            for at, card in enumerate(cards if self._secret else (), first):
                self._drawn[player.seat, card] = salt_at(self._stub_secret, at)
            self.hand.deal_draw(player.seat, cards)
        return self.run()
