"""Follows a game of hold'em from one seat, and narrows each player's range as they act."""

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_tracker import HandTracker
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_bots.strategy.common.ranges import blur, frequency_of, narrowed
from sixmax_bots.strategy.common.style_bias import network_weight
from sixmax_bots.strategy.holdem import preflop_model
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.evidence import (
    ShowdownEvidence,
    postflop_evidence,
    preflop_evidence,
    strength_factors,
)
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.odds.equity import HOLDING_MASKS, holding_index
from sixmax_shared.rules import events as ev


class RangeTracker(HandTracker):
    beliefs: HoldemBeliefs

    def __init__(self, talent: float = 1.0, pooled: bool = True) -> None:
        super().__init__(talent, pooled)
        self.pressure = 0.0  # About the number of bets and raises since the flop.
        self.street_ranges: list[list[Vector]] = []
        """The ranges as the flop, the turn and the river began."""
        self._ranges: list[Vector] = []

    def _other_event(self, event: ev.Event) -> None:
        if type(event) is ev.BoardDealt:
            if event.street == "flop":
                self._ranges[:] = [each[CLASS_OF] for each in self._ranges]
                self.pressure = 0.5 * max(0, (self.betting.raises if self.betting else 0) - 1)
            possible = (HOLDING_MASKS & mask_of(event.cards)) == 0
            self._ranges[:] = [each * possible for each in self._ranges]
            self.street_ranges.append(self._ranges[:])
            self._end_round()
        elif type(event) is ev.Mucked and len(self.view.board) == 5:
            board = board_of(self.view.board)
            self._showdown.mucked(self.number_of(event.seat), board, self.beliefs)

    def _start(self, start: ev.HandStarted) -> None:
        models, bubble_factor = self._seat_players(start)
        self._ranges = [preflop_model.ANY_HAND] * len(models)
        self.beliefs = HoldemBeliefs(self._ranges, models, bubble_factor, self._prizes)
        self.street_ranges, self._showdown = [], ShowdownEvidence()

    def _acted(self, betting: Betting, to: float | None, acted: ev.Acted) -> None:
        actor, postflop = betting.actor, bool(self.view.board)
        model = self.beliefs.models[actor]
        if postflop:
            # After we fold only the models matter, and they do not need the network.
            involved = any(self.beliefs.models[player] is NEUTRAL for player in betting.live)
            weight, board = network_weight(self._talent) * involved, board_of(self.view.board)
            evidence = postflop_evidence(betting, to, board, self.beliefs, self.pressure, weight)
            if to is not None and to > betting.high:
                self.pressure += min(1.0, betting.size_of(to) / 0.4)
        else:
            evidence = preflop_evidence(betting, to, self.beliefs)
        if to is not None:
            missed = 0 if model is NEUTRAL else 0.55 * (1 - self._talent)
            noise = 1 - (1 - model.noise(postflop)) * (1 - missed)
            likelihood, weights = evidence.likelihood, evidence.weights
            blurred, raising = blur(likelihood, weights, noise), to > betting.high
            if postflop:
                blurred *= strength_factors(model, raising, board)
                self._showdown.acted(actor, raising, board)
            self._ranges[actor] = narrowed(self._ranges[actor], blurred)
            ratios = likelihood / (frequency_of(likelihood, weights) + 1e-9)
            self._ratios.append((actor, postflop, ratios))
        self._learn(model, acted, evidence.observations)

    def _shown(self, shown: ev.Shown) -> None:
        """Updates the player's noise, by how well each action fitted the cards."""
        player, holding = self._seats.index(shown.seat), holding_index(shown.cards)
        self._showdown.shown(player, holding, self.beliefs)
        if (model := self.beliefs.models[player]) is NEUTRAL:
            return
        for actor, postflop, ratios in self._ratios:
            if actor == player:
                hand = holding if postflop else CLASS_OF[holding]
                model.observe_showdown(postflop, min(8.0, float(ratios[hand])))
