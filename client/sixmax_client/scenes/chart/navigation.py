"""The spot that each of the chart's controls leads to."""

from bisect import bisect_left, bisect_right

from msgspec.structs import replace

from sixmax_shared.charts.chart import SEATS, Chart, ChartSpot, Step

_DEPTHS = (3, 5, 7, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200)


def after(chart: Chart, step: Step) -> ChartSpot:
    return replace(chart.spot, position="", line=(*chart.turns, step))


def before(chart: Chart, turn: int) -> ChartSpot:
    """The decision at which one of `chart.turns` was taken."""
    return replace(chart.spot, position=chart.turns[turn].position, line=chart.turns[:turn])


def at_seat(chart: Chart, position: str) -> ChartSpot:
    """Its next turn if the rest fold, or else its last.

    The big blind is never first in, so there it meets a raise by the last seat with position.
    """
    spot = chart.spot
    if position in (spot.position, *chart.later):
        return replace(spot, position=position)
    if own := [at for at, each in enumerate(chart.turns) if each.position == position]:
        return before(chart, own[-1])
    if position == "BB" and not spot.line:
        raiser = "BTN" if "BTN" in (spot.position, *chart.later) else spot.position
        return replace(spot, position=position, line=(Step(raiser, "raise"),))
    return spot


def restarted(spot: ChartSpot) -> ChartSpot:
    return replace(spot, position="", line=())


def shortened(spot: ChartSpot) -> ChartSpot:
    """For a line that a change of table has made impossible."""
    if not spot.line:
        return restarted(spot)
    return replace(spot, position=spot.line[-1].position, line=spot.line[:-1])


def with_depth(spot: ChartSpot, stack: float, by: int) -> ChartSpot:
    """Everyone gets the next stack up or down from `stack`."""
    at = bisect_right(_DEPTHS, stack) if by > 0 else bisect_left(_DEPTHS, stack) - 1
    depth = _DEPTHS[min(max(at, 0), len(_DEPTHS) - 1)]
    return _resized(replace(spot, stacks=(depth,) * len(spot.stacks)))


def with_seats(spot: ChartSpot, stack: float, by: int) -> ChartSpot:
    """From the largest table it goes round to the smallest. Prizes are for one size only."""
    seats = SEATS[(SEATS.index(len(spot.stacks)) + by) % len(SEATS)]
    spot = replace(spot, stacks=(stack,) * seats, small_blind=ChartSpot().small_blind)
    spot = replace(spot, prizes=(), field=())
    line = tuple(each for each in spot.line if each.move != "fold")
    named = {spot.position, *(each.position for each in line)} - {""}
    return _resized(replace(spot, line=line)) if named <= set(spot.positions) else restarted(spot)


def with_ante(spot: ChartSpot, on: bool) -> ChartSpot:
    """The usual one, of a big blind from the big blind."""
    return _resized(replace(spot, ante=float(on), big_blind_ante=on))


def _resized(spot: ChartSpot) -> ChartSpot:
    """Raises take the expert's sizes for the new table."""
    return replace(spot, line=tuple(replace(each, to=0) for each in spot.line))
