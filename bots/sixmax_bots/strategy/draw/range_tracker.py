"""Follows a game of draw from one seat, and narrows each player's range as they bet and draw."""

from sixmax_bots.strategy.common.betting import Betting
from sixmax_bots.strategy.common.hand_tracker import HandTracker
from sixmax_bots.strategy.common.opponent_model import NEUTRAL
from sixmax_bots.strategy.common.ranges import blur
from sixmax_bots.strategy.draw.beliefs import DrawBeliefs, shares_against
from sixmax_bots.strategy.draw.hands import class_of, grade_of, tables
from sixmax_bots.strategy.draw.model import ActionModel, noise_of, range_after_draw
from sixmax_shared.rules import events as ev
from sixmax_shared.view.table_view import TableView


class DrawRangeTracker(HandTracker):
    beliefs: DrawBeliefs

    def __init__(self, talent: float, view: TableView, pooled: bool = True) -> None:
        """`view` has been given the game so far, up to its first hand."""
        super().__init__(talent, pooled)
        self.view = view

    def _other_event(self, event: ev.Event) -> None:
        if type(event) is ev.DrawStarted:
            predraw_bets = self.betting.bets if self.betting else (0.0,) * len(self._seats)
            self.beliefs = self.beliefs._replace(predraw_bets=predraw_bets)
            self._end_round()
        elif type(event) is ev.Discarded:
            self._discarded(event)

    def _start(self, start: ev.HandStarted) -> None:
        models, bubble_factor = self._seat_players(start)
        ranges = (tables().dealt,) * len(models)
        beats = (shares_against(tables().dealt),) * len(models)
        self.beliefs = DrawBeliefs(ranges, beats, models, bubble_factor)

    def _acted(self, betting: Betting, to: float | None, acted: ev.Acted) -> None:
        actor, beliefs = betting.actor, self.beliefs
        model, weights = beliefs.models[actor], beliefs.ranges[actor]
        action_model = ActionModel(betting, beliefs)
        if to is not None:
            # A weak player reads others less, and plays hands that the baseline would not.
            missed = 0.55 * (1 - self._talent)
            noise = 1 - (1 - noise_of(model, beliefs.drawn)) * (1 - missed)
            likelihood = action_model.likelihood(to) + 1e-6
            self.beliefs = beliefs.with_range(actor, weights * blur(likelihood, weights, noise))
            self._ratios.append((actor, beliefs.drawn, likelihood / (likelihood @ weights)))
        self._learn(model, acted, action_model.observations(to))

    def _discarded(self, discarded: ev.Discarded) -> None:
        player = self.number_of(discarded.seat)
        model, weights = self.beliefs.models[player], self.beliefs.ranges[player]
        if not self._is_chosen(discarded):
            finals = weights @ tables().outcomes[0]  # It was not a choice, so it reveals nothing.
        else:
            finals, observations = range_after_draw(weights, len(discarded.cards), model)
            self._learn(model, discarded, observations)
        if model is not NEUTRAL:  # A weak player hardly notices how many cards were drawn.
            finals = finals + (1 - self._talent) * (weights @ tables().finals - finals)
        self.beliefs = self.beliefs.with_range(player, finals)

    def _shown(self, shown: ev.Shown) -> None:
        """Updates the player's noise from each bet. Only a pat hand shows what it was dealt."""
        player, pat = self.number_of(shown.seat), self.view.seats[shown.seat].drew == 0
        if (model := self.beliefs.models[player]) is NEUTRAL:
            return
        for actor, drawn, ratios in self._ratios:
            if actor == player and (drawn or pat):
                hand = grade_of(shown.cards) if drawn else class_of(shown.cards)
                model.observe_showdown(drawn, min(8.0, float(ratios[hand])))
