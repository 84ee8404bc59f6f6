"""The chart that a puzzle's answer can be looked up in."""

from sixmax_shared.charts.chart import ChartSpot
from sixmax_shared.charts.played import spot_after
from sixmax_shared.learning.puzzles import Puzzle
from sixmax_shared.rules.actions import Action
from sixmax_shared.rules.hand import Hand, Phase


def chart_spot(puzzle: Puzzle) -> ChartSpot | None:
    """None unless it is of hold'em before the flop."""
    if puzzle.hand.game != "holdem":
        return None
    hand = Hand.from_start(start := puzzle.hand.start)
    for each in start.players:
        hand.deal_hole(each.seat, (None, None))
    for action in puzzle.hand.so_far:
        if hand.actor and isinstance(action, Action):
            hand.act(hand.actor.seat, action)
    return spot_after(start, hand.events, puzzle.hand.seat) if hand.phase is Phase.BETTING else None
