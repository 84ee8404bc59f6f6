"""The draw: who discards next, who is owed cards, and when the deck runs short."""

from collections.abc import Sequence

from sixmax_shared.cards.card import DECK, Cards, Holding, face_up
from sixmax_shared.errors import Code, IllegalError
from sixmax_shared.rules.player import HandPlayer


def kept(held: Holding, discards: Holding) -> Holding:
    """What is left of a hand, in its order. Raises IllegalError for a discard that cannot be.

    A card that is face down in the hand may be any card.
    """
    if len(discards) > len(held):
        raise _bad(f"At most {len(held)} cards can be discarded, not {len(discards)}.")
    rest = list(held)
    for card in discards:
        if card is not None and discards.count(card) > 1:
            raise _bad(f"The {card.name} is discarded twice.")
        if card in rest:
            rest.remove(card)
        elif None in rest:
            rest.remove(None)
        elif card is None:
            raise _bad("A discard from a hand that is known must be named.")
        else:
            raise _bad(f"The {card.name} is not in the hand.")
    return tuple(rest)


class DrawRound:
    """Players discard in turn. A history may deal to each at once, or to all afterwards."""

    def __init__(
        self, players: Sequence[HandPlayer], live: Sequence[HandPlayer], hole_cards: int
    ) -> None:
        self.waiting = list(live)  # Yet to discard.
        self.owed: list[HandPlayer] = []  # Have discarded, and have yet to draw.
        self.undealt = len(DECK) - hole_cards * len(players)
        self._muck = [card for each in players if each not in live for card in each.cards]

    @property
    def over(self) -> bool:
        return not (self.waiting or self.owed)

    @property
    def muck(self) -> Cards:
        """The folded hands, and the discards of those who have drawn, as far as they are known."""
        return face_up(self._muck)

    def is_short_for(self, player: HandPlayer) -> bool:
        return len(player.discards) > self.undealt

    def discard(self, cards: Holding, rest: Holding) -> None:
        """For the first player waiting."""
        player = self.waiting.pop(0)
        player.cards, player.discards = rest, cards
        if cards:
            self.owed.append(player)

    def reshuffle(self) -> None:
        self.undealt += len(self._muck)
        self._muck.clear()

    def deal(self, player: HandPlayer, cards: Holding) -> None:
        """Only now do the player's discards join the muck, so that none can come back."""
        self.owed.remove(player)
        player.cards += cards
        self.undealt -= len(cards)
        self._muck += player.discards


def _bad(reason: str) -> IllegalError:
    return IllegalError(Code.BAD_DISCARD, reason)
