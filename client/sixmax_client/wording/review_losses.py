"""Why a loss after the flop is as large as it is: the hands behind it, and amounts that add up."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sixmax_client.wording.review_facts import about_percent, figure, whole_percent
from sixmax_client.wording.review_hands import all_hands, better_hands, total, worse_hands
from sixmax_shared.review.advice import Breakdown, RangePart, Replies
from sixmax_shared.review.loss_parts import (
    Cause,
    RaiseGain,
    Rest,
    call_value,
    raise_gain,
    raise_value,
    rest_of,
    staying,
)
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules.actions import FOLD

_FEW = 0.005  # Of a range: too little to speak of.
_HALF, _MOST = 0.5, 0.75
_BLUFF = 0.35  # Equity when called.
_OFTEN_RAISED = 0.1
_VOWEL_SOUND = r"8|1[18]\b"  # Eight, eleven and eighteen.


class Explanation(NamedTuple):
    sentences: str
    rest: str  # It follows the cost, and accounts for what the sentences do not.


class Losses:
    def __init__(
        self, decision: GradedDecision, breakdown: Breakdown, amounts: Callable[[int], str]
    ) -> None:
        self._decision, self._spot = decision, decision.spot
        self._breakdown, self._amounts = breakdown, amounts

    def explain(self) -> Explanation | None:
        """The play against the adviser's first choice. None if a raise has no known replies."""
        played, best = self._decision.played, self._decision.advice.best
        raises = [each.action for each in (played, best) if each.action.move == "raise"]
        replies = [found for each in raises if (found := self._breakdown.replies_to(each))]
        if len(replies) < len(raises):
            return None
        if not replies:
            sentences, rest = self.price()
            return Explanation(f"{self.whole_range()} {sentences}", rest)
        if len(replies) == 1:
            other = best if played.action.move == "raise" else played
            gain = raise_gain(self._spot, replies[0], over_folding=other.action.move == "fold")
            sentences = f"{self._folds(replies[0], gain)} {self._calls(staying(replies[0]), gain)}"
            gap = -gain.total if other is best else gain.total
        else:
            sentences = self._sizes(*replies)
            gap = raise_value(self._spot, replies[1]) - raise_value(self._spot, replies[0])
        raised = replies[0].action == played.action and replies[0].raises.share >= _OFTEN_RAISED
        return Explanation(sentences, self._rest(rest_of(self._decision, best, gap), raised))

    def whole_range(self) -> str:
        whole, own = self._breakdown.whole, self._breakdown.own_kind
        better, worse = total(whole.better), total(whole.worse)
        of_range = f"of {self._spot.opponent.name}'s range"
        behind = f"behind {whole_percent(better)} {of_range} ({better_hands(whole, own)})"
        beaten = f"({worse_hands(whole, own)})"
        if better < _FEW and worse < _FEW:
            return f"You tied with nearly all {of_range}."
        if better < _FEW:
            return f"You were ahead of {whole_percent(worse)} {of_range} {beaten}."
        if worse < _FEW:
            return f"You were {behind}."
        return f"You were {behind} and ahead of {whole_percent(worse)} {beaten}."

    def price(self) -> Explanation:
        """Where the choice is between folding and a check or a call."""
        decision, spot, advice = self._decision, self._spot, self._decision.advice
        value = call_value(spot, advice.equity)
        if decision.played.action.move == "fold":
            rest = rest_of(decision, advice.option(spot.check_or_call), value)
        else:
            rest = rest_of(decision, advice.option(FOLD), -value)
        equity = about_percent(advice.equity)
        equity += f" against {spot.contenders} opponents" if spot.contenders > 1 else ""
        size = self._bb(spot.pot + spot.to_call)
        pot = f"{'an' if re.match(_VOWEL_SOUND, size) else 'a'} {size} pot"
        if spot.to_call:
            sentence = (
                f"You needed {whole_percent(spot.pot_odds)} to call and had {equity}: in {pot} "
                f"that {self._result(value)}."
            )
        else:
            sentence = f"You had {equity}: in {pot} that {self._result(value)}."
        return Explanation(sentence, self._rest(rest))

    def _folds(self, replies: Replies, gain: RaiseGain) -> str:
        spot, folds, share = self._spot, replies.folds, whole_percent(replies.folds.share)
        missed = replies.action != self._decision.played.action
        who = spot.opponent.name if spot.players == 2 else "The whole field"
        bet, gains = "raise" if spot.legal.high_bet else "bet", self._bb(gain.from_folds)
        gains = "nothing" if gains == self._bb(0) else gains
        if not folds.share:
            return f"{who} never folds to {'a' if missed else 'this'} {bet}."
        fact = f"{who} folds {share} " + (f"to a {bet}" if missed else "of the time")
        if missed and (better := total(folds.better)) > _HALF:
            hands = better_hands(folds, self._breakdown.own_kind)
            fact += f", {whole_percent(better)} of it better hands ({hands})"
            return f"{fact}, gaining you {gains}."
        if total(folds.worse) >= _MOST and not gain.over_folding:
            return f"{fact}, mostly hands you beat, gaining you {gains}."
        # The break-even point is given only where it bears out the grade.
        needed = whole_percent(gain.folds_needed or folds.share)
        if staying(replies).equity < _BLUFF and needed != share and (gain.total > 0) == missed:
            gets = "would get" if missed else "gets only"
            return f"The {bet} needs {needed} folds and {gets} {share}, gaining you {gains}."
        return f"{fact}, gaining you {gains}."

    def _calls(self, stays: RangePart, gain: RaiseGain) -> str:
        own, result = self._breakdown.own_kind, self._result(gain.from_calls)
        if stays.share < _FEW:
            return f"The rare call {result}."
        better, worse, wins = total(stays.better), total(stays.worse), gain.from_calls > 0
        if max(better, worse) < 1 - better - worse:
            hands, agrees = f"{whole_percent(1 - better - worse)} tie with you", True
        elif worse > better:
            hands, agrees = f"{whole_percent(worse)} are worse ({worse_hands(stays, own)})", wins
        else:
            hands = f"{whole_percent(better)} beat you ({better_hands(stays, own)})"
            agrees = not wins
        return (
            f"Of the rest, {hands}, {'and' if agrees else 'but'} "
            f"{whole_percent(stays.equity)} equity {result}."
        )

    def _sizes(self, played: Replies, best: Replies) -> str:
        sentences, hands = [], all_hands(staying(played))
        doing = "Raising to" if self._spot.legal.high_bet else "Betting"
        for replies in played, best:
            stays, value = staying(replies), raise_value(self._spot, replies)
            size = f"{doing} {self._amounts(self._spot.bet_after(replies.action))}"
            # The loss is the difference of the two, so neither is rounded to a whole.
            result = self._result(value, exact=True) + " in all" * (replies is played)
            if stays.share < _FEW:
                sentences.append(f"{size} is hardly ever called, and {result}.")
                continue
            same = replies is best and all_hands(stays) == hands and "(" in sentences[0]
            sentences.append(
                f"{size} keeps in {whole_percent(stays.share)} "
                f"({'similar hands' if same else all_hands(stays)}), and "
                f"{whole_percent(stays.equity)} equity {result}."
            )
        return " ".join(sentences)

    def _rest(self, rest: Rest | None, raised: bool = False) -> str:
        if rest is None:
            return ""
        amount, spot = self._bb(rest.chips), self._spot
        if rest.cause is Cause.ESTIMATE:
            return f" by its estimate, {amount} {'above' if rest.chips > 0 else 'below'} this count"
        if rest.cause is Cause.BET_AFTER_CHECK:
            helps = (rest.chips > 0) != (self._decision.played.action.move == "check")
            effect = f"makes {amount} from" if helps else f"gives up {amount} to"
            return f", as a check also {effect} their bets"
        if rest.cause is Cause.PRIZES:
            source = "the prizes"
        elif rest.cause is Cause.MISSED_RAISE:
            source = "not raising" if spot.legal.high_bet else "not betting"
        elif spot.prizes:
            source = "later bets and prizes"
        else:
            source = "later streets" if len(spot.board) < 5 and not raised else "later betting"
        if rest.chips < 0:
            return f", after {amount} off for {source}"
        if rest.chips >= self._decision.loss_bb * spot.big_blind:
            return f", because of {amount} lost to {source}"
        return f", {amount} of it from {source}"

    def _result(self, chips: float, exact: bool = False) -> str:
        amount = f"{abs(chips) / self._spot.big_blind:,.1f} BB" if exact else self._bb(chips)
        return f"{'wins' if chips > 0 else 'loses'} {amount}"

    def _bb(self, chips: float) -> str:
        """Without its sign."""
        return f"{figure(abs(chips) / self._spot.big_blind)} BB"
