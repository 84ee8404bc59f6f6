"""The expert's options at a spot, put right where something is known better than it is modelled.

Nothing here is told what was played, except to value it.
"""

from enum import Enum, auto
from functools import cached_property

from msgspec.structs import replace

from sixmax_bots.coach.prizes import Priced, Pricer, can_price
from sixmax_bots.coach.spot import Spot
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF, COMBOS, EXAMPLES
from sixmax_bots.strategy.holdem.policy import holdem_policy
from sixmax_shared.review.reviews import Option
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action, Move

_LEAST_NOISE = 0.04  # In big blinds, or of a pot that is less than one.
_PREFLOP_NOISE, _HEADS_UP_NOISE, _MULTIWAY_NOISE, _ALL_IN_NOISE = 0.025, 0.035, 0.06, 0.02
"""Shares of the pot that is played for."""
_MOST_POTS = 4  # A huge bet into a small pot is no reason to doubt everything.
_LOST_LEAD = 0.25  # In big blinds: what limping gives up, beyond the strategy's one look ahead.
_HARDLY_FOOLISH = StyleBias(inexperience=1e-9)
_ACE = 12


class Certainty(Enum):
    NUTS = auto()  # No holding is ahead.
    HOPELESS = auto()  # On the river no holding is behind, and ties do not pay for a call.
    ACES = auto()  # Before the flop.


class Choices:
    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.priced: dict[Action, Priced] = {}
        self.passive = CALL if spot.legal.to_call else CHECK
        advice = holdem_policy(spot.tracker, [spot.holding], StyleBias())
        actions = [self.passive if each == CALL else each for each in advice.actions]
        self._chances = dict(zip(actions, advice.frequencies[0].tolist(), strict=True))
        self._values = dict(zip(actions, advice.values[0].tolist(), strict=True))
        self._value_limp()
        self.expert_move = self._usual_move()
        """Before any correction."""
        self._weigh_prizes()
        self._all_split = len(spot.board) == 5 and not any(spot.standing)
        self.certainty = self._settle_certainties()
        self.options = tuple(self._option(a, self._values[a], self._chances[a]) for a in actions)
        usual = self._usual_move()
        self.best = max(
            (each for each in self.options if each.action.move == usual), key=lambda o: o.frequency
        )

    def frequency(self, move: Move) -> float:
        return sum(chance for action, chance in self._chances.items() if action.move == move)

    def option_for(self, action: Action) -> Option:
        """Any legal action. Every raise that puts a rival all in is the same one."""
        spot = self.spot
        for each in self.options:
            if each.action.move == action.move and spot.total_of(each.action) == spot.total_of(
                action
            ):
                own = replace(each, action=action, label=self._label(action), frequency=0.0)
                return each if each.action == action else own
        if action.move == "fold":
            return self._option(FOLD, 0, 0)
        if self._all_split:
            return self._option(action, self._values[self.passive], 0)
        if can_price(spot, action):
            return self._option(action, self._price(action).in_prizes, 0)
        advice = holdem_policy(spot.tracker, [spot.holding], StyleBias(), [action.to])
        return self._option(action, float(advice.values[0, -1]), 0)

    def noise(self, *actions: Action) -> float:
        """In big blinds: how far apart these may be valued without either being known as better."""
        spot = self.spot
        called = spot.pot + spot.to_call
        dearest = max(actions, key=spot.total_of)
        raised = max(spot.total_of(dearest) - spot.me.bet - spot.to_call, 0)
        # The worth of a last call is only its equity, with no later betting to guess at.
        plain = dearest.move == "call" and spot.is_last_call
        if not spot.board:
            share = _ALL_IN_NOISE if plain else _PREFLOP_NOISE
        else:
            share = _HEADS_UP_NOISE if plain or len(spot.betting.live) == 2 else _MULTIWAY_NOISE
        least = _LEAST_NOISE * min(1.0, called / spot.big_blind)
        return least + share * min(called + 2 * raised, _MOST_POTS * called) / spot.big_blind

    @cached_property
    def played_share(self) -> float:
        """Before the flop: of all hands, those with which the expert does more than it must."""
        advice = holdem_policy(self.spot.tracker, EXAMPLES.tolist(), StyleBias())
        return float(COMBOS[CLASS_OF[EXAMPLES]] @ (1 - advice.frequencies[:, 0]) / COMBOS.sum())

    def _usual_move(self) -> Move:
        return max((action.move for action in self._chances), key=self.frequency)

    def _value_limp(self) -> None:
        """The expert does not work out a limp that it never makes, but a weaker player does."""
        spot, betting = self.spot, self.spot.betting
        if spot.board or betting.raises or betting.entered or not spot.to_call:
            return
        if abs(self._values[CALL] + spot.to_call) < 1e-3 * spot.to_call:
            alone = float(holdem_policy(spot.tracker, [spot.holding], _HARDLY_FOOLISH).values[0, 1])
            limp = min(alone, max(self._values.values())) - _LOST_LEAD * spot.unit
            self._values[CALL] = max(limp, -spot.to_call)

    def _price(self, action: Action) -> Priced:
        self.priced[action] = self._pricer.price(action)
        return self.priced[action]

    @cached_property
    def _pricer(self) -> Pricer:
        return Pricer(self.spot)

    def _weigh_prizes(self) -> None:
        """ICM has the last word between an all-in and the cheapest way out."""
        values, way_out = self._values, FOLD if self.spot.legal.to_call else CHECK
        for action in values:
            if can_price(self.spot, action):
                values[action] = self._price(action).in_prizes
        for action in self.priced:
            gain = (values[action] - values[way_out]) / self.spot.big_blind
            if abs(gain) > self.noise(action, way_out):
                self._rule_out(way_out if gain > 0 else action)

    def _settle_certainties(self) -> Certainty | None:
        spot, values = self.spot, self._values
        at_showdown = spot.equity * (spot.pot + spot.to_call) - spot.to_call
        if not spot.board:
            certainty = Certainty.ACES if min(spot.cards).rank == _ACE else None
        elif not spot.standing[0]:
            certainty = Certainty.NUTS
            if len(spot.board) == 5:  # At the worst everyone splits, and takes their own bet back.
                dead = spot.betting.dead * spot.unit
                split = spot.me.bet + dead / len(spot.betting.live)
                at_showdown = split if self._all_split else max(at_showdown, split)
        elif len(spot.board) == 5 and not spot.standing[1] and spot.standing[0] > 0.5:
            certainty = Certainty.HOPELESS if at_showdown < 0 else None
        else:
            certainty = None
        if certainty is Certainty.HOPELESS:
            values[CALL] = min(at_showdown, values[CALL]) if self.priced else at_showdown
            self._rule_out(CALL)
        elif self._all_split:  # Nobody gives up a board that cannot be beaten.
            for action in values:
                values[action] = at_showdown * (action != FOLD)
                self._chances[action] = float(action == self.passive)
        elif certainty and spot.legal.to_call:
            if max(values.values()) <= 0 and (self.priced or at_showdown <= 0):
                # A draw may be the favourite, or a prize too near to risk even this hand.
                return certainty if certainty is Certainty.ACES else None
            if certainty is Certainty.NUTS and not self.priced:
                exact = spot.is_last_call
                values[CALL] = at_showdown if exact else max(values[CALL], at_showdown)
            self._rule_out(FOLD)
        return certainty

    def _rule_out(self, action: Action) -> None:
        """Its share goes to the best of the rest."""
        heir = max((each for each in self._values if each != action), key=self._values.__getitem__)
        self._chances[heir] += self._chances[action]
        self._chances[action] = 0

    def _option(self, action: Action, value: float, chance: float) -> Option:
        value_bb = round(value / self.spot.big_blind, 2) + 0.0
        return Option(action, self._label(action), round(chance, 3), value_bb)

    def _label(self, action: Action) -> str:
        spot = self.spot
        if action.move == "call":
            return f"call {spot.chips(spot.legal.to_call)}"
        if action.move != "raise":
            return action.move
        if action.to == spot.me.bet + spot.me.stack:
            return f"all in for {spot.chips(action.to)}"
        return f"{'raise to' if spot.legal.high_bet else 'bet'} {spot.chips(action.to)}"
