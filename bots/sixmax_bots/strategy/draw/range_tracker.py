"""Follows a game of draw from one seat: each player's habits, and in this hand their ranges."""

from collections.abc import Iterable

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_tracker import HandTracker
from sixmax_bots.strategy.common.numeric import Vector
from sixmax_bots.strategy.common.opponent_model import NEUTRAL, Observation
from sixmax_bots.strategy.common.ranges import blur
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs, shares_against
from sixmax_bots.strategy.draw.counts import read_count
from sixmax_bots.strategy.draw.hands import class_of, grade_of
from sixmax_bots.strategy.draw.model import ActionModel, noise_of
from sixmax_bots.strategy.draw.tables import tables
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView


class DrawRangeTracker(HandTracker):
    beliefs: DrawBeliefs

    def __init__(self, talent: float, view: TableView) -> None:
        """`view` has been given the game so far, up to its first hand."""
        super().__init__(talent)
        self.view = view
        self._fits: list[tuple[int, bool, Vector]] = []

    def number_of(self, seat: int) -> int:
        """In the betting."""
        return self._seats.index(seat)

    def _dealt(self, event: ev.Event) -> None:
        if type(event) is ev.DrawStarted:
            sunk = self.betting.bets if self.betting else (0.0,) * len(self._seats)
            self.beliefs = self.beliefs._replace(sunk=sunk)
            self._end_round()
        elif type(event) is ev.Discarded:
            self._discarded(event)

    def _start(self, start: ev.HandStarted) -> None:
        habits, bubble_factor = self._seat_players(start)
        dealt, players = tables().dealt, len(habits)
        self.beliefs = DrawBeliefs(
            (dealt,) * players, (shares_against(dealt),) * players, habits, bubble_factor
        )
        self._fits = []

    def _acted(self, betting: Betting, to: float | None, acted: ev.Acted) -> None:
        actor, beliefs = betting.actor, self.beliefs
        habits, weights = beliefs.models[actor], beliefs.ranges[actor]
        expected = ActionModel(betting, beliefs)
        if to is not None:
            # A weak player reads others less, and plays hands that sound play would not.
            unread = 0.55 * (1 - self._talent)
            noise = 1 - (1 - noise_of(habits, beliefs.drawn)) * (1 - unread)
            fit = expected.likelihood(to) + 1e-6
            self.beliefs = beliefs.with_range(actor, weights * blur(fit, weights, noise))
            self._fits.append((actor, beliefs.drawn, fit / (fit @ weights)))
        self._learn(acted, expected.lessons(to))

    def _discarded(self, discarded: ev.Discarded) -> None:
        player = self.number_of(discarded.seat)
        habits, weights = self.beliefs.models[player], self.beliefs.ranges[player]
        if discarded.timed_out or self.view.seats[discarded.seat].away:
            finals = weights @ tables().becomes[0]  # It was no choice, and says nothing.
        else:
            finals, lessons = read_count(weights, len(discarded.cards), habits)
            self._learn(discarded, lessons)
        if habits is not NEUTRAL:  # A weak player hardly notices how many cards were drawn.
            finals = finals + (1 - self._talent) * (weights @ tables().finals - finals)
        self.beliefs = self.beliefs.with_range(player, finals)

    def _learn(self, event: ev.Acted | ev.Discarded, lessons: Iterable[Observation]) -> None:
        habits = self.beliefs.models[self.number_of(event.seat)]
        if habits is not NEUTRAL and not (event.timed_out or self.view.seats[event.seat].away):
            for lesson in lessons:
                habits.observe(*lesson)

    def _shown(self, shown: ev.Shown) -> None:
        """Each bet is checked against the cards. Only a pat hand shows what it was dealt."""
        player, pat = self.number_of(shown.seat), self.view.seats[shown.seat].drew == 0
        if (habits := self.beliefs.models[player]) is NEUTRAL:
            return
        for actor, drawn, fit in self._fits:
            if actor == player and (drawn or pat):
                hand = grade_of(shown.cards) if drawn else class_of(shown.cards)
                habits.observe_showdown(drawn, min(8.0, float(fit[hand])))
