"""The reason for a hint or a grade, in up to three sentences."""

from collections.abc import Callable

from sixmax_client.wording.amounts import Amounts
from sixmax_client.wording.review_discards import why_discard
from sixmax_client.wording.review_facts import Facts, big_blinds, describe, whole_percent
from sixmax_client.wording.review_hands import preflop_hands, total
from sixmax_client.wording.review_losses import Losses
from sixmax_shared.review.advice import Breakdown, Certainty, PreflopBreakdown
from sixmax_shared.review.reviews import OFTEN, GradedDecision, Hint, Reason
from sixmax_shared.rules.actions import Action, Move

_ALWAYS, _HALF = 1 - OFTEN, 0.5


def why(hint: Hint, amounts: Callable[[int], str] | None = None) -> str:
    """Amounts are in chips, unless `amounts` words them otherwise."""
    if hint.spot.is_discard:
        return why_discard(hint)
    reasons = _Reasons(hint, amounts or Amounts(None, hint.spot.decimals, hint.spot.currency))
    return reasons.for_grade(hint) if isinstance(hint, GradedDecision) else reasons.for_hint()


class _Reasons:
    def __init__(self, hint: Hint, amounts: Callable[[int], str]) -> None:
        self._spot, self._advice, self._amounts = hint.spot, hint.advice, amounts
        self._facts, self._best = Facts(hint, amounts), hint.advice.best.action
        self._adviser = hint.advice.source
        self._beat = "beat next to nothing" if hint.spot.draw else "not beat any hand"

    def for_hint(self) -> str:
        return f"{self._facts.for_choice(self._best)} {self._strategy()}"

    def for_grade(self, decision: GradedDecision) -> str:
        advice, facts, best, played = self._advice, self._facts, self._best, decision.played.action
        cost, would = self._cost(decision), f"The {self._adviser} would {self._do(best)}"
        if decision.loss_bb and isinstance(advice.breakdown, Breakdown):
            return self._postflop_loss(decision, Losses(decision, advice.breakdown, self._amounts))
        match decision.reason:
            case Reason.ACES_IN:
                return (
                    "No hand is ahead of aces before the flop, so getting the chips in is right "
                    "whatever comes."
                )
            case Reason.FOLDED_NUTS | Reason.FREE_FOLD:
                return f"{self._certain_fault(decision.reason)} Folding gave up {cost}."
            case Reason.HOPELESS_CALL:
                return f"{self._certain_fault(decision.reason)} It cost {cost}."
            case Reason.USUAL:
                if advice.certainty is Certainty.HOPELESS and played.move == "fold":
                    return f"You could {self._beat}, so there was nothing to call with."
                if advice.frequency(played.move) < _ALWAYS:
                    return f"{facts.for_choice(played)} {self._strategy()}"
                return facts.for_choice(played) + self._why_no_raise(played)
            case Reason.MIXED | Reason.DECEPTION:
                return (
                    f"{facts.neutral()} The {self._adviser} mixes here: it "
                    f"{self._how_often(played.move)} of the time, and {self._how_often(best.move)}."
                )
            case Reason.CLOSE:
                fact = facts.for_choice(played) if played.move == best.move else facts.neutral()
                if decision.played.value_bb >= advice.best.value_bb:
                    margin = "your play is estimated to be worth at least as much"
                else:
                    margin = "the difference is too small for the estimate to be sure of"
                return f"{fact} {would}, but {margin}."
            case Reason.DEPENDS:
                return (
                    f"{facts.neutral()} {would}, but that rests on its own reading of the ranges: "
                    "by the expert's reading, your play is as good."
                )
            case Reason.COSTLY_SIZE:
                return f"{self._wrong_size(played)}{self._hands(decision)} The size cost {cost}."
            case Reason.COSTLY:
                fact = facts.for_choice(best, played) + self._hands(decision)
                return f"{fact} {would}, and {self._doing(played)} cost {cost}."

    def _why_no_raise(self, played: Action) -> str:
        """The pot odds do not say why a hand that is ahead only calls."""
        breakdown = self._advice.breakdown
        if played.move != "call" or not isinstance(breakdown, Breakdown) or not breakdown.replies:
            return ""
        folds = breakdown.replies[0].folds
        beaten = total(breakdown.whole.worse)
        drives_out = beaten > _HALF and folds.share * total(folds.worse) > _HALF * beaten
        return " A raise would drive out most of the hands you beat." if drives_out else ""

    def _hands(self, decision: GradedDecision) -> str:
        breakdown = self._advice.breakdown
        hands = isinstance(breakdown, PreflopBreakdown) and preflop_hands(decision, breakdown)
        return f" {hands}" if hands else ""

    def _postflop_loss(self, decision: GradedDecision, losses: Losses) -> str:
        cost, best, played = self._cost(decision), self._best, decision.played.action
        if certain := self._certain_fault(decision.reason):
            price, rest = losses.price()
            if decision.reason is Reason.HOPELESS_CALL:
                return f"{certain} {price} It cost {cost}{rest}."
            return f"{certain} {price} Folding gave up {cost}{rest}."
        verdict = f"The {self._adviser} would {self._do(best)}, and {self._doing(played)}"
        if decision.reason is Reason.COSTLY_SIZE:
            usual = self._usual_raise()
            verdict = f"The {self._adviser} would {self._do(usual)}"
            if best.move != "raise":
                verdict = f"The {self._adviser} mostly {self._does(best.move)} here, or would "
                verdict += self._do(usual)
            verdict += ", and your size"
        explained = losses.explain()
        if explained is None or self._facts.for_prizes(best, played):
            fact = self._facts.for_choice(best, played)
            return f"{losses.whole_range()} {fact} {verdict} cost {cost}."
        return f"{explained.sentences} {verdict} cost {cost}{explained.rest}."

    def _certain_fault(self, reason: Reason) -> str | None:
        """What the cards or the rules settle alone."""
        match reason:
            case Reason.FOLDED_NUTS:
                return self._folded_nuts()
            case Reason.HOPELESS_CALL:
                if self._spot.draw:
                    hand = describe(self._spot.cards, ())
                    return f"With {hand} you could {self._beat}, not even most bluffs."
                return "You could not beat any hand, not even a bluff."
            case Reason.FREE_FOLD:
                return "There was nothing to call, so a check was free."
        return None

    def _cost(self, decision: GradedDecision) -> str:
        spot, cost = self._spot, f"about {big_blinds(decision.loss_bb)}"
        compared = decision.played, self._advice.best
        if spot.prizes and any(each.icm or spot.is_all_in(each.action) for each in compared):
            return f"{cost} in prize value"
        return cost

    def _folded_nuts(self) -> str:
        hand = describe(self._spot.cards, self._spot.board)
        if self._spot.draw:
            return f"You folded {hand}, which is hardly ever beaten."
        if len(self._spot.board) < 5:
            return f"You folded {hand} when no hand was ahead of you."
        if self._advice.certainty is Certainty.SPLIT:
            return "You folded your share of the pot: no hand could beat the board."
        return f"You folded {hand}, and no hand could beat you."

    def _usual_raise(self) -> Action:
        raises = (each for each in self._advice.options if each.action.move == "raise")
        return max(raises, key=lambda each: each.frequency).action

    def _wrong_size(self, played: Action) -> str:
        spot, total, usual = self._spot, self._spot.bet_after(played), self._usual_raise()
        too = "much" if total > spot.bet_after(usual) else "little"
        fault = f"{self._amounts(total)} was too {too} with {self._amounts(spot.pot)} in the pot"
        if self._best.move != "raise":
            return (
                f"The {self._adviser} mostly {self._does(self._best.move)} here, and would "
                f"otherwise {self._do(usual)}: {fault}."
            )
        doing = "Raising" if spot.legal.high_bet else "Betting"
        return f"{doing} was fine, but {fault}, where the {self._adviser} would {self._do(usual)}."

    def _strategy(self) -> str:
        """The adviser's first choice, and its second if it mixes."""
        advice, first = self._advice, self._best.move
        if advice.frequency(first) >= _ALWAYS:
            return f"The {self._adviser} would {self._do(self._best)}."
        others = (each.action.move for each in advice.options if each.action.move != first)
        second = max(others, key=advice.frequency)
        return (
            f"The {self._adviser} {self._how_often(first)} of the time here, and "
            f"{self._how_often(second)}."
        )

    def _how_often(self, move: Move) -> str:
        return f"{self._does(move)} {whole_percent(self._advice.frequency(move))}"

    def _does(self, move: Move) -> str:
        return "bets" if move == "raise" and not self._spot.legal.high_bet else f"{move}s"

    def _do(self, action: Action) -> str:
        if action.move != "raise":
            return action.move
        if self._spot.is_all_in(action):
            return "go all in"
        return f"{'raise to' if self._spot.legal.high_bet else 'bet'} {self._amounts(action.to)}"

    def _doing(self, action: Action) -> str:
        spot = self._spot
        if spot.bets_whole_stack(action):
            return "going all in"
        if action.move == "raise":
            return "raising" if spot.legal.high_bet else "betting"
        limps = action.move == "call" and spot.is_unraised_preflop
        return "limping" if limps else f"{action.move}ing"
