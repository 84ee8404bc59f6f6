"""A first round of betting, played by the rules and followed as a review follows a hand."""

import numpy as np

from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.policy import Policy, raises_to
from sixmax_bots.strategy.common.sizes import HOLDEM_ALL_IN_UP_TO, first_round_totals
from sixmax_bots.strategy.common.style_bias import StyleBias
from sixmax_bots.strategy.holdem.hand_classes import CLASSES, EXAMPLES
from sixmax_bots.strategy.holdem.policy import holdem_policy
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Action, Legal
from sixmax_shared.rules.hand import Hand, Phase


class PreflopTable:
    """Nobody's cards are known. It is seen from the seat of `player`, if there is one."""

    def __init__(self, start: ev.HandStarted, player: int | None = None) -> None:
        self.hero, self.actions = HeroView(), list[Action]()
        self.reach: Vector = np.ones(CLASSES, np.float32)
        """By class: how often the expert would have acted as the player has."""
        self._hand, self._observed = Hand.from_start(start), 0
        self.hero.start(start, player)
        for each in start.players:
            self._hand.deal_hole(each.seat, (None, None))
        self._observe()

    @property
    def actor(self) -> str | None:
        """The position whose turn it is. None once the round is over."""
        hand = self._hand
        if hand.phase is not Phase.BETTING or hand.actor is None:
            return None
        return self.hero.positions[hand.actor.seat]

    @property
    def legal(self) -> Legal:
        assert self._hand.legal
        return self._hand.legal

    def policy(self) -> Policy:
        """The expert's, for the actor, with a row for each class."""
        return holdem_policy(self.hero.tracker, EXAMPLES.tolist(), StyleBias())

    def raises(self) -> list[Action]:
        """Those that the expert considers for the actor, the smallest first."""
        tracker = self.hero.tracker
        assert tracker.betting
        totals = first_round_totals(tracker.betting, tracker.beliefs.models, HOLDEM_ALL_IN_UP_TO)
        return raises_to(totals, self.legal, self.hero.big_blind)

    def play(self, action: Action) -> None:
        """Raises IllegalError if the actor may not."""
        assert self._hand.actor
        seat, all_in = self._hand.actor.seat, self.legal.all_in
        if seat == self.hero.seat:
            actions, frequencies, _ = self.policy()
            move = "call" if action.move == "check" else action.move
            same = [
                each.move == move and (move != "raise" or (each == all_in) == (action == all_in))
                for each in actions
            ]
            self.reach = self.reach * frequencies[:, same].sum(axis=1)
        self._hand.act(seat, action)
        self.actions.append(action)
        self._observe()

    def _observe(self) -> None:
        hand = self._hand
        for event in hand.events[self._observed :]:
            self.hero.observe(event)
        self._observed = len(hand.events)
        if self.actor and hand.actor:
            turn = len(self.actions) + 1
            self.hero.observe(ev.TurnStarted(turn, hand.actor.seat, self.legal, 0, 0))
