"""Who wins each pot."""

from collections.abc import Callable, Sequence

from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.cards.ranking import best_five, hand_name, strength, suit_strength
from sixmax_shared.rules.events import PotAwarded, Share
from sixmax_shared.rules.player import HandPlayer
from sixmax_shared.rules.pots import Pot, split
from sixmax_shared.rules.table_rules import Tiebreak

RANKINGS: dict[Tiebreak, Callable[[Cards], int]] = {"split": strength, "suit": suit_strength}


def award_pots(
    pots: Sequence[Pot], live: Sequence[HandPlayer], board: Cards, tiebreak: Tiebreak
) -> list[PotAwarded]:
    """The last side pot goes first. Only a hand that was shown can win a contested pot."""
    shown = {player.seat: player for player in live if player.shown}
    awards = []
    for number in reversed(range(len(pots))):
        pot, best, winners = pots[number], 0, []
        for seat in pot.seats:
            value = strength_of(shown[seat], board, tiebreak) if seat in shown else 0
            if value > best:
                best, winners = value, [seat]
            elif value == best:
                winners.append(seat)
        if best and tiebreak == "suit":  # The hand still goes by its usual name.
            best = strength(board + face_up(shown[winners[0]].cards))
        shares = []
        for at, won in enumerate(split(pot.amount, len(winners))):
            five = best_five(board + face_up(shown[winners[at]].cards), best) if best else ()
            shares.append(Share(winners[at], won, five))
        name = hand_name(best) if best else None
        awards.append(PotAwarded(number, pot.amount, tuple(shares), name))
    return awards


def strength_of(player: HandPlayer, board: Cards, tiebreak: Tiebreak) -> int:
    """The board must be complete."""
    if not player.strength:
        player.strength = RANKINGS[tiebreak](board + face_up(player.cards))
    return player.strength
