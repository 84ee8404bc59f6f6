"""Grades an action against any adviser's advice, and names the leak behind a loss."""

from typing import NamedTuple

from sixmax_shared.cards.ranking import Category, category_of, strength
from sixmax_shared.review.advice import Advice, Certainty, Discard, Option
from sixmax_shared.review.draws import draw_of
from sixmax_shared.review.reviews import OFTEN, Grade, GradedDecision, Hint, Leak, Reason
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import Action, Decision, Move

_SAME_SIZE = 1.5  # Times one of the adviser's raises, either way.
_STANDARD_SIZES = 2.0, 4.5  # Before the flop: times the bet faced, and once more for each caller.
_MISTAKE, _BLUNDER = 1.0, 5.0  # In big blinds, with a stack of _DEEP or more.
_DEEP, _SHORT = 25, 8


class _Result(NamedTuple):
    reason: Reason
    grade: Grade = "good"
    loss_bb: float = 0.0


def grade_action(
    spot: Spot, advice: Advice, action: Decision, *, index: int = 0, hand: int = 0, event: int = 0
) -> GradedDecision:
    """`action` is one of the advice's options. The keywords say where in a review it stands."""
    played = advice.option(action)
    reason, grade, loss_bb = (_judge_discard if played.discard else _judge)(spot, advice, played)
    return GradedDecision(
        spot,
        advice,
        index=index,
        hand=hand,
        event=event,
        played=played,
        grade=grade,
        reason=reason,
        loss_bb=loss_bb,
        leak=None if grade == "good" else _leak(Hint(spot, advice), played, reason),
    )


def _judge(spot: Spot, advice: Advice, played: Option) -> _Result:
    best, certainty, action, move = advice.best, advice.certainty, played.action, played.action.move
    loss = round(max(best.value_bb - played.value_bb, 0.0), 2)
    if move == "fold":
        # Staying in for nothing, or with the nuts, is surely worth something.
        forfeit = max(best.value_bb, advice.option(spot.check_or_call).value_bb, 0.01)
        if certainty in (Certainty.NUTS, Certainty.SPLIT):
            return _Result(Reason.FOLDED_NUTS, "blunder", forfeit)
        if not spot.legal.to_call:
            grade = "blunder" if certainty else _grade_of_loss(spot, forfeit, 0)
            return _Result(Reason.FREE_FOLD, grade, forfeit)
        if certainty is Certainty.ACES and loss and not played.frequency:
            return _Result(Reason.FOLDED_NUTS, "blunder", loss)
    if move == "call" and certainty is Certainty.HOPELESS:
        return _Result(Reason.HOPELESS_CALL, "blunder", max(loss, -played.value_bb))
    calls_all_in = move == "call" and (spot.is_all_in(action) or spot.faces_all_in)
    if certainty is Certainty.ACES and (move == "raise" or calls_all_in):
        return _Result(Reason.ACES_IN)
    often = round(advice.frequency(move), 2) >= OFTEN  # As the player is shown it.
    if often and (move != "raise" or _is_standard(spot, action) or _is_usual(spot, advice, action)):
        return _Result(Reason.USUAL if move == best.action.move else Reason.MIXED)
    # How opponents answer a size that the adviser never uses is less sure.
    error = 2 * played.error_bb if often else played.error_bb
    if loss <= error:
        return _Result(Reason.CLOSE)
    sure = loss if played.other_loss_bb is None else min(loss, played.other_loss_bb)
    if sure <= error:
        return _Result(Reason.DEPENDS)
    grade = _grade_of_loss(spot, sure, error)
    if grade == "blunder" and _is_slow_play(spot, best, played):
        grade = "mistake"
    return _Result(Reason.COSTLY_SIZE if often else Reason.COSTLY, grade, loss)


def _judge_discard(spot: Spot, advice: Advice, played: Option) -> _Result:
    assert played.discard
    loss = round(max(advice.best.value_bb - played.value_bb, 0.0), 2)
    if played == advice.best:
        return _Result(Reason.USUAL)
    if played.discard.deception:
        return _Result(Reason.DECEPTION)
    if loss <= played.error_bb:
        return _Result(Reason.CLOSE)
    if played.other_loss_bb is not None and played.other_loss_bb <= played.error_bb:
        return _Result(Reason.DEPENDS)
    grade = _grade_of_loss(spot, loss, played.error_bb)
    # These throw away much of a hand's worth, however small the pot happens to be.
    if grade == "inaccuracy" and _discard_leak(spot, played.discard) is not Leak.POOR_DRAWS:
        grade = "mistake"
    return _Result(Reason.COSTLY, grade, loss)


def _discard_leak(spot: Spot, discard: Discard) -> Leak:
    held = category_of(strength(spot.cards))
    if not discard.cards:
        return Leak.STANDING_PAT if held <= Category.PAIR else Leak.POOR_DRAWS
    kept = category_of(strength(set(spot.cards) - set(discard.cards)))
    return Leak.BREAKING_HANDS if kept < held > Category.PAIR else Leak.POOR_DRAWS


def _is_slow_play(spot: Spot, best: Option, played: Option) -> bool:
    """An estimate can miss what a trap wins on later streets."""
    waits = played.action == spot.check_or_call and best.action.move == "raise"
    return waits and played.value_bb > 0 and not spot.is_last_round


def _is_standard(spot: Spot, raised: Action) -> bool:
    """The sizes that every good player uses before the flop are never faulted."""
    if not spot.is_first_round or spot.effective_stack < _DEEP * spot.largest_blind:
        return False
    least, most = _STANDARD_SIZES
    return least <= raised.to / spot.legal.high_bet <= most + spot.callers


def _is_usual(spot: Spot, advice: Advice, raised: Action) -> bool:
    """Whether it is near a size that the adviser uses."""
    raises = [each for each in advice.options if each.action.move == "raise"]
    least_frequency = min(OFTEN, max(each.frequency for each in raises)) / 2
    high = spot.bet + spot.to_call
    size = spot.bet_after(raised) - high
    return any(
        size / _SAME_SIZE <= spot.bet_after(each.action) - high <= size * _SAME_SIZE
        for each in raises
        if each.frequency >= least_frequency
    )


def _grade_of_loss(spot: Spot, loss: float, error: float) -> Grade:
    """A big blind matters more to a short stack, and a worse grade needs a wider margin."""
    scale = min(max(spot.starting_stack / spot.big_blind, _SHORT), _DEEP) / _DEEP
    if loss >= max(_BLUNDER * scale, 3 * error):
        return "blunder"
    return "mistake" if loss >= max(_MISTAKE * scale, 1.5 * error) else "inaccuracy"


def _leak(hint: Hint, played: Option, reason: Reason) -> Leak:
    spot, action, best = hint.spot, played.action, hint.advice.best.action
    if played.discard:
        return _discard_leak(spot, played.discard)
    if action.move == "fold" and not spot.legal.to_call:
        return Leak.FREE_FOLDS
    if played.icm and played.icm.in_prizes < 0 < played.icm.in_chips:
        return Leak.IGNORING_PRIZES
    if reason is Reason.COSTLY_SIZE:
        return Leak.SIZING
    if not spot.is_first_round:
        return _postflop_leak(hint, action.move, best.move)
    if spot.is_all_in(action) and best.move != "raise":
        return Leak.LOOSE_ALL_INS
    if action.move == "raise":
        return Leak.LIGHT_RERAISES if spot.raises else Leak.LOOSE_OPENS
    if best.move == "raise" and spot.is_all_in(best) and not spot.raises:
        return Leak.MISSED_SHOVES
    if action.move == "fold":
        return Leak.TIGHT_DEFENCE if spot.raises else Leak.TIGHT_OPENS
    if best.move == "raise":
        return Leak.LIMPING if action.move == "call" and not spot.raises else Leak.MISSED_RAISES
    return Leak.LOOSE_CALLS if spot.raises else Leak.LOOSE_OPENS


def _postflop_leak(hint: Hint, played: Move, best: Move) -> Leak:
    if played == "fold":
        return Leak.OVERFOLDING
    if played == "raise":
        return Leak.BAD_BLUFFS if hint.bet_is_bluff else Leak.OVERPLAYING
    if best == "raise":
        return Leak.MISSED_VALUE if hint.is_ahead else Leak.MISSED_BLUFFS
    return Leak.CHASING if draw_of(hint.spot.cards, hint.spot.board) else Leak.PAYING_OFF
