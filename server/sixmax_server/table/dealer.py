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
from sixmax_shared.rules.showdown import is_beaten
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
        # One card at a time, round the table from the button's left.
        for position, player in enumerate(players):
            self.hand.deal_hole(player.seat, deck[position : self._top : len(players)])

    def act(self, seat: int, action: Action) -> list[Event]:
        self.hand.act(seat, action)
        return self.run()

    def with_salts(self, event: Event) -> Event:
        """Cards that are dealt or shown come with what opens their seals."""
        if not (self._secret and isinstance(event, HoleDealt | BoardDealt | Shown)):
            return event
        positions = (self._deck.index(card) for card in event.cards)
        return replace(event, salts=tuple(salt_at(self._secret, at) for at in positions))

    def run(self) -> list[Event]:
        """Deal and show until a player must act or the hand is over. Returns the new events."""
        hand = self.hand
        while hand.phase is Phase.BOARD or hand.phase is Phase.SHOWDOWN:
            if hand.betting_over and (waiting := hand.show_order):
                if not hand.anyone_all_in and is_beaten(waiting[0], hand.live, hand.board):
                    hand.muck(waiting[0].seat)
                else:
                    hand.show(waiting[0].seat)
            else:
                first = self._top + 1  # Burn one.
                self._top = first + hand.streets[0].board_cards
                hand.deal_board(self._deck[first : self._top])
        events, hand.events = hand.events, []
        return events
