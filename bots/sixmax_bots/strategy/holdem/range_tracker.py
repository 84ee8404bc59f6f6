"""Follows a game from one seat: each player's habits, and in this hand their ranges."""

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.curves import share
from sixmax_bots.strategy.common.habits import SOUND
from sixmax_bots.strategy.common.hand_classes import CLASS_OF, Vector
from sixmax_bots.strategy.common.hand_tracker import HandTracker
from sixmax_bots.strategy.common.response import blur, narrowed
from sixmax_bots.strategy.common.style_bias import schooling
from sixmax_bots.strategy.holdem import preflop_model
from sixmax_bots.strategy.holdem.board import board_of
from sixmax_bots.strategy.holdem.preflop_values import PreflopBeliefs
from sixmax_bots.strategy.holdem.readings import read_postflop, read_preflop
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
    def beliefs(self) -> PreflopBeliefs:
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
        habits, wariness = self._seat_players(start)
        self._ranges = [preflop_model.ANY_HAND] * len(habits)
        self._fits = []
        self._beliefs = PreflopBeliefs(self._ranges, habits, wariness)

    def _acted(self, betting: Betting, to: float | None, acted: ev.Acted) -> None:
        actor, postflop = betting.actor, bool(self.view.board)
        habits = self._beliefs.habits[actor]
        if postflop:
            # Once out of the hand only the habits matter, and they need no solved play.
            involved = any(self._beliefs.habits[player] is SOUND for player in betting.live)
            known, board = schooling(self._talent) * involved, board_of(self.view.board)
            reading = read_postflop(betting, to, board, self._beliefs, self.pressure, known)
            if to is not None and to > betting.high:
                self.pressure += min(1.0, betting.size_of(to) / 0.4)
        else:
            reading = read_preflop(betting, to, self._beliefs)
        if to is not None:
            unread = 0 if habits is SOUND else 0.55 * (1 - self._talent)
            noise = 1 - (1 - habits.noise(postflop)) * (1 - unread)
            fit, weights = reading.likelihood, reading.weights
            self._ranges[actor] = narrowed(self._ranges[actor], blur(fit, weights, noise))
            self._fits.append((actor, postflop, fit / (share(fit, weights) + 1e-9)))
        if habits is not SOUND and not (acted.timed_out or self.view.seats[acted.seat].away):
            for lesson in reading.lessons:
                habits.learn(*lesson)

    def _shown(self, shown: ev.Shown) -> None:
        """Each action that was read is checked against the cards."""
        player, holding = self._seats.index(shown.seat), holding_index(shown.cards)
        if (habits := self._beliefs.habits[player]) is SOUND:
            return
        for actor, postflop, fit in self._fits:
            if actor == player:
                habits.see_cards(
                    postflop, min(8.0, float(fit[holding if postflop else CLASS_OF[holding]]))
                )
