"""Follows a game from one seat: each player's habits, and in this hand their ranges."""

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_tracker import HandTracker
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_bots.strategy.common.ranges import blur, frequency_of, narrowed
from sixmax_bots.strategy.common.style_bias import network_weight
from sixmax_bots.strategy.holdem import preflop_model
from sixmax_bots.strategy.holdem.beliefs import HoldemBeliefs
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.evidence import postflop_evidence, preflop_evidence
from sixmax_bots.strategy.holdem.hand_classes import CLASS_OF
from sixmax_shared.cards.batch_ranking import mask_of
from sixmax_shared.odds.equity import HOLDING_MASKS, holding_index
from sixmax_shared.rules import events as ev


class RangeTracker(HandTracker):
    def __init__(self, talent: float = 1.0) -> None:
        super().__init__(talent)
        self.pressure = 0.0
        self._ranges: list[Vector] = []
        self._fits: list[tuple[int, bool, Vector]] = []

    @property
    def beliefs(self) -> HoldemBeliefs:
        """The ranges are by class before the flop, and by holding after it."""
        return self._beliefs

    def _dealt(self, event: ev.Event) -> None:
        if type(event) is ev.BoardDealt:
            if event.street == "flop":
                self._ranges[:] = [each[CLASS_OF] for each in self._ranges]
                self.pressure = 0.5 * max(0, (self.betting.raises if self.betting else 0) - 1)
            possible = (HOLDING_MASKS & mask_of(event.cards)) == 0
            self._ranges[:] = [each * possible for each in self._ranges]
            self._end_round()

    def _start(self, start: ev.HandStarted) -> None:
        habits, bubble_factor = self._seat_players(start)
        self._ranges = [preflop_model.ANY_HAND] * len(habits)
        self._fits = []
        self._beliefs = HoldemBeliefs(self._ranges, habits, bubble_factor)

    def _acted(self, betting: Betting, to: float | None, acted: ev.Acted) -> None:
        actor, postflop = betting.actor, bool(self.view.board)
        habits = self._beliefs.models[actor]
        if postflop:
            # Once out of the hand only the habits matter, and they need no solved play.
            involved = any(self._beliefs.models[player] is NEUTRAL for player in betting.live)
            known, board = network_weight(self._talent) * involved, board_of(self.view.board)
            reading = postflop_evidence(betting, to, board, self._beliefs, self.pressure, known)
            if to is not None and to > betting.high:
                self.pressure += min(1.0, betting.size_of(to) / 0.4)
        else:
            reading = preflop_evidence(betting, to, self._beliefs)
        if to is not None:
            unread = 0 if habits is NEUTRAL else 0.55 * (1 - self._talent)
            noise = 1 - (1 - habits.noise(postflop)) * (1 - unread)
            fit, weights = reading.likelihood, reading.weights
            self._ranges[actor] = narrowed(self._ranges[actor], blur(fit, weights, noise))
            self._fits.append((actor, postflop, fit / (frequency_of(fit, weights) + 1e-9)))
        if habits is not NEUTRAL and not (acted.timed_out or self.view.seats[acted.seat].away):
            for lesson in reading.lessons:
                habits.observe(*lesson)

    def _shown(self, shown: ev.Shown) -> None:
        """Each action that was read is checked against the cards."""
        player, holding = self._seats.index(shown.seat), holding_index(shown.cards)
        if (habits := self._beliefs.models[player]) is NEUTRAL:
            return
        for actor, postflop, fit in self._fits:
            if actor == player:
                habits.observe_showdown(
                    postflop, min(8.0, float(fit[holding if postflop else CLASS_OF[holding]]))
                )
