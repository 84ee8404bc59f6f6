"""What each player won in a hand, with and without the luck of an all-in's last cards."""

from collections.abc import Sequence
from typing import NamedTuple

from sixmax_shared import events as ev
from sixmax_shared.cards import Cards, face_up
from sixmax_shared.rules.pots import Pot


class Winnings(NamedTuple):
    chips: int
    bb: float
    adjusted_bb: float


def winnings(hand: Sequence[ev.Event]) -> dict[int, Winnings]:
    """By seat. `hand` runs from a HandStarted to its HandEnded."""
    start, end, luck = hand[0], hand[-1], all_in_luck(hand)
    assert isinstance(start, ev.HandStarted)
    assert isinstance(end, ev.HandEnded)
    big = start.blinds.big or 1  # A recorded hand can have antes alone.
    won = {
        each.seat: stack - each.stack for each, stack in zip(start.players, end.stacks, strict=True)
    }
    return {
        seat: Winnings(chips, chips / big, (chips - luck.get(seat, 0)) / big)
        for seat, chips in won.items()
    }


def all_in_luck(hand: Sequence[ev.Event]) -> dict[int, float]:
    """By seat, the chips won beyond the share of each pot that was due when the betting ended.

    Only the cards that are face up in `hand` are used. The result is empty unless cards were dealt
    after the betting, and a pot is left out if a hand that could win it is unknown.
    """
    holes: dict[int, Cards] = {}
    board: Cards = ()
    bet_on: Cards = ()  # The board at the last action.
    pots: tuple[Pot, ...] = ()
    luck: dict[int, float] = {}
    for event in hand:
        match event:
            case ev.Acted():
                bet_on = board
            case ev.HoleDealt() | ev.Shown():
                holes[event.seat] = face_up(event.cards)
            case ev.BetsCollected():
                pots = event.pots
            case ev.BoardDealt():
                board += event.cards
            case ev.PotAwarded() if len(bet_on) < len(board) == 5 and event.pot < len(pots):
                seats = pots[event.pot].seats
                if any(len(holes.get(seat, ())) != 2 for seat in seats):
                    continue
                won = {share.seat: share.amount for share in event.shares}
                for seat, part in zip(seats, _due(seats, holes, bet_on), strict=True):
                    luck[seat] = luck.get(seat, 0) + won.get(seat, 0) - part * event.amount
    return luck


def _due(seats: Sequence[int], holes: dict[int, Cards], board: Cards) -> list[float]:
    from sixmax_shared.equity import showdown_equity  # NumPy is slow to load.

    dead = tuple(card for seat in holes if seat not in seats for card in holes[seat])
    return showdown_equity([holes[seat] for seat in seats], board, dead)
