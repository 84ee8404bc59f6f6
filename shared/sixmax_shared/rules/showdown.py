"""Who wins each pot."""

from collections.abc import Sequence

from sixmax_shared.cards import Cards, face_up
from sixmax_shared.events import PotAwarded, Share
from sixmax_shared.ranking import best_five, hand_name, strength
from sixmax_shared.rules.player import Player
from sixmax_shared.rules.pots import Pot, split


def award_pots(pots: Sequence[Pot], live: Sequence[Player], board: Cards) -> list[PotAwarded]:
    """The last side pot goes first. Only a hand that was shown can win a contested pot."""
    shown = {player.seat: player for player in live if player.shown}
    awards = []
    for number in reversed(range(len(pots))):
        pot = pots[number]
        values = [strength_of(shown[seat], board) if seat in shown else 0 for seat in pot.seats]
        best = max(values)
        winners = [seat for at, seat in enumerate(pot.seats) if values[at] == best]
        shares = [
            Share(seat, won, best_five(board + face_up(shown[seat].cards), best) if best else ())
            for seat, won in zip(winners, split(pot.amount, len(winners)), strict=True)
        ]
        awards.append(
            PotAwarded(number, pot.amount, tuple(shares), hand_name(best) if best else None)
        )
    return awards


def strength_of(player: Player, board: Cards) -> int:
    """The board must be complete."""
    if not player.strength:
        player.strength = strength(board + face_up(player.cards))
    return player.strength
