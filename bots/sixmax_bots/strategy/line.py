"""The betting so far in this hand, each move with what the player faced."""

from collections.abc import Iterator
from typing import NamedTuple

from sixmax_shared.cards import Cards
from sixmax_shared.view import TableView

_BOARD_SIZES = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


class Step(NamedTuple):
    seat: int
    board: Cards
    move: str
    paid: int  # Chips that no rival could match do not count.
    pot: int  # Before the move.
    raises: int  # On this street, before the move.
    behind: int  # Players who had not yet acted in the hand.
    all_in: bool

    @property
    def aggressive(self) -> bool:
        return self.move in ("bet", "raise")


def forced_bets(view: TableView) -> dict[int, int]:
    """Each seat's blind and ante."""
    posted = {seat.number: seat.starting_stack - seat.stack for seat in view.seats.values()}
    for _, acted in view.actions:
        posted[acted.seat] -= acted.paid
    # An uncalled bet may have come back since.
    return {seat: max(chips, 0) for seat, chips in posted.items()}


def steps(view: TableView) -> Iterator[Step]:
    assert view.hand
    put_in = forced_bets(view)
    stacks = {entrant.seat: entrant.stack for entrant in view.hand.players}
    unheard = set(stacks)
    last_street, raises = "preflop", 0
    for street, acted in view.actions:
        if street != last_street:
            last_street, raises = street, 0
        seat = acted.seat
        unheard.discard(seat)
        room = max(stack for other, stack in stacks.items() if other != seat) - put_in[seat]
        step = Step(
            seat,
            view.board[: _BOARD_SIZES[street]],
            acted.move,
            min(acted.paid, max(room, 1)),
            sum(put_in.values()),
            raises,
            len(unheard),
            acted.all_in,
        )
        yield step
        put_in[seat] += step.paid
        raises += step.aggressive
        if acted.move == "fold":
            del stacks[seat]
