"""How the expert's model of each opponent answers the player's raises."""

from collections.abc import Sequence

from sixmax_bots.coach.breakdown import Rival, break_down
from sixmax_bots.coach.ranges import Ranges
from sixmax_bots.coach.starting_hands import starting_hands
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.ranges import blur, narrowed
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.evidence import preflop_evidence
from sixmax_bots.strategy.holdem.postflop_model import postflop_response
from sixmax_bots.strategy.holdem.preflop_model import ANY_HAND, preflop_response
from sixmax_shared.cards.card import hand_class
from sixmax_shared.review.advice import Breakdown, PreflopBreakdown
from sixmax_shared.rules.actions import Action


def expert_breakdown(
    ranges: Ranges, actions: Sequence[Action]
) -> Breakdown | PreflopBreakdown | None:
    raises = [each for each in actions if ranges.spot.bet_after(each) > ranges.spot.legal.high_bet]
    return _postflop(ranges, raises) if ranges.spot.board else _preflop(ranges, raises)


def _postflop(ranges: Ranges, raises: Sequence[Action]) -> Breakdown:
    """A raise that would make a side pot is left out, since no one equity describes it."""
    spot, betting = ranges.spot, ranges.betting
    covered = round(min(betting.caps[rival] for rival in betting.rivals) * spot.largest_blind)
    raises = [each for each in raises if spot.bet_after(each) <= covered]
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


def _preflop(ranges: Ranges, raises: Sequence[Action]) -> PreflopBreakdown | None:
    """Where nobody has raised there is no range to speak of, but for the calls of an all-in."""
    spot, betting, opponent = ranges.spot, ranges.betting, ranges.opponent
    raises = [each for each in raises if spot.raises or spot.is_all_in(each)]
    if not (spot.raises or raises):
        return None
    own, weights = hand_class(spot.cards), ranges.tracker.beliefs.ranges[opponent]
    staying = tuple(
        (each, starting_hands(own, weights, _preflop_stays(ranges, each)))
        for each in raises
        if betting.caps[opponent] > betting.high
    )
    return PreflopBreakdown(starting_hands(own, weights, ANY_HAND), staying)


def _preflop_stays(ranges: Ranges, raised: Action) -> Vector:
    """By class: how often the opponent calls or raises, given what the raise shows."""
    betting, beliefs = ranges.betting, ranges.tracker.beliefs
    to, shown = raised.to / ranges.spot.largest_blind, list(beliefs.ranges)
    likelihood, weights, _ = preflop_evidence(betting, to, beliefs)
    noise = beliefs.models[betting.actor].noise(False)
    shown[betting.actor] = narrowed(shown[betting.actor], blur(likelihood, weights, noise))
    theirs = betting.after(to).with_actor(ranges.opponent)
    baseline, reply = preflop_response(theirs, beliefs._replace(ranges=shown))
    noise = beliefs.models[ranges.opponent].noise(False)
    return blur(reply.passive + reply.aggressive, baseline.ranking.weights, noise)
