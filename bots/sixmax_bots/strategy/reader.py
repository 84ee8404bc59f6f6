"""Follows a game from one seat: each player's habits, and in this hand their ranges."""

from sixmax_bots.strategy import preflop_model
from sixmax_bots.strategy.betting import Betting
from sixmax_bots.strategy.board import board_of
from sixmax_bots.strategy.classes import CLASS_OF, Vector
from sixmax_bots.strategy.follower import Follower
from sixmax_bots.strategy.habits import SOUND
from sixmax_bots.strategy.preflop_values import Company
from sixmax_bots.strategy.readings import read_postflop, read_preflop
from sixmax_bots.strategy.response import blur, narrowed
from sixmax_bots.strategy.shapes import share
from sixmax_bots.strategy.temper import schooling
from sixmax_shared import events as ev
from sixmax_shared.batch_ranking import mask_of
from sixmax_shared.equity import HOLDING_MASKS, holding_index


class Reader(Follower):
    def __init__(self, talent: float = 1.0) -> None:
        super().__init__(talent)
        self.pressure = 0.0
        self._ranges: list[Vector] = []
        self._fits: list[tuple[int, bool, Vector]] = []

    @property
    def company(self) -> Company:
        """The ranges are by class before the flop, and by holding after it."""
        return self._company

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
        self._company = Company(self._ranges, habits, wariness)

    def _acted(self, betting: Betting, to: float | None, acted: ev.Acted) -> None:
        actor, postflop = betting.actor, bool(self.view.board)
        habits = self._company.habits[actor]
        if postflop:
            # Once out of the hand only the habits matter, and they need no solved play.
            involved = any(self._company.habits[player] is SOUND for player in betting.live)
            known, board = schooling(self._talent) * involved, board_of(self.view.board)
            reading = read_postflop(betting, to, board, self._company, self.pressure, known)
            if to is not None and to > betting.high:
                self.pressure += min(1.0, betting.size_of(to) / 0.4)
        else:
            reading = read_preflop(betting, to, self._company)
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
        if (habits := self._company.habits[player]) is SOUND:
            return
        for actor, postflop, fit in self._fits:
            if actor == player:
                habits.see_cards(
                    postflop, min(8.0, float(fit[holding if postflop else CLASS_OF[holding]]))
                )
