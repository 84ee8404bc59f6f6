"""Who wins each pot."""

from collections.abc import Sequence

from sixmax_shared.cards import Cards, face_up
from sixmax_shared.events import PotAwarded, Share
from sixmax_shared.ranking import best_five, hand_name, strength
from sixmax_shared.rules.player import Player
from sixmax_shared.rules.pots import Pot, split


def award_pots(pots: Sequence[Pot], live: Sequence[Player], board: Cards) -> list[PotAwarded]:
    """The last side pot goes first. Only a hand that was shown can win a contested pot."""
    hands = {player.seat: board + face_up(player.cards) for player in live if player.shown}
    values = {seat: strength(cards) for seat, cards in hands.items()}
    awards = []
    for number, pot in reversed(list(enumerate(pots))):
        best = max(values.get(seat, 0) for seat in pot.seats)
        winners = [seat for seat in pot.seats if values.get(seat, 0) == best]
        shown = best > 0
        shares = tuple(
            Share(seat, amount, best_five(hands[seat]) if shown else ())
            for seat, amount in zip(winners, split(pot.amount, len(winners)), strict=True)
        )
        awards.append(PotAwarded(number, pot.amount, shares, hand_name(best) if shown else None))
    return awards


def is_beaten(player: Player, live: Sequence[Player], board: Cards) -> bool:
    """Whether a hand already on show is better than this one."""
    own = strength(board + face_up(player.cards))
    return any(rival.shown and strength(board + face_up(rival.cards)) > own for rival in live)
