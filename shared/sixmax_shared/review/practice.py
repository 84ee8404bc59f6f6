"""What the server and the client agree on about practice."""

from collections.abc import Mapping
from typing import NamedTuple

from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import HOLDEM

ONLY_ALONE = "Practice is only for a game alone against the bots."


class PastDecision(NamedTuple):
    """A decision to play again. `past_decisions.past_decision` makes it."""

    hand: HandRecord  # Whole, with a turn before each action.
    seat: int  # The player's.
    at: int  # Where the player's action is in `hand.entries`.

    @property
    def so_far(self) -> list[ev.Event]:
        return [entry.event for entry in self.hand.entries[: self.at]]

    @property
    def whole(self) -> list[ev.Event]:
        return [entry.event for entry in self.hand.entries]

    @property
    def dealt(self) -> Cards:
        """The player's cards at the deal. None of them, unless all are known."""
        play = self.whole
        if self.hand.start.game == "draw":
            play = [event for event in play if isinstance(event, ev.HoleDealt)]
        return known_cards(play).holes.get(self.seat, ())


class Deal(NamedTuple):
    """The cards of a hand, or as many of them as are known."""

    holes: Mapping[int, Cards]  # By seat.
    board: Cards  # In draw, the cards that are drawn.


class RetryPlayer(NamedTuple):
    """Who has a seat when a hand is played again. The person has neither a style nor a spec."""

    name: str
    style: str | None = None
    spec: str | None = None


def known_cards(play: list[ev.Event]) -> Deal:
    """The cards that these events turn face up."""
    faces = (e for e in play if isinstance(e, ev.HoleDealt | ev.Shown | ev.Revealed))
    holes = {each.seat: face_up(each.cards) for each in faces if None not in each.cards}
    boards = (event.cards for event in play if isinstance(event, ev.BoardDealt))
    return Deal(holes, tuple(card for cards in boards for card in cards))


def discards_first(cards: Cards, discards: Cards) -> Cards:
    """An opponent whose draw is played again discards from the front of the hand."""
    return tuple(sorted(cards, key=lambda card: card not in discards))


def has_unknown_board(play: list[ev.Event]) -> bool:
    """A file may leave out a card that was dealt."""
    boards = (event for event in play if isinstance(event, ev.BoardDealt))
    return any(len(b.cards) < s.board_cards for b, s in zip(boards, HOLDEM.streets, strict=False))
