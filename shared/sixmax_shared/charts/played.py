"""The chart for a decision in a real hand."""

from collections.abc import Iterable
from itertools import takewhile

from msgspec.structs import replace

from sixmax_shared.charts.chart import LEAST_STACK, MOST_STACK, SEATS, ChartSpot, Step
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.prizes import prizes_at_stake

_DEEP, _NEARLY = 20, 0.8


def spot_before(hand: HandRecord, event: int) -> ChartSpot | None:
    """For the action whose `Entry.n` is `event`."""
    before = [each.event for each in takewhile(lambda each: each.n < event, hand.entries)]
    seat = next((each.seat for each in hand.start.players if each.player == hand.player), None)
    return None if seat is None else spot_after(hand.start, before, seat)


def spot_after(start: ev.HandStarted, events: Iterable[ev.Event], seat: int) -> ChartSpot | None:
    """`seat` is to act. None after the flop, in draw, and with a straddle or a late post."""
    seats, big = [each.seat for each in start.players], start.blinds.big
    if start.game != "holdem" or len(seats) not in SEATS or start.big_blind_seat not in seats:
        return None
    first = seats.index(start.big_blind_seat) + 1
    players = start.players[first:] + start.players[:first]
    has_small = players[-2].seat == start.small_blind_seat
    prizes = prizes_at_stake(start.prizes, start.players_left)
    spot = ChartSpot(
        stacks=_in_blinds((each.stack for each in players), big),
        small_blind=max(round(start.blinds.small / big, 2), LEAST_STACK) if has_small else 0,
        ante=round(start.blinds.ante / big, 2),
        big_blind_ante=bool(start.blinds.ante) and start.ante == "big_blind",
        prizes=prizes,
        field=_in_blinds(start.field_stacks if prizes else (), big),
    )
    names = dict(zip((each.seat for each in players), spot.positions, strict=True))
    line, folded = [], set()
    for event in events:
        if isinstance(event, ev.BoardDealt):
            return None
        if isinstance(event, ev.Posted) and event.kind in ("straddle", "post"):
            return None
        if isinstance(event, ev.Acted) and event.move == "fold":
            folded.add(names[event.seat])
        elif isinstance(event, ev.Acted):
            line.append(_step(event, names[event.seat], big))
    return _evened(replace(spot, position=names[seat], line=tuple(line)), folded)


def _in_blinds(stacks: Iterable[int], big: int) -> tuple[float, ...]:
    return tuple(min(max(round(each / big, 2), LEAST_STACK), MOST_STACK) for each in stacks)


def _step(acted: ev.Acted, position: str, big: int) -> Step:
    if acted.action.move != "raise":
        return Step(position, acted.action.move)
    if acted.all_in:
        return Step(position, "all-in")
    return Step(position, "raise", round(acted.total / big, 2))


def _evened(spot: ChartSpot, folded: set[str]) -> ChartSpot:
    """Deep stacks that differ little make no difference without prizes, so they get one depth."""
    live = {p: each for p, each in zip(spot.positions, spot.stacks, strict=True) if p not in folded}
    depth = min(live.pop(spot.position), max(live.values(), default=0))
    least = _NEARLY * depth
    if spot.prizes or depth < _DEEP or min(live.values()) < least:
        return spot
    if any(each.move == "all-in" or each.to > least for each in spot.line):
        return spot
    return replace(spot, stacks=(round(depth),) * len(spot.stacks))
