"""The expert's strategy as an adviser, corrected where ICM or the cards alone know better."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from sixmax_bots.coach.expert_replies import expert_breakdown
from sixmax_bots.coach.icm_values import IcmSimulation, can_simulate
from sixmax_bots.coach.ranges import Ranges
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.holdem.book_rules import FULL_TABLE
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, CLASSES, COMBOS, EXAMPLES
from sixmax_bots.strategy.holdem.policy import holdem_policy
from sixmax_bots.strategy.holdem.preflop_prizes import (
    equilibrium,
    may_open_shove,
    may_shove_over,
    shove_over,
    without_icm,
)
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.review.advice import Advice, Certainty, IcmValue, Option
from sixmax_shared.review.spot import Spot
from sixmax_shared.rules.actions import CALL, FOLD, Action, Move

_LEAST_ERROR = 0.04  # In big blinds, or of a pot that is less than one.
_PREFLOP_ERROR, _HEADS_UP_ERROR, _MULTIWAY_ERROR, _ALL_IN_ERROR = 0.025, 0.035, 0.06, 0.02
"""Shares of the pot that is played for."""
_EARLY_SEAT_ERROR = 0.035  # In big blinds, for each player behind that no book has.
_LIMP_PENALTY = 0.25  # In big blinds: the initiative, and what rivals learn of a limper.
_ACE = 12


class ExpertAdviser:
    """A `sixmax_shared.review.advice.Adviser`, for the spot at which the tracker stands."""

    def __init__(self, tracker: RangeTracker) -> None:
        self._tracker = tracker

    def advise(self, spot: Spot, also: Action | None = None) -> Advice:
        return Estimate(spot, self._tracker).advice(also)


class Estimate:
    """The expert's probability and value for each of its actions. Values are in chips."""

    def __init__(self, spot: Spot, tracker: RangeTracker) -> None:
        self._spot, self._tracker, self._ranges = spot, tracker, Ranges(spot, tracker)
        self._icm: dict[Action, IcmValue] = {}
        others = EXAMPLES.tolist() if spot.is_unraised_preflop else []
        found = holdem_policy(tracker, [self._ranges.holding, *others], StyleBias())
        self._gives_up = found.frequencies[1:, 0]  # By class, in an unraised pot before the flop.
        actions = [spot.check_or_call if each == CALL else each for each in found.actions]
        self._probabilities = dict(zip(actions, found.frequencies[0].tolist(), strict=True))
        self._values = dict(zip(actions, found.values[0].tolist(), strict=True))
        self._value_limp()
        self.uncorrected_move = self._usual_move()
        self._apply_icm()
        self._certainty = self._apply_certainty()

    def advice(self, also: Action | None = None) -> Advice:
        best, options = self._best, dict(self._own_options)
        if also:
            options[also] = self.option(also)
        order = sorted(options, key=lambda action: (action.move != "fold", action.to))
        return Advice(
            source="expert",
            options=tuple(options[action] for action in order),
            best=options[best],
            equity=float(self._ranges.equity),
            opponent_range=self._ranges.opponent_grid(),
            certainty=self._certainty,
            opening_share=self._opening_share() if self._spot.is_unraised_preflop else None,
            breakdown=expert_breakdown(self._ranges, order),
        )

    def option(self, action: Action) -> Option:
        """For any legal action."""
        own = self._own_options
        return own.get(action) or self._other_option(action, own.values(), self._best)

    @cached_property
    def _best(self) -> Action:
        usual = self._usual_move()
        sizes = (each for each in self._values if each.move == usual)
        return max(sizes, key=lambda each: round(self._probabilities[each], 3))

    @cached_property
    def _own_options(self) -> dict[Action, Option]:
        return {
            action: self._option(action, value, self._icm.get(action), self._best)
            for action, value in self._values.items()
        }

    def _option(self, action: Action, value: float, icm: IcmValue | None, best: Action) -> Option:
        value_bb = round(value / self._spot.big_blind, 2) + 0.0  # Never -0.0.
        error = error_between(self._spot, action, best)
        return Option(action, self._probabilities.get(action, 0), value_bb, error, icm)

    def _other_option(self, action: Action, own: Iterable[Option], best: Action) -> Option:
        """For an action that the expert never takes."""
        spot, total, icm = self._spot, self._spot.bet_after(action), None
        for each in own:  # All raises that cover the opponents are alike.
            if each.action.move == action.move and spot.bet_after(each.action) == total:
                return Option(action, 0.0, each.value_bb, each.error_bb)
        if action.move == "fold":
            value = 0.0
        elif self._certainty is Certainty.SPLIT:
            value = self._values[spot.check_or_call]
        elif can_simulate(spot, action):
            icm = self._simulation.value(action)
            value = icm.in_prizes
        else:
            found = holdem_policy(self._tracker, [self._ranges.holding], StyleBias(), [action.to])
            value = float(found.values[0, -1])
        return self._option(action, value, icm, best)

    def _opening_share(self) -> float:
        return float(COMBOS @ (1 - self._gives_up) / COMBOS.sum())

    def _usual_move(self) -> Move:
        def frequency(move: Move) -> float:
            return sum(p for action, p in self._probabilities.items() if action.move == move)

        return max((action.move for action in self._probabilities), key=frequency)

    def _value_limp(self) -> None:
        """Where the expert never limps first, a limp is worth less than its best play."""
        spot = self._spot
        if not spot.is_unraised_preflop or spot.entered or not spot.to_call:
            return
        if not self._probabilities[CALL]:
            best = max(value for action, value in self._values.items() if action != CALL)
            self._values[CALL] = min(self._values[CALL], most_for_a_limp(spot, best))

    @cached_property
    def _simulation(self) -> IcmSimulation:
        return IcmSimulation(self._ranges)

    def _apply_icm(self) -> None:
        """ICM decides between an all-in and giving up, where the difference is clear."""
        spot, values, give_up = self._spot, self._values, self._spot.legal.default
        for action in values:
            if can_simulate(spot, action):
                icm = self._simulation.value(action)
                betting = self._ranges.betting
                if may_open_shove(betting) or (action.move == "raise" and may_shove_over(betting)):
                    # The expert's value is from an equilibrium. In the deals nobody adapts.
                    icm = replace(icm, in_prizes=values[action], in_chips=self._shove_in_chips())
                self._icm[action], values[action] = icm, icm.in_prizes
        for action in self._icm:
            gain = (values[action] - values[give_up]) / spot.big_blind
            if abs(gain) > error_between(spot, action, give_up):
                self._rule_out(give_up if gain > 0 else action)

    def _shove_in_chips(self) -> float:
        """Where nobody heeds the prizes, so that it is called as often as in a cash game."""
        betting, beliefs = self._ranges.betting, self._tracker.beliefs
        assert beliefs.prizes
        chips = without_icm(beliefs.prizes)
        if betting.entered:
            gains = shove_over(betting, chips, beliefs.ranges, np.zeros(CLASSES, np.float32))
        else:
            gains = equilibrium(betting, chips).all_in
        return float(gains[CLASS_OF[self._ranges.holding]]) * self._spot.largest_blind

    def _apply_certainty(self) -> Certainty | None:
        spot, values = self._spot, self._values
        certainty, at_showdown = self._find_certainty()
        if certainty is Certainty.HOPELESS:
            values[CALL] = min(at_showdown, values[CALL]) if self._icm else at_showdown
            self._rule_out(CALL)
        elif certainty is Certainty.SPLIT:  # Nobody folds, so no bet gains anything.
            for action in values:
                values[action] = 0.0 if action == FOLD else at_showdown
                self._probabilities[action] = float(action == spot.check_or_call)
        elif certainty and spot.legal.to_call:
            if max(values.values()) <= 0 and (self._icm or at_showdown <= 0):
                # A draw may be the favourite, or a prize too near to risk even this hand.
                return certainty if certainty is Certainty.ACES else None
            if certainty is Certainty.NUTS and not self._icm:
                values[CALL] = at_showdown if spot.is_last_call else max(values[CALL], at_showdown)
            self._rule_out(FOLD)
        return certainty

    def _find_certainty(self) -> tuple[Certainty | None, float]:
        """With what a call is worth if there is no more betting."""
        spot = self._spot
        at_showdown = self._ranges.equity * (spot.pot + spot.to_call) - spot.to_call
        if not spot.board:
            return Certainty.ACES if min(spot.cards).rank == _ACE else None, at_showdown
        better, worse = self._ranges.better_and_worse()
        if len(spot.board) < 5:
            return None if better else Certainty.NUTS, at_showdown
        if not better:  # At the worst everyone splits, and takes their own bet back.
            split = spot.bet + self._ranges.betting.dead * spot.largest_blind / spot.players
            return (Certainty.NUTS, max(at_showdown, split)) if worse else (Certainty.SPLIT, split)
        hopeless = not worse and better > 0.5 and at_showdown < 0
        return Certainty.HOPELESS if hopeless else None, at_showdown

    def _rule_out(self, action: Action) -> None:
        """Its probability goes to the most valuable of the rest."""
        best = max((each for each in self._values if each != action), key=self._values.__getitem__)
        self._probabilities[best] += self._probabilities[action]
        self._probabilities[action] = 0


def most_for_a_limp(spot: Spot, best: float) -> float:
    """In chips, where the expert never limps first and its best play is worth this."""
    return max(best - _LIMP_PENALTY * spot.largest_blind, -spot.to_call)


def error_between(spot: Spot, *actions: Action) -> float:
    """In big blinds: how far apart these may be valued without either being known as better."""
    called = spot.pot + spot.to_call
    largest = max(actions, key=spot.bet_after)
    # The value of a last call is only its equity, with no later betting to guess at.
    last_call = largest.move == "call" and spot.is_last_call
    if not spot.board:
        share = _ALL_IN_ERROR if last_call else _PREFLOP_ERROR
    else:
        share = _HEADS_UP_ERROR if last_call or spot.players == 2 else _MULTIWAY_ERROR
    least = _LEAST_ERROR * min(1.0, called / spot.big_blind)
    if not spot.board:
        least += _EARLY_SEAT_ERROR * max(0, spot.yet_to_act - (FULL_TABLE - 1))
    return least + share * spot.pot_played_for(largest) / spot.big_blind
