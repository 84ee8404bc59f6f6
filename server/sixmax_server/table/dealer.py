"""Deals a hand from a deck, and runs it on to each decision."""

from msgspec.structs import replace

from sixmax_shared.cards import Cards
from sixmax_shared.events import (
    BoardDealt,
    DeckSealed,
    Event,
    HandStarted,
    HoleDealt,
    Shown,
)
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.forced_bets import players_of
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.hand import Hand, Phase
from sixmax_shared.seals import salt_at, seal_deck


class Dealer:
    def __init__(self, start: HandStarted, deck: Cards, secret: bytes = b"") -> None:
        """With a `secret`, the deck is sealed."""
        game = GAMES[start.game]
        players = players_of(start)
        self.hand = Hand(
            players, start.big_blind_seat, start.blinds.big, start.ante == "each", game
        )
        self._deck, self._secret = deck, secret
        if self._secret:
            self.hand.events.insert(0, DeckSealed(seal_deck(deck, self._secret)))
        self._top = len(players) * game.hole_cards
        self.hand.deal_holes(deck[: self._top])

    def act(self, seat: int, action: Action) -> list[Event]:
        hand = self.hand
        hand.act(seat, action)
        if hand.actor is None:
            return self.run()
        events, hand.events = hand.events, []
        return events

    def with_salts(self, event: Event) -> Event:
        """Cards that are dealt or shown come with what opens their seals."""
        if not (self._secret and isinstance(event, HoleDealt | BoardDealt | Shown)):
            return event
        positions = (self._deck.index(card) for card in event.cards)
        return replace(event, salts=tuple(salt_at(self._secret, at) for at in positions))

    def run(self) -> list[Event]:
        """Deal and show until a player must act or the hand is over. Returns the new events."""
        hand = self.hand
        while hand.actor is None and hand.phase is not Phase.OVER:
            if hand.betting_over and not hand.live[0].shown:
                hand.show_down()
            else:
                first = self._top + 1  # Burn one.
                self._top = first + hand.streets[0].board_cards
                hand.deal_board(self._deck[first : self._top])
        events, hand.events = hand.events, []
        return events
