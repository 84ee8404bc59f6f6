"""Names the leak behind a decision that cost something."""

from sixmax_bots.coach.choices import Choices
from sixmax_bots.coach.grading import Grading, Ground
from sixmax_bots.coach.holdings import draw_of
from sixmax_bots.coach.spot import Spot
from sixmax_shared.review.leaks import Leak
from sixmax_shared.rules.actions import Move

_BLUFFING = 0.4  # Of an even share of the pot, doubled: below it a bet wants a fold.


def leak_of(choices: Choices, verdict: Grading) -> Leak | None:
    spot, action, best = choices.spot, verdict.played.action, choices.best.action
    if verdict.grade == "good":
        return None
    if action.move == "fold" and not spot.legal.to_call:
        return Leak.FREE_FOLDS
    if (priced := choices.priced.get(action)) and priced.in_prizes < 0 < priced.in_chips:
        return Leak.IGNORING_PRIZES
    if verdict.ground is Ground.COSTLY_SIZE:
        return Leak.SIZING
    if spot.board:
        return _after_the_flop(spot, action.move, best.move)
    raised = bool(spot.betting.raises)
    if spot.is_all_in(action) and best.move != "raise":
        return Leak.LOOSE_ALL_INS
    if action.move == "raise":
        return Leak.LIGHT_RERAISES if raised else Leak.LOOSE_OPENS
    if best.move == "raise" and spot.is_all_in(best) and not raised:
        return Leak.MISSED_SHOVES
    if action.move == "fold":
        return Leak.TIGHT_DEFENCE if raised else Leak.TIGHT_OPENS
    if best.move == "raise":
        return Leak.LIMPING if action.move == "call" and not raised else Leak.MISSED_RAISES
    return Leak.LOOSE_CALLS if raised else Leak.LOOSE_OPENS


def is_bluffing(spot: Spot) -> bool:
    return spot.equity * (len(spot.contenders) + 1) / 2 < _BLUFFING


def is_ahead(spot: Spot) -> bool:
    return spot.equity * (len(spot.contenders) + 1) > 1


def _after_the_flop(spot: Spot, played: Move, best: Move) -> Leak:
    if played == "fold":
        return Leak.OVERFOLDING
    if played == "raise":
        return Leak.BAD_BLUFFS if is_bluffing(spot) else Leak.OVERPLAYING
    if best == "raise":
        return Leak.MISSED_VALUE if is_ahead(spot) else Leak.MISSED_BLUFFS
    return Leak.CHASING if draw_of(spot.cards, spot.board) else Leak.PAYING_OFF
