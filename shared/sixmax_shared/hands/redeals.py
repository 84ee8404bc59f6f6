"""Checks that a mucked card turns up again only after a reshuffle, and for one who drew it."""

from sixmax_shared.cards.card import Card, Holding, face_up
from sixmax_shared.errors import Code, IllegalError
from sixmax_shared.rules.draw import DrawRound
from sixmax_shared.rules.player import HandPlayer


class Redeals:
    """A file can draw a card face down and name it later, so it is checked then too."""

    def __init__(self) -> None:
        self._reshuffled: set[Card] = set()
        self._drawable: dict[int, frozenset[Card]] = {}  # By seat: those it could have drawn.
        self._face_down: dict[int, int] = {}  # By seat: how many were drawn unnamed.

    def check_draw(self, draw: DrawRound, player: HandPlayer, cards: Holding) -> None:
        short = draw.is_short_for(player)
        for card in face_up(cards):
            if card in player.discards:
                raise _illegal(
                    f"The {card.name} is that player's own discard, and cannot come back."
                )
            if any(card in later.discards for later in draw.owed):
                raise _illegal(f"The {card.name} is the discard of a player who has yet to draw.")
            if card in draw.muck and not short:
                raise _illegal(
                    f"The {card.name} is in the muck, which is dealt only once the deck has run "
                    f"short, and the deck still has {draw.undealt}."
                )
        if short:
            self._reshuffled.update(draw.muck)
        self._drawable[player.seat] = frozenset(self._reshuffled)
        self._face_down[player.seat] = cards.count(None)

    def check_named(self, player: HandPlayer, cards: Holding) -> None:
        """For cards that are discarded or shown."""
        again = [c for c in face_up(cards) if c in self._reshuffled and c not in player.cards]
        for count, card in enumerate(again, 1):
            drawable = self._drawable.get(player.seat, ())
            if card not in drawable or count > self._face_down[player.seat]:
                raise _illegal(f"The {card.name} was in the muck, and that player did not draw it.")


def _illegal(reason: str) -> IllegalError:
    return IllegalError(Code.BAD_CARDS, reason)
