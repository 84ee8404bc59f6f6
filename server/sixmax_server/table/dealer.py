"""Deals a hand from a deck, and runs it on to each decision."""

from sixmax_shared.cards import Cards
from sixmax_shared.events import Event, HandStarted
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.forced_bets import players_of
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.hand import Hand, Phase
from sixmax_shared.rules.showdown import is_beaten


class Dealer:
    def __init__(self, start: HandStarted, deck: Cards) -> None:
        game = GAMES[start.game]
        players = players_of(start)
        self.hand = Hand(
            players, start.big_blind_seat, start.blinds.big, start.ante == "each", game
        )
        self._deck = deck
        self._top = len(players) * game.hole_cards
        # One card at a time, round the table from the button's left.
        for position, player in enumerate(players):
            self.hand.deal_hole(player.seat, deck[position : self._top : len(players)])

    def act(self, seat: int, action: Action) -> list[Event]:
        self.hand.act(seat, action)
        return self.run()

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
