"""How the expert's model of each opponent answers the player's raises."""

from collections.abc import Sequence

from sixmax_bots.coach.breakdown import Rival, break_down
from sixmax_bots.coach.ranges import Ranges
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.postflop_model import postflop_response
from sixmax_shared.review.advice import Breakdown
from sixmax_shared.rules.actions import Action


def expert_breakdown(ranges: Ranges, actions: Sequence[Action]) -> Breakdown | None:
    """A raise that would make a side pot is left out, since no one equity describes it."""
    spot, betting = ranges.spot, ranges.betting
    if not spot.board:
        return None
    covered = round(min(betting.caps[rival] for rival in betting.rivals) * spot.largest_blind)
    raises = [each for each in actions if spot.legal.high_bet < spot.bet_after(each) <= covered]
    rivals = {
        player: Rival(ranges.of_player(player), {r: _reply(ranges, player, r) for r in raises})
        for player in betting.rivals
    }
    return break_down(spot, rivals.pop(ranges.opponent), list(rivals.values()))


def _reply(ranges: Ranges, player: int, raised: Action) -> tuple[Vector, Vector, Vector]:
    """As `postflop_values.Lookahead` has it."""
    spot, tracker = ranges.spot, ranges.tracker
    theirs = ranges.betting.after(raised.to / spot.largest_blind).with_actor(player)
    model, weights = tracker.beliefs.models[player], tracker.beliefs.ranges[player]
    reply = postflop_response(theirs, board_of(spot.board), weights, model, tracker.pressure + 1)
    calls, raises = reply.blurred(weights, model.noise(True))
    return (1 - calls - raises).clip(0), calls, raises
