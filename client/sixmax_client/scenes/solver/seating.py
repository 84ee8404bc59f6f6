"""Who the two players of a spot are, if it came from a review."""

from typing import NamedTuple

from sixmax_client.wording.window import solver as words
from sixmax_shared.cards.card import Cards, hand_class
from sixmax_shared.review.solving import Steps


class Seating(NamedTuple):
    names: tuple[str, str] = words.PLAYERS
    player: int | None = None  # Who held `cards`.
    cards: Cards = ()
    played: Steps = ()  # The real line, with the action that was reviewed.

    def seat(self, player: int) -> str:
        if self.player is None:
            return words.SEATS[player]
        return f"{self.names[player]} ({words.PLAYERS[player]})"

    def held(self, player: int) -> Cards:
        return self.cards if player == self.player else ()

    def cell(self, player: int) -> int | None:
        return hand_class(self.cards) if player == self.player else None
