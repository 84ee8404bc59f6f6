"""What each player won in a hand, with and without the luck of an all-in's last cards."""

from collections.abc import Sequence
from typing import NamedTuple

from sixmax_shared.cards.card import Cards, face_up
from sixmax_shared.rules import events as ev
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


class RunOut(NamedTuple):
    """A pot that the last cards decided, after the betting was over."""

    spot: tuple[tuple[Cards, ...], Cards, Cards]  # The hands, the board so far, and dead cards.
    seats: tuple[int, ...]
    award: ev.PotAwarded

    def luck(self, due: Sequence[float]) -> list[tuple[int, float]]:
        """By seat, the chips won beyond these shares of the pot."""
        won = {share.seat: share.amount for share in self.award.shares}
        parts = zip(self.seats, due, strict=True)
        return [(seat, won.get(seat, 0) - part * self.award.amount) for seat, part in parts]


def all_in_luck(hand: Sequence[ev.Event]) -> dict[int, float]:
    """By seat, the chips won beyond the share of each pot that was due when the betting ended.

    Both are after rake. With several boards, each decides its own part of a pot.
    """
    luck: dict[int, float] = {}
    for run_out in run_outs(hand):
        from sixmax_shared.odds.equity import showdown_equity  # NumPy is slow to load.

        for seat, chips in run_out.luck(showdown_equity(*run_out.spot)):
            luck[seat] = luck.get(seat, 0) + chips
    for event in hand if luck else ():
        if type(event) is ev.SideMoneyPaid and event.seat in luck:
            if event.cashed_out:  # The cards made no difference to this player.
                luck[event.seat] = 0
            elif event.amount * luck[event.seat] < 0:  # Insurance, which offsets them.
                luck[event.seat] += event.amount
    return luck


def run_outs(hand: Sequence[ev.Event]) -> list[RunOut]:
    """Only the cards that are face up in `hand` are used.

    A pot is left out if a hand that could win it is unknown.
    """
    for event in reversed(hand):
        if type(event) is ev.Acted:
            return []
        if type(event) is ev.BoardDealt:
            break
    holes: dict[int, Cards] = {}
    boards: dict[int, Cards] = {0: ()}
    bet_on = boards  # As they were at the last action.
    pots: tuple[Pot, ...] = ()
    found = []
    for event in hand:
        if type(event) is ev.TurnStarted or type(event) is ev.Acted:
            bet_on = boards
        elif type(event) is ev.HoleDealt or type(event) is ev.Shown:
            holes[event.seat] = face_up(event.cards)
        elif type(event) is ev.BetsCollected:
            pots = event.pots
        elif type(event) is ev.BoardDealt:
            boards = {**boards, 0: boards[0] + event.cards}
        elif type(event) is ev.OtherBoardDealt:
            boards = {**boards, event.board: event.cards}
        elif type(event) is ev.PotAwarded and len(bet_on[0]) < len(boards[0]) == 5:
            seats = pots[event.pot].seats if event.pot < len(pots) else ()
            if seats and all(len(holes.get(seat, ())) == 2 for seat in seats):
                board = bet_on.get(event.board, bet_on[0])
                dead = [c for seat in holes if seat not in seats for c in holes[seat]]
                dead += {c for other in bet_on.values() for c in other if c not in board}
                spot = tuple([holes[seat] for seat in seats]), board, tuple(dead)
                found.append(RunOut(spot, seats, event))
    return found
