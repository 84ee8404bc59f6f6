"""Takes the luck of the last cards out of all-in hands."""

from collections.abc import Sequence

from sixmax_shared import events as ev
from sixmax_shared.cards import Cards, face_up
from sixmax_shared.equity import showdown_equity
from sixmax_shared.rules.pots import Pot


def all_in_luck(hand: Sequence[ev.Event]) -> dict[int, float]:
    """By seat, the chips won beyond the share of each pot that was due when the betting ended.

    `hand` is unredacted. The result is empty unless cards were dealt after the hands were shown.
    """
    holes: dict[int, Cards] = {}
    board: Cards = ()
    pots: tuple[Pot, ...] = ()
    luck: dict[int, float] = {}
    shown = dealt_on = False
    for event in hand:
        match event:
            case ev.HoleDealt():
                holes[event.seat] = face_up(event.cards)
            case ev.BetsCollected():
                pots = event.pots
            case ev.Shown():
                shown = True
            case ev.BoardDealt() if shown:
                dealt_on = True
            case ev.BoardDealt():
                board += event.cards
            case ev.PotAwarded() if dealt_on:
                seats = pots[event.pot].seats
                dead = tuple(card for seat in holes if seat not in seats for card in holes[seat])
                due = showdown_equity([holes[seat] for seat in seats], board, dead)
                won = {share.seat: share.amount for share in event.shares}
                for seat, part in zip(seats, due, strict=True):
                    luck[seat] = luck.get(seat, 0) + won.get(seat, 0) - part * event.amount
    return luck
